/** From a file, whether a picture or a PDF, to what it shows. */

import { readPages } from "../../picture/pdf/pages";
import type { Findings, Hints } from "../../picture/read";
import { isPdf, withPdf } from "./pdf";
import { readImage } from "./reader";

export { MOST_PAGES_SEARCHED } from "../../picture/pdf/pages";
export { type Failure, ReadingError } from "./failure";
export { prepare } from "./reader";
export type { Findings, Hints };

export interface Reading {
  /** The picture, or the drawn page of a PDF. */
  blob: Blob;
  bitmap: ImageBitmap;
  /** In the bitmap's pixels; missing if no grid was found. */
  grid?: Findings;
  pdf?: Blob;
  page?: { number: number; count: number };
}

/**
 * Reads one `page` of a PDF, or else the first that holds a puzzle. Rejects with a `ReadingError`,
 * or with the signal's reason. Abort one call before making another.
 */
export async function readFile(
  file: Blob,
  { page, ...hints }: Hints & { page?: number },
  signal: AbortSignal,
): Promise<Reading> {
  if (!(await isPdf(file))) return { ...(await readImage(file, hints, signal)), blob: file };
  return withPdf(file, async (pages) => {
    const look = async (drawn: Blob) => (await readImage(drawn, hints, signal)).grid;
    const { number, grid, blob } = await readPages(pages, look, page);
    const bitmap = await createImageBitmap(blob);
    return { blob, bitmap, grid, pdf: file, page: { number, count: pages.count } };
  });
}
