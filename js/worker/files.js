// The site's files, fetched once, checked against their hashes and kept in one shared cache.
import xz from "xz-decompress";
import { hex } from "../bytes.js";

/**
 * @typedef {object} SiteFile
 * @property {string} path
 * @property {number} size
 * @property {string} sha256
 * @property {number} sent the bytes that it takes on the line
 * @property {boolean} [isXz] the host has it only as `PATH.xz`; the cache keeps it inflated
 */

const STALL_MS = 15_000;
// The build's own, or esbuild's.
export const HASH = /[0-9a-f]{12}|-[0-9A-Z]{8}\./;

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
    return this.url(file) + (HASH.test(file.path) ? "" : `?${file.sha256}`);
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
   * @param {{fresh?: boolean, onShare?: (share: number) => void}} options
   * @returns {Promise<{response: Response, complete: Promise<unknown>, keep: () => Promise<boolean>}>}
   */
  async open(file, { fresh = false, onShare = () => {} } = {}) {
    // Also the only way offline in Firefox, where a worker's fetch bypasses the service worker.
    const hit = await this.cached(this.key(file));
    if (hit) {
      onShare(1);
      return { response: hit, complete: Promise.resolve(), keep: async () => true };
    }
    const watchdog = stallWatchdog();
    /** @type {RequestInit} */
    const request = { signal: watchdog.signal, cache: fresh ? "reload" : "default" };
    const url = this.url(file) + (file.isXz ? ".xz" : "");
    const { ok, status, headers, body } = await fetchFromNetwork(url, request).finally(
      watchdog.stop,
    );
    if (!ok || !body) throw new Error(`${file.path}: HTTP ${status}`);
    watchdog.feed();
    // Counted apart, because the inflater takes one file at a time and leaves the others unread.
    const [counted, content] = body.tee();
    const arrived = follow(counted, file, (share) => {
      watchdog.feed();
      onShare(share);
    }).finally(watchdog.stop);
    const type = { headers: { "Content-Type": contentType(file, headers) } };
    const response = new Response(file.isXz ? new xz.XzReadableStream(content) : content, type);
    const complete = checked(response.clone(), file, arrived);
    const keep = () =>
      complete.then((bytes) => this.#keep(file, new Response(bytes, type))).catch(() => false);
    return { response, complete, keep };
  }

  /**
   * The whole file. A second try passes by the HTTP cache, which may hold another version, or
   * whatever a captive portal answered.
   * @param {SiteFile} file
   */
  async whole(file) {
    const attempt = async (/** @type {boolean} */ fresh) => {
      const { response, complete, keep } = await this.open(file, { fresh });
      await complete;
      return { response, kept: await keep() };
    };
    return attempt(false).catch((error) => {
      if (error instanceof Stalled) throw error;
      return attempt(true);
    });
  }

  /**
   * @param {SiteFile} file
   * @param {Response} response
   */
  async #keep(file, response) {
    const cache = await caches.open(this.cacheName);
    await cache.put(this.key(file), response);
    return true;
  }
}

export class WrongFile extends Error {
  /** @param {SiteFile} file */
  constructor(file) {
    super(`${file.path} is not the file that was built`);
  }
}

class Stalled extends Error {}

// Taken now, because the engine's worker later replaces the global one.
const fetchFromNetwork = fetch.bind(globalThis);

/** Aborts when nothing arrives for a while, so that a slow but live download goes on. */
export function stallWatchdog() {
  const controller = new AbortController();
  let timer = 0;
  const stop = () => clearTimeout(timer);
  const feed = () => {
    stop();
    timer = setTimeout(() => controller.abort(new Stalled("the download stalled")), STALL_MS);
  };
  feed();
  return { signal: controller.signal, feed, stop };
}

/**
 * Streaming compilation insists on its type, and is fastest on the cache's response as it is.
 * @param {SiteFile} file
 * @param {Headers} headers
 */
const contentType = (file, headers) =>
  file.path.endsWith(".wasm") ? "application/wasm" : (headers.get("Content-Type") ?? "");

/**
 * Reads a download to its end, telling how much of it has arrived.
 * @param {ReadableStream<Uint8Array>} download
 * @param {SiteFile} file
 * @param {(share: number) => void} onShare
 */
async function follow(download, file, onShare) {
  const reader = download.getReader();
  const size = file.isXz ? file.sent : file.size;
  let length = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    length += part.value.length;
    if (length > size) throw new WrongFile(file);
    onShare(length / size);
  }
}

/**
 * @param {Response} response
 * @param {SiteFile} file
 * @param {Promise<void>} arrived fails if the line did; any other failure is the file's
 */
async function checked(response, file, arrived) {
  const content = response.arrayBuffer().catch(() => null);
  await arrived;
  const bytes = await content;
  if (bytes?.byteLength !== file.size) throw new WrongFile(file);
  // Plain HTTP has no crypto.subtle, but no cache either in which a wrong file could stay.
  if (crypto.subtle && (await sha256(bytes)) !== file.sha256) throw new WrongFile(file);
  return bytes;
}

/** @param {ArrayBuffer} bytes */
export async function sha256(bytes) {
  return hex(await crypto.subtle.digest("SHA-256", bytes));
}
