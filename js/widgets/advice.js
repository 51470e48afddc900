// The coach's first choice with its reason, and the control that sets what it aims at.
import { html, nothing } from "lit-html";
import { choiceInWords, targetInWords } from "../text/advice.js";
import { words } from "../text/language.js";
import { reasonInWords } from "../text/reasons.js";
import { select, typed } from "./controls.js";
import { faces } from "./dice.js";

/** @typedef {{kind: "mean" | "target" | Mark["kind"], target: string}} Aim `target` is as typed */

/**
 * @param {RulesId} rules
 * @param {ChoiceView} option
 */
export const choice = (rules, option) =>
  option.keep?.length
    ? html`${words().coach.hold} ${faces(option.keep)}`
    : choiceInWords(rules, option);

/** @param {Advice} advice */
export function firstChoice(advice) {
  const { rules, choices, forMean, why } = advice;
  const [best] = choices;
  // The reason for an open target gives its chance already.
  const standing = why.reason.kind === "target" ? "" : targetInWords(advice);
  return html`
    <div class="advice" data-testid="advice" data-choice=${best.key}>
      <p><strong>${choice(rules, best)}</strong> <small>${standing}</small></p>
      <p data-testid="reason" data-kind=${why.reason.kind}>${reasonInWords(why, false)}</p>
      ${
        forMean
          ? html`<p class="aside" data-testid="for-mean">${words().coach.forMean(best.cost)} <b>${choice(rules, forMean)}</b></p>`
          : nothing
      }
    </div>
  `;
}

/**
 * The total that an aim is for, as the engine takes it.
 * @param {Aim} aim
 * @param {Mark[]} marks
 */
export const targetOf = ({ kind, target }, marks) =>
  kind === "target"
    ? target
    : (marks.find((mark) => mark.kind === kind)?.target.toString() ?? null);

/** @param {{aim: Aim, marks: Mark[], isRefused?: boolean, change: (aim: Aim) => void}} control */
export function aimControl({ aim, marks, isRefused = false, change }) {
  const { coach } = words();
  /** @type {[Aim["kind"], string][]} */
  const aims = [["mean", coach.aims.mean]];
  for (const { kind, total } of marks) aims.push([kind, coach.aims[kind](total)]);
  aims.push(["target", coach.aims.target]);
  const choose = (/** @type {Aim["kind"]} */ kind) => change({ ...aim, kind });
  return html`
    <div class="aim">
      <span aria-hidden="true">${coach.aim}</span>
      ${select({ label: coach.aim, testId: "aim", chosen: aim.kind, choose }, aims)}
      <input
        data-testid="target"
        aria-label=${coach.target}
        aria-invalid=${isRefused}
        inputmode="numeric"
        maxlength="4"
        ?hidden=${aim.kind !== "target"}
        .value=${aim.target}
        @change=${(/** @type {Event} */ event) => change({ ...aim, target: typed(event) })}
      >
    </div>
  `;
}
