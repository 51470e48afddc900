import assert from "node:assert/strict";
import { test } from "node:test";
import { roundScale, roundTicks } from "../../js/widgets/axes.js";

test("a scale is round and spans its values", () => {
  assert.deepEqual(roundScale([146.2, 254.6]), [100, 150, 200, 250, 300]);
  assert.deepEqual(roundScale([-3, 11]), [-5, 0, 5, 10, 15]);
  assert.deepEqual(roundScale([0, 0]), [0, 0.5]);
  assert.deepEqual(roundScale([200, 200]), [200, 250]);
});

test("the bottom axis has round whole numbers", () => {
  assert.deepEqual(roundTicks(1, 3), [1, 2, 3]);
  assert.deepEqual(roundTicks(0, 13), [0, 2, 4, 6, 8, 10, 12]);
  assert.deepEqual(roundTicks(42.5, 4978.5), [1000, 2000, 3000, 4000]);
});
