// The engine's worker: starts Python, fetches the coach's tables on demand and answers requests.
import { Files, WrongFile } from "./files.js";
import { startPython } from "./python.js";

const files = new Files(new URL("..", location.href));

/** @type {ReturnType<typeof startPython>} */
let runtime;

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
 * @param {string} file
 */
async function loadTable(file) {
  try {
    // The service worker is started after the tables, and must find the runtime in the cache.
    await runtime.cached;
    const { response } = await files.whole(BUILD.tables[file]);
    (await runtime.python).addTable(file, new Uint8Array(await response.arrayBuffer()));
    return null;
  } catch (error) {
    return error instanceof WrongFile ? "table_damaged" : "table_missing";
  }
}

/** @param {{id: number, call?: string, table: string}} message */
async function answer({ id, call, table }) {
  const reply = call ? (await runtime.python).call(call) : await loadTable(table);
  postMessage({ type: "answer", id, reply });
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
