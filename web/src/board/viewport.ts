/** Which part of the board is in view, in CSS pixels. */

import type { Point } from "../../maths/geometry";
import { clamp } from "../../maths/numbers";
import type { Cell } from "./scene";

/** In cells and their fractions, with the cells' centres on whole numbers. */
export type Place = [row: number, column: number];

interface Sizes {
  width: number;
  height: number;
  rows: number;
  columns: number;
}

const LARGEST_CELL = 132;
const SMALLEST_UNZOOMED = 24; // A board with smaller cells than this can be zoomed.
const LARGEST_ZOOMED = 56;
const SMALLEST_READABLE = 13;
const UNDER_BUTTONS = 28; // The last columns can be drawn clear of the zoom buttons.

export class Viewport {
  x = 0;
  y = 0;
  cell = 1;
  #fitted = 1;
  /** Whether the latest zoom was `reveal`'s, and not the user's. */
  #steppedIn = false;
  #sizes = { width: 0, height: 0, rows: 0, columns: 0 };

  get zoomable() {
    return this.#fitted < SMALLEST_UNZOOMED;
  }

  /** Another board is shown whole. One that is zoomed keeps its zoom, and what is in the middle. */
  resize(sizes: Sizes) {
    const [old, wasZoomed] = [this.#sizes, this.cell > this.#fitted];
    if (JSON.stringify(sizes) === JSON.stringify(old)) return;
    this.#sizes = sizes;
    this.#fitted = Math.min(LARGEST_CELL, sizes.width / sizes.columns, sizes.height / sizes.rows);
    const isSameBoard = sizes.rows === old.rows && sizes.columns === old.columns;
    if (isSameBoard && wasZoomed && this.zoomable && this.cell > this.#fitted) {
      this.pan((sizes.width - old.width) / 2, (sizes.height - old.height) / 2);
    } else {
      this.zoom(0);
    }
  }

  /** A factor of 0 shows the whole board. */
  zoom(factor: number, x = this.#sizes.width / 2, y = this.#sizes.height / 2) {
    const largest = this.zoomable ? LARGEST_ZOOMED : this.#fitted;
    const cell = clamp(this.cell * factor, this.#fitted, largest);
    const growth = cell / this.cell || 1;
    this.cell = cell || 1;
    this.#steppedIn = false;
    this.pan((x - this.x) * (1 - growth), (y - this.y) * (1 - growth));
  }

  pan(right: number, down: number) {
    const { width, height, rows, columns } = this.#sizes;
    const held = (start: number, spare: number, slack: number) =>
      spare > -1 ? spare / 2 : clamp(start, spare - slack, 0);
    this.x = held(this.x + right, width - columns * this.cell, UNDER_BUTTONS);
    this.y = held(this.y + down, height - rows * this.cell, 0);
  }

  /** Bring these cells into view, large enough to read. */
  reveal(cells: Cell[]) {
    const { width, height } = this.#sizes;
    const [ys, xs] = [0, 1].map((axis) => cells.map((cell) => cell[axis]));
    const [top, bottom] = [Math.min(...ys), Math.max(...ys) + 1];
    const [left, right] = [Math.min(...xs), Math.max(...xs) + 1];
    if (this.cell < SMALLEST_READABLE) {
      const wanted = Math.min(SMALLEST_UNZOOMED, width / (right - left), height / (bottom - top));
      this.zoom(wanted / this.cell);
      this.#steppedIn = true;
    }
    const shift = (start: number, from: number, to: number, extent: number) =>
      start + from * this.cell >= 0 && start + to * this.cell <= extent
        ? 0
        : (extent - (from + to) * this.cell) / 2 - start;
    this.pan(shift(this.x, left, right, width), shift(this.y, top, bottom, height));
  }

  /** Undo the zoom that `reveal` made. */
  stepBack() {
    if (this.#steppedIn) this.zoom(0);
  }

  placeOf({ x, y }: Point): Place {
    return [(y - this.y) / this.cell - 0.5, (x - this.x) / this.cell - 0.5];
  }

  cellAt(x: number, y: number): Cell | null {
    const [row, column] = [y - this.y, x - this.x].map((offset) => Math.floor(offset / this.cell));
    const { rows, columns } = this.#sizes;
    return row >= 0 && row < rows && column >= 0 && column < columns ? [row, column] : null;
  }
}

/** One step on, but not off the board. */
export const moved = ([row, column]: Cell, step: Point, rows: unknown[][]): Cell => [
  clamp(row + step.y, 0, rows.length - 1),
  clamp(column + step.x, 0, rows[0].length - 1),
];
