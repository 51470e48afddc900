import assert from "node:assert/strict";
import { test } from "node:test";
import { defaultSettings } from "../../js/state.js";
import * as documents from "../../js/store/documents.js";
import * as games from "../../js/store/games.js";
import * as settings from "../../js/store/settings.js";
import * as storage from "../../js/store/storage.js";

for (const [key, text, isNewer] of [
  ["cut", '{"version":1,"sou', false],
  ["bare", "null", false],
  ["unversioned", '{"sound":true}', false],
  ["newer", '{"version":2}', true],
]) {
  test(`a ${key} document is set aside whole, and reported once`, () => {
    const reports = [];
    documents.onSetAside((reported) => reports.push(reported));
    localStorage.setItem(`yacht:${key}`, text);
    assert.deepEqual([documents.read(key), documents.read(key), reports], [{}, {}, [isNewer]]);
    const kept = Object.entries(documents.kept()).filter(([at]) => at.startsWith(`kept:${key}:`));
    assert.deepEqual(Object.values(Object.fromEntries(kept)), [text]);
  });
}

test("a setting of the wrong type gets its default, and an unknown one is kept", () => {
  localStorage.setItem("yacht:settings", '{"version":1,"meter":"no","later":[1]}');
  settings.save({ sound: true });
  assert.deepEqual(settings.load(), { ...defaultSettings, sound: true });
  assert.deepEqual(settings.stored(), { version: 1, meter: "no", later: [1], sound: true });
});

test("between any two writes, a slot names a game that is there", () => {
  games.change({ save: { old: "1" }, slots: { solo: "old" } });
  const seen = [];
  storage.onChange(() => seen.push(games.text(games.slots().solo)));
  games.change({ save: { old: null, new: "2" }, slots: { solo: "new" } });
  assert.deepEqual([seen, games.ids()], [["1", "2", "2"], ["new"]]);
});
