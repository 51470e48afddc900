// The page's side of the service worker: being ready offline, and taking a new version.
import { buildId } from "../build.js";
import { update } from "../state.js";
import * as shelf from "../store/shelf.js";
import { notify } from "./notices.js";

/** Absent on plain HTTP, and it throws where site data is blocked. */
function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** At launch, before any move, a version that arrived last time takes over. */
export async function takeWaitingVersion() {
  const registration = await serviceWorkers()
    ?.getRegistration()
    .catch(() => undefined);
  // A neighbouring site's worker may cover this address too.
  const isOurs = registration?.scope === new URL(".", location.href).href;
  const waiting = isOurs && registration.active && registration.waiting;
  if (waiting && !(await tell(waiting, "hello"))) switchTo(waiting);
}

export async function prepareOffline() {
  const workers = serviceWorkers();
  const registration = await workers?.register("sw.js").catch(() => undefined);
  if (!workers || !registration) return;
  const { active, installing, waiting } = registration;

  const fill = async () => {
    const { active: worker } = registration;
    if (worker) update({ isOfflineReady: await tell(worker, "fill") });
  };
  /** @param {ServiceWorker} worker */
  const offer = async (worker) => {
    // With the cache wiped, this page may have come from the network and be the new version.
    if (await tell(worker, "hello")) tell(worker, "take-over");
    else
      notify({
        code: "update",
        isNews: true,
        remedy: { label: "update", run: () => accept(worker) },
      });
  };
  /** @param {ServiceWorker | null} worker */
  const follow = (worker) =>
    worker?.addEventListener("statechange", () => {
      if (worker.state === "installed" && registration.active) offer(worker);
      if (worker.state === "activated") fill();
    });

  registration.addEventListener("updatefound", () => follow(registration.installing));
  follow(installing ?? waiting);
  if (waiting && active) offer(waiting);
  fill();

  const recheck = () => {
    if (document.hidden) return;
    // A first install that was cut off leaves no registration to update.
    if (registration.active) registration.update().catch(() => {});
    else workers.register("sw.js").then(prepareAgainIfNew, () => {});
    fill();
  };
  /** @param {ServiceWorkerRegistration} again */
  const prepareAgainIfNew = (again) => (again === registration ? undefined : prepareOffline());
  document.onvisibilitychange = window.ononline = recheck;
}

/** @param {ServiceWorker} worker */
function accept(worker) {
  // A reload would lose what only memory holds.
  if (shelf.hasUnsaved()) notify({ code: "update_unsaved" });
  else switchTo(worker);
}

/** @param {ServiceWorker} worker */
function switchTo(worker) {
  if (worker.state !== "installed") return location.reload();
  worker.addEventListener("statechange", () => worker.state === "activated" && location.reload());
  tell(worker, "take-over");
}

/**
 * Resolves to whether the worker did it and belongs to this page's build.
 * @param {ServiceWorker} worker
 * @param {"hello" | "fill" | "take-over"} type
 * @returns {Promise<boolean>}
 */
function tell(worker, type) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => {
      port1.close();
      resolve(data);
    };
    worker.postMessage({ type, build: buildId }, [port2]);
  });
}
