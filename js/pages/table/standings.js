// A group's result: the podium, and the same as a message for a chat.
import { html, nothing } from "lit-html";
import { offerAction } from "../../actions/steps.js";
import { say, t } from "../../i18n.js";
import { ownState, state } from "../../state.js";
import { message } from "../../widgets/message.js";
import { fittedName, seatMark } from "../../widgets/seats.js";

const [sharing, change] = ownState({
  /** The game whose panel is open. */
  id: "",
  copying: /** @type {import("../../widgets/message.js").Copying} */ (null),
});

offerAction("shareStandings", () => {
  change({ id: state.table.id, copying: null });
  document.querySelector(".share")?.scrollIntoView({ block: "nearest" });
});

/** @type {(table: TableView, result: Result) => unknown} */
export function podium({ seats }, result) {
  const finishers = result.podium.map(
    ({ place, label, seat }) => html`
      <li data-place=${place}>
        ${seatMark(seats[seat], seat)}${fittedName(seats[seat])}
        <span class="step"><small>${say(label)}</small> <span>${seats[seat].total}</span></span>
      </li>
    `,
  );
  return finishers.length
    ? html`<ol class="podium" data-testid="podium">${finishers}</ol>`
    : nothing;
}

/** @type {(table: TableView, result: Result) => unknown} */
export function standingsPanel({ id }, { standings }) {
  if (sharing.id !== id) return nothing;
  return html`
    <section class="share stack" aria-label=${t("ending-share")}>
      ${message({
        text: standings.map(say).join("\n"),
        link: location.origin + location.pathname,
        copying: sharing.copying,
        onCopy: (copying) => change({ copying }),
      })}
    </section>
  `;
}
