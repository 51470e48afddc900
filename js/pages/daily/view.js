// The daily game's page: today's game, the player's figures and the calendar.
import { html, nothing } from "lit-html";
import { pageLoader, whenLoaded } from "../../actions/loader.js";
import { whenOpened } from "../../actions/navigation.js";
import { stepButton } from "../../actions/steps.js";
import { say, t } from "../../i18n.js";
import { ownState } from "../../state.js";
import { icon } from "../../widgets/icons.js";
import { tiles } from "../records/tiles.js";

const [chosen, choose] = ownState({ month: /** @type {string | null} */ (null) });
const page = pageLoader("calendar", "daily.calendar", () => chosen);
whenOpened("calendar", () => choose({ month: null }));

export const calendarPage = () => whenLoaded(page, calendar);

/** @param {Calendar} view */
function calendar(view) {
  const { title, about, step, isStepPrimary, makeUp } = view;
  return html`
    <section class="sheet daily">
      <div class="today">
        <p><b>${say(title)}</b> <span class="note">${say(about)}</span></p>
        ${stepButton(step, isStepPrimary ? "button primary" : "button")}
      </div>
      ${makeUp && stepButton(makeUp)}${tiles(view.tiles)}${month(view.month)}
    </section>
  `;
}

/** @param {Month} shown */
const month = ({ name, weekdays, blanks, days, earlier, later, legend }) => html`
  <div class="month">
    ${turn("earlier", t("daily-earlier"), earlier)}
    <b aria-live="polite">${say(name)}</b>
    ${turn("later", t("daily-later"), later)}
  </div>
  <div class="days" role="group" aria-label=${t("daily-calendar")} data-testid="calendar">
    ${weekdays.map((weekday) => html`<small aria-hidden="true">${say(weekday)}</small>`)}
    ${Array.from({ length: blanks }, () => html`<i></i>`)}${days.map(day)}
  </div>
  <p class="shades" aria-hidden="true">
    ${legend.map((range, shade) => html`<span data-shade=${shade}>${say(range)}</span>`)}
  </p>
`;

/** @type {(hook: string, label: string, month: string | null) => unknown} */
const turn = (hook, label, month) =>
  html`<button class="plain ${hook}" data-testid=${hook} aria-label=${label} aria-disabled=${!month} @click=${() => month && choose({ month })}>${icon("back")}</button>`;

/** @param {CalendarDay} shown */
function day({ day, number, state, mark, shade, label, href, isToday }) {
  if (!href) return html`<span class="day" data-played=${state}>${number}</span>`;
  return html`
    <a class="day" href=${href} data-day=${day} data-played=${state} data-shade=${shade ?? nothing} aria-label=${say(label)} aria-current=${isToday ? "date" : nothing}>
      ${number}<small>${mark}</small>
    </a>
  `;
}
