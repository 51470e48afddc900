// The help. Its text is the static page that the build makes, so it needs no engine.
import { html, nothing } from "lit-html";
import { pageLoader } from "../../actions/loader.js";
import { downloadFailure } from "../../actions/offline.js";
import { say, t } from "../../i18n.js";
import { onChange, ownState, state } from "../../state.js";
import { notice } from "../frame/notices.js";

const [own, change] = ownState({
  /** The language that was last asked for, while the page is open. */
  language: "",
  article: /** @type {Element | null} */ (null),
  hasFailed: false,
});
const house = pageLoader("rules", "table.house_rules", () => ({}));

onChange(follow);
follow();

function follow() {
  const language = state.page === "rules" ? state.language : "";
  if (language === own.language) return;
  change({ language, article: null, hasFailed: false });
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
  article?.querySelector(`[data-rules="${state.table.layout.rules}"]`)?.setAttribute("open", "");
  article?.querySelectorAll("[data-prints]").forEach(offerPrinting);
  if (language === own.language) change({ article, hasFailed: !article });
}

/** @param {Element} button in a playbook, which it prints without the rest of the help */
function offerPrinting(button) {
  const { classList } = /** @type {Element} */ (button.parentElement);
  button.removeAttribute("hidden");
  button.addEventListener("click", () => {
    classList.add("alone");
    addEventListener("afterprint", () => classList.remove("alone"), { once: true });
    print();
  });
}

export function helpPage() {
  if (own.hasFailed) return notice(downloadFailure(() => download("reload")));
  if (!own.article) return html`<p>${t("wait")}</p>`;
  return html`${house.view?.length ? houseRules(house.view) : nothing}${own.article}`;
}

/** @param {Explanation[]} explained */
const houseRules = ([rules, ...rows]) => html`
  <section class="help sheet" data-testid="house-help">
    <h2>${say(rules.title)}</h2>
    <p>${say(rules.meaning)}</p>
    <ul class="rows box-list">${rows.map((row) => html`<li><b>${say(row.title)}</b><p>${say(row.meaning)}</p></li>`)}</ul>
    <p class="note">${t("house-help-usual")}</p>
  </section>
`;
