// A rival on the table: the invitation, their total and last box, and at the end the comparison.
import { html, nothing } from "lit-html";
import { shown } from "../../actions/table.js";
import * as engine from "../../engine/client.js";
import { onChange, ownState, state } from "../../state.js";
import { rivalName } from "../../text/games.js";
import { words } from "../../text/language.js";
import { signed } from "../../text/locale.js";
import { dataTable } from "../../widgets/charts.js";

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
