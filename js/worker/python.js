// Starts Pyodide and has micropip install the engine. The only file that knows Pyodide.
import { stallWatchdog } from "./files.js";

/** @typedef {import("./files.js").SiteFile} SiteFile */
/** @typedef {{call(request: string): string, addTable(file: string, bytes: Uint8Array): void}} Python */

// The library's sitecustomize has switched garbage collection off for the start.
const INSTALL = `
import gc, micropip
await micropip.install("emfs:" + wheel, deps=False)
from yacht.app import api
gc.freeze()
gc.enable()
api
`;

/**
 * @param {import("./files.js").Files} files
 * @param {{fresh: boolean, onProgress: (share: number) => void}} options
 * @returns {{python: Promise<Python>, cached: Promise<unknown>}}
 */
export function startPython(files, { fresh, onProgress }) {
  const { loader, glue, wasm, library, wheel } = BUILD;
  const watchdog = stallWatchdog();
  /** @type {Map<SiteFile, number>} */
  const shares = new Map();
  const advance = (/** @type {SiteFile} */ file, /** @type {number} */ share) => {
    watchdog.feed();
    shares.set(file, share);
    onProgress(shareArrived(shares));
  };

  // They are inflated one at a time: the smaller first, since they arrive first.
  const downloads = new Map(
    [wheel, library, wasm].map((file) => [
      files.url(file),
      files.open(file, { fresh, onShare: (share) => advance(file, share) }),
    ]),
  );
  const scripts = Promise.all(
    [loader, glue].map(async (file) => {
      // On a retry this worker's address has a query, which takes scripts past the HTTP cache.
      const module = await import(files.url(file) + location.search);
      advance(file, 1);
      return module;
    }),
  );
  const arrived = Promise.all([
    scripts,
    ...Array.from(downloads.values(), async (download) => {
      await (await download).complete;
    }),
  ]).finally(watchdog.stop);
  const stalled = new Promise((_, reject) => {
    watchdog.signal.onabort = () => reject(watchdog.signal.reason);
  });
  // Pyodide runs on after a failed download and leaves the error unhandled, so it hears of none.
  const allSound = new Promise((resolve) => arrived.then(resolve, () => {}));

  const responseFor = async (/** @type {string} */ url) => {
    const download = downloads.get(url);
    if (!download) throw new Error(`${url} is not one of the game's files`);
    return (await download).response;
  };
  // Pyodide fetches its own files. It gets ours, once checked, and can reach nothing else.
  globalThis.fetch = (url) => allSound.then(() => responseFor(String(url)));
  // It would start compiling only once its own script has arrived and been parsed.
  const compiled = responseFor(files.url(wasm)).then(WebAssembly.compileStreaming);
  WebAssembly.instantiateStreaming = async (response, imports) => {
    await response;
    const module = await compiled;
    const instance = await WebAssembly.instantiate(module, imports);
    // For the benchmark, since browsers leave this memory out of what they report.
    Object.assign(self, { pythonMemory: instance.exports.memory });
    return { module, instance };
  };

  const started = Promise.all([install(files, scripts), arrived, compiled]);
  const python = Promise.race([started, stalled]).then(([running]) => running);
  // Writing megabytes would slow the start. After a failure it spares Retry what did arrive.
  const keepAll = async () => {
    await Promise.allSettled(Array.from(downloads.values(), async (file) => (await file).keep()));
    downloads.clear();
  };
  return { python, cached: python.then(keepAll, keepAll) };
}

/**
 * Each file weighs what it takes on the line, so that the share grows evenly with time.
 * @param {Map<SiteFile, number>} shares
 */
function shareArrived(shares) {
  let [arrived, total] = [0, 0];
  for (const file of [BUILD.loader, BUILD.glue, BUILD.wasm, BUILD.library, BUILD.wheel]) {
    arrived += file.sent * (shares.get(file) ?? 0);
    total += file.sent;
  }
  return arrived / total;
}

/**
 * @param {import("./files.js").Files} files
 * @param {Promise<any[]>} scripts
 * @returns {Promise<Python>}
 */
async function install(files, scripts) {
  const [loader, glue] = await scripts;
  /** @type {import("pyodide").PyodideAPI} */
  const pyodide = await loader.loadPyodide({
    indexURL: new URL(".", files.url(BUILD.wasm)).href,
    createPyodideModule: glue.default,
    stdLibURL: files.url(BUILD.library),
    lockFileContents: BUILD.lock,
    packageBaseUrl: files.root.href,
  });
  const wheel = `/tmp/${BUILD.wheel.path.split("/").pop()}`;
  const response = await fetch(files.url(BUILD.wheel));
  pyodide.FS.writeFile(wheel, new Uint8Array(await response.arrayBuffer()));
  const api = await pyodide.runPythonAsync(INSTALL, { globals: pyodide.toPy({ wheel }) });
  return {
    call: api.call,
    addTable(file, bytes) {
      const path = `${pyodide.pyimport("yacht.tables").FOLDER}/${file}`;
      pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      pyodide.FS.writeFile(path, bytes);
    },
  };
}
