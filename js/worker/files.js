// The site's files, fetched once and kept in one shared cache. Each is checked against its hash
// whenever it is read, since a cache entry can be cut or lose its file and still be a hit.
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
/** @typedef {{bytes: ArrayBuffer, type: string, isKept?: boolean}} Content */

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

  /**
   * Without a cache, as on plain HTTP or with site data blocked, the game plays online.
   * @param {string} key
   */
  async entry(key) {
    return globalThis.caches?.match(key, { cacheName: this.cacheName, ignoreVary: true });
  }

  /**
   * A damaged entry counts as none, so the file is fetched again and takes its place.
   * @param {SiteFile} file
   * @returns {Promise<Content | null>}
   */
  async cached(file) {
    const hit = await this.entry(this.key(file)).catch(() => null);
    const bytes = await hit?.arrayBuffer().catch(() => null);
    return hit && bytes && (await isSound(file, bytes))
      ? { bytes, type: typeOf(hit), isKept: true }
      : null;
  }

  /**
   * Rejects if the download stalls or is not the file expected.
   * @param {SiteFile} file
   * @param {{fresh?: boolean, onShare?: (share: number) => void}} options
   * @returns {Promise<Content>}
   */
  async read(file, { fresh = false, onShare = () => {} } = {}) {
    // Also the only way offline in Firefox, where a worker's fetch bypasses the service worker.
    const hit = await this.cached(file);
    if (hit) return hit;
    const { signal, feed, stop } = stallWatchdog();
    const url = this.url(file) + (file.isXz ? ".xz" : "");
    const cache = fresh ? "reload" : "default";
    const response = await fetchFromNetwork(url, { signal, cache }).finally(stop);
    if (!response.ok || !response.body) throw new Error(`${file.path}: HTTP ${response.status}`);
    feed();
    // Counted apart, because the inflater takes one file at a time and leaves the others unread.
    const [counted, body] = response.body.tee();
    const inflated = new Response(file.isXz ? new xz.XzReadableStream(body) : body);
    const content = inflated.arrayBuffer().catch(() => null);
    // This fails if the line does. Any other failure is the file's.
    await follow(counted, file, (share) => {
      feed();
      onShare(share);
    }).finally(stop);
    const bytes = await content;
    if (!bytes || !(await isSound(file, bytes))) throw new WrongFile(file);
    return { bytes, type: typeOf(response) };
  }

  /**
   * Read and keep a file. A second try passes by the HTTP cache, which may hold another version,
   * or whatever a captive portal answered.
   * @param {SiteFile} file
   */
  async whole(file) {
    const content = await this.read(file).catch((error) => {
      if (error instanceof Stalled) throw error;
      return this.read(file, { fresh: true });
    });
    await this.keep(file, content).catch(() => {});
    return content;
  }

  /**
   * @param {SiteFile} file
   * @param {Content} content
   */
  async keep(file, content) {
    if (content.isKept) return;
    await (await caches.open(this.cacheName)).put(this.key(file), responseOf(content));
    content.isKept = true;
  }
}

/** @param {Content} content */
export const responseOf = ({ bytes, type }) =>
  new Response(bytes, { headers: { "Content-Type": type } });

/** @param {Response} response */
const typeOf = (response) => response.headers.get("Content-Type") ?? "";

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
 * Plain HTTP has no crypto.subtle, but no cache either in which a wrong file could stay.
 * @type {(file: SiteFile, bytes: ArrayBuffer) => Promise<boolean>}
 */
const isSound = async (file, bytes) =>
  bytes.byteLength === file.size && (!crypto.subtle || (await sha256(bytes)) === file.sha256);

/** @param {ArrayBuffer} bytes */
export async function sha256(bytes) {
  return hex(await crypto.subtle.digest("SHA-256", bytes));
}
