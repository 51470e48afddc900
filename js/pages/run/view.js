// A run: puzzles one after another until the third wrong answer, and its link for a friend.
import { html, nothing } from "lit-html";
import { pageLoader } from "../../actions/loader.js";
import { transact } from "../../actions/operations.js";
import { stepButton } from "../../actions/steps.js";
import { say, t } from "../../i18n.js";
import { ownState } from "../../state.js";
import { fragment } from "../../store/tab.js";
import { message } from "../../widgets/message.js";
import { drillView } from "../practice/drill.js";

const page = pageLoader("run", "run.page", (fragment) => ({ fragment }));
// The link that is shown for sending, and how its last copy went.
const [own, change] = ownState({ link: "", copying: /** @type {string | null} */ (null) });

/** @type {Parameters<typeof drillView>[1]} */
const actions = {
  answer: (key, move) =>
    transact("run.answer", { fragment: fragment(), key, move }, { isSlow: true }),
  goOn: (key) => transact("run.go_on", { fragment: fragment(), key }),
  reload: page.reload,
};

export function runPage() {
  const { view } = page;
  if (!view) return page.refusal ? nothing : html`<p role="status">${t("wait")}</p>`;
  return html`
    <div class="practice stack" data-part>
      ${view.drill ? drillView(view.drill, actions) : nothing}
      ${view.ending ? runOver(view.ending) : nothing}
      <p class="note">${say(view.note)}</p>
    </div>
  `;
}

/** @param {RunEnding} ending */
const runOver = ({ right, title, news, again, dare, link }) => html`
  <section class="sheet round-over" data-testid="run-over" data-value=${right}>
    <h2 tabindex="-1" data-home>${say(title)}</h2>
    <p data-testid="run-news">${say(news)}</p>
    <div class="buttons">
      ${stepButton(again, "button primary")}
      <button class="button" data-testid="share" @click=${() => change({ link, copying: null })}>${t("run-share")}</button>
    </div>
    ${own.link === link ? message({ text: say(dare), link, copying: own.copying, onCopy: (copying) => change({ copying }) }) : nothing}
  </section>
`;
