// What a row of the card means, shown when its name is pressed.
import { html, nothing } from "lit-html";
import { facts } from "../../build.js";
import { ownState } from "../../state.js";
import { boxExplanation, boxName, ruleFacts } from "../../text/boxes.js";
import { words } from "../../text/language.js";
import { dialog } from "../../widgets/dialog.js";
import { faces } from "../../widgets/dice.js";

const [asked, change] = ownState({ rules: facts.firstSetup.rules, row: "" });
const close = () => change({ row: "" });

/**
 * @param {RulesId} rules
 * @param {string} row a box, `upperBonus` or `yachtBonus`
 */
export const explainRow = (rules, row) => change({ rules, row });

export const explanation = () => dialog("explanation", asked.row ? contents() : null, close);

function contents() {
  const { game, explanation: text } = words();
  const { rules, row } = asked;
  const box = /** @type {Box} */ (row);
  const { examples, upperBonus, upperGoal, yachtBonus } = ruleFacts(rules);
  const [title, meaning] = {
    upperBonus: [game.upperBonus, text.upperBonus(upperBonus, upperGoal)],
    yachtBonus: [game.yachtBonus, text.yachtBonus(yachtBonus)],
  }[row] ?? [boxName(rules, box), boxExplanation(rules, box)];
  const example = examples[box];
  const body = html`
    <p id="meaning" data-testid="explanation">${meaning}</p>
    ${
      example
        ? html`<p class="example felt"><small>${text.example}</small>${faces(example.dice)}<b>${game.points(example.points)}</b></p>`
        : nothing
    }
    <button class="button primary" data-home @click=${close}>${text.understood}</button>
  `;
  return { title, body, describedBy: "meaning" };
}
