/** A new board while it is typed on the tiles: a run of keys, and the shape that it is shown in. */

import type { Cell, Rows } from "../../generated/bridge";
import { capacityOf, type Shape } from "../state/games";
import { tileFor } from "../state/tiles";

export interface LaidOut {
  /** A tile that is still to be typed is empty, and a hole is null. */
  rows: Rows;
  /** Where the next letter goes. */
  next?: Cell;
  isFull: boolean;
}

export const rectangle = (height: number, width: number): Shape =>
  Array(height).fill("X".repeat(width)).join("/");

export const sizeOf = (shape: Shape): Cell => [shape.split("/").length, shape.split("/")[0].length];

/** The tiles of each row that has been begun. As in the box, `cat ore` is two rows and `c a t` one. */
export function linesOf(typed: string): (string | null)[][] {
  const isSpaced = /^[^ /\n]{3,} /.test(typed) && !/[/\n]/.test(typed);
  const isQu = tileFor("q") === "Qu";
  const tile = isQu ? /qu?|[^\s\p{M}]\p{M}*/giu : /[^\s\p{M}]\p{M}*/gu;
  const faceOf = (keys: string) => (keys === "." ? null : tileFor(keys.replace(/(?<=q)u/i, "")));
  return typed.split(isSpaced ? / +/ : /[/\n]/).map((line) => (line.match(tile) ?? []).map(faceOf));
}

/** In the first of `shapes` that has room, or else in a square; or in the rows that were typed. */
export function layOut(typed: string, shapes: Shape[]): LaidOut {
  const lines = linesOf(typed);
  if (lines.length > 1) return inRows(lines, sizeOf(shapes[0]));
  const [letters] = lines;
  const side = Math.ceil(Math.sqrt(letters.length));
  const shape = shapes.find((one) => capacityOf(one) >= letters.length) ?? rectangle(side, side);
  const left = [...letters];
  let next: Cell | undefined;
  const rows = shape.split("/").map((line, row) =>
    [...line].map((mark, column) => {
      if (mark !== "X") return null;
      if (left.length) return left.shift() ?? null;
      next ??= [row, column];
      return "";
    }),
  );
  return { rows, next, isFull: !next };
}

function inRows(lines: Rows, [usualHeight, usualWidth]: Cell): LaidOut {
  const width = Math.max(1, ...lines.map((line) => line.length));
  const height = Math.max(lines.length, width === usualWidth ? usualHeight : 0);
  const rows = Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) =>
      column < lines[row]?.length ? lines[row][column] : "",
    ),
  );
  const [row, column] = [lines.length - 1, lines[lines.length - 1].length];
  const isFull = width === usualWidth && lines.length === usualHeight && column === width;
  return { rows, next: [row, Math.min(column, width - 1)], isFull };
}
