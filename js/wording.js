// Puts a message into words, with Fluent and Intl. `py/yacht/app/vocabulary/messages.py` makes messages.
import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";

// Overrides, embeddings and isolates, and the paragraph's end, which would close our own isolate.
const REORDERING = /[\u2028-\u202e\u2066-\u2069]/g;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const DAY_STYLES = {
  date: { dateStyle: "medium" },
  // With the day's number as the calendar shows it, where `date` may be 01.12.2026.
  long: { dateStyle: "long" },
  month: { month: "long", year: "numeric" },
  weekday: { weekday: "narrow" },
};

/** @typedef {Message | string | number} Part */

/**
 * @param {string} locale
 * @param {string[]} catalogues in Fluent's syntax
 */
export function wording(locale, catalogues) {
  const bundle = new FluentBundle(locale, { useIsolating: false });
  for (const source of catalogues) bundle.addResource(new FluentResource(source));
  /** @type {Map<string, any>} */
  const formatters = new Map();

  /**
   * Making a formatter takes far longer than using one.
   * @param {new (locale: string, options: any) => any} kind
   * @param {object} options
   */
  function formatter(kind, options) {
    const key = kind.name + JSON.stringify(options);
    if (!formatters.has(key)) formatters.set(key, new kind(locale, options));
    return formatters.get(key);
  }

  /**
   * It stays a number to Fluent, which chooses a plural by it.
   * @param {Message} message
   */
  function figure({ number, decimals, ...more }) {
    const options = { minimumFractionDigits: decimals, maximumFractionDigits: decimals, ...more };
    const text = formatter(Intl.NumberFormat, options).format(number).replace("-", "−");
    return Object.assign(new FluentNumber(number, options), { toString: () => text });
  }

  /** @param {Part | Part[]} part */
  function argument(part) {
    if (typeof part === "number") return figure({ number: part });
    return typeof part === "object" && "number" in part ? figure(part) : say(part);
  }

  /** @param {Message} message */
  function sentence({ id = "", args = {} }) {
    const pattern = bundle.getMessage(id)?.value;
    if (!pattern) throw new Unworded(id);
    const given = Object.entries(args).map(([name, part]) => [name, argument(part ?? "")]);
    return bundle.formatPattern(pattern, Object.fromEntries(given));
  }

  /**
   * @param {Part | Part[]} part
   * @returns {string}
   */
  function say(part) {
    if (typeof part === "string") return isolated(part);
    if (typeof part === "number" || "number" in part) return String(argument(part));
    if (Array.isArray(part)) return list(part, "conjunction");
    if (part.id) return sentence(part);
    if (part.parts) return part.parts.map(say).join(part.between);
    if (part.either) return list(part.either, "disjunction");
    if (!part.day) return isolated(part.text);
    const noon = new Date(`${part.day}T12:00`);
    return formatter(Intl.DateTimeFormat, DAY_STYLES[part.style]).format(noon);
  }

  /** @type {(parts: Part[], type: Intl.ListFormatType) => string} */
  const list = (parts, type) => formatter(Intl.ListFormat, { type }).format(parts.map(say));

  return { say };
}

/** The catalogues at hand lack a message. */
export class Unworded extends Error {}

/**
 * Text that somebody typed, made unable to reorder the sentence that it is put in.
 * @param {string} typed
 */
function isolated(typed) {
  const plain = typed.replace(REORDERING, "");
  return RIGHT_TO_LEFT.test(plain) ? `\u2068${plain}\u2069` : plain;
}
