/** The text around a grid, where its bank or a game's own remarks may be. */

import { type Box, inside, type Point } from "../../maths/geometry";
import { sidesOf } from "../frames/frame";
import { viewOfPage } from "../frames/straighten";
import type { Ocr } from "../letters/ocr";
import { type Line, readLines } from "../letters/text-lines";
import { countSure, type Grid } from "../tiles/tile";

/** With cells of this many pixels, a bank's letters are large enough. */
const PITCH = 90;

export interface Surroundings {
  /** Looks at the straightened page, in which the lines lie. */
  ocr: Ocr;
  lines: Line[];
  /** Whether the picture's edge may have cut off some of a line's text. */
  isCut: (line: Box) => boolean;
}

/** Gives nothing for a small game's board: its player should not wait for what is not there. */
export function readSurroundings(page: Ocr, grid: Grid): Surroundings | undefined {
  const { corners, rows, tiles } = grid;
  const isLikeGame = grid.isTiled || tiles.flat().some(({ value, bonus }) => value || bonus);
  if (grid.isLoose || countSure(grid) <= (isLikeGame ? 25 : 11)) return undefined;
  const view = viewOfPage(page.grey, corners, (PITCH * rows) / sidesOf(corners).height);
  const [ocr, tallest] = [page.on(view.grey), (1.5 * view.grid.height) / rows];
  const lines = readLines(ocr, (blob) => blob.height < tallest && inside(blob, view.grid) < 0.5);
  const isOutside = ({ x, y }: Point) =>
    x < 0 || y < 0 || x > page.grey.width || y > page.grey.height;
  const isCut = ({ x, y, width, height }: Box) =>
    [-1, 1].some((side) =>
      [
        view.toPicture(x + side * (width / 2 + 0.2 * height), y),
        view.toPicture(x, y + side * 0.55 * height),
      ].some(isOutside),
    );
  return { ocr, lines, isCut };
}
