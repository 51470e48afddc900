// Every text in Spanish. The type checker holds it to the same entries as English.

import * as backup from "./es/backup.js";
import * as coach from "./es/coach.js";
import * as duel from "./es/duel.js";
import * as game from "./es/game.js";
import * as habits from "./es/habits.js";
import * as notices from "./es/notices.js";
import * as questions from "./es/questions.js";
import * as records from "./es/records.js";
import * as review from "./es/review.js";
import * as rules from "./es/rules.js";

/** @type {typeof import("./en.js").en} */
export const es = {
  ...game.text,
  ...coach.text,
  ...review.text,
  ...records.text,
  ...habits.text,
  ...notices.text,
  ...backup.text,
  ...duel.text,
  ...questions.text,
  ...rules.text,
};
