// Deleting games. The engine asks first, and says what will go.
import { gamesChanged, transact } from "./table.js";

const SLOW = { isSlow: true };

/** @param {string} id */
export const deleteGame = (id) => transact("history.delete", { id }).then(gamesChanged);

export const eraseRecords = () => transact("history.erase", {}, SLOW).then(gamesChanged);

export const dropUnreadable = () =>
  transact("history.drop_unreadable", {}, SLOW).then(gamesChanged);
