/** The grids of letters among a page's glyphs. */

import { best, cut, mean, median, ratio, share, steps } from "../../maths/numbers";
import { isRuler } from "../grid/rulers";
import type { Glyph } from "./glyphs";
import { gap, joined, linesOf, middle } from "./text";

const LETTER = /^([\p{L}\p{N}]\p{M}*|Qu|QU)$/u;
const FILLER = /^[-.·•_*+#=■□]?$/u; // What a key or a shape has where there is no letter.
const LEAST = { spaced: 3, packed: 6, fill: 0.4 };

/** `x` and `y` are its centre. A hole has no text. */
interface Cell {
  text: string;
  x: number;
  y: number;
}

interface Pitch {
  x: number;
  y: number;
}

export interface TextGrid {
  cells: Cell[][];
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export function findGrids(glyphs: Glyph[]): TextGrid[] {
  const bySize = [...glyphs].sort((a, b) => a.size - b.size);
  const words = cut(bySize, (a, b) => b.size > 1.02 * a.size).map((sameSize) =>
    linesOf(sameSize).flatMap((line) => cut(line, (a, b) => gap(a, b) > 0.12)),
  );
  const spaced = words
    .map((some) => some.map((word) => joined(word)).filter(({ text }) => LETTER.test(text)))
    .flatMap((letters) => gridsOf(letters, glyphs))
    .filter(({ cells }) => isPuzzle(cells, LEAST.spaced));
  // Rows typed with no spaces differ from a list of words only in being many, and of one length.
  const packed = words
    .map((some) => some.filter((word) => word.length >= LEAST.packed).flat())
    .flatMap((letters) => gridsOf(letters, glyphs))
    .filter(({ cells }) => isPuzzle(cells, LEAST.packed) && isFull(cells));
  const grids = [...spaced, ...packed];
  // Beside a real grid, a small one is a few words of the bank that happen to line up.
  return grids.filter((grid) => grids.every((other) => lettersIn(grid) > lettersIn(other) / 4));
}

export const lettersIn = ({ cells }: TextGrid): number =>
  cells.flat().filter(({ text }) => text).length;

export const isFull = (cells: Cell[][]): boolean => cells.flat().every(({ text }) => text);

export const covers = ({ left, right, top, bottom }: TextGrid, glyph: Glyph): boolean =>
  middle(glyph) > left && middle(glyph) < right && centreY(glyph) > top && centreY(glyph) < bottom;

export const isReadable = (text: string): boolean => /^[\p{L}\p{M}\p{N}]+$/u.test(text);

const centreY = ({ y, size }: Glyph): number => y - 0.35 * size;

function isPuzzle(cells: Cell[][], leastSide: number) {
  if (cells.length < leastSide || cells[0].length < leastSide) return false;
  const rows = new Set(cells.map((row) => row.map(({ text }) => text).join()));
  if (rows.size < cells.length / 2) return false;
  if (isFull(cells)) return share(cells.flat(), ({ text }) => isReadable(text)) > 0.9;
  // A list in widely spaced type is flush on the left, and has no holes but at the ends of its lines.
  const isList = cells.every((row) => /^x+ *$/.test(row.map((c) => (c.text ? "x" : " ")).join("")));
  return !isList && share(cells.flat(), ({ text }) => /\p{L}/u.test(text)) >= LEAST.fill;
}

/** `letters` are of one size, and `glyphs` are all that the page has. */
function gridsOf(letters: Glyph[], glyphs: Glyph[]) {
  const lines = linesOf(letters).filter((line) => line.length >= LEAST.spaced);
  if (lines.length < LEAST.spaced) return [];
  const x = median(lines.flatMap((line) => steps(line.map(middle))));
  const drop = (letter: Glyph) => {
    const below = lines.find((line) => line.some((other) => isUnder(letter, other, x)));
    return below ? [below[0].y - letter.y] : [];
  };
  const pitch = {
    x,
    y: median(lines.flatMap((line) => [line[1], line[line.length - 2]].flatMap(drop))),
  };
  return patches(letters, pitch).flatMap((patch) => {
    const cells = trimmed(arranged(linesOf(patch), pitch, glyphs));
    return cells[0]?.length ? [bounded(cells, pitch)] : [];
  });
}

const isUnder = (letter: Glyph, other: Glyph, pitch: number): boolean =>
  other.y > letter.y + letter.size / 2 && Math.abs(middle(other) - middle(letter)) < pitch;

/** Groups of letters that touch, side by side or corner to corner. */
function patches(letters: Glyph[], pitch: Pitch) {
  const touch = (a: Glyph, b: Glyph): boolean => {
    const rows = Math.abs(a.y - b.y) / pitch.y;
    const isNear = Math.abs(middle(a) - middle(b)) < 1.5 * pitch.x;
    return isNear && (rows < 0.25 || Math.abs(rows - 1) < 0.25);
  };
  const left = new Set(letters);
  const found = [];
  for (const first of left) {
    const patch = [first];
    left.delete(first);
    for (const letter of patch) {
      for (const other of left) if (touch(letter, other) && left.delete(other)) patch.push(other);
    }
    if (patch.length >= LEAST.spaced ** 2) found.push(patch);
  }
  return found;
}

/**
 * Rows in columns if they have any, or else as they come: the columns of a proportional font drift.
 * A title in spaced capitals may have joined at either end.
 */
function arranged(rows: Glyph[][], pitch: Pitch, glyphs: Glyph[]): Cell[][] {
  for (const some of [rows, rows.slice(1), rows.slice(0, -1), rows.slice(1, -1)]) {
    const columns = columnsOf(some, pitch.x);
    if (columns) return some.map(([first]) => rowOf(first, columns, pitch.x, glyphs));
    if (some.every((row) => row.length === some[0].length)) {
      return some.map((row) => row.map((g) => ({ text: g.text, x: middle(g), y: centreY(g) })));
    }
  }
  return [];
}

/** The middle of each column, if the letters keep to columns. */
function columnsOf(rows: Glyph[][], pitch: number) {
  const across = rows.flatMap((row) => row.map(middle)).sort((a, b) => a - b);
  const columns = cut(across, (a, b) => b - a > 0.35 * pitch);
  const areNarrow = columns.every((column) => column[column.length - 1] - column[0] < 0.5 * pitch);
  const middles = columns.map(mean);
  return areNarrow && steps(middles).every((step) => ratio(step, pitch) < 1.4) ? middles : null;
}

/**
 * Looks at all the glyphs again, for wide letters that touched their neighbours and for pairs.
 * `letter` is any one of the row's.
 */
function rowOf(letter: Glyph, columns: number[], pitch: number, glyphs: Glyph[]): Cell[] {
  const line = glyphs
    .filter(({ y, size }) => Math.abs(y - letter.y) < 0.3 * size && ratio(size, letter.size) < 1.4)
    .sort((a, b) => a.left - b.left);
  return columns.map((x) => {
    const inside = line.filter((glyph) => Math.abs(middle(glyph) - x) < pitch / 2);
    const text = inside.map(({ text }) => text).join("");
    return { text: FILLER.test(text) ? "" : text, x, y: centreY(letter) };
  });
}

/** Without edges that number the rows or columns, or that spoil a full rectangle. */
function trimmed(cells: Cell[][]) {
  let rest = cells;
  for (let side = 0; side < 4 && rest[0]?.length > 1 && rest.length > 1; side++) {
    rest = quarterTurn(isRuler(rest[0]) ? rest.slice(1) : rest);
  }
  for (let side = 0; side < 4 && rest[0]?.length > 1 && rest.length > 1; side++) {
    rest = quarterTurn(!isFull([rest[0]]) && isFull(rest.slice(1)) ? rest.slice(1) : rest);
  }
  return rest;
}

const quarterTurn = (cells: Cell[][]): Cell[][] =>
  cells[0].map((_, column) => cells.map((row) => row[column]).reverse());

function bounded(cells: Cell[][], pitch: Pitch): TextGrid {
  const all = cells.flat();
  return {
    cells,
    left: best(all, ({ x }) => -x).x - pitch.x / 2,
    right: best(all, ({ x }) => x).x + pitch.x / 2,
    top: all[0].y - pitch.y / 2,
    bottom: all[all.length - 1].y + pitch.y / 2,
  };
}
