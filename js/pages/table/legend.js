// The keys. The style sheet shows them only where there is a mouse, and room.
import { html } from "lit-html";
import { state } from "../../state.js";
import { words } from "../../text/language.js";

export function legend() {
  const text = words().legend;
  return html`
    <p class="legend" data-testid="legend" ?hidden=${!state.settings.shortcuts}>
      <span><kbd>1</kbd>–<kbd>${state.table.held.length}</kbd> ${text.hold}</span>
      <span><kbd>R</kbd> ${text.roll}</span>
      <span><kbd>H</kbd> ${text.hint}</span>
      <span><kbd>U</kbd> ${text.undo}</span>
    </p>
  `;
}
