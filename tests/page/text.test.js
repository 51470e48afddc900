import assert from "node:assert/strict";
import { test } from "node:test";
import { facts } from "../../js/build.js";
import { state } from "../../js/state.js";
import { boxExplanation, boxName, boxNeed } from "../../js/text/boxes.js";
import { isolate, languages, seatName, words } from "../../js/text/language.js";
import { count, language, offerLanguages } from "../../js/text/locale.js";
import { combination, lastMove, prompt } from "../../js/text/speech.js";

function speak(code) {
  state.settings = { ...state.settings, language: code };
}

const rolled = (changes) => ({ ...facts.firstGame.table, dice: [5, 5, 5, 5, 5], ...changes });

test("every box of every rule set has a name of its own in every language", () => {
  for (const { code } of languages) {
    speak(code);
    for (const { rules, upper, lower } of Object.values(facts.ruleSets)) {
      const boxes = [...upper, ...lower];
      assert.deepEqual(Object.keys(words().ruleSets[rules].boxes).sort(), boxes.toSorted());
      assert.equal(new Set(boxes.map((box) => boxName(rules, box))).size, boxes.length);
      for (const box of lower) assert.match(boxNeed(rules, box), /. · ./);
    }
  }
});

test("what a box pays comes from its own rules", () => {
  speak("en");
  const needs = ["yacht13", "generala", "yatzy"].map((rules) => boxNeed(rules, "full_house"));
  assert.deepEqual(needs, ["3 + 2 alike · 25", "3 + 2 alike · 30", "3 + 2 alike · sum"]);
  assert.match(boxExplanation("generala", "straight"), /worth 20 points\. Servida.* 25\.$/);
  assert.doesNotMatch(boxExplanation("yacht13", "large_straight"), /Servida/);
});

test("Generala speaks its own language", () => {
  speak("es");
  const layout = facts.ruleSets.generala;
  const cry = (box, rollsLeft) => combination(rolled({ layout, combination: box, rollsLeft }));
  assert.equal(cry("straight", 2), "¡Escalera servida!");
  assert.equal(cry("four_kind", 2), "¡Póker servido!");
  assert.equal(cry("four_kind", 1), "¡Póker!");
  const last = { seat: 0, box: "double_yacht", points: 0, upperBonus: 0, yachtBonus: 0 };
  assert.equal(lastMove(rolled({ layout, last })), "Se tacha Generala doble");
});

test("a joker says why it pays no bonus", () => {
  speak("en");
  const joker = { rule: "lower", box: "fives", bonus: 0 };
  assert.match(
    prompt(rolled({ joker })),
    /lower section\. No bonus, since your Yacht box holds a 0/,
  );
});

test("a name cannot reorder the sentence around it", () => {
  assert.equal(isolate("José"), "José");
  assert.equal(isolate("Ana\u202e"), "Ana");
  assert.equal(isolate("\u2069שרה\u2029"), "\u2068שרה\u2069");
  assert.equal(seatName({ name: "ليلى", ordinal: 2 }, 1), "\u2068ليلى\u2069 2");
});

test("plurals follow the language's own rules", (context) => {
  speak("es");
  assert.deepEqual([0, 1, 2].map(words().game.points), ["0 puntos", "1 punto", "2 puntos"]);
  speak("pl");
  assert.equal(language(), "en");
  offerLanguages(["en", "pl"]);
  context.after(() => offerLanguages(languages.map(({ code }) => code)));
  const forms = [1, 22, 25].map((amount) => count(amount, "punkt", "punktów", { few: "punkty" }));
  assert.deepEqual(forms, ["1 punkt", "22 punkty", "25 punktów"]);
});
