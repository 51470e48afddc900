// The pages other than the game. Their script and style, and the rest of the texts, come after the table has been drawn.
import { nothing } from "lit-html";
import { enterPage } from "../../actions/navigation.js";
import { notify } from "../../actions/notices.js";
import { downloadFailure, reloadAfresh } from "../../actions/offline.js";
import { otherPagesStyle } from "../../build.js";
import { loadLanguage, t } from "../../i18n.js";
import { ownState, state } from "../../state.js";
import { notice } from "./notices.js";

/** @type {Record<Page, () => string>} */
export const TITLES = {
  records: () => t("nav-records"),
  progress: () => t("nav-progress"),
  history: () => t("nav-history"),
  practice: () => t("nav-practice"),
  analysis: () => t("nav-analysis"),
  calendar: () => t("page-calendar"),
  review: () => t("page-review"),
  rules: () => t("page-help"),
};

const [script, change] = ownState({
  views: /** @type {Record<Page, () => unknown> | null} */ (null),
  hasFailed: false,
});

export function fetchOtherPages() {
  loadLanguage(state.language).catch(() => notify(downloadFailure(reloadAfresh)));
  Promise.all([import("../views.js"), fetchStyle()]).then(
    ([views]) => {
      enterPage();
      change({ views });
    },
    () => change({ hasFailed: true }),
  );
}

const fetchStyle = () =>
  new Promise((onload, onerror) => {
    const link = { rel: "stylesheet", href: otherPagesStyle, onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  });

/** @param {Page} page */
export function contents(page) {
  if (script.views) return script.views[page]();
  // The engine's failure has a notice of its own.
  if (!script.hasFailed || state.engine === "failed") return nothing;
  return notice(downloadFailure(reloadAfresh));
}
