import { confirm } from "../../actions/dialogs.js";
import { whenOpened } from "../../actions/navigation.js";
import { transact } from "../../actions/table.js";
import { ownState, state } from "../../state.js";
import * as stored from "../../store/analysis.js";
import { targetOf } from "../../widgets/advice.js";
import { blankForm, hasCard, restoredForm } from "./form.js";

export const [own, change] = ownState({
  form: blankForm(state.table.layout.rules),
  aim: /** @type {import("../../widgets/advice.js").Aim} */ ({ kind: "mean", target: "" }),
  advice: /** @type {Advice | null} */ (null),
  fault: /** @type {Cause | null} */ (null),
});

whenOpened("analysis", () => show(restoredForm(stored.read(), state.table.layout.rules)));

/** @param {TypedPosition} form */
const show = (form) => change({ form, advice: null, fault: null });

/** @param {Partial<TypedPosition>} changes */
export function editForm(changes) {
  const form = { ...own.form, ...changes };
  stored.save(form);
  show(form);
}

/**
 * Another game has other boxes, so it too starts from a blank card.
 * @param {RulesId} rules
 */
export async function startAfresh(rules) {
  if (!hasCard(own.form) || (await confirm({ code: "clear_card" }))) editForm(blankForm(rules));
}

/** @param {typeof own.aim} aim */
export const changeAim = (aim) => change({ aim, advice: null, fault: null });

export async function analyse() {
  const { form, aim } = own;
  const isCurrent = () => form === own.form && aim === own.aim;
  const onRefusal = (/** @type {Cause} */ cause) =>
    isCurrent() && change({ advice: null, fault: { ...cause, rules: form.rules } });
  const done = await transact(
    "analysis.analyse",
    { form, target: targetOf(aim, []) },
    { onRefusal },
  );
  if (done && isCurrent()) change({ advice: done.answer, fault: null });
}
