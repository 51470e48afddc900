// Turns a change of state into what just happened, for motion, sound and screen readers.
import { state } from "../state.js";
import { adviceInWords } from "../text/advice.js";
import { words } from "../text/language.js";
import * as speech from "../text/speech.js";
import { announce } from "./announce.js";
import { celebrate } from "./moments.js";
import { landings, tumble } from "./rolling.js";
import { COUNT_MS, countUp, travel } from "./scoring.js";
import { chime, click, rattle } from "./sound.js";

/** @param {typeof state} before */
export function react(before) {
  if (state.settings.sound && !before.settings.sound) click();
  if (state.page !== "game" || before.isTableLive !== state.isTableLive) return;
  const { table, advice, standing } = state;
  if (table.id !== before.table.id) announce(speech.prompt(table));
  else if (table !== before.table) reactToMove(before.table, table);
  if (advice && advice !== before.advice) announce(adviceInWords(advice));
  // Only when the game has just ended, not when its result is opened again.
  if (standing?.record && before.standing && !before.standing.record) {
    const { result, game } = words();
    announce(result.record[standing.record](standing.best));
    if (standing.record === "new")
      moment("record", COUNT_MS, {
        title: result.newRecord,
        detail: game.points(table.seats[0].total),
      });
    else moment("win", COUNT_MS);
  }
}

/**
 * @param {TableView} before
 * @param {TableView} table
 */
function reactToMove(before, table) {
  if (table.moves < before.moves) {
    announce(`${words().game.undone} ${speech.dice(table)}`);
  } else if (table.moves > before.moves) {
    if (table.dice.length) reactToRoll(before, table);
    else if (table.last) reactToScore(before, table, table.last);
    if (table.result && !before.result) reactToEnd(table, table.result);
  } else if (String(table.held) !== String(before.held)) {
    click();
    announce(speech.held(table));
  }
}

/**
 * @param {TableView} before
 * @param {TableView} table
 */
function reactToRoll(before, table) {
  const times = landings(table.held);
  if (!table.result) tumble(table);
  rattle(times);
  announce(
    [speech.dice(table), speech.combination(table), speech.prompt(table)].filter(Boolean).join(" "),
  );
  if (table.moment && table.moment !== before.moment) {
    const dice = table.result ? table.dice : [];
    moment(table.moment, times.at(-1) ?? 0, { title: speech.fiveAlike(table), dice });
  }
}

/**
 * @param {TableView} before
 * @param {TableView} table
 * @param {LastBox} last
 */
function reactToScore(before, table, last) {
  const { game } = words();
  travel(last, before.seats[last.seat].total);
  chime(last.points ? "score" : "zero");
  announce(`${speech.lastMove(table)}. ${speech.prompt(table)}`);
  const earned = [last.upperBonus && game.upperBonus, last.yachtBonus && game.yachtBonus].filter(
    Boolean,
  );
  if (earned.length)
    moment("bonus", 300, {
      title: `+${last.upperBonus + last.yachtBonus}`,
      detail: earned.join(" · "),
    });
}

/**
 * @param {TableView} table
 * @param {Result} result
 */
function reactToEnd(table, result) {
  const { seats } = table;
  if (result.servedBy !== null) {
    // With real dice there was no roll to celebrate.
    if (!table.dice.length) moment("served", 0, { title: speech.fiveAlike(table) });
    return;
  }
  countUp(seats[result.winners[0]].total, (total) => speech.outcome(table, total));
  const hasPersonWon = result.winners.some((seat) => !seats[seat].computer);
  if (seats.length > 1 && hasPersonWon) moment("win", COUNT_MS * 0.7);
}

/** @type {typeof celebrate} */
function moment(name, delay, shown) {
  celebrate(name, delay, shown);
  chime(name, delay);
}
