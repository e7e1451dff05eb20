/** Fetching the site's own files, whole or not at all. All of it rejects with a SolverFailure. */

import { assetSize, assetUrl } from "./assets";
import { type Failure, SolverFailure } from "./failure";
import { noteProgress } from "./progress";

const STALLED_AFTER_MS = 20_000;

export type Bytes = Uint8Array<ArrayBuffer>;

export function download(name: string): Promise<Bytes> {
  return streamed(name, async (response) => new Uint8Array(await response.arrayBuffer()));
}

/**
 * Has `read` work on a file while it arrives. What it makes, or throws, counts only if the file
 * proves to have the right size: some hosts answer any address with their front page.
 */
export async function streamed<T>(name: string, read: (body: Response) => Promise<T>): Promise<T> {
  const [download, total] = [{}, assetSize(name)];
  noteProgress(download, { received: 0, total });
  const { made } = await fetchChecked(assetUrl(name), name, async (response, stillComing) => {
    // Counting a clone leaves the original intact, so that browsers can cache compiled wasm.
    const size = sizeOf(response.clone(), (bytes) => {
      stillComing();
      noteProgress(download, { received: Math.min(bytes, total), total });
    });
    const made = read(response);
    made.catch(() => {});
    if ((await size) !== total) throw new RangeError(name);
    return { made };
  }).finally(() => noteProgress(download, null));
  return made;
}

/** `check` rejects if the body is not the file. For a long body, it calls `stillComing` often. */
export async function fetchChecked<T>(
  url: string,
  file: string,
  check: (response: Response, stillComing: () => void) => Promise<T>,
): Promise<T> {
  const stall = new AbortController();
  let timer = 0;
  const stillComing = () => {
    clearTimeout(timer);
    timer = self.setTimeout(() => stall.abort(), STALLED_AFTER_MS);
  };
  let failure: Failure = { kind: "offline", file };
  // The browser's cache keeps a wrong answer as gladly as a right one.
  for (const cache of ["default", "reload"] as const) {
    try {
      stillComing();
      const response = await fetch(url, { cache, signal: stall.signal });
      if (response.ok) return await check(response, stillComing);
      failure = { kind: "unavailable", file, status: response.status };
    } catch (error) {
      // A TypeError is how the browser tells of a connection that failed, or broke off.
      failure = { kind: error instanceof TypeError ? "offline" : "damaged", file };
    } finally {
      clearTimeout(timer);
    }
  }
  throw new SolverFailure(stall.signal.aborted ? { kind: "stalled", file } : failure);
}

async function sizeOf(response: Response, onProgress: (bytes: number) => void): Promise<number> {
  const reader = response.body?.getReader();
  let size = 0;
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    size += chunk.value.length;
    onProgress(size);
  }
  return size;
}
