import { transact } from "../../actions/table.js";
import { facts } from "../../build.js";
import { ownState } from "../../state.js";
import { targetOf } from "../../widgets/advice.js";
import { marks } from "../hint/actions.js";

export const [own, change] = ownState({
  /** @type {TypedPosition} */
  form: { boxes: {}, bonuses: "", dice: [1, 3, 4, 6, 6], rollsLeft: facts.rolls - 1 },
  aim: /** @type {import("../../widgets/advice.js").Aim} */ ({ kind: "mean", target: "300" }),
  analysis: /** @type {Advice | null} */ (null),
  formFault: /** @type {Cause | null} */ (null),
});

/** @param {Partial<TypedPosition>} changes */
export const editForm = (changes) =>
  change({ form: { ...own.form, ...changes }, analysis: null, formFault: null });

export async function analyse() {
  const { form } = own;
  const onRefusal = (/** @type {Cause} */ formFault) => change({ analysis: null, formFault });
  const done = await transact(
    "analysis.analyse",
    { form, target: targetOf(own.aim, marks()) },
    { onRefusal },
  );
  if (done && form === own.form) change({ analysis: done.answer, formFault: null });
}
