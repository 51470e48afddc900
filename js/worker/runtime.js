// Downloads the five files that Python needs, all at once, and hands them to Pyodide once checked.
import { stallWatchdog } from "./files.js";

/** @typedef {import("./files.js").SiteFile} SiteFile */
/**
 * @typedef {object} Runtime
 * @property {Promise<any[]>} scripts the modules of Pyodide's loader and of its glue
 * @property {Promise<unknown>} complete rejects if any file is missing, wrong or stalled
 * @property {() => Promise<void>} keep caches the files that did arrive
 */

/**
 * @param {import("./files.js").Files} files
 * @param {{fresh?: boolean, onProgress?: (share: number) => void}} options
 * @returns {Runtime}
 */
export function fetchRuntime(files, { fresh = false, onProgress = () => {} } = {}) {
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
    leaveOutWebGL(module, imports);
    const instance = await WebAssembly.instantiate(module, imports);
    // For the benchmark, since browsers leave this memory out of what they report.
    Object.assign(self, { pythonMemory: instance.exports.memory });
    return { module, instance: { exports: usedExports(instance) } };
  };

  const keep = async () => {
    await Promise.allSettled(Array.from(downloads.values(), async (file) => (await file).keep()));
    downloads.clear();
  };
  return { scripts, complete: Promise.race([Promise.all([arrived, compiled]), stalled]), keep };
}

/**
 * Pyodide would give C a pointer to each of 274 WebGL functions, by compiling a module for each.
 * It passes over those that have a value, and the engine draws nothing.
 * @param {WebAssembly.Module} module
 * @param {any} imports
 */
function leaveOutWebGL(module, imports) {
  for (const { module: table, name } of WebAssembly.Module.imports(module)) {
    if (table === "GOT.func" && name.startsWith("emscripten_gl")) imports[table][name].value = 0;
  }
}

/**
 * Pyodide would register all 8,500 for extension modules, which the engine never loads.
 * @param {WebAssembly.Instance} instance
 */
function usedExports({ exports }) {
  const names = BUILD.usedExports.filter((name) => name in exports);
  return Object.fromEntries(names.map((name) => [name, exports[name]]));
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
