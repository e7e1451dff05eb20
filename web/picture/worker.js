/** Decodes and reads pictures, off the main thread. */

import { toGrey } from "./vision/grey.js";
import { loadNetwork } from "./vision/network.js";
import { readPicture } from "./vision/read.js";

/** More pixels than this along a side make no letter clearer. */
const LONGEST_SIDE = 3000;

/**
 * @typedef {import("./vision/frames.js").Frame} Frame
 * @typedef {{blob: Blob, frame?: Frame, model: string, kernel: string}} Request
 * @typedef {{bitmap: ImageBitmap, grid: ReturnType<typeof readPicture>}} Result
 * @typedef {Result | {failure: "download" | "decode" | "read"}} Reply
 */

/** @type {import("./vision/network.js").Network | undefined} */
let network;

addEventListener("message", async (event) => {
  const reply = await answer(event.data);
  postMessage(reply, { transfer: "bitmap" in reply ? [reply.bitmap] : [] });
});

/** @type {(request: Request) => Promise<Reply>} */
async function answer({ blob, frame, model, kernel }) {
  const [files, canvas] = await Promise.all([
    network ? undefined : Promise.all([model, kernel].map(download)).catch(() => undefined),
    decode(blob).catch(() => undefined),
  ]);
  if (!canvas) return { failure: "decode" };
  try {
    network ??= files && (await loadNetwork(files[0], files[1]));
    if (!network) return { failure: "download" };
    const grey = toGrey(canvas.getImageData(0, 0, canvas.canvas.width, canvas.canvas.height));
    const grid = readPicture(network, grey, frame);
    return { grid, bitmap: canvas.canvas.transferToImageBitmap() };
  } catch (error) {
    console.error(error);
    return { failure: "read" };
  }
}

/** @param {string} url */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.arrayBuffer();
}

/**
 * The browser applies the camera's orientation and converts CMYK.
 * @param {Blob} blob
 */
async function decode(blob) {
  const bitmap = await createImageBitmap(blob);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("No canvas");
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context;
}
