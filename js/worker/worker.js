// The engine's worker: starts Python, fetches the coach's tables on demand and answers requests.
// A second, short-lived worker of this script makes the snapshot for the next visit.
import { Files, WrongFile } from "./files.js";
import { install, makeSnapshot, restore } from "./python.js";
import { fetchRuntime } from "./runtime.js";
import { SnapshotStore } from "./snapshot.js";

/** @typedef {{platform: string, maxTouchPoints: number}} PageNavigator */

const files = new Files(new URL("..", location.href));

/** @type {Promise<import("./python.js").Python>} */
let python;
/** @type {Promise<unknown>} */
let runtimeCached;

/**
 * `mayRestore` is false once a restored engine has died.
 * @param {{fresh: boolean, mayRestore: boolean, pageNavigator: PageNavigator}} options
 */
async function start({ fresh, mayRestore, pageNavigator }) {
  adopt(pageNavigator);
  let reported = 0;
  const { loaded, keep } = fetchRuntime(files, {
    fresh,
    onProgress(share) {
      const percent = Math.floor(share * 100);
      if (percent > reported) postMessage({ type: "progress", share });
      reported = percent;
    },
  });
  const kept = mayRestore ? snapshots().read() : snapshots().discard();
  python = Promise.all([loaded, kept]).then(([runtime, snapshot]) => {
    if (!snapshot) return install(runtime);
    // From here on, a failure may be the snapshot's.
    postMessage({ type: "restoring" });
    return restore(runtime, snapshot);
  });
  // Writing megabytes would slow the start. After a failure it spares Retry what did arrive.
  runtimeCached = python.then(keep, keep);
  await python;
  postMessage({ type: "ready" });
}

/** @param {{pageNavigator: PageNavigator}} options */
async function keepSnapshot({ pageNavigator }) {
  adopt(pageNavigator);
  await snapshots().ensure(() => fetchRuntime(files).loaded.then(makeSnapshot));
  postMessage({ type: "done" });
}

/**
 * Pyodide avoids a crash on older iPads, which it knows by the platform "MacIntel" with touch
 * points. Only a page is told those: a worker has the platform "iPad" and no touch points.
 * @param {PageNavigator} pageNavigator
 */
function adopt(pageNavigator) {
  for (const [name, value] of Object.entries(pageNavigator)) {
    Object.defineProperty(navigator, name, { value });
  }
}

/**
 * This script's path has the hash of all Python's files. The browser counts too, since Pyodide
 * writes into its memory which WebAssembly features it found.
 */
function snapshots() {
  const { userAgent, platform, maxTouchPoints } = /** @type {any} */ (navigator);
  const fit = [location.pathname, userAgent, platform, maxTouchPoints > 1];
  return new SnapshotStore(files.root, fit.join(" "));
}

/**
 * Resolves to why a table cannot be had, or to null once Python has it.
 * @param {string} file
 */
async function loadTable(file) {
  try {
    // The service worker is started after the tables, and must find the runtime in the cache.
    await runtimeCached;
    const { bytes } = await files.whole(BUILD.tables[file]);
    (await python).addTable(file, new Uint8Array(bytes));
    return null;
  } catch (error) {
    return error instanceof WrongFile ? "table_damaged" : "table_missing";
  }
}

/** @param {{id: number, call?: string, table: string}} message */
async function answer({ id, call, table }) {
  const reply = call ? (await python).call(call) : await loadTable(table);
  postMessage({ type: "answer", id, reply });
}

self.onmessage = async ({ data }) => {
  try {
    if (data.type === "start") await start(data);
    else if (data.type === "snapshot") await keepSnapshot(data);
    else if (data.type === "ping") postMessage({ type: "pong" });
    else await answer(data);
  } catch (error) {
    postMessage({ type: "crash", id: data.id, reason: String(error) });
  }
};
