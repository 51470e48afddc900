// Keeps one whole version of the site for offline play. It takes over as soon as it has all of
// it: open tabs go on with their own hashed files, and the next launch gets the new page.
import { Files, HASH, responseOf } from "./files.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const files = new Files(new URL(worker.registration.scope));
const allFiles = [...BUILD.files, ...BUILD.onDemand, ...Object.values(BUILD.languages).flat()];
const byAddress = new Map(allFiles.map((file) => [plain(files.url(file)), file]));

/**
 * Fetch whatever the cache lacks or has damaged: everything at first, or once a neighbour wipes it.
 * @param {SiteFile[]} texts those of the language on the screen, where that is known
 */
async function fill(texts = []) {
  for (const file of [...texts, ...(await optionalInUse(texts)), ...BUILD.files]) {
    if (!(await files.whole(file)).isKept) throw new Error(`no room for ${file.path}`);
  }
}

/**
 * The tables and languages fetched on demand, by this version or another, stay through an update.
 * @param {SiteFile[]} texts
 */
async function optionalInUse(texts) {
  const cached = await (await caches.open(files.cacheName)).keys();
  const unversioned = (/** @type {string} */ url) =>
    url.slice(files.root.href.length).replace(HASH, "");
  const inUse = new Set(cached.map((request) => unversioned(request.url)));
  const isInUse = (/** @type {SiteFile} */ file) => inUse.has(unversioned(files.url(file)));
  const languages = Object.values(BUILD.languages);
  const spoken = languages.filter(([first]) => isInUse(first));
  // Version 1.1 had every language in its script, so the cache cannot tell which one is wanted.
  const isUnknown = !texts.length && !spoken.length && worker.registration.active;
  return [...BUILD.onDemand.filter(isInUse), ...(isUnknown ? languages : spoken).flat()];
}

/** Drop other versions' files, unless another tab or a coming version may still need them. */
async function prune() {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const ours = tabs.filter((tab) => tab.url.startsWith(files.root.href));
  const cache = await caches.open(files.cacheName);
  const wanted = new Set(allFiles.map((file) => files.key(file)));
  for (const request of await cache.keys()) {
    const { installing, waiting } = worker.registration;
    if (ours.length > 1 || installing || waiting) return;
    if (!wanted.has(request.url)) await cache.delete(request);
  }
}

/**
 * One address for all that lead to the same file.
 * @param {string} url
 */
function plain(url) {
  const { origin, pathname } = new URL(url);
  return origin + pathname.replace(/\/index\.html$/, "/");
}

/** @param {Request} request */
async function respond(request) {
  const url = plain(request.url);
  const file = byAddress.get(url);
  // An older tab's hashed files are in the cache under their own addresses.
  if (!file) return (await files.entry(url).catch(() => null)) ?? fetch(request);
  const content = await files.cached(file);
  return content ? responseOf(content) : fetch(request);
}

/** @param {{build: string, language: string}} page the one that asks for the cache to be filled */
async function reply({ build, language }) {
  if (build !== BUILD.id) return "other build";
  await fill(BUILD.languages[language]);
  await prune();
  return "ready";
}

worker.addEventListener("install", (event) => {
  event.waitUntil(fill().then(() => worker.skipWaiting()));
});
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(files.root.href))
    event.respondWith(respond(event.request));
});
worker.addEventListener("message", (event) => {
  // Chromium leaves a new version waiting if the old one is woken just as it should give way.
  if (worker.registration.waiting) worker.skipWaiting();
  const answered = reply(event.data).catch(() => "incomplete");
  event.waitUntil(answered.then((answer) => event.ports[0]?.postMessage(answer)));
});
