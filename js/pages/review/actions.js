// The review of an ended game, and its puzzles.

import { explain } from "../../actions/notices.js";
import { findRivals } from "../../actions/standing.js";
import { inTurn } from "../../actions/table.js";
import { today } from "../../clock.js";
import * as engine from "../../engine/client.js";
import { state, update } from "../../state.js";
import * as games from "../../store/games.js";

let opened = 0;

/**
 * @param {string} id
 * @param {number} seat
 */
export const reviewFragment = (id, seat = 0) => `#review=${id}${seat ? `&seat=${seat}` : ""}`;

/**
 * @param {string} id
 * @param {number} seat
 */
export async function openReview(id, seat) {
  const mine = ++opened;
  const isWanted = () => mine === opened && state.page === "review";
  // Between the seats of one game the page stays, and with it the focus.
  update({ isReviewRefused: false, ...(state.review?.id !== id && { review: null, chase: null }) });
  try {
    const game = await inTurn(async () => games.text(id));
    if (!game) throw new engine.Refused({ code: "no_such_game" });
    const options = { needs: ["values"], isSlow: true };
    /** @type {Review} */
    const review = await engine.ask("seat_review", { game, seat }, options);
    if (!isWanted()) return;
    update({ review, attempts: review.puzzles.map(freshAttempt) });
    const chase = review.players.length === 1 ? await recordChase(game) : null;
    if (isWanted()) update({ chase });
  } catch (error) {
    if (!isWanted()) return;
    if (state.review?.id !== id || state.review.seat !== seat) {
      update({ review: null, isReviewRefused: true });
    }
    explain(error);
  }
}

/**
 * @param {number} puzzle
 * @param {Partial<import("../../state.js").Attempt>} changes
 */
export function attempt(puzzle, changes) {
  update({ attempts: state.attempts.with(puzzle, { ...state.attempts[puzzle], ...changes }) });
}

/** @param {Puzzle} puzzle */
export const freshAttempt = ({ dice }) => ({
  held: dice.map(() => false),
  tried: null,
  isRevealed: false,
});

/**
 * Against the record as it stood when the game was played.
 * @param {string} game
 */
async function recordChase(game) {
  const rivals = await findRivals(game, true);
  const { target } = await engine.ask("standing", { games: rivals.games, game, today: today() });
  const options = { needs: ["values", "chances"], isSlow: true };
  return target && engine.ask("record_chase", { game, target }, options);
}
