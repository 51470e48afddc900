// The game on paper: every player's column on one page. It is drawn only while printing.
import { html, nothing } from "lit-html";
import { offerAction } from "../../actions/steps.js";
import { say } from "../../i18n.js";
import { ownState, state } from "../../state.js";
import { wholeCard } from "../../widgets/whole-card.js";

const printing = matchMedia("print");
const [own, change] = ownState({ isPrinting: printing.matches });
addEventListener("beforeprint", () => change({ isPrinting: true }));
addEventListener("afterprint", () => change({ isPrinting: printing.matches }));
// Safari has only this.
printing.addEventListener("change", () => change({ isPrinting: printing.matches }));
offerAction("print", () => print());

export function printedSheet() {
  if (!own.isPrinting || state.page !== "game") return nothing;
  const { title, tags, result } = state.table;
  return html`
    <div class="printed" data-testid="printed">
      <h1>${say(title)} <small>${tags.map(say).join(" · ")}</small></h1>
      ${wholeCard(state.table)}
      <p>${say(result?.outcome)}</p>
    </div>
  `;
}
