/** A straightened grid's cells, and the marks in each that may be its letter. */

import {
  type Box,
  centroid,
  distance,
  indexPoints,
  inside,
  leftOf,
  minus,
  offCentre,
  sizeOf,
  topOf,
  union,
} from "../../maths/geometry";
import { best, range, ratio } from "../../maths/numbers";
import type { Frame } from "../frames/frame";
import { mayBeLetter } from "../letters/find-letters";
import { isStroke, unnest } from "../letters/nesting";
import type { Mark, Ocr, Spot } from "../letters/ocr";
import type { Blob } from "../pixels/blobs";
import type { Font } from "./font";

const MOST_LOOKS = 5;

/** `lead` is the mark most like a letter, before the grid's font is known. */
export interface Cell extends Box {
  blobs: Blob[];
  marks: Mark[];
  lead?: Mark;
}

export function cellsOf(grid: Box, { rows, columns }: Frame, blobs: Blob[]): Cell[] {
  const [width, height] = [grid.width / columns, grid.height / rows];
  const fitting = blobs.filter((blob) => blob.width < 1.15 * width && blob.height < 1.1 * height);
  const near = indexPoints(fitting);
  return range(rows * columns).map((index) => {
    const [row, column] = [Math.floor(index / columns), index % columns];
    const [x, y] = [leftOf(grid) + (column + 0.5) * width, topOf(grid) + (row + 0.5) * height];
    const box = { x, y, width, height };
    const within = near(box, sizeOf(box))
      .filter((blob) => inside({ ...blob, width: 1, height: 1 }, box) > 0.5)
      .sort((a, b) => b.contrast * sizeOf(b) - a.contrast * sizeOf(a));
    return { ...box, blobs: within, marks: [] };
  });
}

/** Find each cell's lead, among its blobs as they are. */
export function findLeads(cells: Cell[], ocr: Ocr): Mark[] {
  lookInto(cells, ocr, (cell) => centralBlobs(cell).slice(0, 1));
  lookInto(cells, ocr, furtherBlobs);
  for (const cell of cells) cell.lead = leadOf(cell);
  return cells.flatMap(({ lead }) => lead ?? []);
}

/**
 * With the font known, look at blobs together, and where that settles nothing, at the cell's middle.
 */
export function lookAgain(
  cells: Cell[],
  ocr: Ocr,
  font: Font,
  isSettled: (cell: Cell) => boolean,
): void {
  recentre(cells);
  lookInto(cells, ocr, (cell) => joinedSpots(cell, font));
  lookInto(cells, ocr, (cell) => (isSettled(cell) ? [] : vagueSpots(cell, font)));
  for (const cell of cells) shareAccent(cell);
}

/** The blobs that may be a letter or part of one: not its tile, nor a faint glow around it. */
function letterBlobs(cell: Cell) {
  const blobs = cell.blobs
    .filter((blob) => offCentre(blob, cell) < 0.5 && mayBeLetter(blob))
    .filter(({ width, height }) => width < 0.9 * cell.width || height < 0.9 * cell.height);
  const strong = blobs.filter(
    (blob) => offCentre(blob, cell) < 0.2 && sizeOf(blob) > 0.25 * cell.height,
  );
  const isGlow = (blob: Blob) =>
    strong.some(
      (other) =>
        other.contrast > 4 * blob.contrast &&
        inside(other, blob) > 0.5 &&
        sizeOf(blob) > 1.3 * sizeOf(other),
    );
  return blobs.filter((blob) => !isGlow(blob));
}

const centralBlobs = (cell: Cell) =>
  letterBlobs(cell).filter(
    (blob) => offCentre(blob, cell) < 0.4 && sizeOf(blob) > 0.1 * cell.height,
  );

/** Once a clear letter is seen, only what it may be a part of is worth a look. */
function furtherBlobs(cell: Cell) {
  const clear = cell.marks.find((mark) => mark.letterness > 0.98 && !isStroke(mark));
  const further = centralBlobs(cell).slice(1, MOST_LOOKS);
  return further.filter((blob) => !clear || inside(blob, clear) < 0.8);
}

