// Erasing the history. The engine asks first, and says what will go.
import { transact } from "./table.js";

export const eraseRecords = () => transact("history.erase", {}, { isSlow: true });
