/** Correcting a board tile by tile: which tile is chosen, and what keys do to it. */

import { signal } from "@preact/signals";
import type { Cell } from "../../generated/bridge";
import { moved } from "../board/viewport";
import { t } from "../language/messages";
import { isOnPath } from "../state/matches";
import { setTyping } from "../state/notices";
import { correctPuzzle, isBlank, link, puzzle } from "../state/puzzle";
import { setTile, tileFor, tiles } from "../state/tiles";
import { toast } from "../ui/Toasts";

export class Caret {
  readonly #cell = signal<Cell | undefined>(undefined);
  /** The board before any correction, for when every tile is erased. */
  #untouched = "";
  /** What was typed last, unless the caret has been moved since. */
  #last: "letter" | "qu" | "last tile" | undefined;

  constructor(private readonly onAllErased: () => void) {}

  get cell(): Cell | undefined {
    return this.#cell.value;
  }

  /** What the chosen tile holds. */
  get tile(): string {
    return (this.cell && tiles.value?.[this.cell[0]]?.[this.cell[1]]) ?? "";
  }

  moveTo(cell: Cell): void {
    if (!this.cell) this.#untouched = link.peek().board;
    this.#cell.value = cell;
    this.#last = undefined;
  }

  move(step: { x: number; y: number }): void {
    const rows = tiles.peek();
    if (this.cell && rows) this.moveTo(moved(this.cell, step, rows));
  }

  hide(): void {
    this.#cell.value = undefined;
  }

  type(key: string): void {
    const [cell, last] = [this.cell, this.#last];
    this.#last = "letter";
    if (!cell || (last === "qu" && /u/i.test(key))) return;
    if (key === "/") return void (cell[1] > 0 && this.move({ x: -cell[1], y: 1 }));
    if (last === "last tile") {
      this.#last = last;
      return toast(t("That was the last tile. For more, add a row."));
    }
    const tile = ". ".includes(key) ? "" : tileFor(key);
    const wasDoubtful = isOnPath(puzzle.peek().doubts ?? [], cell);
    this.put(tile);
    const next = (wasDoubtful && puzzle.peek().doubts?.[0]) || after(cell, 1);
    if (this.cell && next) this.#cell.value = next;
    this.#last = tile === "Qu" ? "qu" : next ? "letter" : "last tile";
  }

  erase(): void {
    if (!this.cell) return;
    // Straight after a letter, Backspace takes that letter back, and not the one under the caret.
    const isBehind = this.#last ? this.#last !== "last tile" : !this.tile;
    this.moveTo((isBehind && after(this.cell, -1)) || this.cell);
    this.put("");
  }

  put(tile: string): void {
    if (!this.cell) return;
    setTyping(true);
    setTile(this.cell, tile);
    if (!isBlank.peek()) return;
    // Erasing every tile starts another puzzle, and Back finds the old one whole.
    correctPuzzle({ board: this.#untouched });
    this.onAllErased();
  }

  /** Accept the chosen tile as it was read. True if there was another doubtful one to go on to. */
  goToNextDoubt(): boolean {
    if (puzzle.peek().doubts?.length) this.put(this.tile);
    const doubt = this.cell && puzzle.peek().doubts?.[0];
    if (doubt) this.moveTo(doubt);
    return Boolean(doubt);
  }
}

/** In reading order. */
export function after([row, column]: Cell, step: 1 | -1): Cell | undefined {
  const rows = tiles.peek() ?? [[]];
  const [width, place] = [rows[0].length, row * rows[0].length + column + step];
  return place >= 0 && place < rows.length * width
    ? [Math.floor(place / width), place % width]
    : undefined;
}
