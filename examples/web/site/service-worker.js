// Keeps a copy of the whole site, for playing offline. `cargo web` puts BUILD before this script.
//
// A new version takes over only when every page of the old one is closed. So a page and its
// computer are always of one build, which their jobs need.

/* global BUILD */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PREFIX = `board-games ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD.version;

async function keepSite() {
  const cache = await caches.open(CACHE);
  await cache.addAll(["./", ...BUILD.files].map((url) => new Request(url, { cache: "no-cache" })));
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
