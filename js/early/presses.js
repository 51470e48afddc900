// Playing before Python has started. A press is stored and then drawn, and the engine replays it.
import { facts } from "../build.js";
import { entropy } from "../bytes.js";
import { now } from "../clock.js";
import { t } from "../i18n.js";
import { emit, state, update } from "../state.js";
import * as early from "../store/early.js";
import * as picture from "../store/picture.js";
import * as tab from "../store/tab.js";
import { foreseen } from "./opening.js";
import { after } from "./turn.js";
import { earlyEvents, earlyPrompt } from "./words.js";

/** @type {Map<string, string>} each new game's id and seed, drawn once so that redrawing keeps them */
const drawn = new Map();

/** The game that this address leads to, with the presses already made in it. */
function current() {
  const { fragment, bookmark, begunEarly } = tab.opening();
  const opening = foreseen(fragment, bookmark);
  if (!opening) return undefined;
  const { game, table, seed } = opening;
  const key = seed ?? "new";
  const fresh = drawn.get(key) ?? entropy();
  drawn.set(key, fresh);
  const id = opening.isStored ? table.id : fresh.slice(0, facts.idDigits);
  const blank = { game, id, seed: seed ?? fresh.slice(facts.idDigits), began: now(), presses: [] };
  const record = early.read(key) ?? blank;
  const isSame = record.game === game && (begunEarly ?? record.id) === record.id;
  return isSame ? { key, record, table: { ...table, id: record.id } } : undefined;
}

/** Draw the game that is foreseen, or else an empty table. Whatever is stored, this never fails. */
export async function drawEarly() {
  try {
    const found = current();
    const { presses = [], seed = "" } = found?.record ?? {};
    let table = found?.table ?? facts.firstGame.table;
    // Without presses it is drawn at once, before the browser's first paint.
    if (presses.length) table = await after(table, seed, presses);
    if (found) table = { ...table, prompt: earlyPrompt(table, presses) };
    const setup = picture.load()?.setup ?? { ...facts.firstSetup, rules: t("first-rules") };
    if (!state.isTableLive) update({ table, setup });
  } catch {
    // A picture is only a cache: the engine is about to draw the real game.
    update({ table: facts.firstGame.table, setup: facts.firstSetup });
  }
}

/**
 * Resolves to false if the press has to wait for the engine. Call it for one press at a time.
 * @param {number | null} place a die's, or null for a roll
 */
export async function pressEarly(place) {
  const found = crypto.subtle && !state.settings.learning && current();
  if (!found) return false;
  const { key, record } = found;
  const table = await after(found.table, record.seed, record.presses);
  // Five alike may end the game, which only the engine knows.
  if (state.isTableLive || new Set(table.dice).size === 1) return false;
  if (place === null ? table.canRoll : table.canHold) {
    early.write(key, { ...record, presses: [...record.presses, place] });
    tab.markBegunEarly(record.id);
    await drawEarly();
    if (!state.isTableLive) earlyEvents(state.table, place).forEach(emit);
  }
  return true;
}
