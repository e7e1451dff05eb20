/** Decodes and reads pictures, off the main thread. */

import { loadNetwork } from "../../picture/letters/network";
import { toGrey } from "../../picture/pixels/grey";
import { type Findings, type Hints, readPicture } from "../../picture/read";
import { download } from "../runtime/downloads";
import { relayDownloads } from "../runtime/progress";
import type { Failure } from "./failure";

/** More pixels than this along a side make no letter clearer. */
const LONGEST_SIDE = 3000;

interface Job {
  blob: Blob;
  hints: Hints;
}
export type Request = Job | "rehearse";

export interface Result {
  bitmap: ImageBitmap;
  grid?: Findings;
}
export type Reply = Result | { failure: Failure };

/** Gives nothing if the files cannot be fetched. */
function load() {
  return Promise.all([download("picture/glyphs.bin"), download("picture/convolve.wasm")]).then(
    ([model, kernel]) => loadNetwork(model.buffer, kernel),
    () => undefined,
  );
}

relayDownloads();
let loading = load();

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  if (data === "rehearse") return rehearse();
  const reply = await answer(data);
  postMessage(reply, { transfer: "bitmap" in reply ? [reply.bitmap] : [] });
});

async function answer({ blob, hints }: Job): Promise<Reply> {
  const canvas = await decode(blob).catch(() => undefined);
  if (!canvas) return { failure: { kind: "damaged", isPdf: false } };
  try {
    const network = await loading;
    if (!network) return { failure: { kind: "download", isPdf: false } };
    const grid = readPicture(network, greyOf(canvas), hints);
    return { grid, bitmap: canvas.canvas.transferToImageBitmap() };
  } catch (error) {
    console.error(error);
    return { failure: { kind: "crashed" } };
  }
}

/** Code runs twice as fast once the browser has seen it run, so read a made-up board. */
async function rehearse() {
  const pen = blankCanvas(720, 1280);
  pen.font = "bold 80px sans-serif";
  for (const [index, letter] of [..."WORDTRAILSEARCHN"].entries()) {
    pen.fillText(letter, 90 + 160 * (index % 4), 400 + 160 * (index >> 2));
  }
  const network = await loading;
  if (network) readPicture(network, greyOf(pen), { sizes: [[4, 4]] });
  else loading = load(); // The connection may be back before the picture comes.
}

const greyOf = (context: OffscreenCanvasRenderingContext2D) =>
  toGrey(context.getImageData(0, 0, context.canvas.width, context.canvas.height));

function blankCanvas(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("No canvas");
  return context;
}

/** The browser applies the camera's orientation and converts CMYK. */
async function decode(blob: Blob) {
  const bitmap = await createImageBitmap(blob);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const context = blankCanvas(width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context;
}
