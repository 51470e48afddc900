// Keeps the view of a page or a panel up to date. Only the answer to the latest request is shown.
import { html, nothing } from "lit-html";
import { t } from "../i18n.js";
import { onChange, ownState, state } from "../state.js";
import * as tab from "../store/tab.js";
import { topic } from "./notices.js";
import { transact } from "./operations.js";

/**
 * Runs an operation whenever its arguments or its other dependencies change. The last view stays
 * until the next has come.
 * @template {keyof Transactions} Op
 * @param {Op} op
 * @param {() => Transactions[Op]["args"] | null} args null while no view is wanted
 * @param {() => unknown} [dependencies] compared as JSON
 * @param {boolean} [isQuiet] whether to give no notice of a refusal or a wait, as suits a panel
 */
export function loader(op, args, dependencies = () => null, isQuiet = true) {
  const [loaded, change] = ownState({
    view: /** @type {Transactions[Op]["answer"] | null} */ (null),
    refusal: /** @type {Notice | null} */ (null),
    isLoading: false,
    reload,
  });
  const tell = topic();
  let latest = "";
  let reloads = 0;

  async function follow() {
    const given = args();
    const request = given ? JSON.stringify([given, dependencies(), reloads]) : "";
    if (request === latest) return;
    latest = request;
    if (!given) return change({ view: null, refusal: null, isLoading: false });
    const isWanted = () => request === latest;
    /** @type {Notice | null} */
    let refusal = null;
    const onRefusal = (/** @type {Notice} */ notice) => {
      refusal = notice;
    };
    // A panel under the dice is not worth a second drawing at each press.
    if (isQuiet) Object.assign(loaded, { isLoading: true });
    else change({ isLoading: true });
    // Nor is it worth delaying the frame that answers the press.
    if (isQuiet) await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    const done = await transact(op, given, { isWanted, tell, onRefusal, isQuiet, isSlow: true });
    if (!isWanted()) return;
    change({ view: done?.answer ?? null, refusal, isLoading: false });
    if (refusal && !isQuiet) tell(refusal);
  }

  function reload() {
    reloads += 1;
    return follow();
  }

  onChange(follow);
  // A page's script may arrive after the page was opened.
  queueMicrotask(follow);
  return loaded;
}

/**
 * Loads while its page is open, and again when the address, the history or the day changes.
 * @template {keyof Transactions} Op
 * @param {Page} page
 * @param {Op} op
 * @param {(fragment: string) => Transactions[Op]["args"]} args
 */
export const pageLoader = (page, op, args) =>
  loader(
    op,
    () => (state.page === page && state.isTableLive ? args(tab.fragment()) : null),
    () => [tab.fragment(), state.historyChanges, state.today],
    false,
  );

/** @type {<View>(loaded: {view: View | null, refusal: unknown}, draw: (view: View) => unknown) => unknown} */
export const whenLoaded = ({ view, refusal }, draw) =>
  view ? draw(view) : refusal ? nothing : html`<p role="status">${t("wait")}</p>`;
