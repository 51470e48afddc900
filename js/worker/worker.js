// The engine's worker: starts Python, fetches the coach's tables on demand and answers requests.
import { Files, WrongFile } from "./files.js";
import { startPython } from "./python.js";

const files = new Files(new URL("..", location.href));

/** @type {ReturnType<typeof startPython>} */
let runtime;

/** @type {Map<string, Promise<string | null>>} */
const tables = new Map();

/** @param {{fresh: boolean, maxTouchPoints: number}} options */
async function start({ fresh, maxTouchPoints }) {
  // Pyodide avoids a crash on older iPads, which it knows by a value that workers lack.
  Object.defineProperty(navigator, "maxTouchPoints", { value: maxTouchPoints });
  let reported = 0;
  runtime = startPython(files, {
    fresh,
    onProgress(share) {
      const percent = Math.floor(share * 100);
      if (percent > reported) postMessage({ type: "progress", share });
      reported = percent;
    },
  });
  await runtime.python;
  postMessage({ type: "ready" });
}

/**
 * Resolves to why a table cannot be had, or to null once Python has it.
 * @param {string} name
 */
function table(name) {
  const loading = tables.get(name) ?? loadTable(name);
  tables.set(name, loading);
  return loading;
}

/** @param {string} name */
async function loadTable(name) {
  try {
    // The service worker is started after the tables, and must find the runtime in the cache.
    await runtime.cached;
    const { response } = await files.whole(BUILD.tables[name]);
    (await runtime.python).addTable(name, new Uint8Array(await response.arrayBuffer()));
    postMessage({ type: "table", name });
    return null;
  } catch (error) {
    tables.delete(name);
    return error instanceof WrongFile ? "table_damaged" : "table_missing";
  }
}

/** @param {{id: number, request: string | null, needs: string[]}} message */
async function answer({ id, request, needs }) {
  const tableFault = (await Promise.all(needs.map(table))).find(Boolean);
  const reply = request === null ? "{}" : (await runtime.python).call(request);
  postMessage({ type: "answer", id, reply, tableFault });
}

self.onmessage = async ({ data }) => {
  try {
    if (data.type === "start") await start(data);
    else if (data.type === "ping") postMessage({ type: "pong" });
    else await answer(data);
  } catch (error) {
    postMessage({ type: "crash", id: data.id, reason: String(error) });
  }
};
