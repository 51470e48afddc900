// The records page, and its smaller sections.
import { html, nothing } from "lit-html";
import { dropUnreadable } from "../../actions/deletion.js";
import { facts } from "../../build.js";
import { today } from "../../clock.js";
import { seatName, words } from "../../text/language.js";
import { number, percent } from "../../text/locale.js";
import { bar, dataTable } from "../../widgets/charts.js";
import { onSubmit } from "../../widgets/controls.js";
import { faces } from "../../widgets/dice.js";
import { backupSection } from "../backup/view.js";
import { own } from "./actions.js";
import { history } from "./history.js";
import { soloRecords } from "./solo.js";

export function recordsPage() {
  const { records } = own;
  if (!records) return html`<p>${words().nav.wait}</p>`;
  return html`
    ${unreadable(records)}${soloRecords(records)}${daily(records)}${rivalries(records)}
    ${history(records)}${fairness(records)}${backupSection(records.history.some(({ status }) => status !== "playing"))}
  `;
}

/** @param {Records} records */
function unreadable(records) {
  const text = words().records;
  const { length } = Object.keys(records.unreadable);
  if (!length) return nothing;
  return html`
    <div class="notice" data-testid="notice" data-code="unreadable">
      <p>${text.unreadable(length)}</p>
      <button class="button" @click=${dropUnreadable}>${text.dropUnreadable}</button>
    </div>
  `;
}

/** @param {Records} records */
function daily({ daily: { streak, days, today: total } }) {
  const text = words().records;
  const playDay = onSubmit((form) => location.assign(`#daily=${new FormData(form).get("day")}`));
  return html`
    <section class="sheet">
      <h2>${text.daily}</h2>
      <div class="row">
        <p data-testid="streak" data-value=${streak}>${text.dailyTally(streak, days)}</p>
        ${total === null ? html`<a class="button primary" href="#daily">${text.playToday}</a>` : html`<b>${text.seeToday(total)}</b>`}
      </div>
      <form class="row" @submit=${playDay}>
        <label for="day">${text.earlierDay}</label>
        <span class="buttons">
          <input id="day" name="day" type="date" required max=${today()}>
          <button class="button" data-testid="play-day">${text.play}</button>
        </span>
      </form>
    </section>
  `;
}

/** @param {Records} records */
function rivalries({ rivalries: pairs }) {
  const text = words().records;
  if (!pairs.length) return nothing;
  return html`
    <section class="sheet">
      <h2>${text.rivalries}</h2>
      <ul class="rows">
        ${pairs.map(
          ({ players: [one, other], wins, draws }) => html`
            <li class="rivalry" data-testid="rivalry">
              <bdi>${seatName(one, one.seat)}</bdi>
              <span><b>${wins[0]} – ${wins[1]}</b> <small>${text.draws(draws)}</small></span>
              <bdi>${seatName(other, other.seat)}</bdi>
            </li>
          `,
        )}
      </ul>
    </section>
  `;
}

/** @param {Records} records */
function fairness({ fairness: { counts, dice, even, verdict, chance } }) {
  const text = words().fairness;
  const most = Math.max(...counts);
  const rows = counts.map((times, index) => [
    faces([facts.faces[index]]),
    bar(times / most, number(times)),
  ]);
  return html`
    <section class="sheet bars" data-testid="fairness" data-verdict=${verdict}>
      <h2>${text.title}</h2>
      <p class="note">${text.rolled(dice, even)}</p>
      ${dice ? dataTable([text.face, text.times], rows) : nothing}
      <p>${text.verdicts[verdict](percent(chance ?? 0), number(1 / (chance || 1)))}</p>
    </section>
  `;
}
