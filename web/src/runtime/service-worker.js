/**
 * Keeps the site on the device.
 *
 * Versions cannot mix: the page names every other file by a hash of its contents, so one cache
 * can hold several versions, and any service worker can serve any of them. The page itself comes
 * from the network if it can, and is stored only after all that it needs.
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
const FOLDER = `${HOME}assets/`;
const CACHE = `wordtrail ${HOME}`; // Other sites may share the origin.
const NETWORK_PATIENCE_MS = 2000;

// No skipWaiting: activation discards old files, so it must wait until no tab may want them.
worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (address.startsWith(FOLDER)) event.respondWith(keptOrFetched(event));
  else if (address === HOME || address === `${HOME}index.html`) event.respondWith(fresh(HOME));
  else if (DEPLOYMENT.core.some((file) => address === HOME + file)) {
    event.respondWith(fresh(address));
  }
});

async function install() {
  const cache = await caches.open(CACHE);
  const page = await fetch(HOME, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(DEPLOYMENT.script)) {
    throw new Error("The server is between two deployments."); // The next visit tries again.
  }
  const kept = (await cache.keys()).map((request) => request.url);
  const lacking = (/** @type {string} */ url) => !(url.startsWith(FOLDER) && kept.includes(url));
  await cache.addAll(absolute(DEPLOYMENT.core).filter(lacking));
  const optional = absolute(DEPLOYMENT.onDemand).filter(lacking);
  await Promise.allSettled(optional.map((url) => keepIfUsed(cache, url, kept)));
  await cache.put(HOME, page);
  for (const client of await worker.clients.matchAll({ includeUncontrolled: true })) {
    if (client.url.startsWith(HOME)) client.postMessage({ script: HOME + DEPLOYMENT.script });
  }
}

/**
 * A file was used if an older version of it is kept, or if the browser's own cache has it: on a
 * first visit, the page fetches files before any service worker is there to see it.
 *
 * @param {Cache} cache @param {string} url @param {string[]} kept
 */
function keepIfUsed(cache, url, kept) {
  const used = kept.some((other) => withoutHash(other) === withoutHash(url));
  return cache.add(used ? url : new Request(url, { cache: "only-if-cached", mode: "same-origin" }));
}

async function activate() {
  await worker.clients.claim();
  const { installing, waiting } = worker.registration;
  if (installing || waiting) return; // A newer version's files would look like old ones.
  const current = absolute([...DEPLOYMENT.core, ...DEPLOYMENT.onDemand]);
  const cache = await caches.open(CACHE);
  for (const { url } of await cache.keys()) {
    if (url !== HOME && !current.some((file) => url.startsWith(file))) await cache.delete(url);
  }
}

/** @param {FetchEvent} event */
async function keptOrFetched(event) {
  const kept = await keptCopy(event.request.url);
  if (kept) return kept;
  const response = await fetch(event.request);
  if (response.ok) {
    const copy = response.clone();
    const keeping = caches.open(CACHE).then((cache) => cache.put(event.request.url, copy));
    event.waitUntil(keeping.catch(() => {})); // Full storage must not stop solving.
  }
  return response;
}

/** The server's copy of a file with a fixed name, or ours if the server is slow or away. */
async function fresh(/** @type {string} */ url) {
  const fetching = fetch(url, { cache: "no-cache" }).catch(() => Response.error());
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS));
  const response = await Promise.race([fetching, late]);
  return response?.ok ? response : ((await keptCopy(url)) ?? fetching);
}

/** @param {string} url */
function keptCopy(url) {
  return caches.match(url, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
}

/** @param {string[]} files */
function absolute(files) {
  return files.map((file) => HOME + file);
}

/** @param {string} url */
function withoutHash(url) {
  return url.slice(0, url.lastIndexOf("-"));
}
