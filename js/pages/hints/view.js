// The hint, on a slip of paper above the dice.
import { html, nothing } from "lit-html";
import { takeStep } from "../../actions/steps.js";
import { say, t } from "../../i18n.js";
import { state } from "../../state.js";
import { adviceView, aimControl, briefChoice, choiceView } from "../../widgets/advice.js";
import { icon } from "../../widgets/icons.js";
import { aimAt, aims, closeHint, hinting } from "./actions.js";

/** Null while it is closed. */
export function hintPanel() {
  const { advice } = state;
  if (!advice) return null;
  const { take, best, runnersUp, hasAims } = advice;
  const taking =
    take &&
    html`<button class="take" data-testid=${take.hook} @click=${() => takeStep(take)}>${choiceView(best)}</button>`;
  return html`
    <section class="hint slip" aria-label=${t("hint-label")} aria-busy=${hinting.isPending}>
      ${adviceView(advice, taking)}
      ${runnersUp.length ? html`<p class="runners-up" data-testid="runners-up">${t("hint-runners-up")} ${runnersUp.map(runnerUp)}</p>` : nothing}
      <div class="aim" ?hidden=${!hasAims}>${aims.view ? aimControl(aims.view, aimAt) : nothing}</div>
      <button class="plain" data-testid="close-hint" aria-label=${t("close")} @click=${closeHint}>${icon("close")}</button>
    </section>
  `;
}

/** @param {RunnerUp} runnerUp */
const runnerUp = ({ choice, figure }) =>
  html`<span>${briefChoice(choice)} <b>${say(figure)}</b></span> `;
