// Every text in English.

import * as backup from "./en/backup.js";
import * as coach from "./en/coach.js";
import * as duel from "./en/duel.js";
import * as game from "./en/game.js";
import * as habits from "./en/habits.js";
import * as notices from "./en/notices.js";
import * as questions from "./en/questions.js";
import * as records from "./en/records.js";
import * as review from "./en/review.js";
import * as rules from "./en/rules.js";

export const en = {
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
