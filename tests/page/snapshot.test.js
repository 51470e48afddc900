import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { SnapshotStore } from "../../js/worker/snapshot.js";
import { FakeCaches } from "./stand-ins.js";

const ROOT = new URL("https://example.org/yacht/");
const store = new SnapshotStore(ROOT, "build 1, browser 1");
// Mostly zeros, and no whole number of blocks.
const MEMORY = new Uint8Array(200_100).fill(7, 10, 20_000).fill(9, 200_000);

let made;
const make = async () => {
  made += 1;
  return MEMORY;
};

beforeEach(() => {
  globalThis.caches = new FakeCaches();
  made = 0;
});

async function spoil(change) {
  const kept = caches.entries.get(store.key);
  const bytes = change(new Uint8Array(await kept.arrayBuffer()));
  caches.entries.set(store.key, new Response(bytes, { headers: kept.headers }));
}

test("it is made once, kept without its zeros, and read back whole", async () => {
  assert.equal(await store.read(), null);
  await store.ensure(make);
  await store.ensure(make);
  assert.equal(made, 1);
  assert.deepEqual(await store.read(), MEMORY);
  assert.ok((await caches.entries.get(store.key).blob()).size < MEMORY.length / 4);
});

for (const [fault, change] of Object.entries({
  empty: () => new Uint8Array(),
  cut: (bytes) => bytes.subarray(0, -1),
  "one bit off": (bytes) => bytes.with(30_000, 1),
  unreadable: () => new ReadableStream({ pull: (stream) => stream.error(new Error("disk")) }),
})) {
  test(`one that is ${fault} is not used, and is made again`, async () => {
    await store.ensure(make);
    await spoil(change);
    assert.equal(await store.read(), null);
    await store.ensure(make);
    assert.deepEqual(await store.read(), MEMORY);
  });
}

test("that of another build or browser is not used, and gives up its room", async () => {
  await store.ensure(make);
  const other = new SnapshotStore(ROOT, "build 2, browser 1");
  assert.equal(await other.read(), null);
  await other.ensure(make);
  assert.deepEqual([made, caches.entries.size], [2, 1]);
});

test("a disk with no room for it is tried three times", async () => {
  caches.room = 1000;
  for (let visit = 0; visit < 5; visit++) await store.ensure(make).catch(() => {});
  assert.deepEqual([made, await store.read()], [3, null]);
});

test("a device that dies of restoring it stops making one", async () => {
  for (let visit = 0; visit < 5; visit++) {
    await store.ensure(make);
    await store.discard();
  }
  assert.equal(made, 3);
});

test("where a try cannot be counted, none is made", async () => {
  caches.room = -1;
  await assert.rejects(store.ensure(make), { name: "QuotaExceededError" });
  delete globalThis.caches;
  await assert.rejects(store.ensure(make));
  assert.deepEqual([made, await store.read()], [0, null]);
});
