// Figures for the curious, folded away: beside perfect play, and whether the dice are fair.
import { html, nothing } from "lit-html";
import { boxName, ruleFacts } from "../../text/boxes.js";
import { words } from "../../text/language.js";
import { number, percent } from "../../text/locale.js";
import { bar, dataTable } from "../../widgets/charts.js";
import { faces } from "../../widgets/dice.js";

/**
 * @param {RuleSetRecords} records
 * @param {Scores} scores
 */
export function comparison({ rules, perfect }, { profile: own }) {
  if (!own) return nothing;
  const { records: text, game } = words();
  const { upper, lower, upperBonus } = ruleFacts(rules);
  const both = [own, perfect];
  const widest = Math.max(...both.flatMap(({ bands }) => bands.map(({ share }) => share)));
  const bands = own.bands.map(({ from }, band) => {
    const next = own.bands[band + 1]?.from;
    const range = band === 0 ? `< ${next}` : next ? `${from}–${next - 1}` : `${from}+`;
    const shares = both.map((play) => play.bands[band].share);
    return [
      range,
      ...shares.map((share, side) => bar(share / widest, percent(share), side ? "faint" : "")),
    ];
  });
  const averages = [
    ...[...upper, ...lower].map((box) => [
      boxName(rules, box),
      ...both.map((play) => number(play.boxes[box], 1)),
    ]),
    ...(upperBonus ? [[text.withUpperBonus, ...both.map((play) => percent(play.upperBonus))]] : []),
    [text.withBox(boxName(rules, "yacht")), ...both.map((play) => percent(play.yacht))],
  ];
  return html`
    <details class="sheet" data-testid="comparison-with-perfect">
      <summary>${text.besidePerfect}</summary>
      <h3>${text.spread}</h3>
      <div class="bars paired">${dataTable([text.total, text.you, text.perfect], bands)}</div>
      <h3>${text.boxes}</h3>
      ${dataTable([game.category, text.you, text.perfect], averages)}
    </details>
  `;
}

/** @param {Fairness} fairness */
export function fairness({ counts, dice, even, verdict, chance }) {
  const text = words().fairness;
  if (!dice) return nothing;
  const most = Math.max(...counts);
  const rows = counts.map((times, index) => [faces([index + 1]), bar(times / most, number(times))]);
  return html`
    <details class="sheet bars" data-testid="fairness" data-verdict=${verdict}>
      <summary>${text.title}</summary>
      <p class="note">${text.rolled(dice, even)}</p>
      ${dataTable([text.face, text.times], rows)}
      <p>${text.verdicts[verdict](chance ?? 1)}</p>
    </details>
  `;
}
