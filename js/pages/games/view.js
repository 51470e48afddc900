// The new-game form: a way to play, which game, and who plays.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { loader } from "../../actions/loader.js";
import { stepButton } from "../../actions/steps.js";
import { facts } from "../../build.js";
import { say, t } from "../../i18n.js";
import { state } from "../../state.js";
import { onSubmit, segments, typed } from "../../widgets/controls.js";
import { icon } from "../../widgets/icons.js";
import { seatMark } from "../../widgets/seats.js";
import { pasteLink } from "../duel/paste.js";
import * as house from "../house/view.js";
import * as form from "./form.js";

const underWay = loader(
  "games.under_way",
  () => (state.dialog?.kind === "newGame" && state.isTableLive ? {} : null),
  () => state.historyChanges,
);

export function newGameForm() {
  const { way, rules, names } = form.draft();
  const levels = form.levels();
  const ruleSets = facts.form.ruleSets.map((offer) => ({
    label: say(offer.name),
    testId: `rules-${offer.rules}`,
    isChosen: offer.rules === rules,
    choose: () => form.edit({ rules: offer.rules }),
  }));
  const summary = facts.form.ruleSets.find((offer) => offer.rules === rules)?.summary;
  const players = Math.max(facts.form.ways.two.fewest, (way === "two" ? levels : names).length);
  return html`
    <form class="stack new-game" @submit=${onSubmit(async () => (await house.check()) && form.startFromForm())}>
      <div class="ways" role="group" aria-label=${t("games-way")}>
        ${wayButton("solo", "person", t("games-solo"), t("games-solo-note"))}
        ${wayButton("computer", "bot", t("games-computer"), t("games-computer-note"))}
        ${wayButton("two", "people", t("games-group", { players }), t("games-group-note", { most: facts.form.ways.two.most }))}
        ${wayButton("pad", "pad", t("games-pad"), t("games-pad-note"))}
      </div>
      <div class="rules-choice">${segments(t("games-rules"), ruleSets)}</div>
      <p class="note differs" aria-live="polite">${say(house.summary() ?? summary)}</p>
      ${levels.map(playerRow)}${adding()}${house.fold()}
      <div class="start">
        ${house.warnings()}
        <button class="button primary" data-testid="start" aria-disabled=${!house.isValid()}>${t("games-start")}</button>
      </div>
    </form>
    ${underWay.view?.length ? html`<h3>${t("games-under-way")}</h3>${underWay.view.map((step) => stepButton(step))}` : nothing}
    <div class="elsewhere">
      ${pasteLink()}
      <a class="plain" href="#calendar">${icon("daily")}${t("games-calendar")}</a>
    </div>
  `;
}

/** @type {(way: Draft["way"], picture: string, label: string, note: string) => unknown} */
const wayButton = (way, picture, label, note) => html`
  <button type="button" data-testid="mode-${way}" data-note=${note} aria-pressed=${way === form.draft().way} @click=${() => form.chooseWay(way)}>
    ${icon(picture)}${label}
  </button>
`;

function adding() {
  const levels = form.levels();
  const { most, takesBots } = facts.form.ways[form.draft().way];
  if (levels.length >= most) return nothing;
  /** @type {(hook: string, who: string, level: Level | null) => unknown} */
  const add = (hook, who, level) => html`
    <button type="button" class="plain" data-testid=${hook} aria-label=${t("games-add", { who })} @click=${() => form.setLevels([...levels, level])}>
      ${icon("add")}${who}
    </button>
  `;
  return html`
    <div class="adding">
      ${add("add-player", t("games-person"), null)}
      ${takesBots ? add("add-computer", t("games-bot"), facts.form.usualLevel) : nothing}
    </div>
  `;
}

/** @type {(level: Level | null, seat: number, levels: form.Levels) => unknown} */
function playerRow(level, seat, levels) {
  const remove = html`
    <button type="button" class="plain" data-testid="remove-${seat}" data-once aria-label=${t("games-remove", { number: seat + 1 })} @click=${() => form.removeSeat(seat)}>
      ${icon("close")}
    </button>
  `;
  return html`
    <div class="player-row" data-colour=${seat}>
      ${level ? levelChoice(seat, levels) : nameField(seat)}
      ${seat > 0 && levels.length > facts.form.ways[form.draft().way].fewest ? remove : nothing}
    </div>
  `;
}

/** @type {(seat: number, levels: form.Levels) => unknown} */
const levelChoice = (seat, levels) =>
  segments(
    t("games-level", { number: seat + 1 }),
    facts.levels.map((computer) => ({
      label: html`${seatMark({ computer }, seat)} ${say(facts.form.levels[computer].label)}`,
      testId: `level-${seat}-${computer}`,
      isChosen: computer === levels[seat],
      choose: () => form.setLevels(levels.with(seat, computer)),
    })),
  );

/** @param {number} seat */
const nameField = (seat) => html`
  ${seatMark({}, seat)}
  <input
    data-testid="name-${seat}"
    aria-label=${t("games-name", { number: seat + 1 })}
    maxlength=${facts.maxName}
    autocomplete="off"
    placeholder=${form.defaultName(seat)}
    .value=${live(form.nameAt(seat))}
    @focus=${(/** @type {Event} */ event) => /** @type {HTMLInputElement} */ (event.target).select()}
    @input=${(/** @type {Event} */ event) => form.setName(seat, typed(event))}
  >
`;
