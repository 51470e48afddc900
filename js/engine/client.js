// The page's only way to Python. The engine keeps no state, so a dead worker is simply replaced
// and asked again.
import { workerPath } from "../build.js";

/** @typedef {{needs?: string[], isSlow?: boolean}} Options */
/**
 * @typedef {object} Request
 * @property {object} message
 * @property {boolean} isSlow
 * @property {number} tries
 * @property {(answer: any) => void} resolve
 * @property {(error: Error) => void} reject
 */
/** @typedef {{status: "loading" | "ready" | "failed", progress: number}} Report */

// Seconds of silence after which the worker is taken for dead. Nothing else tells of its end.
const PATIENCE = { starting: 45, slow: 45, usual: 4 };
const MOST_TRIES = 3;

/** The engine's no, with the cause as a code. */
export class Refused extends Error {
  /** @param {Coded} cause */
  constructor(cause) {
    super(String(cause.message ?? cause.code));
    this.coded = cause;
  }
}

/** @type {Map<number, Request>} */
const requests = new Map();
/** @type {Set<string>} */
const tablesLoaded = new Set();
/** @type {Worker | null} */
let worker = null;
let isReady = false;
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

/**
 * Run one of the engine's operations, once it and the tables that it `needs` are there.
 * @param {string} op
 * @param {object} args
 * @param {Options} options
 * @returns {Promise<any>}
 */
export const ask = (op, args, options = {}) => send(JSON.stringify({ op, ...args }), options);

/**
 * Resolves when the coach's tables have arrived or failed to, without holding up other requests.
 * It never rejects: the request that needs them tells of a failure.
 * @param {string[]} needs
 */
export async function fetchTables(needs) {
  if (needs.every((name) => tablesLoaded.has(name))) return;
  await send(null, { needs }).catch(() => {});
}

/**
 * @param {string | null} request
 * @param {Options} options
 */
function send(request, { needs = [], isSlow = false }) {
  return new Promise((resolve, reject) => {
    const id = ++lastId;
    const message = { id, request, needs };
    requests.set(id, { message, isSlow, tries: 0, resolve, reject });
    if (isReady) worker?.postMessage(message);
    startWatching();
  });
}

/** @param {boolean} fresh whether to pass by the HTTP cache, which may hold what went wrong */
function launch(fresh) {
  worker?.terminate();
  tablesLoaded.clear();
  isReady = false;
  silence = 0;
  // A script has no option for that, but a new address does the same.
  worker = new Worker(fresh ? `${workerPath}?${Date.now()}` : workerPath, { type: "module" });
  worker.onmessage = ({ data }) => receive(data);
  worker.onerror = (event) => {
    event.preventDefault();
    died();
  };
  worker.postMessage({ type: "start", fresh, maxTouchPoints: navigator.maxTouchPoints });
  report({ status: "loading", progress: 0 });
  startWatching();
}

/** @param {any} data */
function receive(data) {
  silence = 0;
  if (data.type === "progress") report({ status: "loading", progress: data.share });
  if (data.type === "table") tablesLoaded.add(data.name);
  if (data.type === "answer") settle(data);
  if (data.type === "crash") {
    console.warn(data.reason);
    died(data.id);
  }
  if (data.type === "ready") {
    isReady = true;
    for (const { message } of requests.values()) worker?.postMessage(message);
    report({ status: "ready", progress: 1 });
  }
}

/** @param {{id: number, reply: string, tableFault?: string}} data */
function settle({ id, reply, tableFault }) {
  const request = requests.get(id);
  requests.delete(id);
  const { refusal, ...answer } = JSON.parse(reply);
  // Python only finds the file absent; the worker knows if that is because it came damaged.
  if (refusal?.code === "table_missing" && tableFault) refusal.code = tableFault;
  if (refusal) request?.reject(new Refused(refusal));
  else request?.resolve(answer);
}

/** @param {number} [culprit] the request that crashed the worker, if that is known */
function died(culprit) {
  if (!isReady) {
    // It lives on until Retry, unheard, to cache the files that did arrive.
    if (worker) worker.onmessage = null;
    report({ status: "failed", progress: 0 });
    return;
  }
  for (const [id, request] of requests) {
    if ((culprit ?? id) === id && ++request.tries >= MOST_TRIES) {
      requests.delete(id);
      request.reject(new Refused({ code: "engine_fault" }));
    }
  }
  launch(false);
}

function startWatching() {
  watch ||= setInterval(checkPulse, 1000);
}

function checkPulse() {
  if (!worker?.onmessage || (isReady && !requests.size)) {
    clearInterval(watch);
    watch = silence = 0;
    return;
  }
  if (isReady) worker.postMessage({ type: "ping" });
  const isSlow = [...requests.values()].some((request) => request.isSlow);
  if (++silence > PATIENCE[isReady ? (isSlow ? "slow" : "usual") : "starting"]) died();
}
