// Every text in English.
import * as coach from "./en/coach.js";
import * as game from "./en/game.js";
import * as help from "./en/help.js";
import * as notices from "./en/notices.js";
import * as records from "./en/records.js";
import * as rules from "./en/rules.js";

export const en = {
  ...game.text,
  ...coach.text,
  ...records.text,
  ...notices.text,
  ...help.text,
  ...rules.text,
};
