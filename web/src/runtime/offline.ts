/** The page's side of working offline and of updates; service-worker.ts does the keeping. */

import { assetsIn, assetUrl } from "./assets";

/**
 * Call it once Python has started, so that the copies come from the browser's cache.
 * Where service workers are unavailable, the site just needs the network.
 * `onUpdate` is called when reloading would give a newer version.
 */
export async function keepOffline({ onUpdate = () => {} } = {}): Promise<void> {
  const registration = await register();
  if (!registration) return;
  navigator.serviceWorker.onmessage = ({ data }) => {
    if (!isLoaded(data.script)) onUpdate();
  };
  // An installed app may stay open for weeks, and browsers only look for updates on navigation.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
  if (matchMedia("(display-mode: standalone)").matches) keepPictureReader();
  else addEventListener("appinstalled", keepPictureReader);
}

/** Once the site is installed, a picture may be shared with it when there is no connection. */
async function keepPictureReader() {
  await navigator.serviceWorker.ready;
  // Nobody waits for these, so they are no `download`s. The service worker checks what it keeps.
  await Promise.allSettled(assetsIn("picture/").map((name) => fetch(assetUrl(name))));
}

/** A new deployment takes away the files that this page knows by name. */
export async function reloadIfRedeployed() {
  const response = await fetch(location.pathname, { cache: "no-cache" }).catch(() => null);
  const html = response?.ok ? await response.text().catch(() => "") : "";
  const script = html.match(/<script[^>]* src="(assets\/[^"]+)"/)?.[1];
  if (script && !isLoaded(new URL(script, location.href).href)) location.reload();
}

function isLoaded(url: string) {
  return [...document.scripts].some((script) => script.src === url);
}

async function register() {
  try {
    return await navigator.serviceWorker.register("service-worker.js");
  } catch {
    return null;
  }
}
