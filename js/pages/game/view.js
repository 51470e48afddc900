// The first screen: the totals, the tray with the dice, and the scorecard.
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { announce } from "../../effects/announce.js";
import { state } from "../../state.js";
import { words } from "../../text/language.js";
import { language } from "../../text/locale.js";
import { position } from "../../text/speech.js";
import { scorecard } from "./scorecard.js";
import { totals } from "./totals.js";
import { tray } from "./tray.js";

export function gamePage() {
  const { table } = state;
  const { game } = words();
  const { length } = table.seats;
  // The card is most of the page, and most changes leave it as it is.
  const onTheCard = [table, state.advice, state.peek, state.isTableLive, language()];
  return html`
    <div
      class="game ${["solo", "pair"][length - 1] ?? "crowd"} ${state.advice ? "hinting" : ""}"
      data-testid="game"
      data-round=${table.round}
      data-seat=${table.seat}
      data-rolls-left=${table.rollsLeft}
      data-coached=${table.coached ? "" : nothing}
    >
      <h1 class="unseen">${game.title}</h1>
      <button class="button on-focus" data-testid="read-position" @click=${() => announce(position(table))}>
        ${game.readPosition}
      </button>
      ${totals(table)}${tray(table)}${guard(onTheCard, () => scorecard(table))}
    </div>
  `;
}
