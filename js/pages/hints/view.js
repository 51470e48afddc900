// The hint, on a slip of paper above the dice.
import { html, nothing } from "lit-html";
import { state } from "../../state.js";
import { choiceInWords } from "../../text/advice.js";
import { boxName } from "../../text/boxes.js";
import { causeInWords, chanceInWords, words } from "../../text/language.js";
import { aimControl, firstChoice } from "../../widgets/advice.js";
import { faces } from "../../widgets/dice.js";
import { icon } from "../../widgets/icons.js";
import { changeAim, closeHint, hinting, isHintOpen, marks } from "./actions.js";

const RUNNERS_UP = 3;

/** Null while it is closed. */
export function hintPanel() {
  if (!isHintOpen()) return null;
  const { advice } = state;
  const { aim, refusal } = hinting;
  const isRefused = refusal?.code === "bad_target";
  return html`
    <section class="hint slip" aria-label=${words().coach.label}>
      ${advice ? html`${firstChoice(advice)}${runnersUp(advice)}` : withoutAdvice(refusal)}
      ${aimControl({ aim, marks: marks(), isRefused, change: changeAim })}
      <button class="plain" data-testid="close-hint" aria-label=${words().close} @click=${closeHint}>${icon("close")}</button>
    </section>
  `;
}

/** @param {Cause | null} refusal */
const withoutAdvice = (refusal) =>
  refusal
    ? html`<p class="behind" role="alert" data-testid="notice" data-code=${refusal.code}>${causeInWords(refusal)}</p>`
    : html`<p data-testid="thinking">${words().coach.thinking}</p>`;

/** @param {Advice} advice */
function runnersUp({ rules, choices, verdict, forMean }) {
  const { coach } = words();
  const others = choices.slice(1, 1 + RUNNERS_UP).map((option) => {
    const { box, keep, cost, chance } = option;
    const name = box
      ? boxName(rules, box)
      : keep?.length
        ? faces(keep)
        : choiceInWords(rules, option);
    const figure =
      verdict === "open" || (verdict === "certain" && chance !== 1)
        ? chanceInWords(chance ?? 0)
        : coach.behind(cost);
    return html`<span>${name} <b>${figure}</b></span> `;
  });
  return others.length && !forMean
    ? html`<p class="runners-up" data-testid="runners-up">${coach.nextBest}: ${others}</p>`
    : nothing;
}
