// Keeps every file of one version, so that the app opens with no signal. VERSION and FILES are put above this line.
/* global VERSION, FILES */
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Another copy of the app may be on the same site.
const OURS = `alley ${worker.registration.scope} `;

async function keepAll() {
  const cache = await caches.open(OURS + VERSION);
  // A host may have no address for index.html but the folder's.
  await cache.addAll(FILES.map((name) => new Request(name === "index.html" ? "./" : name, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOlder() {
  for (const name of await caches.keys()) {
    if (name.startsWith(OURS) && name !== OURS + VERSION) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const kept = await caches.match(request.url.replace(/index\.html(?=$|[?#])/, ""), { cacheName: OURS + VERSION, ignoreSearch: true });
  // A page may not be answered with what came by a redirect, as it does from a host that drops .html.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepAll()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
