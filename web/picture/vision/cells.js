/** A second, closer look: given a frame, read each of its cells. */

import { findBlobs } from "./blobs.js";
import {
  centroid,
  indexPoints,
  inside,
  leftOf,
  minus,
  offCentre,
  sizeOf,
  topOf,
  union,
} from "./geometry.js";
import { Eye } from "./glyphs.js";
import { mayBeLetter } from "./letters.js";
import { unnest } from "./marks.js";
import { normOf } from "./norm.js";
import { best, range } from "./numbers.js";
import { isSettled, readCell } from "./verdict.js";
import { viewOfGrid } from "./view.js";

/**
 * @typedef {import("./geometry.js").Box} Box
 * @typedef {import("./glyphs.js").Mark} Mark
 * @typedef {import("./glyphs.js").Spot} Spot
 * @typedef {import("./glyphs.js").Style} Style
 * @typedef {Box & {row: number, column: number, blobs: Spot[], marks: Mark[], lead?: Mark}} Cell
 *   `lead` is the mark most like a letter, before the grid's style is known.
 * @typedef {import("./norm.js").Norm} Norm
 */

/**
 * @param {import("./network.js").Network} network
 * @param {import("./grey.js").Grey} picture
 * @param {import("./frames.js").Frame} frame
 * @returns {{tiles: import("./tiles.js").Tile[][], style: Style} | undefined}
 */
export function readCells(network, picture, frame) {
  const view = viewOfGrid(picture, frame);
  const eye = new Eye(network, view.grey);
  const cells = layOut(view.grid, frame, findBlobs(view.grey));
  lookInto(cells, eye, (cell) => cell.blobs.filter((blob) => isCentral(blob, cell)).slice(0, 5));
  for (const cell of cells) cell.lead = leadOf(cell);
  const leads = cells.flatMap(({ lead }) => lead ?? []);
  if (leads.length < cells.length / 4) return undefined;
  const norm = normOf(leads, eye, cells.length);
  recentre(cells);
  lookInto(cells, eye, (cell) => joinedSpots(cell, norm));
  lookInto(cells, eye, (cell) => (isSettled(cell, eye, norm) ? [] : vagueSpots(cell, norm)));
  const tiles = cells.map((cell) => {
    const { x, y } = cell.lead ?? cell;
    return { ...readCell(cell, eye, norm), ...view.toPicture(x, y) };
  });
  const { rows, columns } = frame;
  const byRow = range(rows).map((row) => tiles.slice(row * columns, (row + 1) * columns));
  return { tiles: byRow, style: norm.style };
}

/** @type {(grid: Box, frame: import("./frames.js").Frame, blobs: import("./blobs.js").Blob[]) => Cell[]} */
function layOut(grid, { rows, columns }, blobs) {
  const [width, height] = [grid.width / columns, grid.height / rows];
  const fitting = blobs.filter((blob) => blob.width < 1.15 * width && blob.height < 1.1 * height);
  const near = indexPoints(fitting);
  return range(rows * columns).map((index) => {
    const [row, column] = [Math.floor(index / columns), index % columns];
    const [x, y] = [leftOf(grid) + (column + 0.5) * width, topOf(grid) + (row + 0.5) * height];
    const box = { x, y, width, height };
    const within = near(box, sizeOf(box))
      .filter((blob) => offCentre(blob, box) < 0.5 && mayBeLetter(blob))
      .sort((a, b) => b.contrast * sizeOf(b) - a.contrast * sizeOf(a));
    return { ...box, row, column, blobs: within, marks: [] };
  });
}

/** @type {(spot: Spot, cell: Cell) => boolean} */
const isCentral = (spot, cell) => offCentre(spot, cell) < 0.4 && sizeOf(spot) > 0.1 * cell.height;

/**
 * Add to each cell's marks. All cells go to the network together, to fill its batches.
 * @type {(cells: Cell[], eye: Eye, spotsOf: (cell: Cell) => Spot[]) => void}
 */
function lookInto(cells, eye, spotsOf) {
  const spots = cells.flatMap((cell) => spotsOf(cell).map((spot) => ({ ...spot, cell })));
  for (const mark of eye.look(spots)) mark.cell.marks.push(mark);
}

/** @param {Cell} cell */
function leadOf(cell) {
  const letters = unnest(cell.marks.filter(({ letterness }) => letterness > 0.6));
  return best(letters, (mark) => mark.letterness ** 3 * sizeOf(mark) * (1 - offCentre(mark, cell)));
}

/**
 * Move each cell to where its neighbours' letters put it, since paper bends.
 * @param {Cell[]} cells
 */
function recentre(cells) {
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

/**
 * Qu, Ñ and a letter cut by glare or a swipe's trail are each several blobs.
 * @type {(cell: Cell, norm: Norm) => Spot[]}
 */
function joinedSpots(cell, { size, polarities }) {
  return polarities.flatMap((light) => {
    const parts = cell.blobs
      .filter((blob) => blob.light === light && sizeOf(blob) < 1.5 * size)
      .slice(0, 4);
    const pairs = parts.flatMap((a, index) => parts.slice(0, index).map((b) => [a, b]));
    return pairs
      .filter(([a, b]) => Math.max(inside(a, b), inside(b, a)) < 0.7)
      .map((pair) => ({ ...union(pair), light }))
      .filter((spot) => offCentre(spot, cell) < 0.2 && sizeOf(spot) < 2.3 * size);
  });
}

/** @type {(cell: Cell, norm: Norm) => Spot[]} */
function vagueSpots(cell, { size, polarities }) {
  const { x, y } = cell;
  return polarities.flatMap((light) =>
    [1, 1.2].map((by) => ({ x, y, width: size * by, height: size * by, light, vague: true })),
  );
}
