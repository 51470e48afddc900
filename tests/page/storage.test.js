import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { FakeStorage, reloaded, writeInAnotherTab } from "./stand-ins.js";

let storage;
let troubles;
let changes;

const useStorage = (property) =>
  Object.defineProperty(globalThis, "localStorage", { configurable: true, ...property });

function blockStorage() {
  useStorage({
    get() {
      throw new DOMException("", "SecurityError");
    },
  });
}

beforeEach(async () => {
  useStorage({ value: new FakeStorage() });
  storage = await reloaded("store/storage.js");
  [troubles, changes] = [[], []];
  storage.onTrouble(Array.prototype.push.bind(troubles));
  storage.onChange(Array.prototype.push.bind(changes));
});

test("its keys have a prefix, and a neighbour's are neither listed nor heard", () => {
  writeInAnotherTab("game:theirs", "x");
  storage.write([
    ["game:a", "1"],
    ["game:b", "2"],
    ["slot:solo", "3"],
    ["game:b", null],
  ]);
  assert.deepEqual(Object.keys(localStorage), ["game:theirs", "yacht:game:a", "yacht:slot:solo"]);
  assert.deepEqual(storage.list("game:"), ["a"]);
  assert.deepEqual([storage.read("game:a"), storage.read("game:b")], ["1", null]);
  assert.ok(changes.every(({ isOurs }) => isOurs));
  assert.deepEqual([troubles, storage.hasUnsaved()], [[], false]);
});

test("what does not fit waits in memory, and is saved once there is room", () => {
  localStorage.limitTo(150);
  storage.write([["game:old", "o".repeat(100)]]);
  storage.write([["game:new", "n".repeat(100)]]);
  assert.equal(localStorage.getItem("yacht:game:new"), null);
  assert.equal(storage.read("game:new"), "n".repeat(100));
  assert.deepEqual([storage.list("game:"), storage.hasUnsaved()], [["old", "new"], true]);

  storage.write([["game:old", null]]);
  assert.equal(localStorage.getItem("yacht:game:new"), "n".repeat(100));
  assert.deepEqual([troubles, storage.hasUnsaved()], [["storage_full", null], false]);
});

test("the cached table gives way to a game", () => {
  localStorage.limitTo(150);
  assert.equal(storage.writeIfRoom(storage.CACHE, "c".repeat(100)), true);
  storage.write([["game:a", "a".repeat(100)]]);
  assert.deepEqual([Object.keys(localStorage), troubles], [["yacht:game:a"], []]);
});

test("what can be done without never waits, nor takes the room of a game that does", () => {
  localStorage.limitTo(100);
  assert.equal(storage.writeIfRoom("game:big", "b".repeat(100)), false);
  assert.deepEqual([storage.read("game:big"), storage.hasUnsaved(), troubles], [null, false, []]);
  storage.write([["game:played", "p".repeat(100)]]);
  assert.equal(storage.writeIfRoom("game:small", "s"), false);
});

test("where storage is blocked, memory stands in for it", () => {
  blockStorage();
  storage.write([
    ["game:a", "1"],
    ["game:b", "2"],
    ["game:a", null],
  ]);
  assert.equal(storage.writeIfRoom("game:c", "3"), true);
  assert.deepEqual([storage.list("game:"), storage.read("game:b")], [["b", "c"], "2"]);
  assert.deepEqual([troubles, storage.hasRoom(1000)], [["storage_blocked"], true]);
  assert.ok(!storage.hasRoom(5 * 2 ** 20));
});

test("the room left is never overstated, and stays free", () => {
  localStorage.limitTo(50_000);
  localStorage.setItem("neighbour", "n".repeat(20_000));
  assert.deepEqual([29_000, 30_001].map(storage.hasRoom), [true, false]);
  assert.deepEqual(Object.keys(localStorage), ["neighbour"]);
});

test("another tab's write is read at once, unless ours is still unsaved", () => {
  localStorage.limitTo(100);
  writeInAnotherTab("yacht:game:a", "theirs");
  assert.deepEqual(changes, [{ key: "game:a", isOurs: false }]);
  assert.equal(storage.read("game:a"), "theirs");

  storage.write([["game:a", "f".repeat(100)]]);
  writeInAnotherTab("yacht:game:a", "older");
  assert.deepEqual(changes.at(-1), { key: "game:a", isOurs: false, rival: "older" });
  assert.equal(storage.read("game:a"), "f".repeat(100));

  writeInAnotherTab("yacht:game:a", null);
  assert.deepEqual([storage.read("game:a"), storage.hasUnsaved()], [null, false]);
});
