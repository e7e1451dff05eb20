/** What can be done with a picture: start a puzzle from it, turn its pages, and mark its grid anew. */

import { t } from "../../language/messages";
import { MOST_PAGES_SEARCHED, type Reading } from "../../pictures/read";
import { reloadIfRedeployed } from "../../runtime/offline";
import { refuse } from "../../state/notices";
import { notePuzzle, puzzle } from "../../state/puzzle";
import { savedPuzzles } from "../../state/saved";
import { forgetPicture, savedPicture } from "../../storage/pictures";
import { newId } from "../../storage/records";
import { toast } from "../../ui/Toasts";
import { offerOtherPages } from "../gridless";
import { squaredUp } from "./drawing";
import { markGrid } from "./Marking";
import { read } from "./reading";
import { correctFrom, startFrom } from "./starting";

export { prepare } from "../../pictures/read";
export { drawTile } from "./drawing";

/** `pdf` names the file, so that a page turned back to is the puzzle that it was. */
export async function readPuzzle(file: Blob, page?: number, pdf = newId()): Promise<void> {
  const retry = {
    label: t("Retry"),
    run: () => reloadIfRedeployed().then(() => readPuzzle(file, page, pdf)),
  };
  await read(
    file,
    { page },
    {
      onFailure: (text, canRetry) => refuse(text, canRetry ? retry : undefined),
      async onRead(picture, signal) {
        if (picture.grid) return startFrom({ ...picture, grid: picture.grid }, pdf, signal);
        const mark = () => markGrid(picture, (marked, signal) => startFrom(marked, pdf, signal));
        refuse(noGridText(picture, page), { label: t("Mark the grid"), run: mark });
        offerOtherPages(picture.pdf, picture.page && { ...picture.page, file: pdf });
      },
    },
  );
}

export async function turnTo(page: number, name?: string, file?: Blob): Promise<void> {
  const pdf = file ?? (await current())?.pdf;
  if (pdf) await readPuzzle(pdf, page, name);
}

/** The picture's grid, to be shown in place of the tiles, if it has as many `rows,columns`. */
export async function backdropOf(size: string): Promise<CanvasImageSource | undefined> {
  const picture = await current();
  if (picture && `${picture.grid.rows},${picture.grid.columns}` === size) return squaredUp(picture);
  if (picture) toast(t("The board is no longer the size of the picture's grid."));
  return undefined;
}

export async function adjustGrid(): Promise<void> {
  const old = await current();
  if (old) markGrid(old, async (picture) => correctFrom(picture, old.grid));
}

export function removePicture(): void {
  const id = puzzle.peek().picture;
  notePuzzle({ picture: undefined, page: undefined, doubts: undefined, doubtfulWords: undefined });
  if (id && !savedPuzzles().some(({ picture }) => picture === id)) forgetPicture(id);
}

async function current() {
  const id = puzzle.peek().picture;
  const picture = await savedPicture(id ?? "");
  if (id !== puzzle.peek().picture) return null;
  if (picture) return picture;
  removePicture();
  toast(t("This puzzle's picture is no longer on the device."));
  return null;
}

function noGridText({ page }: Reading, chosen?: number): string {
  if (!page) return t("No grid of letters was found in that picture.");
  if (chosen) return t("No grid of letters was found on page {page}.", { page: chosen });
  if (page.count <= MOST_PAGES_SEARCHED) return t("No grid of letters was found in that PDF.");
  return t("No grid of letters was found up to page {page} of that PDF. Choose a later page.", {
    page: MOST_PAGES_SEARCHED,
  });
}
