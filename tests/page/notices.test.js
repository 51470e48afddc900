import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { dismiss, everywhere, explain, notify, topic } from "../../js/actions/notices.js";
import { Refused } from "../../js/engine/refused.js";
import { state, update } from "../../js/state.js";

const said = (code) => ({ code, message: { id: `notice-${code}` } });
const shown = () => state.notices.map(({ code }) => code);
const play = (changes) => update({ table: { ...state.table, ...changes } });

beforeEach(() => {
  location.hash = "";
  update({ page: "game", notices: [] });
  play({ id: "first", moves: 0 });
});

test("a notice outlasts a move, but not its game or its page", () => {
  notify(said("house_rules"));
  play({ moves: 1 });
  assert.deepEqual(shown(), ["house_rules"]);
  play({ id: "second" });
  assert.deepEqual(shown(), []);

  notify(said("bad_link"));
  location.hash = "records";
  update({ page: "records" });
  assert.deepEqual(shown(), []);
});

test("a refusal goes with the next move, or when the hint comes after all", () => {
  for (const next of [() => play({ moves: 1 }), () => update({ advice: {} })]) {
    explain(new Refused(said("table_missing")));
    assert.deepEqual(shown(), ["table_missing"]);
    next();
    assert.deepEqual(shown(), []);
  }
});

test("a topic's last word replaces its earlier ones, and no other topic's", () => {
  const warn = topic(everywhere);
  warn(said("storage_short"));
  play({ id: "second" });
  assert.deepEqual(shown(), ["storage_short"]);
  notify(said("imported"));
  warn(said("storage_full"));
  assert.deepEqual(shown(), ["imported", "storage_full"]);
  warn();
  assert.deepEqual(shown(), ["imported"]);
});

test("a code is shown once, and a dismissal is reported", (t) => {
  const onDismiss = t.mock.fn();
  notify(said("damaged_data"));
  notify({ ...said("damaged_data"), onDismiss });
  assert.deepEqual(shown(), ["damaged_data"]);
  dismiss(state.notices[0]);
  assert.deepEqual([shown(), onDismiss.mock.callCount()], [[], 1]);
});
