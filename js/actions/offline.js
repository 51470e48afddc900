// The page's side of the site's versions: being ready offline, and hearing of a new one.
import { buildId } from "../build.js";
import { keepSnapshot } from "../engine/client.js";
import { message } from "../i18n.js";
import { onChange, state, update } from "../state.js";
import * as storage from "../store/storage.js";
import { everywhere, topic } from "./notices.js";

const workers = serviceWorkers();

export function watchForNewVersion() {
  onChange(
    ({ language }) => language !== state.language && state.isOfflineReady && prepareOffline(),
  );
  workers?.addEventListener("controllerchange", async () => {
    const answer = await fill(workers.controller);
    if (answer !== "other build") return;
    const remedy = { hook: "update", label: message("remedy-update"), run: reload };
    topic(everywhere)({ message: message("notice-update"), isNews: true, remedy });
  });
}

export async function prepareOffline() {
  // A neighbour may wipe the cache at any time, and an installed game may stay open for weeks.
  document.onvisibilitychange = window.ononline = () => document.hidden || prepareOffline();
  const registration = await workers?.register("sw.js").catch(() => undefined);
  if (!registration?.active) return;
  registration.update().catch(() => {});
  await fill(registration.active);
  if (registration.waiting) await fill(registration.waiting);
}

/**
 * @param {() => unknown} run what Retry does
 * @returns {ShownNotice}
 */
export const downloadFailure = (run) => ({
  code: "engine_failed",
  message: message("notice-engine_failed"),
  remedy: { hook: "retry", label: message("remedy-retry"), run },
});

/**
 * What Retry does after a failed download. Trying `again` is in vain once a deploy has removed
 * this version's files, so meanwhile it looks for a newer version.
 * @param {() => unknown} again
 */
export async function retryDownload(again) {
  again();
  workers
    ?.getRegistration()
    .then((registration) => registration?.update())
    .catch(() => {});
  const hosted = await hostedBuild().catch(() => undefined);
  if (hosted && hosted !== buildId) reload();
}

/** What Retry does for a script of the page, which a browser will not import a second time. */
export function reloadAfresh() {
  const urls = performance.getEntriesByType("resource").map(({ name }) => name);
  const scripts = urls.filter((url) => /\.(js|css)$/.test(url));
  // The HTTP cache may hold a captive portal's page. With no network, a reload would lose the table.
  const fetched = scripts.map(async (url) => (await fetch(url, { cache: "reload" })).blob());
  Promise.all(fetched).then(reload, () => {});
}

/** The build that a reload would bring. A captive portal's page names none. */
async function hostedBuild() {
  const page = await (await fetch(".", { cache: "no-store" })).text();
  return /data-build="(\w+)"/.exec(page)?.[1];
}

/**
 * Have the service worker fetch whatever its cache lacks.
 * @param {ServiceWorker | null} worker
 * @returns {Promise<"ready" | "incomplete" | "other build">}
 */
async function fill(worker) {
  const { port1, port2 } = new MessageChannel();
  worker?.postMessage({ build: buildId, language: state.language }, [port2]);
  const { data: answer } = await new Promise((resolve) => {
    port1.onmessage = resolve;
  });
  port1.close();
  if (answer !== "other build") update({ isOfflineReady: answer === "ready" });
  // Only now, so that it downloads nothing and takes no room that offline play needs.
  if (answer === "ready") keepSnapshot();
  return answer;
}

function reload() {
  // A reload would lose what only memory holds.
  if (storage.hasUnsaved())
    topic(storage.hasUnsaved)({ message: message("notice-update_unsaved") });
  else location.reload();
}

/** Absent on plain HTTP, and it throws where site data is blocked. */
function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}
