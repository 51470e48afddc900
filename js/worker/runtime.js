// Downloads the five files that Python needs, all at once, and hands them to Pyodide once checked.
import { stallWatchdog } from "./files.js";

/** @typedef {import("./files.js").SiteFile} SiteFile */
/** @typedef {{loader: any, glue: any, wheel: Uint8Array}} Runtime the first two are modules */

/**
 * Pyodide runs on after a failed download, so it is started only once all are `loaded`.
 * `keep` caches those that did arrive.
 * @param {import("./files.js").Files} files
 * @param {{fresh?: boolean, onProgress?: (share: number) => void}} options
 * @returns {{loaded: Promise<Runtime>, keep: () => Promise<unknown>}}
 */
export function fetchRuntime(files, { fresh = false, onProgress = () => {} } = {}) {
  // They are inflated one at a time: the smaller first, since they arrive first.
  const binaries = [BUILD.wheel, BUILD.library, BUILD.wasm];
  const scripts = [BUILD.loader, BUILD.glue];
  const watchdog = stallWatchdog();
  // Each file weighs what it takes on the line, so that the share grows evenly with time.
  const shares = new Map([...binaries, ...scripts].map((file) => [file, 0]));
  const weight = (/** @type {(share: number) => number} */ counted) =>
    [...shares].reduce((sum, [{ sent }, share]) => sum + sent * counted(share), 0);
  const advance = (/** @type {SiteFile} */ file, /** @type {number} */ share) => {
    watchdog.feed();
    shares.set(file, share);
    onProgress(weight((share) => share) / weight(() => 1));
  };

  const downloads = binaries.map(async (file) => {
    const content = await files.read(file, { fresh, onShare: (share) => advance(file, share) });
    advance(file, 1);
    return content;
  });
  const modules = scripts.map(async (file) => {
    // On a retry this worker's address has a query, which takes scripts past the HTTP cache.
    const module = await import(files.url(file) + location.search);
    advance(file, 1);
    return module;
  });
  const [wheel, library, wasm] = downloads.map(async (content) => (await content).bytes);
  const compiled = wasm.then((bytes) => WebAssembly.compile(bytes));
  const arrived = Promise.all([wheel, library, compiled, ...modules]).finally(watchdog.stop);
  const stalled = new Promise((_, reject) => {
    watchdog.signal.onabort = () => reject(watchdog.signal.reason);
  });
  return {
    loaded: Promise.race([arrived, stalled]).then(([wheel, library, module, loader, glue]) => {
      standInForTheNetwork(library, module);
      return { loader, glue, wheel: new Uint8Array(wheel) };
    }),
    keep: () =>
      Promise.allSettled(
        downloads.splice(0).map(async (content, n) => files.keep(binaries[n], await content)),
      ),
  };
}

/**
 * Pyodide fetches its own files. It gets ours, and can reach nothing else.
 * @param {ArrayBuffer} library
 * @param {WebAssembly.Module} module
 */
function standInForTheNetwork(library, module) {
  globalThis.fetch = async (url) =>
    new Response(String(url).endsWith(BUILD.library.path) ? library : null);
  WebAssembly.instantiateStreaming = async (_, /** @type {any} */ imports) => {
    // Pyodide compiles a small module for each of 274 WebGL functions, unless it has a value.
    for (const { module: table, name } of WebAssembly.Module.imports(module)) {
      if (table === "GOT.func" && name.startsWith("emscripten_gl")) imports[table][name].value = 0;
    }
    const { exports } = await WebAssembly.instantiate(module, imports);
    // For the benchmark, since browsers leave this memory out of what they report.
    Object.assign(self, { pythonMemory: exports.memory });
    // Pyodide would register all 8,500 for extension modules, which the engine never loads.
    const used = BUILD.usedExports.filter((name) => name in exports);
    const instance = { exports: Object.fromEntries(used.map((name) => [name, exports[name]])) };
    return { module, instance };
  };
}
