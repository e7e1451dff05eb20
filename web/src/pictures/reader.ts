/** The page's side of the worker: checks a picture, and has it read. */

import type { Hints } from "../../picture/read";
import { assetUrl } from "../runtime/assets";
import { watchedWorker } from "../runtime/progress";
import { checkMegabytes, ReadingError } from "./failure";
import type { Reply, Request, Result } from "./worker";

const MOST_MEGABYTES = 30;
const MOST_MEGAPIXELS = 64;
/** How PNG, JPEG, WebP and GIF files begin, once their bytes are read as text. */
const SIGNATURE = /^(\uFFFDPNG|\uFFFD{3}|RIFF.{1,4}WEBP|GIF8)/s;

let worker: Worker | undefined;

/** Get ready for a picture that is likely to come. */
export function prepare(): void {
  if (!worker) start().postMessage("rehearse" satisfies Request);
}

/** The signal must be aborted before another call is made. */
export async function readImage(blob: Blob, hints: Hints, signal: AbortSignal): Promise<Result> {
  start();
  await checkSize(blob);
  signal.throwIfAborted();
  const reader = start();
  return new Promise<Result>((resolve, reject) => {
    const fail = (error: unknown) => {
      stop();
      reject(error);
    };
    signal.onabort = () => fail(signal.reason);
    reader.onerror = () => fail(new ReadingError({ kind: "download", isPdf: false }));
    reader.onmessage = ({ data }: MessageEvent<Reply>) =>
      "failure" in data ? fail(new ReadingError(data.failure)) : resolve(data);
    reader.postMessage({ blob, hints } satisfies Request);
  }).finally(() => {
    signal.onabort = null;
  });
}

function start(): Worker {
  worker ??= Object.assign(watchedWorker(assetUrl("picture/worker.js")), {
    onerror: stop,
  });
  return worker;
}

function stop(): void {
  worker?.terminate();
  worker = undefined;
}

async function checkSize(blob: Blob): Promise<void> {
  checkMegabytes(blob, MOST_MEGABYTES, false);
  const { naturalWidth: width, naturalHeight: height } = await loadHeader(blob).catch(async () => {
    const isPicture = SIGNATURE.test(await blob.slice(0, 12).text().catch(String));
    throw new ReadingError(
      isPicture ? { kind: "damaged", isPdf: false } : { kind: "not-a-picture" },
    );
  });
  if (width * height > MOST_MEGAPIXELS * 1e6) {
    throw new ReadingError({ kind: "too-many-megapixels", width, height, limit: MOST_MEGAPIXELS });
  }
}

/** An image that is never shown tells its size without being unpacked. */
function loadHeader(blob: Blob): Promise<HTMLImageElement> {
  const image = new Image();
  return new Promise<HTMLImageElement>((resolve, reject) => {
    image.onload = () => resolve(image);
    image.onerror = reject;
    image.src = URL.createObjectURL(blob);
  }).finally(() => URL.revokeObjectURL(image.src));
}
