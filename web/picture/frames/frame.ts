/** A frame says where a grid lies in the picture. */

import {
  cornersOf,
  distance,
  fitPerspective,
  type Mapping,
  type Point,
} from "../../maths/geometry";
import { median, quantile, range } from "../../maths/numbers";

/** The outer corners, clockwise from the top left. */
export interface Frame {
  corners: Point[];
  rows: number;
  columns: number;
}

/** A letter whose cell is known. */
interface LetterInCell {
  row: number;
  column: number;
  mark: Point;
}

/** From cells across and down, counted from the top left corner, to the picture. */
export const mappingOf = ({ corners, rows, columns }: Frame): Mapping =>
  fitPerspective(cornersOf(columns, rows), corners);

/** From a column and a row to where its letter should be. */
export function fitLetters(letters: LetterInCell[]): Mapping {
  const cells = letters.map(({ row, column }) => ({ x: column, y: row }));
  const marks = letters.map(({ mark }) => mark);
  return fitPerspective(cells, marks);
}

export function frameBetween(
  toPicture: Mapping,
  left: number,
  top: number,
  right: number,
  bottom: number,
): Frame {
  const [rows, columns] = [bottom - top, right - left];
  const corners = cornersOf(columns, rows).map(({ x, y }) => toPicture(left + x, top + y));
  return { corners, rows, columns };
}

/** The frame as seen by a reader whose letters are turned some quarters clockwise. */
export function turned({ corners, rows, columns }: Frame, quarters: number): Frame {
  const size = quarters % 2 ? { rows: columns, columns: rows } : { rows, columns };
  return { ...size, corners: range(4).map((index) => corners[(index + quarters) % 4]) };
}

export function sidesOf([a, b, c, d]: Frame["corners"]) {
  return {
    width: (distance(a, b) + distance(d, c)) / 2,
    height: (distance(a, d) + distance(b, c)) / 2,
  };
}

/** How far a letter is from where the `fitted` ones put it, in pixels. */
export function missUnder(fitted: LetterInCell[]): (letter: LetterInCell) => number {
  const toPicture = fitLetters(fitted);
  return ({ row, column, mark }) => distance(toPicture(column, row), mark);
}

/**
 * How far a letter usually is from its place, in pixels, judged by those that keep to theirs best.
 */
export function scatterOf(letters: LetterInCell[]) {
  const roughMiss = missUnder(letters);
  const most = quantile(letters.map(roughMiss), 0.75);
  return median(letters.map(missUnder(letters.filter((letter) => roughMiss(letter) <= most))));
}
