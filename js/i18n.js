// The language on the screen: downloading its catalogue, and saying messages in it.
import { state, update } from "./state.js";
import { Unworded, wording } from "./wording.js";

let current = { words: wording("en", []), isWhole: false };
let wanted = "";

/**
 * A message in words. It is empty while its part of the catalogue is still on its way.
 * @param {Message | string | number | null | undefined} said
 */
export function say(said) {
  try {
    return current.words.say(said ?? "");
  } catch (error) {
    if (current.isWhole || !(error instanceof Unworded)) reportError(error);
    return "";
  }
}

/**
 * A message to be worded later, in whichever language is spoken then.
 * @param {string} id written out, so that `build.py check` finds it
 * @param {Record<string, unknown>} [args]
 * @returns {Message}
 */
export const message = (id, args) => ({ id, args });

/** @type {(...said: Parameters<typeof message>) => string} */
export const t = (id, args) => say({ id, args });

/** @typedef {(value: number, decimals?: number) => string} Figure */
/** @type {Figure} */
export const number = (value, decimals = 0) => say({ number: value, decimals });
/** @type {Figure} */
export const percent = (value, decimals = 0) => say({ number: value, decimals, style: "percent" });
/** @param {string} day as YYYY-MM-DD */
export const date = (day) => say({ day, style: "date" });

/** Enough to draw the first screen. `language.js` has begun to fetch it. */
export async function loadFirstTexts() {
  const { language, firstTexts, all } = LANGUAGES;
  const source = await firstTexts.then((early) => early ?? download(all[language].first));
  speak(language, [source]);
}

/**
 * Fetch a whole catalogue, and speak it unless another has been asked for since.
 * @param {string} language
 */
export async function loadLanguage(language) {
  wanted = language;
  const { first, rest } = LANGUAGES.all[language];
  const early = language === LANGUAGES.language ? await LANGUAGES.firstTexts : null;
  const sources = await Promise.all([early ?? download(first), download(rest)]);
  if (wanted === language) speak(language, sources);
}

/**
 * @param {string} language
 * @param {string[]} sources
 */
function speak(language, sources) {
  // The browser's own variety of the language, since Mexico writes 2.5 where Spain writes 2,5.
  const variety = new RegExp(`^${language}-([A-Z]{2}|\\d{3})$`);
  const locale = navigator.languages.find((tag) => variety.test(tag)) ?? language;
  current = { words: wording(locale, sources), isWhole: sources.length > 1 };
  update({ language, textsLoaded: state.textsLoaded + 1 });
}

/**
 * A second try passes by the HTTP cache, which may hold a captive portal's page.
 * @param {TextsFile} file
 */
async function download({ path, integrity }) {
  const again = () => fetch(path, { integrity, cache: "reload" });
  return (await fetch(path, { integrity }).catch(again)).text();
}
