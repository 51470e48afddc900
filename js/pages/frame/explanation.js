// What a row of the card means, shown when its name is pressed.
import { html } from "lit-html";
import { explain } from "../../actions/notices.js";
import { facts } from "../../build.js";
import * as engine from "../../engine/client.js";
import { say, t } from "../../i18n.js";
import { ownState } from "../../state.js";
import { dialog } from "../../widgets/dialog.js";
import { faces } from "../../widgets/dice.js";

const [own, change] = ownState({ shown: /** @type {Explanation | null} */ (null) });
const close = () => change({ shown: null });

/**
 * @param {RulesId} rules
 * @param {string} row a box, `upperBonus`, `yachtBonus` or `rules`
 */
export function explainRow(rules, row) {
  // Those of a first visit come with the page, since the engine may be long on its way.
  const known = facts.explanations[rules]?.[row];
  if (known) change({ shown: known });
  else engine.ask("table.explain", { rules, row }).then((shown) => change({ shown }), explain);
}

export const explanation = () => dialog("explanation", own.shown && contents(own.shown), close);

/** @param {Explanation} explained */
function contents({ title, meaning, example }) {
  const body = html`
    <p id="meaning" data-testid="explanation">${say(meaning)}</p>
    ${example && html`<p class="example felt"><small>${t("card-example")}</small>${faces(example.dice)}<b>${t("card-points", { points: example.points })}</b></p>`}
    <button class="button primary" data-home @click=${close}>${t("card-understood")}</button>
  `;
  return { title: say(title), body, describedBy: "meaning" };
}
