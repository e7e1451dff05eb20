/** The lengths of Wend's words, which it shows under the board as rows of small squares. */

import { type Box, gapBetween } from "../../maths/geometry";
import { cut, ratio, sum } from "../../maths/numbers";
import { mappingOf } from "../frames/frame";
import { distinct, findBlobs } from "../pixels/blobs";
import { type Grey, warp } from "../pixels/grey";
import { type Grid, HOLE, shareOf } from "../tiles/tile";

/** The pixels to a cell at which the squares are looked for. */
const PITCH = 64;
const SHORTEST_WORD = 3;

/** Given only if they add up to the number of tiles, which nothing else is likely to do. */
export function readLengths(picture: Grey, grid: Grid): number[] | undefined {
  const { rows, columns, tiles } = grid;
  if (rows !== columns || rows < 5 || rows > 8 || shareOf(grid, HOLE) === 0) return undefined;
  const toPicture = mappingOf(grid);
  const toBelow = (x: number, y: number) => toPicture(x / PITCH - 0.5, y / PITCH + rows);
  const below = warp(picture, toBelow, PITCH * (columns + 1), PITCH * rows);
  const squares = findBlobs(below).filter(
    ({ width, height, fill }) =>
      ratio(width, height) < 1.2 && fill > 0.6 && width > 0.15 * PITCH && width < PITCH,
  );
  const count = tiles.flat().filter(({ text }) => text !== HOLE).length;
  return [...new Set(squares.map(({ width }) => width))]
    .map((side) =>
      runsOf(distinct(squares.filter(({ width }) => Math.abs(width - side) < 1 + 0.08 * side))),
    )
    .find((lengths) => lengths.length > 1 && sum(lengths) === count);
}

function runsOf(squares: Box[]): number[] {
  const lines = cut(
    squares.toSorted((a, b) => a.y - b.y),
    (a, b) => b.y - a.y > a.height / 2,
  );
  return lines
    .flatMap((line) =>
      cut(
        line.toSorted((a, b) => a.x - b.x),
        (a, b) => gapBetween(a, b) > a.width / 2,
      ),
    )
    .map(({ length }) => length)
    .filter((length) => length >= SHORTEST_WORD);
}
