import assert from "node:assert/strict";
import { test } from "node:test";
import { blankForm, hasCard, restoredForm } from "../../js/pages/analysis/form.js";

test("a stored form comes back as it was typed", () => {
  const stored = { rules: "yatzy", boxes: { one_pair: "12" }, dice: [6, 1], rollsLeft: 0 };
  const form = restoredForm(stored, "yacht13");
  assert.deepEqual(
    [form.rules, form.boxes.one_pair, form.dice, form.rollsLeft],
    ["yatzy", "12", [6, 1], 0],
  );
  assert.equal(hasCard(form), true);
});

test("what the page cannot draw is left out", () => {
  for (const rules of [undefined, "poker", "constructor"]) {
    assert.deepEqual(restoredForm({ rules }, "generala"), blankForm("generala"));
  }
  const boxes = { chance: "20", ones: 3 };
  const odd = { rules: "generala", boxes, bonuses: "1", dice: [7, "1", 2], rollsLeft: 9 };
  const form = restoredForm(odd, "yacht13");
  assert.deepEqual([hasCard(form), form.dice, form.rollsLeft], [false, [2], 2]);
});
