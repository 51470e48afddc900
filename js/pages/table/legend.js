// The keys. The style sheet shows them only where there is a mouse, and room.
import { html } from "lit-html";
import { t } from "../../i18n.js";
import { state } from "../../state.js";

export const legend = () => html`
  <p class="legend" data-testid="legend" ?hidden=${!state.settings.shortcuts}>
    <span><kbd>1</kbd>–<kbd>${state.table.held.length}</kbd> ${t("table-key-hold")}</span>
    <span><kbd>R</kbd> ${t("table-key-roll")}</span>
    <span><kbd>H</kbd> ${t("table-key-hint")}</span>
    <span><kbd>U</kbd> ${t("table-key-undo")}</span>
  </p>
`;
