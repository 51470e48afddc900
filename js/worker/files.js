// The site's files, fetched once, checked against their hashes and kept in one shared cache.

/** @typedef {{path: string, size: number, sha256: string}} SiteFile */

const STALL_MS = 15_000;

export class Files {
  /** @param {URL} root */
  constructor(root) {
    this.root = root;
    // Every project of one GitHub user shares an origin, and so its caches.
    this.cacheName = `yacht:${root.pathname}`;
  }

  /** @param {SiteFile} file */
  url(file) {
    // The page goes by the address that players use, under which the browser has it already.
    return new URL(file.path === "index.html" ? "." : file.path, this.root).href;
  }

  /**
   * A file with no hash in its path gets one here, so that two versions can share the cache.
   * @param {SiteFile} file
   */
  key(file) {
    return this.url(file) + (/[0-9a-f]{12}/.test(file.path) ? "" : `?${file.sha256}`);
  }

  /** @param {string} key */
  async cached(key) {
    try {
      return await caches.match(key, { cacheName: this.cacheName, ignoreVary: true });
    } catch {
      // Without a cache, as on plain HTTP or with site data blocked, the game plays online.
      return undefined;
    }
  }

  /**
   * The file as it starts to arrive, so that WebAssembly can compile meanwhile. `complete`
   * rejects if it stalls or is not the file expected. `keep` caches it, and tells if it could.
   * @param {SiteFile} file
   * @param {{fresh?: boolean, onBytes?: (count: number) => void}} options
   * @returns {Promise<{response: Response, complete: Promise<unknown>, keep: () => Promise<boolean>}>}
   */
  async open(file, { fresh = false, onBytes = () => {} } = {}) {
    // Also the only way offline in Firefox, where a worker's fetch bypasses the service worker.
    const hit = await this.cached(this.key(file));
    if (hit) {
      onBytes(file.size);
      return { response: hit, complete: Promise.resolve(), keep: async () => true };
    }
    const watchdog = stallWatchdog();
    const request = { signal: watchdog.signal, cache: fresh ? "reload" : "default" };
    const response = await fetchFromNetwork(this.url(file), /** @type {RequestInit} */ (request));
    if (!response.ok) throw new Error(`${file.path}: HTTP ${response.status}`);
    const complete = readChecked(response.clone(), file, (count) => {
      watchdog.feed();
      onBytes(count);
    }).finally(watchdog.stop);
    const type = response.headers.get("Content-Type") ?? "";
    const keep = () => complete.then((bytes) => this.#keep(file, bytes, type)).catch(() => false);
    return { response, complete, keep };
  }

  /**
   * The whole file. A second try passes by the HTTP cache, which may hold another version.
   * @param {SiteFile} file
   */
  async whole(file) {
    const attempt = async (/** @type {boolean} */ fresh) => {
      const { response, complete, keep } = await this.open(file, { fresh });
      await complete;
      return { response, kept: await keep() };
    };
    return attempt(false).catch((error) => {
      if (error instanceof WrongFile) return attempt(true);
      throw error;
    });
  }

  /**
   * @param {SiteFile} file
   * @param {Uint8Array<ArrayBuffer>} bytes
   * @param {string} type
   */
  async #keep(file, bytes, type) {
    const cache = await caches.open(this.cacheName);
    await cache.put(this.key(file), new Response(bytes, { headers: { "Content-Type": type } }));
    return true;
  }
}

export class WrongFile extends Error {}

// Taken now, because the engine's worker later replaces the global one.
const fetchFromNetwork = fetch.bind(globalThis);

/** Aborts when nothing arrives for a while, so that a slow but live download goes on. */
export function stallWatchdog() {
  const controller = new AbortController();
  let timer = 0;
  const stop = () => clearTimeout(timer);
  const feed = () => {
    stop();
    timer = setTimeout(() => controller.abort(new Error("the download stalled")), STALL_MS);
  };
  feed();
  return { signal: controller.signal, feed, stop };
}

/**
 * @param {Response} response
 * @param {SiteFile} file
 * @param {(count: number) => void} onBytes
 */
async function readChecked(response, file, onBytes) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  const bytes = new Uint8Array(file.size);
  const wrongFile = new WrongFile(`${file.path} is not the file that was built`);
  let length = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    if (length + part.value.length > file.size) throw wrongFile;
    bytes.set(part.value, length);
    length += part.value.length;
    onBytes(part.value.length);
  }
  // Plain HTTP has no crypto.subtle, but no cache either in which a wrong file could stay.
  const isRight = length === file.size && (!crypto.subtle || (await sha256(bytes)) === file.sha256);
  if (!isRight) throw wrongFile;
  return bytes;
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function sha256(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
