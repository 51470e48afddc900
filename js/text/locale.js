// Which language is spoken, and how it writes numbers, dates and lists.
import { state } from "../state.js";

const browserTags = [...navigator.languages, navigator.language];
const FALLBACK = "en";
let [offered, usual] = [[FALLBACK], FALLBACK];

/** @param {string[]} codes the languages that have a catalogue */
export function offerLanguages(codes) {
  offered = codes;
  const asked = browserTags.map((tag) => tag.split("-")[0]);
  usual = asked.find((code) => codes.includes(code)) ?? FALLBACK;
}

export const language = () => (offered.includes(state.language) ? state.language : usual);

/** The browser's own variety of the language, since Mexico writes 2.5 where Spain writes 2,5. */
const locale = () =>
  browserTags.find((tag) => /^\w\w-([A-Z]{2}|\d{3})$/.test(tag) && tag.startsWith(language())) ??
  language();

/** @type {Map<string, any>} */
const formatters = new Map();

/**
 * Making a formatter takes far longer than using one.
 * @template Formatter, Options
 * @param {new (locale: string, options: Options) => Formatter} kind
 * @param {Options} options
 * @returns {Formatter}
 */
function formatter(kind, options) {
  const key = `${kind.name} ${language()} ${JSON.stringify(options)}`;
  if (!formatters.has(key)) formatters.set(key, new kind(locale(), options));
  return formatters.get(key);
}

/**
 * @param {number} value
 * @param {number} decimals
 * @param {Intl.NumberFormatOptions} options
 */
export function number(value, decimals = 0, options = {}) {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return formatter(Intl.NumberFormat, { ...digits, ...options })
    .format(value)
    .replace("-", "−");
}

/** @param {number} value */
export const signed = (value, decimals = 0) =>
  number(value, decimals, { signDisplay: "exceptZero" });

/** @param {number} share */
export const percent = (share, decimals = 0) => number(share, decimals, { style: "percent" });

/** @param {string} day as YYYY-MM-DD */
export const date = (day) =>
  formatter(Intl.DateTimeFormat, { dateStyle: "medium" }).format(new Date(`${day}T12:00`));

/**
 * @param {(string | number)[]} items
 * @param {"conjunction" | "disjunction"} type
 */
export const list = (items, type = "conjunction") =>
  formatter(Intl.ListFormat, { type }).format(items.map(String));

/**
 * The form of a word that goes with an amount. `more` is for a language with further forms.
 * @param {number} amount
 * @param {string} one
 * @param {string} other
 * @param {Partial<Record<Intl.LDMLPluralRule, string>>} [more]
 */
export const plural = (amount, one, other, more) =>
  ({ one, ...more })[formatter(Intl.PluralRules, {}).select(amount)] ?? other;

/** @type {typeof plural} */
export const count = (amount, ...forms) => `${number(amount)} ${plural(amount, ...forms)}`;
