// A rival on the table: the invitation, their total and last box, and at the end the comparison.
import { html, nothing } from "lit-html";
import { shown } from "../../actions/table.js";
import * as engine from "../../engine/client.js";
import { onChange, ownState, state } from "../../state.js";
import { boxName } from "../../text/boxes.js";
import { rivalName } from "../../text/games.js";
import { words } from "../../text/language.js";
import { signed } from "../../text/locale.js";
import { dataTable } from "../../widgets/charts.js";
import { seatMark } from "../../widgets/seats.js";

const [own, change] = ownState({ of: "", comparison: /** @type {Comparison | null} */ (null) });

onChange(async () => {
  const { table, isTableLive } = state;
  const of = isTableLive && table.rival && table.result ? `${table.id} ${table.rivals}` : "";
  if (of === own.of) return;
  change({ of, comparison: null });
  if (!of) return;
  // Without the coach's table, the totals and the cards still say who won.
  const comparison = await engine
    .ask("duel.comparison", { game: shown.game }, { isSlow: true })
    .catch(() => null);
  if (of === own.of) change({ comparison });
});

/**
 * The card's columns: the players', and then the rival's.
 * @param {TableView} table
 */
export const columns = ({ seats, rival }) =>
  rival ? [...seats, { ...rival, name: rivalName(rival.name) }] : seats;

/** @param {TableView} table */
export function rivalTotal({ rival }) {
  if (!rival) return nothing;
  const name = rivalName(rival.name);
  return html`
    <p class="rival-total">
      ${seatMark(rival, 1)}<span class="label">${name}</span>
      <b data-testid="rival-total" data-value=${rival.total}>${rival.total}</b>
    </p>
  `;
}

/**
 * How a duel works, until its first box. After that, what the rival did in the last round.
 * @param {TableView} table
 */
export function rivalLine({ rival, layout }) {
  if (!rival) return nothing;
  const { duel } = words();
  const { last, coached } = rival;
  const name = `${rivalName(rival.name)}${coached ? ` (${duel.coached})` : ""}`;
  const line = last
    ? duel.wrote(name, last.points, boxName(layout.rules, last.box))
    : duel.invitation(name);
  return html`<p class="rival-line" data-testid="rival-line" aria-live="polite">${line}</p>`;
}

/** @param {TableView} table */
export function duelOutcome({ rival, result, seats }) {
  if (!rival || !result?.winner) return undefined;
  return words().duel.winner(result.winner, rivalName(rival.name), seats[0].total, rival.total);
}

/** @param {TableView} table */
export function comparison({ rival }) {
  if (!rival || !own.comparison) return nothing;
  const { duel } = words();
  const { ranking, luckier, decidedBetter, parting } = own.comparison;
  const name = rivalName(rival.name);
  const { player, total, luck, loss } = duel.columns;
  return html`
    <section class="comparison" data-testid="comparison" aria-label=${duel.table}>
      <p>
        ${duel.luckier(luckier, name)} ${duel.decidedBetter(decidedBetter, name)}
        ${parting ? duel.parting(parting, name) : nothing}
      </p>
      ${dataTable([player, total, luck, loss], ranking.map(row))}
    </section>
  `;
}

/** @param {Contender} contender */
function row({ name, coached, place, total, luck, loss }) {
  const { duel } = words();
  const who = name === null ? html`<b>${duel.you}</b>` : rivalName(name);
  return [
    html`${place}. ${who}${coached ? html` <small>${duel.coached}</small>` : nothing}`,
    total,
    signed(luck),
    signed(-loss),
  ];
}
