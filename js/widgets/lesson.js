// A lesson of the playbook: its rule, and an example in which the dice to roll again are faint.
import { html } from "lit-html";
import { say } from "../i18n.js";
import { faces } from "./dice.js";

/** @param {LessonView} lesson */
export const lessonView = ({ rule, held, rolled, verdict }) => html`
  <p class="lesson-rule">
    <span>${say(rule)}</span><span>${faces(held)}<s>${rolled.length ? faces(rolled) : ""}</s></span>
    ${verdict ? html`<small>${say(verdict)}</small>` : ""}
  </p>
`;
