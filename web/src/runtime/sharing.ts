/**
 * A file that another app shares with the installed site. The system posts it to the address that
 * the manifest names; the service worker puts it aside, and sends the browser to the page.
 */

const CACHE = "wordtrail shared";
const MARK = "?shared";

/** In the service worker. */
export async function receiveShared(request: Request) {
  const address = new URL(`./${MARK}`, request.url).href;
  try {
    const file = (await request.formData()).get("file");
    if (file instanceof File) await (await caches.open(CACHE)).put(address, new Response(file));
  } catch {
    // The page will find nothing, and say so.
  }
  return Response.redirect(address, 303);
}

/** In the page. Null if it was not opened by sharing; rejects if the file did not arrive. */
export async function takeShared(): Promise<Blob | null> {
  if (location.search !== MARK) return null;
  history.replaceState(history.state, "", location.pathname + location.hash);
  const file = await caches
    .match(MARK, { cacheName: CACHE })
    .then((response) => response?.blob())
    .catch(() => undefined);
  if (!file) throw new Error(`The cache has no ${MARK}.`);
  await caches.delete(CACHE);
  return file;
}
