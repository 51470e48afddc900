import { html } from "lit-html";
import { state } from "../../state.js";
import { words } from "../../text/language.js";

export function legend() {
  const { legend: text, game } = words();
  return html`
    <section class="legend" data-testid="legend" aria-label=${text.label}>
      <p ?hidden=${!state.settings.shortcuts}>
        <span><kbd>1</kbd>–<kbd>${state.table.held.length}</kbd> ${text.hold}</span>
        <span><kbd>R</kbd> ${text.roll}</span>
        <span><kbd>H</kbd> ${text.hint}</span>
        <span><kbd>U</kbd> ${text.undo}</span>
      </p>
      <p>
        <span><b>${game.upperBonus}:</b> ${text.upperBonus}</span>
        <span><b>${game.yachtBonus}:</b> ${text.yachtBonus}</span>
      </p>
    </section>
  `;
}
