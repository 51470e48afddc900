// Starting the engine, and then, when the game can be played, fetching all the rest.
import * as engine from "../engine/client.js";
import { state, update } from "../state.js";
import { topic } from "./notices.js";
import { downloadFailure, prepareOffline, retryDownload } from "./offline.js";

const HEAD_START_MS = 300;

const tell = topic(() => state.engine);
let warmedFor = "";

export function startEngine() {
  engine.start(({ status, progress }) => {
    // The first start is over only when a game is on the table.
    update({ progress, engine: status === "ready" && !state.isTableLive ? "loading" : status });
    if (status === "failed") tell(downloadFailure(() => retryDownload(engine.retry)));
    if (status !== "ready") return;
    setTimeout(() => {
      warmedFor = "";
      update({ mayWorkAhead: true });
    }, HEAD_START_MS);
  });
}

/** Called after every change. It fetches the tables of the rules in play, and runs the coach once. */
export async function warmUp() {
  const { rules } = state.table.layout;
  if (!state.mayWorkAhead || !state.isTableLive || rules === warmedFor) return;
  warmedFor = rules;
  // A table that fails is reported when it is needed.
  for (const chances of [false, true]) {
    await engine.ask("hints.warm_up", { rules, chances }, { isIdle: true }).catch(() => {});
  }
  // Last, so that the service worker finds the big files in the cache and fetches none again.
  prepareOffline();
}
