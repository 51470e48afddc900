// Keeps one whole version of the site for offline play.
import { Files } from "./files.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const files = new Files(new URL(worker.registration.scope));
const keys = new Map(BUILD.files.map((file) => [files.url(file), files.key(file)]));

/** Fetch whatever the cache lacks: all of it at first, or after a neighbouring site wiped it. */
async function fill() {
  for (const file of BUILD.files) {
    const { response, kept } = await files.whole(file);
    response.body?.cancel();
    if (!kept) throw new Error(`no room for ${file.path}`);
  }
}

/** Drop other versions' files, unless another tab or a coming version may still need them. */
async function prune() {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const ours = tabs.filter((tab) => tab.url.startsWith(files.root.href));
  const cache = await caches.open(files.cacheName);
  const wanted = new Set(keys.values());
  for (const request of await cache.keys()) {
    const { installing, waiting } = worker.registration;
    if (ours.length > 1 || installing || waiting) return;
    if (!wanted.has(request.url)) await cache.delete(request);
  }
}

/** @param {Request} request */
async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname + (pathname === files.root.pathname ? "index.html" : "");
  // An older tab's hashed files are in the cache under their own addresses.
  return (await files.cached(keys.get(url) ?? url)) ?? fetch(request);
}

/** @param {{type: string, build: string}} message */
async function reply({ type, build }) {
  const isOwnPage = build === BUILD.id;
  if (type === "take-over") await worker.skipWaiting();
  if (type === "fill" && isOwnPage) await fill().then(prune);
  return isOwnPage;
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(files.root.href))
    event.respondWith(respond(event.request));
});
worker.addEventListener("message", (event) => {
  const succeeded = reply(event.data).catch(() => false);
  event.waitUntil(succeeded.then((answer) => event.ports[0]?.postMessage(answer)));
});
