// Everyone who has played a game's dice, side by side.
import { html, nothing } from "lit-html";
import { loader } from "../../actions/loader.js";
import { stepButton, takeStep } from "../../actions/steps.js";
import { say, t } from "../../i18n.js";
import { state } from "../../state.js";
import { icon } from "../../widgets/icons.js";

const onTheTable = loader(
  "duel.compare",
  () => {
    const { page, isTableLive, table } = state;
    return page === "game" && isTableLive && table.result && table.rival ? { id: table.id } : null;
  },
  () => [state.table.rivals, state.table.rival?.label, state.historyChanges],
);

/** @param {TableView} table */
export const everyone = ({ id }) => comparison(onTheTable.view, id);

/**
 * @param {Comparison | null} view
 * @param {string} id of the game on the screen, whose comparison may still be on its way
 */
export function comparison(view, id) {
  if (view?.id !== id) return nothing;
  const { note, headings, ranking } = view;
  return html`
    <section class="comparison" data-testid="comparison" data-part aria-label=${t("duel-everyone")}>
      <table class="data" tabindex="-1" data-home>
        <thead><tr>${headings.map((heading) => html`<th scope="col">${say(heading)}</th>`)}<td></td></tr></thead>
        <tbody>${ranking.map(row)}</tbody>
      </table>
      ${note && html`<p class="note">${say(note)}</p>`}
    </section>
  `;
}

/** @param {Contender} contender */
const row = ({ name, note, figures, show, remove }) => html`
  <tr class=${show ? "" : "shown"}>
    <th scope="row">${show ? stepButton(show, "plain") : say(name)}<small>${say(note)}</small></th>
    ${figures.map((figure) => html`<td>${say(figure)}</td>`)}
    <td>${remove ? removeButton(remove) : nothing}</td>
  </tr>
`;

/** @param {NextStep} step */
const removeButton = (step) =>
  html`<button class="plain" data-testid=${step.hook} aria-label=${say(step.label)} @click=${() => takeStep(step)}>${icon("close")}</button>`;
