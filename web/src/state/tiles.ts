/** The board as tiles, and changing it tile by tile. */

import { batch, computed, signal } from "@preact/signals";
import type { Cell, Rows } from "../../generated/bridge";
import { presume, reading } from "./answer";
import { sameCell } from "./matches";
import { correctPuzzle, game, language, link, puzzle } from "./puzzle";
import type { Puzzle } from "./saved";

/** An empty one is a hole. */
export type Tiles = string[][];

/** The most rows or columns that a field offers. */
export const LONGEST_SIDE = 60;

/** The tiles last written, which Python may not have read yet, and the text that they made. */
const written = signal<{ tiles: Tiles; text: string; game: string } | null>(null);

/** None for a board that has not been, or cannot be, understood. */
export const tiles = computed(() => {
  const last = written.value;
  if (last?.text && last.text === link.value.board && last.game === link.value.game)
    return last.tiles;
  return reading.value?.board?.map((row) => row.map((tile) => tile ?? ""));
});

export function resized(rows: Tiles, [height, width]: number[]): Tiles {
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => rows[row]?.[column] ?? ""),
  );
}

/** Without its slash, a single row would fold into a square. */
export function standardText(rows: Rows): string {
  const lines = rows.map((row) => row.map((tile) => tile || ".").join(" "));
  return rows.flat().some(Boolean) ? lines.join("\n") + (rows.length > 1 ? "" : "/") : "";
}

export function setTiles(rows: Tiles, facts?: Pick<Puzzle, "doubts">): void {
  // A bank that came in the board's text must outlive the rewriting of that text.
  const words = link.peek().words.trim() ? link.peek().words : (reading.peek()?.bank ?? "");
  const text = standardText(rows);
  batch(() => {
    correctPuzzle({ board: text, words }, facts);
    written.value = { tiles: rows, text, game: link.peek().game };
  });
}

export function setTile(cell: Cell, tile: string): void {
  const [rows, [row, column]] = [tiles.peek(), cell];
  const doubts = puzzle.peek().doubts?.filter((other) => !sameCell(other, cell));
  if (rows) setTiles(rows.with(row, rows[row].with(column, tile)), { doubts });
}

/** A letter as a tile shows it. */
export function tileFor(letter: string): string {
  const capital = letter.toLocaleUpperCase(language.peek());
  if (capital === "Q" && (link.peek().q || game.peek().defaults.q) === "qu") return "Qu";
  // A capital of two letters, such as ß's, would be a different tile.
  return capital.length === letter.length ? capital : letter;
}

/** Put a bonus on a tile, or take it off if it is there. */
export function toggleBonus(cell: Cell, bonus: string): void {
  const known = reading.peek()?.options.bonuses ?? [];
  const bonuses = (tiles.peek() ?? []).map((line, row) =>
    line.map((_, column) => {
      const old = known[row]?.[column] ?? null;
      if (!sameCell(cell, [row, column])) return old;
      return old === bonus ? null : bonus;
    }),
  );
  const text = bonuses.map((row) => row.map((name) => name ?? "-").join(" ")).join("/");
  batch(() => {
    correctPuzzle({ bonuses: text });
    presume({ bonuses });
  });
}
