// The review of an ended game: which decision is on the board, and a second try at it.
import { gradeLatest } from "../../actions/grading.js";
import { historyLines } from "../../actions/history.js";
import { whenOpened } from "../../actions/navigation.js";
import { explain } from "../../actions/notices.js";
import { inTurn } from "../../actions/table.js";
import * as engine from "../../engine/client.js";
import { ownState, state } from "../../state.js";
import * as games from "../../store/games.js";

const SLOW = { isSlow: true };
// For a player who never opens the records, where games are otherwise graded.
const GAMES_TO_GRADE = 20;
const UNTRIED = {
  held: [false, false, false, false, false],
  tried: /** @type {Judgement | null} */ (null),
};
let opened = 0;

export const [own, change] = ownState({
  review: /** @type {ReviewView | null} */ (null),
  isRefused: false,
  usualLoss: /** @type {number | null} */ (null),
  chase: /** @type {Chase | null} */ (null),
  /** The decision on the board. */
  at: 0,
  /** The mistakes whose answer has been seen. */
  seen: /** @type {number[]} */ ([]),
  ...UNTRIED,
});

whenOpened("review", async (fragment) => {
  const mine = ++opened;
  const isWanted = () => mine === opened && state.page === "review";
  // Between the seats of one game the page stays, and with it the focus.
  const isSameGame = own.review && fragment.includes(own.review.id);
  change({ isRefused: false, ...(!isSameGame && { review: null }) });
  let review = null;
  try {
    const id = await engine.ask("review.game_id", { fragment });
    const game = await inTurn(() => games.text(id));
    if (!game) throw new engine.Refused({ code: "no_such_game" });
    review = await engine.ask("review.of_seat", { game, fragment }, SLOW);
    if (!isWanted()) return;
    change({ review, at: review.first, seen: [], usualLoss: null, chase: null, ...UNTRIED });
    if (review.seat) return;
    const history = async () => ({ game, lines: await historyLines() });
    const compare = async () => {
      const usualLoss = await engine.ask("review.usual_loss", await history(), SLOW);
      if (isWanted()) change({ usualLoss });
    };
    await compare();
    const chase = await engine.ask("review.chase", await history(), SLOW);
    if (!isWanted()) return;
    change({ chase });
    await gradeLatest(GAMES_TO_GRADE);
    await compare();
  } catch (error) {
    if (!isWanted()) return;
    if (!review) change({ review, isRefused: true });
    explain(error);
  }
});

/** @param {number} at */
export const goTo = (at) => change({ at, ...UNTRIED });

/** @param {number} place */
export const toggle = (place) => change({ held: own.held.with(place, !own.held[place]) });

export const reveal = () => change({ seen: [...own.seen, own.at], tried: null });

export const tryAgain = () => change({ seen: own.seen.filter((at) => at !== own.at), ...UNTRIED });

/**
 * @param {Spot} spot
 * @param {Box | number[]} move
 */
export async function attempt(spot, move) {
  const { review, at } = own;
  const tried = await engine.ask("board.judge", { spot, move }).catch(explain);
  if (!tried || own.review !== review || own.at !== at) return;
  change({ tried, seen: tried.isRight ? [...own.seen, at] : own.seen });
}
