import assert from "node:assert/strict";
import { test } from "node:test";
import { state, update } from "../../js/state.js";
import { habitInWords } from "../../js/text/habits.js";

const LONG_SHOTS = {
  yacht13: ["yacht"],
  generala: ["double_yacht", "yacht"],
  yatzy: ["small_straight", "large_straight", "yacht"],
};

function rule(language, id, rules) {
  update({ settings: { ...state.settings, language } });
  return habitInWords({ id, rules, longShots: LONG_SHOTS[rules] }).rule;
}

test("a rule of thumb names the boxes of its own rule set", () => {
  assert.match(rule("en", "costly_zero", "yacht13"), /^Zeros belong in Ones or Yacht\./);
  assert.match(rule("es", "saves_long_shot", "generala"), /tacha Generala doble y luego Generala /);
  assert.match(rule("en", "saves_long_shot", "yatzy"), /Small straight.*Large straight.*Yatzy\.$/);
});

test("only where two pairs have a box does their sum matter", () => {
  assert.match(rule("en", "two_pairs", "yatzy"), /under 18/);
  assert.doesNotMatch(rule("en", "two_pairs", "yacht13"), /18/);
});
