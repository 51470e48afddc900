// Every page but the game, and the forms. The build puts what only they need in a script of its own.
export { analysisPage as analysis } from "./analysis/view.js";
export { backupText } from "./backup/view.js";
export { calendarPage as calendar } from "./daily/view.js";
export { printedSheet } from "./frame/print.js";
export { newGameForm as newGame } from "./games/view.js";
export { helpPage as rules } from "./help/view.js";
export { historyPage as history } from "./history/view.js";
export { practicePage as practice } from "./practice/view.js";
export { profiles } from "./profiles/view.js";
export { progressPage as progress } from "./progress/view.js";
export { recordsPage as records } from "./records/view.js";
export { reviewPage as review } from "./review/view.js";
export { runPage as run } from "./run/view.js";
export { settings } from "./settings/view.js";
