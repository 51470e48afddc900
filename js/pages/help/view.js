// The help. Its text is the static page that the build makes, so it needs no engine.
import { html, nothing } from "lit-html";
import { loader } from "../../actions/loader.js";
import { downloadFailure } from "../../actions/offline.js";
import { number, say, t } from "../../i18n.js";
import { onChange, ownState, state } from "../../state.js";
import { bar, dataTable } from "../../widgets/charts.js";
import { faces } from "../../widgets/dice.js";
import { notice } from "../frame/notices.js";

const [own, change] = ownState({
  /** The language that was last asked for, while the page is open. */
  language: "",
  article: /** @type {Element | null} */ (null),
  hasFailed: false,
  isCounting: false,
});
const count = loader("help.dice_count", () => (own.isCounting ? {} : null));

onChange(follow);
follow();

function follow() {
  const language = state.page === "rules" ? state.language : "";
  if (language === own.language) return;
  change({ language, article: null, hasFailed: false, isCounting: false });
  if (language) download("default");
}

/** @param {RequestCache} cache */
async function download(cache) {
  const { language } = own;
  const page = await fetch(`help/${language}/index.html`, { cache })
    .then((response) => response.text())
    .catch(() => "");
  // Only this part is parsed, since the rest has links that are relative to its own address.
  const holder = document.createElement("template");
  holder.innerHTML = /<article class="help".*<\/article>/s.exec(page)?.[0] ?? "";
  const article = holder.content.firstElementChild;
  const [rules] = state.table.layout.rules.split(":");
  article?.querySelector(`[data-rules="${rules}"]`)?.setAttribute("open", "");
  if (language === own.language) change({ article, hasFailed: !article });
}

export function helpPage() {
  if (own.hasFailed) return notice(downloadFailure(() => download("reload")));
  if (!own.article) return html`<p>${t("wait")}</p>`;
  return html`
    ${own.article}
    <details class="sheet bars" data-testid="fairness" @toggle=${() => change({ isCounting: true })}>
      <summary>${t("fairness-title")}</summary>
      ${count.view ? diceCount(count.view) : html`<p>${t("wait")}</p>`}
    </details>
  `;
}

/** @param {DiceCount} view */
function diceCount({ counts, sentences }) {
  const most = Math.max(...counts);
  const rows = counts.map((times, index) => [faces([index + 1]), bar(times / most, number(times))]);
  return html`
    ${sentences.map((sentence) => html`<p>${say(sentence)}</p>`)}
    ${rows.length ? dataTable([t("fairness-face"), t("fairness-times")], rows) : nothing}
  `;
}
