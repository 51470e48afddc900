// A mistake to try again before its answer shows.
import { html, nothing } from "lit-html";
import { facts } from "../../build.js";
import { words } from "../../text/language.js";
import { dieButton } from "../../widgets/dice.js";
import { choice } from "../hint/view.js";
import { attempt, freshAttempt, own } from "./actions.js";

/**
 * @param {Puzzle} position
 * @param {number} index
 */
export function puzzle(position, index) {
  const { review: text, game, boxes } = words();
  const { round, rollsLeft, dice, cost, choices, chosen, best } = position;
  const { held, tried, isRevealed } = own.attempts[index];
  const answer = choices.find(({ key }) => key === tried);
  const isOver = isRevealed || answer?.grade === "best";
  const kept = dice
    .filter((_, place) => held[place])
    .sort()
    .join("");
  const filled = Object.entries(position.filled).map(
    ([box, points]) => `${boxes[/** @type {Box} */ (box)]} ${points}`,
  );
  /**
   * @param {string} key
   * @param {unknown} label
   */
  const option = (key, label) => {
    const isLive = !isOver && choices.some((other) => other.key === key);
    return html`
      <button class="button" data-choice=${key} aria-disabled=${!isLive} @click=${() => isLive && attempt(index, { tried: key })}>${label}</button>
    `;
  };
  const solution = html`
    ${answer?.grade === "best" ? html`<p class="ahead"><b>${text.right}</b></p>` : nothing}
    <p data-testid="solution" data-choice=${best.key}><b>${text.best}:</b> ${choice(best)}</p>
    <p><b>${text.played}:</b> ${choice(chosen)}</p>
  `;
  return html`
    <div class="puzzle stack" data-testid="puzzle">
      <h3>${text.when(round, game.rollsLeft(rollsLeft))} <span class="grade ${position.grade}">${text.cost(cost)}</span></h3>
      ${filled.length ? html`<p class="note">${text.filled}: ${filled.join(", ")}. ${game.subtotalOf(position.upper, facts.ruleSets.yacht13.upperGoal)}.</p>` : nothing}
      <p>${rollsLeft ? text.tryAgain : text.tryBox}</p>
      <div class="dice">
        ${dice.map((pips, place) =>
          dieButton({
            place,
            pips,
            isHeld: held[place],
            isLive: rollsLeft > 0 && !isOver,
            toggle: () => attempt(index, { held: held.with(place, !held[place]), tried: null }),
          }),
        )}
      </div>
      <div class="buttons options">
        ${rollsLeft ? option(kept, kept ? text.holdThese : words().coach.keep([])) : nothing}
        ${Object.entries(position.options).map(([box, points]) => option(box, html`${boxes[/** @type {Box} */ (box)]} <b>${points}</b>`))}
      </div>
      <div aria-live="polite">${isOver ? solution : answer ? html`<p class="behind">${text.wrong(answer.cost)}</p>` : nothing}</div>
      <button class="plain" data-testid="reveal" @click=${() => attempt(index, isOver ? freshAttempt(position) : { isRevealed: true })}>
        ${isOver ? text.retry : text.reveal}
      </button>
    </div>
  `;
}
