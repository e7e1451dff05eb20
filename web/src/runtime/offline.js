/** The page's side of working offline; service-worker.js does the keeping. */

/**
 * Call it once Python has started, so that the copies come from the browser's cache.
 * Where service workers are unavailable, the site just needs the network.
 *
 * @param {{onUpdate?: () => void}} [options] `onUpdate`: reloading would give a newer version
 */
export async function keepOffline({ onUpdate = () => {} } = {}) {
  const registration = await register();
  if (!registration) return;
  navigator.serviceWorker.onmessage = ({ data }) => {
    const scripts = [...document.scripts].map((script) => script.src);
    if (!scripts.includes(data.script)) onUpdate();
  };
  // An installed app may stay open for weeks, and browsers only look for updates on navigation.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

async function register() {
  try {
    return await navigator.serviceWorker.register("service-worker.js");
  } catch {
    return null;
  }
}
