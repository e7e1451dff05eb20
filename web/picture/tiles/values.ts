/** The points printed in a corner of each of a game's tiles. */

import { type Box, centroid, minus, offCentre, union } from "../../maths/geometry";
import { best, median, ratio } from "../../maths/numbers";
import { likeliest } from "../letters/guesses";
import type { Mark, Ocr } from "../letters/ocr";
import { type Blob, distinct } from "../pixels/blobs";
import { type Cell, inOnePlace, offsetOf } from "./cells";
import type { Font } from "./font";
import type { Tile } from "./tile";

const DIGITS = {
  ...Object.fromEntries([..."123456789"].map((digit) => [digit, digit])),
  ...{ O: "0", o: "0", I: "1", l: "1" },
};
/** What a bonus multiplies its tile's letter by. */
const FACTORS = new Map([
  ["DL", 2],
  ["TL", 3],
]);

/** The number on each tile where it is clear, if most tiles have one in the same place. */
export function findValues(
  cells: Cell[],
  ocr: Ocr,
  font: Font,
): Map<Cell, Box & { value: number }> {
  const spots = cells.flatMap((cell) => smallBlobs(cell, font).map((blob) => ({ ...blob, cell })));
  const digits = ocr.look(spots).flatMap((mark) => {
    const whole = asDigit(mark, ocr);
    const isWide = mark.width > mark.height && whole.chance < 0.5;
    return isWide ? ocr.look(halvesOf(mark)).map((half) => asDigit(half, ocr)) : whole;
  });
  const sure = digits.filter(({ chance }) => chance > 0.9);
  const placed = inOnePlace(sure, ({ height }) => 0.6 * height);
  if (new Set(placed.map(({ cell }) => cell)).size < 0.5 * cells.length) return new Map();
  const offset = centroid(placed.map(offsetOf));
  const height = median(placed.map((digit) => digit.height));
  const inPlace = digits.filter((digit) => {
    const { x, y } = minus(offsetOf(digit), offset);
    const isLevel = Math.abs(y) < 0.4 * height && ratio(digit.height, height) < 1.3;
    return isLevel && Math.abs(x) < 1.3 * height;
  });
  return new Map(
    cells.flatMap((cell) => {
      const near = inPlace.filter((digit) => digit.cell === cell);
      const { light } = best(near, ({ chance, contrast }) => chance * contrast) ?? {};
      const own = near.filter((digit) => digit.light === light).sort((a, b) => a.x - b.x);
      const value = Number(own.map(({ digit }) => digit).join(""));
      return value && own.length < 3 && own.every(({ chance }) => chance > 0.9)
        ? [[cell, { ...union(own), value }]]
        : [];
    }),
  );
}

export function asDigit<T extends Mark>(mark: T, ocr: Ocr): T & { digit: string; chance: number } {
  const [digit, chance] = likeliest(ocr.alphabet.signs(mark, DIGITS));
  return { ...mark, digit, chance };
}

/** Two digits that touch are nearly always a 1 and a wider one. */
const halvesOf = <T extends Blob>(blob: T): T[] => [
  { ...blob, x: blob.x - 0.29 * blob.width, width: 0.42 * blob.width },
  { ...blob, x: blob.x + 0.22 * blob.width, width: 0.56 * blob.width },
];

/** The blobs of a digit's size around a cell's letter. */
function smallBlobs(cell: Cell, font: Font): Blob[] {
  const small = cell.blobs
    .filter(({ height }) => height > 0.07 * cell.height && height < 0.6 * font.height)
    .filter((blob) => blob.width < 1.8 * blob.height && offCentre(blob, cell) > 0.25);
  return distinct(small).slice(0, 6);
}

/** The points of each tile whose printed values agree. */
export function valuesByTile(tiles: Tile[][]) {
  // Some games print a value already multiplied by its letter bonus, so only a value that the
  // bonus does not divide is certainly the letter's own.
  const printed = tiles.flat().filter(({ value, bonus, doubtful }) => {
    const factor = FACTORS.get(bonus ?? "");
    return value && !doubtful && (!factor || value % factor);
  });
  const agreed = printed.filter(({ text, value }) =>
    printed.every((other) => other.text !== text || other.value === value),
  );
  // Squaredle's numbers count words, and so differ between tiles of one letter.
  if (agreed.length < 0.7 * printed.length) return {};
  return Object.fromEntries(agreed.map(({ text, value }) => [text, Number(value)]));
}
