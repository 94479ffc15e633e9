// Keeps the site's own files, so that it works offline. The build fills in the two constants.
/* global BUILD_ID, FIRST_FILES */
const PREFIX = `textlogit ${self.registration.scope} `;
const CACHE = PREFIX + BUILD_ID;

self.addEventListener('install', (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(FIRST_FILES)));
});

self.addEventListener('activate', (event) => {
  const dropOlder = async () => {
    const older = (await caches.keys()).filter((it) => it.startsWith(PREFIX) && it !== CACHE);
    await Promise.all(older.map((it) => caches.delete(it)));
  };
  event.waitUntil(Promise.all([dropOlder(), self.clients.claim()]));
});

/** The page itself comes from the host if it can. Other files have their content's hash in their name. */
async function respond(request) {
  const cache = await caches.open(CACHE);
  if (request.mode === 'navigate') return fetch(request).catch(() => cache.match('./'));
  const kept = await cache.match(request, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  // A full storage must not cost the answer.
  if (response.ok) cache.put(request, response.clone()).catch(() => {});
  return response;
}

self.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET') event.respondWith(respond(event.request));
});
