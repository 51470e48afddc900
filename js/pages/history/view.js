import { html } from "lit-html";
import { t } from "../../i18n.js";

export const historyPage = () => html`<p>${t("wait")}</p>`;
