// The page's only way to Python. When the engine names a table that it needs, this fetches it.
import { lackOf, Refused } from "./refused.js";
import { send } from "./thread.js";

export { keepSnapshot, ready, retry, start } from "./thread.js";

/**
 * `isSlow` allows a long job. `isIdle` waits until nothing else is being asked.
 * @typedef {{isSlow?: boolean, isIdle?: boolean}} Options
 */

// A table that has failed is done without for so long, rather than waited for at every press.
const GIVE_UP_MS = 60_000;
const IDLE_MS = 40;

/** @type {Map<string, Promise<string | null>>} */
const downloads = new Map();
/** @type {Map<string, number>} */
const failures = new Map();
let calls = 0;
let recovered = 0;
let maker = { prefix: "", make: (/** @type {string} */ file) => send({ table: file }) };

/**
 * Have the tables whose files start so made on this device, instead of downloaded.
 * @type {(prefix: string, make: typeof maker.make) => void}
 */
export const makeTables = (prefix, make) => {
  maker = { prefix, make };
};

/**
 * Run an operation that reads only its arguments.
 * @template {keyof Queries} Op
 * @param {Op} op
 * @param {Queries[Op]["args"]} args
 * @param {Options} options
 * @returns {Promise<Queries[Op]["answer"]>}
 */
export async function ask(op, args, options = {}) {
  for (;;) {
    const { need, answer } = await call({ op, args }, options);
    if (!need?.table) return answer;
    const fault = await fetchTable(need.table);
    if (fault) throw lackOf(need, fault);
  }
}

/**
 * One round trip. A refusal is thrown.
 * @param {Call} request
 * @param {Options} options
 * @returns {Promise<Reply>}
 */
export async function call(request, { isSlow, isIdle } = {}) {
  while (isIdle && calls) await new Promise((resolve) => setTimeout(resolve, IDLE_MS));
  calls += 1;
  const text = await send({ call: JSON.stringify(request) }, isSlow).finally(() => calls--);
  /** @type {Reply} */
  const reply = JSON.parse(String(text));
  if (reply.refusal) throw new Refused(reply.refusal);
  return reply;
}

/**
 * Resolves to why a table cannot be had, or to null once Python has it.
 * @param {string} file
 */
export function fetchTable(file) {
  const download =
    downloads.get(file) ??
    (file.startsWith(maker.prefix) ? maker.make(file) : send({ table: file }))
      .then((fault) => {
        if (fault) failures.set(file, performance.now());
        else if (failures.delete(file)) recovered += 1;
        return fault;
      })
      .finally(() => downloads.delete(file));
  downloads.set(file, download);
  return download;
}

/** The tables that have just failed to arrive. */
export const unavailable = () =>
  [...failures].filter(([, at]) => performance.now() - at < GIVE_UP_MS).map(([file]) => file);

/** How many tables have arrived after they had failed. */
export const recoveries = () => recovered;
