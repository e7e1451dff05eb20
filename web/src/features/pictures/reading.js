/** One reading at a time, of a picture or a PDF, which stops when it is no longer wanted. */

import { MOST_PAGES_SEARCHED, ReadingError, readFile } from "../../pictures/read";
import { catalogue } from "../../state/games.js";
import { readingPicture } from "../../state/notices.js";
import { language, ownBoard } from "../../state/puzzle.js";

/**
 * @typedef {import("../../../picture/frames/frame.js").Frame} Frame
 * @typedef {import("../../state/pictures.js").Picture} Picture
 * @typedef {Omit<Picture, "grid"> & Partial<Picture>} Opened A picture, in which no grid may be found.
 */

let job = new AbortController();

// A slow picture must not replace a board that was entered meanwhile.
let boardAtStart = ownBoard.peek();
ownBoard.subscribe((board) => board === boardAtStart || cancel());

export function cancel() {
  job.abort();
  readingPicture.value = false;
}

/**
 * Gives nothing if it failed, or was overtaken.
 * @param {Blob} file
 * @param {{page?: number, frame?: Frame}} choices of the user's
 * @param {(error: Error) => void} onError
 * @returns {Promise<Opened | undefined>}
 */
export async function read(file, choices, onError) {
  job.abort();
  job = new AbortController();
  const { signal } = job;
  boardAtStart = ownBoard.peek();
  readingPicture.value = true;
  const picture = await open(file, choices, signal).catch((error) => {
    if (!signal.aborted) onError(worded(error));
    return undefined;
  });
  if (signal.aborted) return undefined;
  readingPicture.value = false;
  return picture;
}

/** @type {(file: Blob, choices: {page?: number, frame?: Frame}, signal: AbortSignal) => Promise<Opened>} */
async function open(file, { page, frame }, signal) {
  const { alphabet } = catalogue.languages.find(({ code }) => code === language.peek()) ?? {};
  const hints = { alphabet, frame, sizes: catalogue.games.map(({ size }) => size) };
  return readFile(file, { ...hints, page }, signal);
}

/** @param {Error} error */
const worded = (error) =>
  error instanceof ReadingError
    ? new Error(sentenceFor(error.failure), { cause: error.failure.kind })
    : error;

/** @param {import("../../pictures/read").Failure} failure */
function sentenceFor(failure) {
  switch (failure.kind) {
    case "download":
      return `The ${failure.isPdf ? "PDF" : "picture"} reader could not be loaded. Check the connection and try again.`;
    case "damaged":
      return `That ${failure.isPdf ? "PDF" : "picture"} is damaged, or did not download whole. Try to get it again.`;
    case "too-many-megabytes":
      return failure.isPdf
        ? `That PDF is ${failure.megabytes} MB, and the limit is ${failure.limit} MB.`
        : `That file is ${failure.megabytes} MB, and a picture may be ${failure.limit} MB at most.`;
    case "too-many-megapixels":
      return `That picture is ${failure.width} × ${failure.height} pixels, and the limit is ${failure.limit} megapixels.`;
    case "not-a-picture":
      return "That file is not a picture that this browser can open. Use a PNG, JPEG or WebP file.";
    case "locked":
      return "That PDF is locked with a password. Open it elsewhere, and give a screenshot of it.";
    case "crashed":
      return "The picture reader failed in this browser. Try a smaller picture, or type the board.";
  }
}

/** Where a grid was looked for, in words. @param {Opened} picture @param {number} [chosen] page */
export function searched({ page }, chosen) {
  if (!page) return "in that picture";
  if (chosen) return `on page ${chosen}`;
  const part = page.count > MOST_PAGES_SEARCHED ? `the first ${MOST_PAGES_SEARCHED} pages of ` : "";
  return `in ${part}that PDF`;
}
