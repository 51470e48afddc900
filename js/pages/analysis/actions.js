// The typed position is stored at each edit, and analysed only when the player asks.
import { loader, pageLoader } from "../../actions/loader.js";
import { whenOpened } from "../../actions/navigation.js";
import { transact } from "../../actions/operations.js";
import { ownState, state } from "../../state.js";
import * as documents from "../../store/documents.js";

const KEY = "analysis";

const [own, change] = ownState({
  stored: /** @type {Record<string, unknown>} */ ({}),
  edits: /** @type {Partial<TypedPosition>} */ ({}),
  target: /** @type {string | null} */ (null),
  isAsked: false,
});

whenOpened("analysis", () => change({ stored: documents.read(KEY), edits: {}, isAsked: false }));

export const page = pageLoader("analysis", "analysis.page", () => ({ stored: own.stored }));

export const form = () => /** @type {TypedPosition} */ ({ ...page.view?.form, ...own.edits });

export const answer = loader("analysis.analyse", () =>
  own.isAsked && state.page === "analysis" ? { form: form(), target: own.target } : null,
);

export function analyse() {
  change({ isAsked: true });
  if (!answer.isLoading) answer.reload();
}

let latestAims = /** @type {AimMenu | null} */ (null);

/** The menu of aims. It outlasts a refused target, so that the player can correct that. */
export function aims() {
  if (answer.view) latestAims = answer.view.aims;
  if (answer.refusal?.code !== "bad_target") return answer.view?.aims;
  return latestAims && { ...latestAims, chosen: "target", typed: own.target };
}

/** @param {string | null} target */
export const aimAt = (target) => change({ target });

/** @param {Partial<TypedPosition>} edits */
export function editForm(edits) {
  change({ edits: { ...own.edits, ...edits }, isAsked: false });
  documents.write(KEY, form());
}

/**
 * Another game has other boxes, so it too starts from a blank card.
 * @param {string} rules
 */
export async function startAfresh(rules) {
  if (!(await transact("analysis.clear", { form: form() }))) return;
  documents.write(KEY, { rules });
  change({ stored: { rules }, edits: {}, target: null, isAsked: false });
}
