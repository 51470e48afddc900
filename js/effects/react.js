// Turns a change of state into what just happened, for motion, sound and screen readers.
import { state } from "../state.js";
import { words } from "../text/language.js";
import * as speech from "../text/speech.js";
import { announce } from "./announce.js";
import * as motion from "./motion.js";
import { play } from "./sound.js";

/** @param {typeof state} before */
export function react(before) {
  if (state.page !== "game" || !before.isTableLive) return;
  const { table, advice, standing } = state;
  if (table.id !== before.table.id) announce(speech.prompt(table));
  else if (table !== before.table) reactToMove(before.table, table);
  if (advice && advice !== before.advice) announce(speech.advice(advice));
  // Only when the game has just ended, not when its result is opened again.
  if (standing?.record && before.standing && !before.standing.record) {
    announce(words().result.record[standing.record](standing.best));
    celebrate();
  }
}

/**
 * @param {Table} before
 * @param {Table} table
 */
function reactToMove(before, table) {
  if (table.moves < before.moves) {
    announce(`${words().game.undone} ${speech.dice(table)}`);
  } else if (table.moves > before.moves && table.dice.length) {
    motion.tumble(table.held);
    play("roll");
    announce(`${speech.dice(table)} ${speech.prompt(table)}`);
    if (table.isYacht && !before.isYacht) celebrate();
  } else if (table.moves > before.moves && table.last) {
    motion.land(table.last);
    play("score");
    announce(`${speech.lastMove(table)}. ${speech.prompt(table)}`);
  } else if (String(table.held) !== String(before.held)) {
    play("hold");
    announce(speech.held(table));
  }
}

function celebrate() {
  motion.confetti();
  play("cheer");
}
