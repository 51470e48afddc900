// The records page: skill and habits first, then scores, people and the history.
import { html, nothing } from "lit-html";
import { dropUnreadable } from "../../actions/deletion.js";
import { rulesName } from "../../text/boxes.js";
import { words } from "../../text/language.js";
import { segments } from "../../widgets/controls.js";
import { backupSection } from "../backup/view.js";
import { dailySection } from "../daily/calendar.js";
import { change, own } from "./actions.js";
import { foldedOnPhones } from "./fold.js";
import { history } from "./history.js";
import { people } from "./people.js";
import { scores, shownScores } from "./scores.js";
import { skillAndHabits } from "./skill.js";
import { comparison, fairness } from "./statistics.js";

export function recordsPage() {
  const { records } = own;
  if (!records) return html`<p>${words().nav.wait}</p>`;
  const { ruleSets, latest } = records;
  const shown =
    ruleSets.find(({ rules }) => rules === own.rules) ??
    ruleSets.find(({ rules }) => rules === latest) ??
    ruleSets[0];
  const hasSolo = shown.uncoached.games + shown.coached.games > 0;
  const others = people(shown.people);
  // Whoever only plays with others finds them first.
  return html`
    ${unreadable(records)}${ruleSetChoice(ruleSets, shown)}${skillAndHabits(shown)}
    <div class="columns">
      <div>${hasSolo ? nothing : others}${scores(shown)}${comparison(shown, shownScores(shown))}</div>
      <div>${hasSolo ? others : nothing}${history(records)}</div>
      <div>
        ${foldedOnPhones(words().daily.title, dailySection(), "sheet")}${fairness(records.fairness)}
        ${backupSection(records.hasEnded)}
      </div>
    </div>
  `;
}

/**
 * @param {RuleSetRecords[]} ruleSets
 * @param {RuleSetRecords} shown
 */
function ruleSetChoice(ruleSets, shown) {
  const text = words().records;
  if (ruleSets.length === 1)
    return html`<p class="note of-rules">${text.ofRules(rulesName(shown.rules))}</p>`;
  const choices = ruleSets.map(({ rules }) => ({
    label: rulesName(rules),
    testId: `records-${rules}`,
    isChosen: rules === shown.rules,
    choose: () => change({ rules, showsCoached: false }),
  }));
  return segments(text.whichRules, choices);
}

/** @param {Records} records */
function unreadable(records) {
  const text = words().records;
  const { length } = Object.keys(records.unreadable);
  if (!length) return nothing;
  return html`
    <div class="notice" data-testid="notice" data-code="unreadable">
      <p>${text.unreadable(length)}</p>
      <button class="button" @click=${dropUnreadable}>${text.dropUnreadable}</button>
    </div>
  `;
}
