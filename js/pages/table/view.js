// The first screen: the totals, the tray with the dice, and the scorecard.
import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { transact } from "../../actions/operations.js";
import { score } from "../../actions/play.js";
import { t } from "../../i18n.js";
import { onChange, state } from "../../state.js";
import { scorecard } from "../../widgets/scorecard.js";
import { explainRow } from "../frame/explanation.js";
import { pick } from "../pad/actions.js";
import { padTray } from "../pad/view.js";
import { seatInView } from "./in-view.js";
import { totals } from "./totals.js";
import { tray } from "./tray.js";

// The table's tag tells of the learning mode.
onChange(({ settings }) => {
  if (state.isTableLive && settings.learning !== state.settings.learning)
    transact("games.follow", {});
});

export function gamePage() {
  const { table } = state;
  const isPad = table.kind === "pad";
  const inView = seatInView(table);
  const advised = inView === table.seat ? state.advice?.best.box : null;
  // The card is most of the page, and most changes, such as a hold, leave it as it is.
  const columns = JSON.stringify([table.seats, table.rival]);
  const onTheCard = [
    table.id,
    table.layout.rules,
    table.rollsLeft,
    columns,
    advised,
    inView,
    state.textsLoaded,
  ];
  const card = () =>
    scorecard({
      layout: table.layout,
      seats: table.rival ? [...table.seats, table.rival] : table.seats,
      inView,
      advised,
      isCalm: table.rollsLeft > 0,
      pick: isPad ? pick : score,
      // On the pad a filled box can be corrected, and any other says why it is closed.
      mayPick: isPad ? () => true : undefined,
      explain: explainRow,
    });
  return html`
    <div
      class="game ${table.seats.length > 2 ? "crowd" : ""} ${table.result ? "over" : ""}"
      data-testid="game"
      data-id=${table.id}
      data-round=${table.round}
      data-seat=${table.seat}
      data-rolls-left=${table.rollsLeft}
      ?data-moment=${table.hasFiveAlike}
      ?data-coached=${table.coached}
    >
      <h1 class="unseen" tabindex="-1">${t("table-title")}</h1>
      <button class="button on-focus" data-testid="read-position" @click=${() => transact("table.read_out", {})}>
        ${t("table-read-position")}
      </button>
      ${totals(table)}${isPad ? padTray(table) : tray(table)}${guard(onTheCard, card)}
    </div>
  `;
}
