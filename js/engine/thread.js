// The engine's worker: starting it, watching its pulse, and carrying messages. The engine keeps no
// state, so a dead worker is simply replaced and asked again.
import { workerPath } from "../build.js";
import { noticeOf, Refused } from "./refused.js";

/**
 * @typedef {object} Errand
 * @property {object} post
 * @property {boolean} isSlow
 * @property {number} tries
 * @property {(reply: string | null) => void} resolve
 * @property {(error: Error) => void} reject
 */
/** @typedef {{status: "loading" | "ready" | "failed", progress: number}} Report */

// Seconds of silence after which the worker is taken for dead. Nothing else tells of its end.
const PATIENCE = { starting: 45, slow: 45, usual: 4 };
const MOST_TRIES = 3;
const pageNavigator = { platform: navigator.platform, maxTouchPoints: navigator.maxTouchPoints };

/** @type {Map<number, Errand>} */
const errands = new Map();
/** @type {(() => void)[]} */
let awaitingReady = [];
/** @type {Worker | null} */
let worker = null;
let isReady = false;
let isRestored = false;
let mayRestore = true;
let hasAskedForSnapshot = false;
let silence = 0;
let watch = 0;
let lastId = 0;
/** @type {(report: Report) => void} */
let report = () => {};

/** @param {(report: Report) => void} listener */
export function start(listener) {
  report = listener;
  launch(false);
}

export const retry = () => launch(true);

/** Have a second worker make a snapshot for the next visit. If it fails, that visit is slower. */
export function keepSnapshot() {
  if (!isReady || isRestored || hasAskedForSnapshot) return;
  hasAskedForSnapshot = true;
  const maker = new Worker(workerPath, { type: "module", name: "snapshot" });
  const end = () => maker.terminate();
  maker.onmessage = end;
  maker.onerror = (event) => event.preventDefault();
  maker.postMessage({ type: "snapshot", pageNavigator });
  setTimeout(end, 1000 * PATIENCE.starting);
}

/** @returns {Promise<void>} */
export const ready = () =>
  new Promise((resolve) => (isReady ? resolve() : awaitingReady.push(resolve)));

/**
 * @param {{call: string} | {table: string}} request
 * @param {boolean} isSlow
 * @returns {Promise<string | null>}
 */
export function send(request, isSlow = false) {
  return new Promise((resolve, reject) => {
    const id = ++lastId;
    const post = { id, ...request };
    errands.set(id, { post, isSlow, tries: 0, resolve, reject });
    if (isReady) worker?.postMessage(post);
    startWatching();
  });
}

/** @param {boolean} fresh whether to pass by the HTTP cache, which may hold what went wrong */
function launch(fresh) {
  // A second error may already be on its way from the old one.
  if (worker) worker.onmessage = worker.onerror = null;
  worker?.terminate();
  isReady = isRestored = false;
  silence = 0;
  // A script has no option for that, but a new address does the same.
  worker = new Worker(fresh ? `${workerPath}?${Date.now()}` : workerPath, { type: "module" });
  worker.onmessage = ({ data }) => receive(data);
  worker.onerror = (event) => {
    event.preventDefault();
    died();
  };
  worker.postMessage({ type: "start", fresh, mayRestore, pageNavigator });
  report({ status: "loading", progress: 0 });
  startWatching();
}

/** @param {any} data */
function receive(data) {
  silence = 0;
  if (data.type === "progress") report({ status: "loading", progress: data.share });
  if (data.type === "restoring") isRestored = true;
  if (data.type === "answer") {
    errands.get(data.id)?.resolve(data.reply);
    errands.delete(data.id);
  }
  if (data.type === "crash") {
    console.warn(data.reason);
    died(data.id);
  }
  if (data.type === "ready") {
    isReady = true;
    performance.mark(isRestored ? "engine restored" : "engine installed");
    for (const { post } of errands.values()) worker?.postMessage(post);
    for (const resolve of awaitingReady) resolve();
    awaitingReady = [];
    report({ status: "ready", progress: 1 });
  }
}

/** @param {number} [culprit] the request that crashed the worker, if that is known */
function died(culprit) {
  if (isRestored) mayRestore = false;
  if (!isReady && !isRestored) {
    // It lives on until Retry, unheard, to cache the files that did arrive.
    if (worker) worker.onmessage = null;
    report({ status: "failed", progress: 0 });
    return;
  }
  for (const [id, errand] of errands) {
    if ((culprit ?? id) === id && ++errand.tries >= MOST_TRIES) {
      errands.delete(id);
      errand.reject(new Refused(noticeOf("engine_fault")));
    }
  }
  launch(false);
}

function startWatching() {
  watch ||= setInterval(checkPulse, 1000);
}

function checkPulse() {
  if (!worker?.onmessage || (isReady && !errands.size)) {
    clearInterval(watch);
    watch = silence = 0;
    return;
  }
  if (isReady) worker.postMessage({ type: "ping" });
  const isSlow = [...errands.values()].some((errand) => errand.isSlow);
  if (++silence > PATIENCE[isReady ? (isSlow ? "slow" : "usual") : "starting"]) died();
}
