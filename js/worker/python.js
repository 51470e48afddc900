// Starts Python: with micropip, from a snapshot, or to make one. py/tasks/pack/yacht_start.py is
// the other half of each. Only this file and runtime.js know Pyodide.

/** @typedef {import("./files.js").Files} Files */
/** @typedef {import("./runtime.js").Runtime} Runtime */
/** @typedef {import("pyodide").PyodideAPI} Pyodide */
/** @typedef {{call(request: string): string, addTable(file: string, bytes: Uint8Array): void}} Python */

/**
 * The ordinary start: micropip installs the engine's wheel.
 * @param {Files} files
 * @param {Runtime} runtime
 */
export async function install(files, runtime) {
  const pyodide = await load(files, runtime);
  const wheel = await writeWheel(files, pyodide);
  return engineOf(pyodide, await pyodide.pyimport("yacht_start").install(wheel));
}

/**
 * @param {Files} files
 * @param {Runtime} runtime
 * @param {Uint8Array} snapshot
 */
export async function restore(files, runtime, snapshot) {
  const pyodide = await load(files, runtime, { _loadSnapshot: snapshot });
  return engineOf(pyodide, pyodide.pyimport("yacht_start").resume());
}

/**
 * The memory of a new interpreter that has imported the whole engine. One in which micropip has
 * run holds JavaScript objects, which Pyodide cannot put in a snapshot.
 * @param {Files} files
 * @param {Runtime} runtime
 * @returns {Promise<Uint8Array>}
 */
export async function makeSnapshot(files, runtime) {
  const pyodide = await load(files, runtime, { _makeSnapshot: true });
  pyodide.pyimport("yacht_start").prepare_snapshot(await writeWheel(files, pyodide));
  return /** @type {any} */ (pyodide).makeMemorySnapshot();
}

/**
 * @param {Files} files
 * @param {Runtime} runtime
 * @param {{_loadSnapshot?: Uint8Array, _makeSnapshot?: boolean}} snapshotOptions
 * @returns {Promise<Pyodide>}
 */
async function load(files, runtime, snapshotOptions = {}) {
  const [loader, glue] = await runtime.scripts;
  return loader.loadPyodide({
    ...snapshotOptions,
    indexURL: new URL(".", files.url(BUILD.wasm)).href,
    stdLibURL: files.url(BUILD.library),
    lockFileContents: BUILD.lock,
    packageBaseUrl: files.root.href,
    async createPyodideModule(/** @type {object} */ settings) {
      const module = await glue.default(settings);
      // Pyodide copies a snapshot into its initial memory, and throws if that is too small.
      if (snapshotOptions._loadSnapshot) module.growMemory(snapshotOptions._loadSnapshot.length);
      return module;
    },
  });
}

/**
 * Resolves to the wheel's path among Python's files.
 * @param {Files} files
 * @param {Pyodide} pyodide
 */
async function writeWheel(files, pyodide) {
  const path = `/tmp/${BUILD.wheel.path.split("/").pop()}`;
  const response = await fetch(files.url(BUILD.wheel));
  pyodide.FS.writeFile(path, new Uint8Array(await response.arrayBuffer()));
  return path;
}

/**
 * @param {Pyodide} pyodide
 * @param {{call: Python["call"]}} api the module yacht.app.api
 * @returns {Python}
 */
const engineOf = (pyodide, api) => ({
  call: api.call,
  addTable(file, bytes) {
    const path = `${pyodide.pyimport("yacht.tables").FOLDER}/${file}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, bytes);
  },
});
