/**
 * Keeps the site on the device.
 *
 * Versions cannot mix: the page names every other file by a hash of its contents, so one cache
 * can hold several versions, and the newest service worker can serve them all. The page itself
 * comes from the network if it can, and is stored only after all that it needs. Nothing is stored
 * unless it has the size that the build gave it.
 */

import { receiveShared } from "./sharing";

declare const self: ServiceWorkerGlobalScope;

const HOME = self.registration.scope;
const FOLDER = `${HOME}assets/`;
const CACHE = `wordtrail ${HOME}`; // Other sites may share the origin.
const NETWORK_PATIENCE_MS = 2000;
const CORE = sizesByUrl(DEPLOYMENT.core);
const ON_DEMAND = sizesByUrl(DEPLOYMENT.onDemand);
const SIZES = new Map([...CORE, ...ON_DEMAND]);

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (address === `${HOME}share`) {
    event.respondWith(receiveShared(event.request));
  } else if (address.startsWith(FOLDER)) {
    event.respondWith(keptOrFetched(event, address));
  } else if (address === HOME || address === `${HOME}index.html`) {
    event.respondWith(fresh(HOME));
    if (event.request.mode === "navigate") event.waitUntil(discardOldFiles(event));
  } else if (CORE.has(address)) {
    event.respondWith(fresh(address));
  }
});

async function install() {
  const page = await fetch(HOME, { cache: "no-cache" });
  const html = await page.clone().text();
  if (!html.includes(DEPLOYMENT.script) || !html.includes("</html>")) {
    throw new Error("The server is between two deployments."); // The next visit tries again.
  }
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map((request) => request.url));
  const lacking = (url: string) => !(url.startsWith(FOLDER) && kept.has(url));
  await Promise.all([...CORE.keys()].filter(lacking).map(fetchAndKeep));
  const used = new Set([...kept].map(withoutHash));
  // A file was used if an older version of it is kept, or if the browser's own cache has it: on a
  // first visit, the page fetches files before any service worker is there to see it.
  // The definitions are too many to ask about.
  const keepIfUsed = (url: string) => {
    if (used.has(withoutHash(url))) return fetchAndKeep(url);
    return url.includes("/", FOLDER.length) ? null : keepFrom("only-if-cached", url);
  };
  await Promise.allSettled([...ON_DEMAND.keys()].filter(lacking).map(keepIfUsed));
  await cache.put(HOME, page);
  await self.skipWaiting();
}

/** Tabs hear of the update only now, as a reload during the handover can hang. */
async function takeOver() {
  await self.clients.claim();
  for (const client of await tabs()) client.postMessage({ script: HOME + DEPLOYMENT.script });
}

/** The browser's cache may hold a wrong answer, so the server gets a second chance. */
function fetchAndKeep(url: string) {
  return keepFrom("default", url).catch(() => keepFrom("reload", url));
}

async function keepFrom(cache: RequestCache, url: string) {
  await keep(url, await fetch(url, { cache, mode: "same-origin" }));
}

async function keep(url: string, response: Response) {
  const { size } = await response.clone().blob();
  if (!response.ok || size !== SIZES.get(url)) throw new Error(`${url} did not arrive whole.`);
  await (await caches.open(CACHE)).put(url, response);
}

/** When the site opens with no other tab that may want them. */
async function discardOldFiles(opening: FetchEvent) {
  const others = (await tabs()).filter(({ id }) => id !== opening.resultingClientId);
  const cache = await caches.open(CACHE);
  const kept = await cache.keys();
  const { installing, waiting } = self.registration;
  if (others.length || installing || waiting) return; // A newer version's would look like old ones.
  for (const { url } of kept) if (url !== HOME && !SIZES.has(url)) await cache.delete(url);
}

async function keptOrFetched(event: FetchEvent, url: string) {
  const kept = await keptCopy(url);
  // The page asks for a reload when it has found a copy damaged, as an older release may have kept.
  if (kept && event.request.cache !== "reload") return kept;
  const response = await fetch(event.request).catch(() => kept ?? Response.error());
  // Full storage must not stop solving.
  if (response.ok) event.waitUntil(keep(url, response.clone()).catch(() => {}));
  return response;
}

/** The server's copy of a file with a fixed name, or ours if the server is slow or away. */
async function fresh(url: string) {
  const fetching = fetch(url, { cache: "no-cache" }).catch(() => Response.error());
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS));
  const response = await Promise.race([fetching, late]);
  return response?.ok ? response : ((await keptCopy(url)) ?? fetching);
}

function keptCopy(url: string) {
  return caches.match(url, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
}

async function tabs() {
  const clients = await self.clients.matchAll({ includeUncontrolled: true });
  return clients.filter((client) => client.url.startsWith(HOME));
}

function sizesByUrl(sizes: Record<string, number>) {
  return new Map(Object.entries(sizes).map(([path, size]) => [HOME + path, size]));
}

function withoutHash(url: string) {
  return url.replace(/-\w+(?=(\.\w+|\/[\w.]+)$)/, "");
}
