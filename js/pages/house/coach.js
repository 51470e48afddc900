// Has Python solve the coach of house rules, in slices between the presses, and shows how far it is.
import { html, nothing } from "lit-html";
import { transact } from "../../actions/operations.js";
import { facts } from "../../build.js";
import * as engine from "../../engine/client.js";
import { say } from "../../i18n.js";
import { ownState } from "../../state.js";

const BREATH_MS = 4;

const [own, change] = ownState({ solving: /** @type {Solving | null} */ (null) });

engine.makeTables(facts.tablesToSolve, async (file) => {
  for (;;) {
    const done = await transact("house.solve", { file }, { isSlow: true });
    const solving = done?.answer ?? null;
    if (solving?.share !== own.solving?.share) change({ solving });
    if (!solving) return done ? null : "engine_fault";
    await new Promise((resolve) => setTimeout(resolve, BREATH_MS));
  }
});

export const coachProgress = () =>
  own.solving
    ? html`<label class="solving" data-testid="solving" data-value=${own.solving.share}>${say(own.solving.label)}<progress value=${own.solving.share}></progress></label>`
    : nothing;
