// The game that a link opens on dice that nothing stored mentions: a blank table from the build's
// facts, dressed with what the link says. The engine checks the link once it has started.
import { facts } from "../build.js";
import { today } from "../clock.js";
import { message } from "../i18n.js";

const DAY_MS = 86_400_000;

/**
 * @param {string} fragment
 * @returns {Opening | undefined} nothing where only the engine can tell
 */
export function linked(fragment) {
  const given = Object.fromEntries(new URLSearchParams(fragment));
  const isDuel = Boolean(given.moves) && !given.v;
  const isPlain = fragment === `daily=${today()}` || new RegExp(facts.plainLink).test(fragment);
  if (!isDuel && !isPlain) return undefined;
  const opening = "daily" in given ? onADaysDice(given) : onASeed(given);
  if (!opening) return undefined;
  const table = { ...opening.table, fragment };
  return { ...opening, table: isDuel ? withRival(table, given) : table };
}

/** @type {(given: Record<string, string>) => Opening | undefined} */
function onADaysDice({ daily: day, seed, rules }) {
  const daysAhead = (Date.parse(day) - Date.parse(today())) / DAY_MS;
  if (seed || rules || !/^\d{4}-\d\d-\d\d$/.test(day) || !(daysAhead <= facts.daysOpenAhead))
    return;
  const table = { ...facts.dailyGame.table, day, tags: [message("table-tag-daily-early")] };
  return { ...facts.dailyGame, seed: facts.dailySeedPrefix + day, table };
}

/** @type {(given: Record<string, string>) => Opening | undefined} */
function onASeed({ seed = "", rules = facts.dailyGame.table.layout.rules }) {
  const isKnown = Object.hasOwn(facts.linkedGames, rules) && new RegExp(facts.plainSeed).test(seed);
  return isKnown ? { ...facts.linkedGames[rules], seed } : undefined;
}

/** @type {(table: TableView, given: Record<string, string>) => TableView} */
function withRival(table, { by = "", coached }) {
  const name = [...by.trim()].slice(0, facts.maxName).join("");
  const label = name ? { text: name } : message("duel-unnamed");
  const challenger = coached === "1" ? message("duel-with-hints", { name: label }) : label;
  return {
    ...table,
    tags: table.tags.filter(({ id }) => id !== "table-tag-shared"),
    duelLine: message("duel-invitation", { name: challenger }),
    rival: { ...table.seats[0], label },
    rivals: 1,
  };
}
