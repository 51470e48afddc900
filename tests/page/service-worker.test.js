import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { beforeEach, test } from "node:test";
import { FakeCaches, reloaded } from "./stand-ins.js";

const ROOT = "https://example.org/yacht/";
const hashOf = (text) => createHash("sha256").update(text).digest("hex");

/** Each file holds its own address. */
function siteFile(name, version) {
  const path = name.replace("#", hashOf(name + version).slice(0, 12));
  return { path, size: (ROOT + path).length, sha256: hashOf(ROOT + path) };
}

const app = (version) => siteFile("assets/app-#.js", version);
const table = (game, version) => siteFile(`tables/${game}/chances-#.bin`, version);
const urls = (...files) => files.map(({ path }) => ROOT + path).sort();
const cached = () => [...caches.entries.keys()].sort();
const fetchOnDemand = ({ path }) => caches.entries.set(ROOT + path, new Response(ROOT + path));

let fetched;
let missing;
let tabs;
globalThis.fetch = async (url) => {
  fetched.push(url);
  return new Response(url, { status: url === missing ? 404 : 200 });
};

beforeEach(() => {
  globalThis.caches = new FakeCaches();
  [fetched, missing, tabs] = [[], null, [{ url: ROOT }]];
});

/** Starts a version's service worker. Returns how its page asks for the cache to be filled. */
async function deploy(version, onDemand, languages = {}) {
  const listeners = {};
  globalThis.BUILD = { id: version, files: [app(version)], onDemand, languages };
  globalThis.self = {
    registration: { scope: ROOT },
    clients: { matchAll: async () => tabs },
    addEventListener: (type, listener) => Object.assign(listeners, { [type]: listener }),
  };
  await reloaded("worker/service-worker.js");
  return (language) =>
    new Promise((postMessage) =>
      listeners.message({
        data: { build: version, language },
        ports: [{ postMessage }],
        waitUntil() {},
      }),
    );
}

test("a table beyond the budget is left out until it is used, and then outlives pruning", async () => {
  const fill = await deploy(1, [table("a", 1), table("b", 1)]);
  assert.equal(await fill(), "ready");
  assert.deepEqual(cached(), urls(app(1)));
  fetchOnDemand(table("a", 1));
  await fill();
  assert.deepEqual(cached(), urls(app(1), table("a", 1)));
});

test("an update keeps such a table, or fetches its new version and drops the old", async () => {
  for (const game of "ab") fetchOnDemand(table(game, 1));
  const fill = await deploy(2, [table("a", 1), table("b", 2), table("c", 2)]);
  assert.equal(await fill(), "ready");
  assert.deepEqual(cached(), urls(app(2), table("a", 1), table("b", 2)));
  assert.deepEqual(fetched.sort(), urls(app(2), table("b", 2)));
});

test("the old table stays until the new one has come, and while another tab is open", async () => {
  fetchOnDemand(table("a", 1));
  const fill = await deploy(2, [table("a", 2)]);
  [missing] = urls(table("a", 2));
  assert.equal(await fill(), "incomplete");
  assert.deepEqual(cached(), urls(table("a", 1)));
  [missing, tabs] = [null, [{ url: ROOT }, { url: `${ROOT}#records` }]];
  assert.equal(await fill(), "ready");
  assert.deepEqual(cached(), urls(app(2), table("a", 1), table("a", 2)));
});

test("only the language on the screen is kept, and it stays through an update", async () => {
  const texts = (version) => ({
    en: [siteFile("texts/en-first-#.txt", version)],
    es: [siteFile("texts/es-first-#.txt", version), siteFile("texts/es-rest-#.txt", version)],
  });
  await (await deploy(1, [], texts(1)))("es");
  assert.deepEqual(cached(), urls(app(1), ...texts(1).es));
  await (await deploy(2, [], texts(2)))();
  assert.deepEqual(cached(), urls(app(2), ...texts(2).es));
});
