// What the table can be drawn without: the other pages, the forms and the printed sheet. Their
// script and style, and the rest of the texts, come afterwards.
import { nothing } from "lit-html";
import { enterPage } from "../../actions/navigation.js";
import { topic } from "../../actions/notices.js";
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
  run: () => t("page-run"),
  review: () => t("page-review"),
  rules: () => t("page-help"),
};

const [script, change] = ownState({
  views: /** @type {typeof import("../views.js") | null} */ (null),
  hasFailed: false,
});

export function fetchOtherPages() {
  const tell = topic(() => state.textsLoaded);
  const texts = loadLanguage(state.language).catch(() => tell(downloadFailure(reloadAfresh)));
  Promise.all([import("../views.js"), fetchStyle(), texts]).then(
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

export const printedSheet = () => script.views?.printedSheet();

/** @param {Exclude<keyof typeof import("../views.js"), "printedSheet">} view `nothing` while its script is on its way */
export function contents(view) {
  if (script.views) return script.views[view]();
  // The engine's failure has a notice of its own.
  if (!script.hasFailed || state.engine === "failed") return nothing;
  return notice(downloadFailure(reloadAfresh));
}
