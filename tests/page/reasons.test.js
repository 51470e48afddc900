import assert from "node:assert/strict";
import { test } from "node:test";
import { state, update } from "../../js/state.js";
import { words } from "../../js/text/language.js";
import { reasonInWords } from "../../js/text/reasons.js";

const hold = (...keep) => ({ keep, box: null, points: null });
const score = (box, points) => ({ keep: null, box, points });
const prize = (box, least = 0) => ({ box, least, isBonus: false });
const makes = (better, other) => ({ kind: "makes", prize: prize("yacht"), better, other });

function say(language, reason, better = hold(6, 6), other = hold(6), rules = "yacht13") {
  update({ settings: { ...state.settings, language } });
  return reasonInWords({ rules, reason, better, other }).replaceAll("\u00a0", " ");
}

test("a made box is given with its own chance, in each language", () => {
  assert.equal(
    say("en", makes(0.029, 0.013)),
    "Holding 6‑6 scores Yacht 2.9% of the time, against 1.3% for holding just a 6.",
  );
  assert.equal(
    say("es", makes(0.029, 0.013)),
    "Guardar 6‑6 da Yacht un 2,9 % de las veces, frente a un 1,3 % al guardar solo un 6.",
  );
});

test("only what is certain or impossible reads so", () => {
  const bonus = (better, other) => say("en", { kind: "bonus", better, other });
  assert.match(bonus(0.9987, 0.0004), /at over 99%; .* to under 0\.1%\.$/);
  assert.match(bonus(1, 0), /makes sure of the upper bonus; .* gives it up\.$/);
});

test("two chances that read alike are not set against each other", () => {
  const reason = { kind: "target", target: 281, better: 0.12341, other: 0.12339 };
  assert.match(say("en", reason), /a slightly better chance of 281 or more than/);
});

test("a zero in Generala is crossed out", () => {
  const reason = { kind: "spends", later: 9 };
  assert.match(say("es", reason, hold(6), score("yacht", 0), "generala"), /^Tachar Generala /);
});

test("every kind of reason is one whole sentence, with any two moves", () => {
  const figures = { better: 0.6, other: 0.2, target: 300, points: 30, now: -4, later: 6.5 };
  const boxes = { box: "chance", otherBox: "ones", prize: prize("sixes", 18) };
  const variants = [{}, { better: 1, other: 0, now: 0 }, { otherPrize: prize("yacht"), now: 3 }];
  const moves = [hold(), hold(2, 3, 4), score("fours", 8), score("yacht", 0)];
  for (const language of ["en", "es"])
    for (const kind of Object.keys(words().reasons))
      for (const variant of variants)
        for (const [better, other] of moves.flatMap((one) => moves.map((two) => [one, two]))) {
          const sentence = say(language, { kind, ...figures, ...boxes, ...variant }, better, other);
          assert.match(sentence, /^\p{Lu}((?!\. |undefined|null|NaN|−| {2}).)*[^.]\.$/u);
        }
});
