// The review of an ended game, and its puzzles.
import { historyLines } from "../../actions/history.js";
import { whenOpened } from "../../actions/navigation.js";
import { explain } from "../../actions/notices.js";
import { inTurn } from "../../actions/table.js";
import * as engine from "../../engine/client.js";
import { ownState, state } from "../../state.js";
import * as games from "../../store/games.js";

/** @typedef {{held: boolean[], tried: string | null, isRevealed: boolean}} Attempt */

const SLOW = { isSlow: true };
let opened = 0;

export const [own, change] = ownState({
  review: /** @type {Review | null} */ (null),
  isReviewRefused: false,
  chase: /** @type {Chase | null} */ (null),
  attempts: /** @type {Attempt[]} */ ([]),
});

/**
 * @param {string} id
 * @param {number} seat
 */
export const reviewFragment = (id, seat = 0) => `#review=${id}${seat ? `&seat=${seat}` : ""}`;

whenOpened("review", async (fragment) => {
  const mine = ++opened;
  const isWanted = () => mine === opened && state.page === "review";
  // Between the seats of one game the page stays, and with it the focus.
  const isSameGame = own.review && fragment.includes(own.review.id);
  change({ isReviewRefused: false, ...(!isSameGame && { review: null, chase: null }) });
  try {
    const id = await engine.ask("review.game_id", { fragment });
    const game = await inTurn(() => games.text(id));
    if (!game) throw new engine.Refused({ code: "no_such_game" });
    const review = /** @type {Review} */ (
      await engine.ask("review.of_seat", { game, fragment }, SLOW)
    );
    if (!isWanted()) return;
    change({ review, attempts: review.puzzles.map(freshAttempt) });
    const chase = await engine.ask(
      "review.record_chase",
      { game, lines: await historyLines() },
      SLOW,
    );
    if (isWanted()) change({ chase: /** @type {Chase | null} */ (chase) });
  } catch (error) {
    if (!isWanted()) return;
    change({ isReviewRefused: true });
    explain(error);
  }
});

/**
 * @param {number} puzzle
 * @param {Partial<Attempt>} changes
 */
export function attempt(puzzle, changes) {
  change({ attempts: own.attempts.with(puzzle, { ...own.attempts[puzzle], ...changes }) });
}

/** @param {Puzzle} puzzle */
export const freshAttempt = ({ dice }) => ({
  held: dice.map(() => false),
  tried: null,
  isRevealed: false,
});
