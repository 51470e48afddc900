// Starts Python: with micropip, from a snapshot, or to make one. py/tasks/pack/yacht_start.py is
// the other half of each. Only this file and runtime.js know Pyodide.

/** @typedef {import("./runtime.js").Runtime} Runtime */
/** @typedef {import("pyodide").PyodideAPI} Pyodide */
/** @typedef {{call(request: string): string, addTable(file: string, bytes: Uint8Array): void}} Python */

/**
 * The ordinary start: micropip installs the engine's wheel.
 * @param {Runtime} runtime
 */
export async function install(runtime) {
  const pyodide = await load(runtime);
  const wheel = writeWheel(pyodide, runtime);
  return engineOf(pyodide, await pyodide.pyimport("yacht_start").install(wheel));
}

/**
 * @param {Runtime} runtime
 * @param {Uint8Array} snapshot
 */
export async function restore(runtime, snapshot) {
  const pyodide = await load(runtime, { _loadSnapshot: snapshot });
  return engineOf(pyodide, pyodide.pyimport("yacht_start").resume());
}

/**
 * The memory of a new interpreter that has imported the whole engine. One in which micropip has
 * run holds JavaScript objects, which Pyodide cannot put in a snapshot.
 * @param {Runtime} runtime
 * @returns {Promise<Uint8Array>}
 */
export async function makeSnapshot(runtime) {
  const pyodide = await load(runtime, { _makeSnapshot: true });
  pyodide.pyimport("yacht_start").prepare_snapshot(writeWheel(pyodide, runtime));
  return /** @type {any} */ (pyodide).makeMemorySnapshot();
}

/**
 * @param {Runtime} runtime
 * @param {{_loadSnapshot?: Uint8Array, _makeSnapshot?: boolean}} snapshotOptions
 * @returns {Promise<Pyodide>}
 */
function load({ loader, glue }, snapshotOptions = {}) {
  return loader.loadPyodide({
    ...snapshotOptions,
    indexURL: location.href,
    stdLibURL: BUILD.library.path,
    lockFileContents: BUILD.lock,
    packageBaseUrl: location.href,
    async createPyodideModule(/** @type {object} */ settings) {
      const module = await glue.default(settings);
      // Pyodide copies a snapshot into its initial memory, and throws if that is too small.
      if (snapshotOptions._loadSnapshot) module.growMemory(snapshotOptions._loadSnapshot.length);
      return module;
    },
  });
}

/**
 * Returns its path among Python's files.
 * @param {Pyodide} pyodide
 * @param {Runtime} runtime
 */
function writeWheel(pyodide, { wheel }) {
  const path = `/tmp/${BUILD.wheel.path.split("/").pop()}`;
  pyodide.FS.writeFile(path, wheel);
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
