// The ending: the total or the podium, what it means, and one clear next step.
import { html, nothing } from "lit-html";
import { exportBackup } from "../../actions/export.js";
import { playSameDice, rematch } from "../../actions/new-game.js";
import { undo } from "../../actions/play.js";
import { state } from "../../state.js";
import { words } from "../../text/language.js";
import { outcome } from "../../text/speech.js";
import { faces } from "../../widgets/dice.js";
import { icon } from "../../widgets/icons.js";
import { dailyEnding } from "../daily/ending.js";
import { share, sharePanel } from "../duel/share.js";
import { comparison, duelOutcome } from "../duel/view.js";
import { reviewFragment } from "../review/fragment.js";
import { podium, shareStandings, standingsPanel } from "./standings.js";

/** @typedef {{hook: string, picture: string, label: string, press: () => unknown, isOffered?: boolean}} Step */

/** @param {TableView} table */
export function result(table) {
  const isSolo = table.seats.length === 1;
  const record = state.standing?.record;
  const [next, ...further] = steps(table);
  return html`
    <div class="result" data-testid="result" data-record=${record ?? nothing}>
      ${isSolo ? nothing : podium(table)}
      <h2 tabindex="-1" data-home>${outcome(table)}</h2>
      ${table.dice.length ? faces(table.dice) : nothing}
      ${isSolo && table.kind !== "pad" ? meaning(table) : nothing}
      <button class="button primary" data-testid=${next.hook} data-once @click=${next.press}>${next.label}</button>
      ${comparison(table)}
      <div class="further">${further.map(furtherStep)}</div>
      ${sharePanel(table.id)}${standingsPanel(table)}
    </div>
  `;
}

/**
 * What can be done now, the likeliest first.
 * @param {TableView} table
 * @returns {Step[]}
 */
function steps({ id, kind, seats, day, rival, canUndo, result }) {
  const { result: text, game, duel, daily } = words();
  const isSendable = seats.length === 1 && kind !== "pad";
  const again = {
    hook: "rematch",
    picture: "add",
    label: rival ? duel.rematch : seats.length > 1 ? text.rematch : text.again,
    press: rematch,
  };
  const send = {
    hook: "share",
    picture: "share",
    label: rival ? duel.answer : text.share,
    press: () => (isSendable ? share(id, Boolean(rival)) : shareStandings()),
  };
  return [
    ...(day || rival ? [send, again] : [again, send]),
    {
      hook: "review",
      picture: "learning",
      label: text.review,
      press: () => location.assign(reviewFragment(id)),
      isOffered: result?.hasReview,
    },
    { hook: "undo", picture: "undo", label: game.undo, press: undo, isOffered: canUndo },
    {
      hook: "calendar",
      picture: "daily",
      label: daily.calendar,
      press: () => location.assign("#calendar"),
      isOffered: Boolean(day),
    },
    {
      hook: "same-dice",
      picture: "practice",
      label: duel.sameDice,
      press: () => playSameDice(id),
      isOffered: kind === "link" && !rival,
    },
    {
      hook: "back-up",
      picture: "lock",
      label: text.backUp,
      press: exportBackup,
      isOffered: state.isBackupDue,
    },
  ];
}

/** @param {Step} step */
function furtherStep({ hook, picture, label, press, isOffered = true }) {
  // Undo is one of the table's hooks, and so is always in the page.
  if (!isOffered && hook !== "undo") return nothing;
  return html`<button class="plain" data-testid=${hook} ?hidden=${!isOffered} aria-disabled=${!isOffered} @click=${press}>${icon(picture)}${label}</button>`;
}

/** @param {TableView} table */
function meaning(table) {
  const { headline, standing } = state;
  const sums = headline ? words().result.headline(headline.luck, headline.loss) : nothing;
  return html`
    <p class=${standing?.record || table.rival ? "record" : ""}>${remarks(table).map((remark) => html`<span>${remark}</span> `)}</p>
    ${table.rival ? nothing : html`<p class="headline" data-testid="headline">${sums}</p>`}
    ${dailyEnding(table)}
  `;
}

/** @param {TableView} table */
function remarks(table) {
  const { result: text, daily: dailyText } = words();
  const { record, coachedRecord, best, coachedBest, daily, rank } = state.standing ?? {};
  const margin = table.result?.margin ?? null;
  const isBest = record || coachedRecord;
  const toBeat = table.coached
    ? coachedBest && text.coachedBest(coachedBest)
    : best && text.best(best);
  return [
    duelOutcome(table) ?? (margin !== null && text.margin(margin)),
    record && text.record[record](best ?? null),
    coachedRecord && text.coachedRecord[coachedRecord](coachedBest ?? null),
    !isBest && rank && text.rank(rank.place, rank.of, table.coached),
    !isBest && table.kind === "solo" && toBeat,
    daily && (daily.counts ? text.streak(daily.streak) : dailyText.practice),
  ].filter(Boolean);
}
