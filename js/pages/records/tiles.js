// A row of large figures, each under its label.
import { html, nothing } from "lit-html";
import { say } from "../../i18n.js";

/** @param {Tile[]} figures */
export const tiles = (figures) =>
  figures.length ? html`<dl class="tiles">${figures.map(tile)}</dl>` : nothing;

/** @param {Tile} figure */
const tile = ({ hook, label, value, shown, note }) => html`
  <div>
    <dt>${say(label)}</dt>
    <dd data-testid=${hook} data-value=${value}>${say(shown)}</dd>
    ${note ? html`<dd class="note">${say(note)}</dd>` : nothing}
  </div>
`;
