// A round of practice: dealing it, and answering its positions.
import { gradedTexts, gradeGames } from "../../actions/grading.js";
import { onHistoryChange } from "../../actions/history.js";
import { whenOpened } from "../../actions/navigation.js";
import { explain } from "../../actions/notices.js";
import { changeProgress, readProgress } from "../../actions/progress.js";
import { entropy } from "../../bytes.js";
import { now, today } from "../../clock.js";
import * as engine from "../../engine/client.js";
import { ownState, state } from "../../state.js";
import * as settings from "../../store/settings.js";

const SLOW = { isSlow: true };
const NONE_HELD = [false, false, false, false, false];
let deals = 0;
let isJudging = false;
/** @type {RulesId | null} */
let requested = null;

export const [own, change] = ownState({
  round: /** @type {PracticeRound | null} */ (null),
  stage: /** @type {"dealing" | "grading" | "failed"} */ ("dealing"),
  /** The position on the board, or one past the last when the round is over. */
  at: 0,
  answers: /** @type {Answered[]} */ ([]),
  held: NONE_HELD,
});

whenOpened("practice", () => {
  deal(requested);
  requested = null;
});
onHistoryChange(() => state.page === "practice" && dropSpoiled().catch(explain));

/** @param {RulesId} rules for when the page opens next */
export function practiseRules(rules) {
  requested = rules;
}

/** @param {RulesId | null} rules null for those of the last game */
export async function deal(rules) {
  const mine = ++deals;
  const isWanted = () => mine === deals && state.page === "practice";
  const ask = async () => {
    const stores = {
      games: await gradedTexts(),
      stored: await readProgress(),
      settings: settings.stored(),
    };
    return engine.ask(
      "practice.deal",
      { ...stores, rules, today: today(), entropy: entropy() },
      SLOW,
    );
  };
  change({ round: null, stage: "dealing" });
  try {
    let round = await ask();
    if (round.ungraded.length && isWanted()) {
      change({ stage: "grading" });
      await gradeGames(round.ungraded);
      if (isWanted()) round = await ask();
    }
    if (isWanted()) change({ round, at: 0, answers: [], held: NONE_HELD });
  } catch (error) {
    if (!isWanted()) return;
    change({ stage: "failed" });
    explain(error);
  }
}

/** @param {number} place */
export const toggle = (place) => change({ held: own.held.with(place, !own.held[place]) });

export function next() {
  if (!own.answers[own.at]) return;
  change({ at: own.at + 1, held: NONE_HELD });
  bringIntoView(".practice h2");
}

/** @param {Box | number[]} move */
export async function answer(move) {
  const { round, at, answers } = own;
  if (!round || answers[at] || isJudging) return;
  isJudging = true;
  try {
    const args = { drill: round.drills[at], move, now: now() };
    const answered = await changeProgress((stored) =>
      engine.ask("practice.answer", { stored, ...args }),
    );
    if (own.round === round) change({ answers: [...answers, answered] });
    bringIntoView(".practice .slip");
  } catch (error) {
    explain(error);
  } finally {
    isJudging = false;
  }
}

/** Another tab may have begun a game on the dice that a position came from. */
async function dropSpoiled() {
  const { round } = own;
  if (!round) return;
  const spots = round.drills.map(({ board }) => board.spot);
  const spoiled = await engine.ask("practice.spoiled", { games: await gradedTexts(), spots }, SLOW);
  if (own.round === round && spoiled.slice(own.at).includes(true)) await deal(round.rules);
}

/**
 * On a phone, the card and the reason do not fit on the screen together.
 * @param {string} selector
 */
const bringIntoView = (selector) =>
  requestAnimationFrame(() =>
    document.querySelector(selector)?.scrollIntoView({ block: "nearest" }),
  );