/** Add to each cell's marks. All cells go to the network together, to fill its batches. */
function lookInto(cells: Cell[], ocr: Ocr, spotsOf: (cell: Cell) => Spot[]): void {
  const spots = cells.flatMap((cell) => spotsOf(cell).map((spot) => ({ ...spot, cell })));
  for (const mark of ocr.look(spots)) mark.cell.marks.push(mark);
}

function leadOf(cell: Cell) {
  const letters = unnest(cell.marks.filter(({ letterness }) => letterness > 0.6));
  return best(letters, (mark) => mark.letterness ** 3 * sizeOf(mark) * (1 - offCentre(mark, cell)));
}

/**
 * A close look cuts off a letter's accent, so the clear look that saw most of one speaks for all.
 */
function shareAccent({ marks }: Cell) {
  const clear = marks.filter(({ letterness }) => letterness > 0.9);
  const { accents } = best(clear, ({ accents: [none] }) => -none) ?? {};
  if (accents) for (const mark of marks) mark.accents = accents;
}

/** Move each cell to where its neighbours' letters put it, since paper bends. */
function recentre(cells: Cell[]) {
  const shifts = cells.flatMap((cell) =>
    cell.lead ? { x: cell.x, y: cell.y, by: minus(cell.lead, cell) } : [],
  );
  const near = indexPoints(shifts);
  for (const cell of cells) {
    const around = near(cell, 1.5 * sizeOf(cell)).map(({ by }) => by);
    const shift = centroid([{ x: 0, y: 0 }, ...around]);
    Object.assign(cell, { x: cell.x + shift.x, y: cell.y + shift.y });
  }
}

/** Qu, Ñ and a letter cut by glare or a swipe's trail are each several blobs. */
function joinedSpots(cell: Cell, { size, polarities }: Font): Spot[] {
  return polarities.flatMap((light) => {
    const parts = letterBlobs(cell)
      .filter((blob) => blob.light === light && sizeOf(blob) < 1.5 * size)
      .slice(0, 4);
    const pairs = parts.flatMap((a, index) => parts.slice(0, index).map((b) => [a, b]));
    return pairs
      .filter(([a, b]) => Math.max(inside(a, b), inside(b, a)) < 0.7 && isInLine(a, b))
      .filter(([a, b]) => ratio(a.contrast, b.contrast) < 7)
      .map((pair) => ({ ...union(pair), light }))
      .filter((spot) => offCentre(spot, cell) < 0.2 && sizeOf(spot) < 2.3 * size);
  });
}

function vagueSpots(cell: Cell, { size, polarities }: Font): Spot[] {
  // A window shows only what is in its middle, and a stem may stand to one side.
  const [x, y] = [cell.lead && isStroke(cell.lead) ? cell.lead.x : cell.x, cell.y];
  return polarities.flatMap((light) =>
    [1, 1.2].map((by) => ({ x, y, width: size * by, height: size * by, light, vague: true })),
  );
}

/**
 * A letter's parts lie side by side or one over the other, where a tile's number is off a corner.
 */
const isInLine = (a: Box, b: Box): boolean =>
  Math.abs(a.x - b.x) < Math.max(a.width, b.width) / 2 ||
  Math.abs(a.y - b.y) < Math.max(a.height, b.height) / 2;

/** Where a mark is on its tile. */
export const offsetOf = (mark: Box & { cell: Cell }) => minus(mark, mark.cell);

/**
 * A game prints its badges, and its values, at one place on each tile. Gives the marks at the
 * commonest place of those that are sure.
 */
export function inOnePlace<T extends Box & { cell: Cell; chance: number }>(
  marks: T[],
  reachOf: (mark: T) => number,
): T[] {
  const groups = marks
    .filter(({ chance }) => chance > 0.9)
    .map((mark) =>
      marks.filter((other) => distance(offsetOf(other), offsetOf(mark)) < reachOf(mark)),
    );
  return best(groups, ({ length }) => length) ?? [];
}
