// Grading ended games in the background: a turn at a time, and only while the engine is idle.
import { facts } from "../build.js";
import * as engine from "../engine/client.js";
import * as games from "../store/games.js";
import * as storage from "../store/storage.js";
import { historyLines } from "./history.js";
import { inTurn } from "./table.js";

const IDLE = { isIdle: true };
// Asking storage for its room is slow, and this many grades take little of it.
const GAMES_A_CHECK = 50;

/** @type {Map<string, string>} from a game's text to its graded text, where there was no room */
const unsaved = new Map();
let runs = 0;

/** Every game, with the grades that storage could not take. The game just played is among them. */
export async function gradedTexts() {
  const texts = await inTurn(() => games.texts());
  for (const [id, text] of unsaved.size ? Object.entries(texts) : []) {
    texts[id] = unsaved.get(text) ?? text;
  }
  return texts;
}

/**
 * Resolves to false if a later call has taken over. It fails only if a table cannot be had.
 * @param {string[]} ids
 */
export async function gradeGames(ids) {
  const run = ++runs;
  let hasRoom = false;
  for (const [number, id] of ids.entries()) {
    const game = games.text(id);
    const graded = game && (await grade(game).catch(unlessOfTable));
    if (number % GAMES_A_CHECK === 0)
      hasRoom = storage.room(facts.roomForPlay) >= facts.roomForPlay;
    const isCurrent = graded && games.text(id) === game;
    if (isCurrent && !(hasRoom && games.saveIfRoom(id, graded))) unsaved.set(game, graded);
    if (run !== runs) return false;
  }
  return true;
}

/** @param {number} most of the latest games that have no loss yet */
export async function gradeLatest(most) {
  const ids = await engine.ask("grading.due", { lines: await historyLines() }, IDLE);
  return gradeGames(ids.slice(0, most));
}

/** @param {string} game */
async function grade(game) {
  /** @type {Finding[]} */
  const found = [];
  for (;;) {
    const more = await engine.ask("grading.advance", { game, start: found.length }, IDLE);
    if (!more.length) return engine.ask("grading.grade", { game, found }, IDLE);
    found.push(...more);
  }
}

/**
 * One damaged game need not hold up the others.
 * @param {unknown} error
 */
function unlessOfTable(error) {
  if (error instanceof engine.Refused && !error.reason.file) return null;
  throw error;
}
