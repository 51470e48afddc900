// A finished solo game as a short text, with a link to play the same dice.
import * as engine from "../engine/client.js";
import * as games from "../store/games.js";
import { words } from "../text/language.js";
import { openDialog } from "./dialogs.js";
import { explain, notify } from "./notices.js";
import { leaveGame } from "./table.js";

/** @param {string} id */
export async function share(id) {
  // The text tells what was lost to mistakes, so the last box can no longer be undone.
  await leaveGame();
  const game = games.text(id);
  if (!game) return;
  /** @type {Shared | void} */
  const shared = await engine
    .ask("headline", { game }, { needs: ["values"], isSlow: true })
    .catch(() => engine.ask("share", { game }))
    .catch(explain);
  if (!shared) return;
  const link = `${location.origin}${location.pathname}#${shared.challenge}`;
  await send(`${words().share.text(shared)}\n${link}`);
}

/** @param {string} text */
async function send(text) {
  try {
    return await navigator.share({ text });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(text);
    notify({ code: "copied", isNews: true });
  } catch {
    openDialog({ kind: "copy", text });
  }
}
