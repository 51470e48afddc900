// A group's result: the podium, and the same as a message for a chat.
import { html, nothing } from "lit-html";
import { onChange, ownState, state } from "../../state.js";
import { rulesName } from "../../text/boxes.js";
import { seatName, words } from "../../text/language.js";
import { fiveAlike } from "../../text/speech.js";
import { message } from "../../widgets/message.js";
import { fittedName, seatMark } from "../../widgets/seats.js";

const MEDALS = ["🥇", "🥈", "🥉"];

const [sharing, change] = ownState({
  isOpen: false,
  copying: /** @type {import("../../widgets/message.js").Copying} */ (null),
});

onChange(({ table }) => {
  const hasEnded = table.id !== state.table.id || !state.table.result;
  if (sharing.isOpen && hasEnded) change({ isOpen: false });
});

/** @param {TableView} table */
const inOrder = ({ seats, result }) =>
  (result?.places ?? [])
    .map((place, seat) => ({ place, seat, player: seats[seat] }))
    .sort((one, other) => one.place - other.place);

/** @param {TableView} table */
export const podium = (table) => html`
  <ol class="podium" data-testid="podium">
    ${inOrder(table).map(
      ({ place, seat, player }) => html`
        <li data-place=${place}>
          ${seatMark(player, seat)}${fittedName(player, seat)}
          <span class="step"><small>${words().result.place(place)}</small> <span>${player.total}</span></span>
        </li>
      `,
    )}
  </ol>
`;

export function shareStandings() {
  change({ isOpen: true, copying: null });
  document.querySelector(".share")?.scrollIntoView({ block: "nearest" });
}

/** @param {TableView} table */
export function standingsPanel(table) {
  if (!sharing.isOpen) return nothing;
  const { result, game, share } = words();
  const lines = inOrder(table).map(({ place, seat, player }) => {
    // "You" would be the reader.
    const name = seat || player.name ? seatName(player, seat) : result.me;
    const served = seat === table.result?.servedBy ? ` · ${fiveAlike(table)}` : "";
    return `${MEDALS[place - 1] ?? result.place(place)} ${name}: ${game.points(player.total)}${served}`;
  });
  return html`
    <section class="share stack" aria-label=${share.title}>
      ${message({
        text: [`🎲 ${rulesName(table.layout.rules)}`, ...lines].join("\n"),
        link: location.origin + location.pathname,
        copying: sharing.copying,
        onCopy: (copying) => change({ copying }),
      })}
    </section>
  `;
}
