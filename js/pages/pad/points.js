// The second press of a turn: the points that a box can hold.

import { html, nothing } from "lit-html";
import { say, t } from "../../i18n.js";
import { state } from "../../state.js";
import { select } from "../../widgets/controls.js";
import { seatMark } from "../../widgets/seats.js";
import { inlineRefusal } from "../frame/notices.js";
import { own, pick, write } from "./actions.js";

/** @param {number} seat */
export function whose(seat) {
  const { seats } = state.table;
  if (seats.length === 1) return nothing;
  return html`<small class="pad-whose">${seatMark(seats[seat], seat)} ${say(seats[seat].label)}</small>`;
}

/** @param {import("./actions.js").Picked} picked */
export function pointsDialog({ title, seat, box, into, caveat, groups, boxes }) {
  const choose = (/** @type {Box} */ other) => pick(seat, box, other);
  const mover = html`
    <div class="row">
      <span aria-hidden="true">${t("pad-box")}</span>
      ${select(
        { label: t("pad-box"), testId: "into", chosen: into, choose },
        boxes.map(([id, name]) => [id, say(name)]),
      )}
    </div>
  `;
  return {
    title: html`${say(title)} ${whose(seat)}`,
    body: html`
      ${boxes.length ? mover : nothing}${inlineRefusal(own.fault)}${groups.map(group)}
      ${caveat && html`<p id="caveat" class=${groups.length ? "note" : ""} data-testid="caveat">${say(caveat)}</p>`}
    `,
    describedBy: caveat ? "caveat" : undefined,
  };
}

/** @param {OfferGroup} shown */
const group = ({ heading, offers, isCrowded }) => html`
  ${heading ? html`<h3>${say(heading)}</h3>` : nothing}
  <div class="points ${isCrowded ? "many" : ""}">${offers.map(button)}</div>
`;

/** @param {Offer} offer */
const button = ({ entry, note, isWritten }) => html`
  <button
    class="button"
    data-once
    data-testid="points-${entry.points}${entry.bonus ? "-bonus" : ""}"
    aria-label="${entry.points}, ${say(note)}"
    aria-current=${isWritten}
    @click=${() => write(entry)}
  ><b>${entry.points}</b> <small>${say(note)}</small></button>
`;
