/**
 * A Python of its own for a learner's code, with no way to the network or to what is saved.
 *
 * Its worker is made from a `data:` address, so it belongs to no site and is refused all storage.
 * It is made by `frame.html`, whose content security policy it inherits: that allows `eval`, which
 * the page's does not, and no request at all.
 */

import { failureText } from "../../../language/failures";
import { assetUrl } from "../../../runtime/assets";
import { download } from "../../../runtime/downloads";
import { failureOf, PuzzleError, SolverFailure } from "../../../runtime/failure";
import { PYTHON_FILES, scriptAddress } from "../../../runtime/python";
import type { Op, RequestOf, ResultOf } from "../../../runtime/solver";
import type { Reply } from "../../../state/python";
import type { Report } from "./worker";

const [FRAME, WORKER] = ["code/frame.html", "code/worker.js"];
const FILES = [FRAME, WORKER, ...PYTHON_FILES, "data/later.pack.gz", "data/judge.pack.gz"];
const MOST_SILENT_SECONDS = 90;

interface Options {
  signal: AbortSignal;
  onProgress?(done: number): void;
}

export class ClosedPython {
  #open?: { worker: Promise<Worker>; frame: HTMLIFrameElement };

  /** One request at a time. To give one up ends this Python, and the next starts another. */
  async ask<Name extends Op>(
    op: Name,
    request: RequestOf<Name>,
    { signal, onProgress }: Options,
  ): Promise<Reply<ResultOf<Name>>> {
    const close = () => this.close();
    signal.addEventListener("abort", close);
    try {
      const worker = await this.#started();
      signal.throwIfAborted();
      worker.postMessage(JSON.stringify({ ...request, op }));
      return [await resultFrom<ResultOf<Name>>(worker, { signal, onProgress }), undefined];
    } catch (error) {
      if (error instanceof PuzzleError) return [undefined, error];
      if (!signal.aborted) close();
      const failure = failureOf(error);
      const isHung = failure.kind === "hung";
      const text = isHung ? "It was stopped, as one line ran on and on." : failureText(failure);
      return [undefined, new Error(text)];
    } finally {
      signal.removeEventListener("abort", close);
    }
  }

  close(): void {
    this.#open?.worker.then((worker) => worker.terminate()).catch(() => {});
    this.#open?.frame.remove();
    this.#open = undefined;
  }

  #started(): Promise<Worker> {
    if (!this.#open) {
      const frame = Object.assign(document.createElement("iframe"), { hidden: true });
      this.#open = { frame, worker: workerIn(document.body.appendChild(frame)) };
    }
    return this.#open.worker;
  }
}

async function workerIn(frame: HTMLIFrameElement): Promise<Worker> {
  const contents = await Promise.all(FILES.map(download));
  const files = Object.fromEntries(FILES.map((name, at) => [name, contents[at]]));
  await new Promise((onload) => Object.assign(frame, { onload, src: assetUrl(FRAME) }));
  // Any other page in its place, such as a host's error page, would let the code out.
  if (frame.contentDocument?.title !== "Your code")
    throw new SolverFailure({ kind: "damaged", file: FRAME });
  const { Worker } = frame.contentWindow as typeof window;
  const worker = new Worker(scriptAddress(files[WORKER]), { type: "module" });
  worker.postMessage(files);
  return worker;
}

function resultFrom<Result>(worker: Worker, { signal, onProgress }: Options): Promise<Result> {
  let [silence, watchdog] = [0, 0];
  return new Promise<Result>((resolve, reject) => {
    signal.addEventListener("abort", reject);
    // Counting ticks, not time, forgives a phone that put the whole page to sleep.
    watchdog = self.setInterval(() => {
      if (++silence >= MOST_SILENT_SECONDS)
        reject(new SolverFailure({ kind: "hung", seconds: silence }));
    }, 1000);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message));
    };
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      silence = 0;
      if ("failure" in data) return reject(new SolverFailure(data.failure));
      const reply = JSON.parse(data.json);
      if ("progress" in reply) onProgress?.(reply.progress);
      else if ("result" in reply) resolve(reply.result);
      else reject(new PuzzleError(reply.error));
    };
  }).finally(() => clearInterval(watchdog));
}
