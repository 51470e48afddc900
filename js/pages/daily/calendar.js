// The daily game's streaks and calendar, as a page and as a section of the records.
import { html, nothing } from "lit-html";
import { historyLines, onHistoryChange } from "../../actions/history.js";
import { explain } from "../../actions/notices.js";
import { inTurn } from "../../actions/table.js";
import { today } from "../../clock.js";
import * as engine from "../../engine/client.js";
import { onChange, ownState, state } from "../../state.js";
import { words } from "../../text/language.js";
import { date, language } from "../../text/locale.js";
import { icon } from "../../widgets/icons.js";
import { untilNext } from "./ending.js";

const [own, change] = ownState({ calendar: /** @type {Calendar | null} */ (null) });
const isShown = () => state.page === "calendar" || state.page === "records";

onChange(({ page, isTableLive }) => {
  if (page !== state.page || isTableLive !== state.isTableLive) turnTo(null);
});
onHistoryChange(() => turnTo(null));
// This script may arrive after the engine.
if (state.isTableLive) turnTo(null);

/** @param {string | null} month as YYYY-MM, or null for the present one */
async function turnTo(month) {
  if (!isShown()) return own.calendar && change({ calendar: null });
  try {
    const lines = await inTurn(() => {}).then(historyLines);
    change({ calendar: await engine.ask("daily.calendar", { lines, today: today(), month }) });
  } catch (error) {
    explain(error);
  }
}

export const calendarPage = () => html`<section class="sheet daily">${contents()}</section>`;

export const dailySection = () =>
  html`<section class="sheet daily"><h2>${words().daily.title}</h2>${contents()}</section>`;

function contents() {
  const { calendar } = own;
  const text = words().daily;
  if (!calendar) return html`<p>${words().nav.wait}</p>`;
  const { state: todays, total } = calendar.today;
  /** @type {(hook: string, label: string, value: number) => unknown} */
  const figure = (hook, label, value) =>
    html`<div><dt>${label}</dt><dd data-testid=${hook} data-value=${value}>${value}</dd></div>`;
  return html`
    <div class="today">
      <p>
        ${calendar.number ? html`<b>${text.numbered(calendar.number)}</b>` : nothing}
        <span class="note">${total === null ? text.about : untilNext()}</span>
      </p>
      <a class="button ${total === null ? "primary" : ""}" data-testid="play-today" href="#daily">
        ${total === null ? text[todays === "playing" ? "resume" : "play"] : text.see(total)}
      </a>
    </div>
    <dl class="streaks">
      ${figure("streak", text.streak, calendar.streak)}
      ${figure("longest-streak", text.longest, calendar.longestStreak)}
      ${figure("days-played", text.played, calendar.daysPlayed)}
    </dl>
    ${month(calendar)}
  `;
}

/** @param {Calendar} calendar */
function month({ days, earlier, later, today: { day: now } }) {
  const text = words().daily;
  const noon = (/** @type {string} */ day) => new Date(`${day}T12:00`);
  const first = noon(days[0].day);
  // Weeks start on Monday.
  const blanks = (first.getDay() + 6) % 7;
  const weekdays = days
    .slice(7 - blanks, 14 - blanks)
    .map(({ day }) => noon(day).toLocaleDateString(language(), { weekday: "narrow" }));
  /** @type {(to: string | null, hook: "earlier" | "later") => unknown} */
  const turn = (to, hook) =>
    html`<button class="plain ${hook}" data-testid=${hook} aria-label=${text[hook]} aria-disabled=${!to} @click=${() => to && turnTo(to)}>${icon("back")}</button>`;
  return html`
    <div class="month">
      ${turn(earlier, "earlier")}
      <b aria-live="polite">${first.toLocaleDateString(language(), { month: "long", year: "numeric" })}</b>
      ${turn(later, "later")}
    </div>
    <div class="days" role="group" aria-label=${text.calendar} data-testid="calendar">
      ${weekdays.map((name) => html`<small aria-hidden="true">${name}</small>`)}
      ${Array.from({ length: blanks }, () => html`<i></i>`)}${days.map((day) => dayLink(day, now))}
    </div>
  `;
}

/**
 * @param {CalendarDay} shown
 * @param {string} now
 */
function dayLink({ day, state: status, total }, now) {
  const number = Number(day.slice(-2));
  if (status === "closed") return html`<span class="day" data-played=${status}>${number}</span>`;
  const label = [date(day), words().daily.states[status], total]
    .filter((part) => part !== null)
    .join(", ");
  return html`
    <a class="day" href="#daily=${day}" data-day=${day} data-played=${status} aria-label=${label} aria-current=${day === now ? "date" : nothing}>
      ${number}<small>${status === "playing" ? "…" : total}</small>
    </a>
  `;
}
