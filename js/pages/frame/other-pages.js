// The pages other than the game. Their script comes after the table has been drawn.
import { nothing } from "lit-html";
import { loadPage } from "../../actions/navigation.js";
import { reloadAfresh } from "../../actions/offline.js";
import { ownState, state } from "../../state.js";
import { words } from "../../text/language.js";
import { notice } from "./notices.js";

/** @type {Record<Page, () => string>} */
export const TITLES = {
  practice: () => words().practice.title,
  calendar: () => words().daily.title,
  records: () => words().records.title,
  rules: () => words().helpTitle,
  review: () => words().review.title,
  analysis: () => words().analysis.title,
};

const [script, change] = ownState({
  views: /** @type {Record<Page, () => unknown> | null} */ (null),
  hasFailed: false,
});

export function fetchOtherPages() {
  import("../views.js").then(
    (views) => {
      loadPage();
      change({ views });
    },
    () => change({ hasFailed: true }),
  );
}

/** @param {Page} page */
export function contents(page) {
  if (script.views) return script.views[page]();
  // The engine's failure has a notice of its own.
  if (!script.hasFailed || state.engine === "failed") return nothing;
  return notice({ code: "engine_failed", remedy: { label: "retry", run: reloadAfresh } });
}
