// Back closes a dialog. For that, a dialog adds an entry with the same address to the tab's
// history. The entry outlasts it and serves the next one, since taking it away again would race
// with whatever the dialog has started.
import { openElement } from "../../widgets/dialog.js";

let last = { address: "", state: history.state };

/** Called after every drawing. */
export function followDialogs() {
  if (openElement() && history.state?.layer !== "over") {
    history.replaceState({ ...history.state, layer: "under" }, "");
    history.pushState({ ...history.state, layer: "over" }, "");
  }
  last = { address: location.href, state: history.state };
}

addEventListener("popstate", ({ state }) => {
  const isOffTheExtraEntry = last.state?.layer === "over" && state?.layer === "under";
  if (!isOffTheExtraEntry || last.address !== location.href) return;
  // The game on the table may have changed since this entry was left.
  history.replaceState({ ...last.state, layer: "under" }, "");
  const dialog = openElement();
  if (dialog) dialog.dispatchEvent(new Event("cancel"));
  else history.back();
});
