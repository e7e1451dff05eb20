/** What can be done with a picture: start a puzzle from it, show it, and mark its grid anew. */

import { reloadIfRedeployed } from "../../runtime/offline.js";
import { refuse } from "../../state/notices.js";
import { forgetPicture, savedPicture } from "../../state/pictures.js";
import { annotate, puzzleId } from "../../state/puzzle.js";
import { backdrop } from "../../state/tiles.js";
import { toast } from "../../ui/toast.js";
import { squaredUp } from "./backdrop.js";
import { correctFrom, startFrom } from "./entering.js";
import { markGrid } from "./marking.js";
import { read, searched } from "./reading.js";

export { prepare } from "../../pictures/read";

/** @param {Blob} file a picture or a PDF @param {number} [page] of the PDF, if the user chose one */
export async function readPuzzle(file, page) {
  const retry = async () => {
    await reloadIfRedeployed();
    readPuzzle(file, page);
  };
  const picture = await read(file, { page }, ({ message, cause }) =>
    refuse(message, cause === "download" ? { label: "Retry", run: retry } : undefined),
  );
  if (!picture) return;
  if (picture.grid) return startFrom({ ...picture, grid: picture.grid });
  const remedy = { label: "Mark the grid", run: () => markGrid(picture, startFrom) };
  refuse(`No grid of letters was found ${searched(picture, page)}.`, remedy);
}

/** @param {number} page of the PDF that this puzzle is from */
export async function turnTo(page) {
  const picture = await current();
  if (picture?.pdf) await readPuzzle(picture.pdf, page);
}

/** Show the picture in place of the tiles. */
export async function showPicture() {
  const picture = await current();
  if (picture) backdrop.value = squaredUp(picture.bitmap, picture.grid);
}

export async function adjustGrid() {
  const old = await current();
  if (!old) return;
  markGrid(old, (picture) => {
    correctFrom(picture, old.grid);
    showPicture();
  });
}

export function removePicture() {
  forgetPicture(puzzleId.peek());
  backdrop.value = null;
  annotate({ hasPicture: false, page: undefined, doubts: [] });
}

async function current() {
  const id = puzzleId.peek();
  const picture = await savedPicture(id);
  if (id !== puzzleId.peek()) return null;
  if (picture) return picture;
  removePicture();
  toast("This puzzle's picture is no longer on the device.");
  return null;
}
