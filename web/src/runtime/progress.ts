/** How far the downloads that the user waits for have come, taken together. */

/** In bytes. */
export interface Progress {
  received: number;
  total: number;
}

type Listener = (progress: Progress | null) => void;

const PAUSE_MS = 250; // Each report costs the page a frame.

const listeners = new Set<Listener>();
/** Those that have ended stay until all have, so that a bar does not jump back. */
const downloads = new Map<object, Progress & { hasEnded: boolean }>();
let toldAt = -Infinity;

/** `listener` gets null once nothing is on its way. Returns the way to stop listening. */
export function watchDownloads(listener: Listener): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** `download` is any object that stands for it. Null says that it has ended, well or badly. */
export function noteProgress(download: object, progress: Progress | null): void {
  const known = progress ?? downloads.get(download);
  if (!known) return;
  downloads.set(download, { ...known, hasEnded: !progress });
  const all = [...downloads.values()];
  if (all.every(({ hasEnded }) => hasEnded)) {
    downloads.clear();
    toldAt = -Infinity;
    for (const listener of listeners) listener(null);
  } else if (performance.now() >= toldAt + PAUSE_MS) {
    toldAt = performance.now();
    const sum = (part: keyof Progress) => all.reduce((bytes, each) => bytes + each[part], 0);
    for (const listener of listeners) listener({ received: sum("received"), total: sum("total") });
  }
}

/** In a worker whose downloads the user waits for. The page must start it with `watchedWorker`. */
export function relayDownloads(): void {
  watchDownloads((downloading) => self.postMessage({ downloading }));
}

/** Starts a worker whose downloads count among the page's own. */
export function watchedWorker(url: string): Worker {
  const worker = new Worker(url, { type: "module" });
  worker.addEventListener("message", (event) => {
    if (event.data?.downloading === undefined) return;
    event.stopImmediatePropagation();
    noteProgress(worker, event.data.downloading);
  });
  worker.terminate = () => {
    Worker.prototype.terminate.call(worker);
    noteProgress(worker, null);
  };
  return worker;
}
