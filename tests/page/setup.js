// Loaded before each test file: the build's data, and the little of a browser that logic needs.
import { readFileSync } from "node:fs";
import { FakeStorage } from "./stand-ins.js";

const events = new EventTarget();
const globals = {
  BUILD: JSON.parse(readFileSync(process.env.YACHT_BUILD, "utf8")),
  PROFILE: "",
  window: globalThis,
  addEventListener: events.addEventListener.bind(events),
  removeEventListener: events.removeEventListener.bind(events),
  dispatchEvent: events.dispatchEvent.bind(events),
  localStorage: new FakeStorage(),
  matchMedia: () => ({ matches: false }),
  location: new URL("https://example.org/yacht/"),
  navigator: { language: "en-US", languages: ["en-US"] },
  document: Object.assign(new EventTarget(), {
    documentElement: { dataset: { build: "test" } },
    // lit-html asks for one as it loads.
    createTreeWalker: () => ({}),
  }),
};
// Newer versions of Node have some of these, without a setter.
for (const [name, value] of Object.entries(globals))
  Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
