import { html } from "lit-html";
import { t } from "../../i18n.js";

export const progressPage = () => html`<p>${t("wait")}</p>`;
