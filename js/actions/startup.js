// Starting the engine, and then, when the game can be played, fetching all the rest.
import * as engine from "../engine/client.js";
import { state, update } from "../state.js";
import { notify, withdraw } from "./notices.js";
import { prepareOffline } from "./offline.js";

const HEAD_START_MS = 300;

export function startEngine() {
  engine.start(({ status, progress }) => {
    // The first start is over only when a game is on the table.
    update({ progress, engine: status === "ready" && !state.isTableLive ? "loading" : status });
    if (status === "failed") {
      notify({ code: "engine_failed", remedy: { label: "retry", run: engine.retry } });
    } else {
      withdraw(({ code }) => code === "engine_failed");
    }
    if (status === "ready") setTimeout(fetchTheRest, HEAD_START_MS);
  });
}

async function fetchTheRest() {
  const isFirstStart = !state.mayWorkAhead;
  update({ mayWorkAhead: true });
  // The coach's first call is its slowest. A table that fails is reported when it is needed.
  for (const needs of [["values"], ["values", "chances"]]) {
    await engine.ask("warm_up", { chances: needs.length > 1 }, { needs }).catch(() => {});
  }
  // Last, so that the service worker finds the big files in the cache and fetches none again.
  if (isFirstStart) prepareOffline();
}
