// Has the engine pack old games: soon after the start, and whenever many more have been stored.
import { transact } from "../../actions/operations.js";
import * as games from "../../store/games.js";
import * as storage from "../../store/storage.js";

const QUIET_MS = 1500;
const MORE_GAMES = 100;

let fewest = -Infinity;
let timer = setTimeout(packIfDue, QUIET_MS);

storage.onChange(() => {
  clearTimeout(timer);
  timer = setTimeout(packIfDue, QUIET_MS);
});

function packIfDue() {
  const stored = games.ids().length;
  const isDue = stored >= fewest + MORE_GAMES;
  fewest = isDue ? stored : Math.min(stored, fewest);
  if (isDue) transact("history.tidy", {}, { onRefusal() {} });
}
