/** A second, closer look: given a frame, read each of its cells. */

import { findBlobs } from "./blobs.js";
import { centroid, indexPoints, inside, leftOf, minus, sizeOf, topOf, union } from "./geometry.js";
import { Eye, likeliest, withStem } from "./glyphs.js";
import { isFainter, mayBeLetter, surrounds, unnest } from "./letters.js";
import { best, mean, median, quantile, range, ratio, share, sum } from "./numbers.js";
import { HOLE, toTile } from "./tiles.js";
import { viewOfGrid } from "./view.js";

/**
 * @typedef {import("./geometry.js").Box} Box
 * @typedef {import("./glyphs.js").Mark} Mark
 * @typedef {import("./glyphs.js").Spot} Spot
 * @typedef {import("./glyphs.js").Style} Style
 * @typedef {Box & {row: number, column: number, blobs: Spot[], marks: Mark[], lead?: Mark}} Cell
 *   `lead` is the mark most like a letter, before the grid's style is known.
 * @typedef {{size: number, height: number, tall: number, spread: number, polarities: boolean[], style: Style}} Norm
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
  const letters = unnest(cell.marks.filter(({ letterness }) => letterness > 0.6));
  return best(letters, (mark) => mark.letterness ** 3 * sizeOf(mark) * (1 - offCentre(mark, cell)));
}

/** @type {(leads: Mark[], eye: Eye, cellCount: number) => Norm} */
function normOf(leads, eye, cellCount) {
  const lightShare = share(leads, ({ light }) => light);
  return {
    size: median(leads.map(sizeOf)),
    height: median(leads.map(({ height }) => height)),
    tall: quantile(
      leads.map(({ height }) => height),
      0.85,
    ),
    spread: median(leads.map((mark) => eye.spread(mark))),
    polarities: [false, true].filter((light) => (light ? lightShare : 1 - lightShare) > 0.08),
    style: { ...styleOf(leads, eye), pairs: pairsFor(cellCount) },
  };
}

/**
 * Only games have tiles of two letters, and only the larger Boggle sets have any but Qu.
 * @param {number} cellCount
 */
function pairsFor(cellCount) {
  if (cellCount === 25 || cellCount === 36) return ["Qu", "An", "Er", "He", "In", "Th"];
  return cellCount < 50 ? ["Qu"] : [];
}

/**
 * Case and turn are chosen once for the grid: alone, a p is a turned d, and N a turned Z.
 * @type {(marks: Mark[], eye: Eye) => Style}
 */
export function styleOf(marks, eye) {
  const some = marks.filter((_, index) => index % Math.ceil(marks.length / 80) === 0);
  // On its side, an H is an I with serifs and an N is a Z, so these prove nothing.
  const isAnyWayUp = some.map((mark) => "HINZOXS".includes(eye.name(mark)));
  return best(STYLES, (style) => {
    const chances = some.map((mark, index) =>
      style.turns[0] > 0 && isAnyWayUp[index] ? 1 : sum([...eye.guesses(mark, style).values()]),
    );
    // Dice explain any turn, so they must do clearly better; so must a picture on its side.
    const handicap = style.turns.length > 1 ? 0.3 : style.turns[0] > 0 ? 0.05 : 0;
    return (
      mean(chances.map((chance) => Math.log(Math.min(chance, 0.15) + 0.002))) -
      handicap -
      (style.lower ? 0.02 : 0)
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
  const [text, chance] = likeliest(guesses);
  // A stem may be part of anything, such as an exclamation mark, so it gets a second look.
  return support > 0.7 && chance > 0.97 && text !== "I";
}

/**
 * Pool a cell's marks. `support` says how far any one of them is a letter of the right size.
 * @type {(cell: Cell, eye: Eye, norm: Norm) => {guesses: import("./glyphs.js").Guesses, support: number}}
 */
function weigh(cell, eye, norm) {
  const votes = cell.marks.map((mark) => {
    const seen = eye.guesses(mark, norm.style);
    const guesses =
      norm.style.lower && !mark.vague ? withStem(seen, mark.height / norm.tall) : seen;
    const [text, chance] = likeliest(guesses);
    return { mark, guesses, chance, text, fit: fitOf(mark, text, cell, norm) };
  });
  const pooled = new Map();
  let [total, support] = [1e-9, 0];
  for (const { mark, guesses, chance, fit } of votes) {
    // A piece counts for little beside a whole of the right size, even one that reads poorly.
    const wholes = votes.filter((other) => encloses(other.mark, mark));
    const hidden = wholes.map(
      (whole) => whole.fit * (isFainter(mark, whole.mark) ? 1 : 0.6 + 0.4 * whole.chance),
    );
    const weight = fit * (1 - Math.max(0, ...hidden));
    for (const [text, value] of guesses) pooled.set(text, (pooled.get(text) ?? 0) + weight * value);
    total += weight * sum([...guesses.values()]);
    support = Math.max(support, weight * chance);
  }
  return { guesses: new Map([...pooled].map(([text, value]) => [text, value / total])), support };
}

/** @type {(outer: Mark, inner: Mark) => boolean} */
const encloses = (outer, inner) =>
  !outer.vague &&
  !inner.vague &&
  inside(inner, outer) > 0.85 &&
  inside(outer, inner) < 0.7 &&
  !surrounds(outer, inner);

/**
 * How well a mark's place and size suit the letter of a cell, from 0 to 1.
 * @type {(mark: Mark, text: string, cell: Cell, norm: Norm) => number}
 */
function fitOf(mark, text, cell, { size, height, style, polarities }) {
  if (mark.vague) return 0.6;
  const own =
    style.turns.length > 1 || style.turns[0] % 2 ? sizeOf(mark) / size : mark.height / height;
  const shorter = Math.min(mark.width, mark.height) / size;
  const allowed =
    style.lower || text.length > 1 ? 1.5 : "QJÑ".includes(text) && own > 1 ? 1.4 : 1.18;
  const misfit = Math.max(0, ratio(text.length > 1 ? shorter : own, 1) - allowed) / 0.2;
  const astray = Math.max(0, offCentre(mark, cell) - 0.18) / 0.15;
  return Math.exp(-(misfit ** 2) - astray ** 2) * (polarities.includes(mark.light) ? 1 : 0.5);
}

/** @type {(cell: Cell, eye: Eye, norm: Norm) => import("./tiles.js").Reading} */
function readCell(cell, eye, norm) {
  const { guesses, support } = weigh(cell, eye, norm);
  const middle = { ...cell, width: norm.size, height: norm.size, light: false };
  const strength = eye.spread(middle) / norm.spread;
  // The network sees letters in any faint pattern, so a faded tile must have a proper blob.
  const isFaded = cell.marks.some((mark) => isPlainLetter(mark, cell, eye, norm));
  const isLegible = strength > 0.12 && support > 0.58;
  if (strength < 0.3 && !isFaded && !isLegible)
    return { text: HOLE, doubtful: false, guesses: new Map() };
  const wider = cell.marks.filter(({ vague }) => vague);
  const isNoLetter = wider.length > 0 && wider.every(({ letterness }) => letterness < 0.15);
  return toTile(
    guesses,
    isNoLetter && (support < 0.2 || likeliest(guesses)[0] === "I") ? 0 : support,
  );
}

/** @type {(mark: Mark, cell: Cell, eye: Eye, norm: Norm) => boolean} */
function isPlainLetter(mark, cell, eye, norm) {
  const [text, chance] = likeliest(eye.guesses(mark, norm.style));
  return !mark.vague && chance * fitOf(mark, text, cell, norm) > 0.5;
}
