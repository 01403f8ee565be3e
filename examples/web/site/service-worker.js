// Keeps a copy of the whole site, for playing offline. `cargo web` puts BUILD before this script.
//
// A new version takes over as soon as all of it has arrived, and the pages then reload. So a page and
// its computer are of one build, which their jobs need.

/* global BUILD */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PREFIX = `board-games ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD.version;

/** A browser refuses a page that has come through a redirect, so only the contents are kept. @type {(cache: Cache, url: string) => Promise<void>} */
async function keep(cache, url) {
  const response = await fetch(url, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  await cache.put(url, new Response(response.body, response));
}

async function keepSite() {
  const cache = await caches.open(CACHE);
  await Promise.all(["./", ...BUILD.files].map((url) => keep(cache, url)));
  await worker.skipWaiting();
}

async function dropOlderCopies() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const copy = await caches.match(request, { cacheName: CACHE, ignoreSearch: true });
  return copy ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepSite()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderCopies()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
