// Keeps the snapshot of Python's memory: one entry, in a cache of its own. See docs/build.md.
import { sha256 } from "./files.js";

// A try is counted before it begins, so a device that dies of making or restoring a snapshot, or
// has no room for it, stops trying.
const MOST_TRIES = 3;
// More than half of the memory is zeros. Blocks of this size that hold nothing else are left out.
const BLOCK = 2 ** 14;

export class SnapshotStore {
  /**
   * @param {URL} root
   * @param {string} fit names the build and the browser; a snapshot is used for no other
   */
  constructor(root, fit) {
    this.cacheName = `yacht-snapshot:${root.pathname}`;
    this.key = new URL("snapshot", root).href;
    this.fit = encodeURIComponent(fit);
  }

  /** The snapshot, or null if there is no sound one. One that is cut or damaged is discarded. */
  async read() {
    const entry = await this.#entry();
    if (!entry?.headers.has("Sha256")) return null;
    try {
      const packed = await entry.arrayBuffer();
      if ((await sha256(packed)) === entry.headers.get("Sha256")) return unpack(packed);
    } catch {
      // The disk has lost it, or there is no memory for it.
    }
    await this.discard();
    return null;
  }

  async discard() {
    const entry = await this.#entry();
    if (entry) await this.#put(triesOf(entry)).catch(() => {});
  }

  /**
   * Make and keep a snapshot, unless there is one or the tries are used up. Rejects if that fails.
   * @param {() => Promise<Uint8Array>} make
   */
  async ensure(make) {
    const entry = await this.#entry();
    const tries = triesOf(entry) + 1;
    if (entry?.headers.has("Sha256") || tries > MOST_TRIES) return;
    await this.#put(tries);
    await this.#put(tries, await pack(await make()));
  }

  async #entry() {
    try {
      const entry = await caches.match(this.key, { cacheName: this.cacheName });
      return entry?.headers.get("Fit") === this.fit ? entry : undefined;
    } catch {
      // There is no cache on plain HTTP, or with site data blocked.
      return undefined;
    }
  }

  /**
   * @param {number} tries
   * @param {ArrayBuffer} [packed]
   */
  async #put(tries, packed) {
    const headers = new Headers({ Fit: this.fit, Tries: String(tries) });
    if (packed) headers.set("Sha256", await sha256(packed));
    await (await caches.open(this.cacheName)).put(this.key, new Response(packed, { headers }));
  }
}

/** @param {Response | undefined} entry */
const triesOf = (entry) => Number(entry?.headers.get("Tries") ?? 0);

/**
 * As 32-bit numbers the whole size, the number of blocks kept and where each begins; then those.
 * @param {Uint8Array} memory
 */
function pack(memory) {
  const starts = [];
  const blockAt = (/** @type {number} */ start) => memory.slice(start, start + BLOCK);
  for (let start = 0; start < memory.length; start += BLOCK) {
    if (blockAt(start).some(Boolean)) starts.push(start);
  }
  const index = new Uint32Array([memory.length, starts.length, ...starts]);
  return new Blob([index, ...starts.map(blockAt)]).arrayBuffer();
}

/** @param {ArrayBuffer} packed */
function unpack(packed) {
  const [size, count] = new Uint32Array(packed, 0, 2);
  const blocks = new Uint8Array(packed, 4 * (2 + count));
  const memory = new Uint8Array(size);
  new Uint32Array(packed, 8, count).forEach((start, place) => {
    memory.set(blocks.subarray(place * BLOCK, (place + 1) * BLOCK), start);
  });
  return memory;
}
