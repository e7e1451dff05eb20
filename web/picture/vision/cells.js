/** A second, closer look: given a frame, read each of its cells. */

import { findBlobs } from "./blobs.js";
import { centroid, indexPoints, inside, leftOf, minus, sizeOf, topOf, union } from "./geometry.js";
import { Eye, likeliest } from "./glyphs.js";
import { mayBeLetter } from "./letters.js";
import { best, mean, median, range, ratio, share, sum } from "./numbers.js";
import { HOLE, toTile } from "./tiles.js";
import { viewOfGrid } from "./view.js";

/**
 * @typedef {import("./geometry.js").Box} Box
 * @typedef {import("./glyphs.js").Mark} Mark
 * @typedef {import("./glyphs.js").Spot} Spot
 * @typedef {import("./glyphs.js").Style} Style
 * @typedef {Box & {row: number, column: number, blobs: Spot[], marks: Mark[], lead?: Mark}} Cell
 *   `lead` is the mark most like a letter, before the grid's style is known.
 * @typedef {{size: number, height: number, spread: number, polarities: boolean[], style: Style}} Norm
 *   What the grid's letters are usually like.
 */

/** @type {Style[]} */
const STYLES = [
  ...range(4).flatMap((turn) => [false, true].map((lower) => ({ lower, turns: [turn] }))),
  { lower: false, turns: range(4) },
];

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

/**
 * How far a point is from a cell's middle, in cells.
 * @type {(point: import("./geometry.js").Point, cell: Box) => number}
 */
const offCentre = ({ x, y }, cell) =>
  Math.hypot((x - cell.x) / cell.width, (y - cell.y) / cell.height);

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
  const letters = cell.marks.filter(({ letterness }) => letterness > 0.6);
  return best(letters, (mark) => mark.letterness ** 3 * sizeOf(mark) * (1 - offCentre(mark, cell)));
}

/** @type {(leads: Mark[], eye: Eye, cellCount: number) => Norm} */
function normOf(leads, eye, cellCount) {
  const lightShare = share(leads, ({ light }) => light);
  return {
    size: median(leads.map(sizeOf)),
    height: median(leads.map(({ height }) => height)),
    spread: median(leads.map((mark) => eye.spread(mark))),
    polarities: [false, true].filter((light) => (light ? lightShare : 1 - lightShare) > 0.08),
    // Only games have tiles of two letters, and no game's board is larger than 7 × 7.
    style: { ...styleOf(leads, eye), pairs: cellCount < 50 },
  };
}

/**
 * Case and turn are chosen once for the grid: alone, a p is a turned d, and N a turned Z.
 * @type {(marks: Mark[], eye: Eye) => Style}
 */
export function styleOf(marks, eye) {
  const some = marks.filter((_, index) => index % Math.ceil(marks.length / 80) === 0);
  return best(STYLES, (style) => {
    const chances = some.map((mark) => sum([...eye.guesses(mark, style).values()]));
    // Dice explain any turn, so they must do clearly better; so must a picture on its side.
    const handicap = style.turns.length > 1 ? 0.3 : style.turns[0] > 0 ? 0.1 : 0;
    return (
      mean(chances.map((chance) => Math.log(chance + 0.01))) - handicap - (style.lower ? 0.02 : 0)
    );
  });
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

/** @type {(cell: Cell, eye: Eye, norm: Norm) => boolean} */
function isSettled(cell, eye, norm) {
  const { guesses, support } = weigh(cell, eye, norm);
  return support > 0.7 && likeliest(guesses)[1] > 0.97;
}

/**
 * Pool a cell's marks. `support` says how far any one of them is a letter of the right size.
 * @type {(cell: Cell, eye: Eye, norm: Norm) => {guesses: import("./glyphs.js").Guesses, support: number}}
 */
function weigh(cell, eye, norm) {
  const votes = cell.marks.map((mark) => {
    const guesses = eye.guesses(mark, norm.style);
    const [text, chance] = likeliest(guesses);
    return { mark, guesses, chance, text, fit: fitOf(mark, text, cell, norm) };
  });
  const pooled = new Map();
  let [total, support] = [1e-9, 0];
  for (const { mark, guesses, chance, fit } of votes) {
    const wholes = votes.filter((other) => encloses(other.mark, mark));
    const weight = fit * (1 - Math.max(0, ...wholes.map((whole) => whole.chance * whole.fit)));
    for (const [text, value] of guesses) pooled.set(text, (pooled.get(text) ?? 0) + weight * value);
    total += weight * sum([...guesses.values()]);
    support = Math.max(support, fit * chance);
  }
  return { guesses: new Map([...pooled].map(([text, value]) => [text, value / total])), support };
}

/** @type {(outer: Mark, inner: Mark) => boolean} */
const encloses = (outer, inner) =>
  !outer.vague && !inner.vague && inside(inner, outer) > 0.85 && inside(outer, inner) < 0.7;

/**
 * How well a mark's place and size suit the letter of a cell, from 0 to 1.
 * @type {(mark: Mark, text: string, cell: Cell, norm: Norm) => number}
 */
function fitOf(mark, text, cell, { size, height, style }) {
  if (mark.vague) return 0.6;
  const own =
    style.turns.length > 1 || style.turns[0] % 2 ? sizeOf(mark) / size : mark.height / height;
  const shorter = Math.min(mark.width, mark.height) / size;
  const allowed =
    style.lower || text.length > 1 ? 1.5 : "QJÑ".includes(text) && own > 1 ? 1.4 : 1.18;
  const misfit = Math.max(0, ratio(text.length > 1 ? shorter : own, 1) - allowed) / 0.2;
  const astray = Math.max(0, offCentre(mark, cell) - 0.18) / 0.15;
  return Math.exp(-(misfit ** 2) - astray ** 2);
}

/** @type {(cell: Cell, eye: Eye, norm: Norm) => import("./tiles.js").Reading} */
function readCell(cell, eye, norm) {
  const { guesses, support } = weigh(cell, eye, norm);
  const middle = { ...cell, width: norm.size, height: norm.size, light: false };
  const inked = eye.spread(middle) > 0.35 * norm.spread;
  if (support < 0.3 && !inked) return { text: HOLE, doubtful: false, guesses: new Map() };
  return toTile(guesses, support);
}
