// Which game the engine is about to open, where it has said so beforehand: in its last answer, or
// in the build's facts.
import { facts } from "../build.js";
import { today } from "../clock.js";
import { t } from "../i18n.js";
import * as games from "../store/games.js";
import * as picture from "../store/picture.js";
import * as settings from "../store/settings.js";
import { linked } from "./link.js";

/**
 * @param {string} fragment of a game, or empty
 * @param {Bookmark | undefined} bookmark
 * @returns {Opening | undefined} nothing where only the engine can tell
 */
export function foreseen(fragment, bookmark) {
  const seated = picture.load();
  if (bookmark) {
    const { id, kind, day, moves, result } = seated?.shown.table ?? {};
    // What midnight has made of a daily game that is not under way is the engine's to say.
    const isStale = kind === "daily" && day !== today() && (!moves || result);
    return bookmark.id === id && !isStale ? seated?.shown : undefined;
  }
  if (!fragment) return seated ? (seated.usual ?? seated.shown) : firstVisit();
  const dated = fragment === "daily" ? `daily=${today()}` : fragment;
  const known = [seated?.shown, seated?.usual].find((game) => game?.fragments.includes(dated));
  return known ?? unplayed(dated);
}

function firstVisit() {
  const hasSetup = Object.keys(facts.firstSetup).some((name) => name in settings.stored());
  if (hasSetup || Object.keys(games.slots()).length) return undefined;
  return facts.otherFirstGames[t("first-rules")] ?? facts.firstGame;
}

/** @param {string} fragment */
function unplayed(fragment) {
  const opening = linked(fragment);
  const quoted = JSON.stringify(opening?.seed);
  if (!opening || JSON.stringify(settings.stored()).includes(quoted)) return undefined;
  return Object.keys(games.containing(quoted)).length ? undefined : opening;
}
