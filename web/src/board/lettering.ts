/** Letters and small print on the board. It is in pixels, as browsers round the tiny fonts that cell units need. */

import type { Palette } from "./palette";
import type { Badge, Cell, Scene } from "./scene";

/** Where the board's corner is on the canvas, and a cell's size, in the canvas's own pixels. */
export interface Frame {
  x: number;
  y: number;
  cell: number;
}

const FONT = 'Inter, system-ui, -apple-system, "Segoe UI", sans-serif';
// By the characters on a tile, so that they fit inside a path's disc.
const SHRINKING = [1, 1, 0.8, 0.62];

export class Lettering {
  #pen;
  #frame;
  #palette;
  #fontSize = 0;

  constructor(pen: CanvasRenderingContext2D, frame: Frame, palette: Palette) {
    this.#pen = pen;
    this.#frame = frame;
    this.#palette = palette;
    pen.textAlign = "center";
  }

  /** `cells` are those in view, and `inks` what trails call for, by cell. */
  onTiles(
    { rows, search, picture, badges = [], blanks = [] }: Scene,
    cells: Cell[],
    inks: Map<string, string>,
  ) {
    const size = search === "paths" ? 0.4 : 0.48;
    const filled = new Map(blanks.map(({ cell, letter }) => [String(cell), letter]));
    const shown = picture ? [] : badges;
    const spent = new Set(shown.filter(({ uses }) => uses === 0).map(({ cell }) => String(cell)));
    for (const cell of cells) {
      const [tile, key] = [rows[cell[0]][cell[1]], String(cell)];
      const letter = tile === "?" && filled.get(key);
      const text = letter ? `${letter}?` : tile?.replace(/\p{L}+/gu, asPrinted);
      const ink = inks.get(key) ?? (spent.has(key) ? this.#palette.faint : this.#palette.ink);
      if (text) this.#write(text, cell, size * (SHRINKING[text.length] ?? 0.55), ink);
    }
    const inView = new Set(shown.length ? cells.map(String) : []);
    for (const badge of shown) if (inView.has(String(badge.cell))) this.#badge(badge);
  }

  /** What each tile was read as, in its corner. */
  besidePicture({ rows }: Scene, cells: Cell[]) {
    const { accent, onTrail } = this.#palette;
    const size = this.#frame.cell < 48 * devicePixelRatio ? 0.34 : 0.2;
    const shift = 0.48 - 0.6 * size;
    for (const [row, column] of cells) {
      const tile = rows[row][column];
      if (tile) this.#label(tile, [row + shift, column + shift], size, accent, onTrail);
    }
  }

  #badge({ cell: [row, column], bonus, value, starts, uses }: Badge) {
    const { bonuses, accent, muted } = this.#palette;
    if (bonus) this.#label(bonus, [row - 0.405, column - 0.25], 0.14, bonuses[bonus], "#fff");
    if (value !== undefined) this.#write(`${value}`, [row - 0.32, column + 0.31], 0.14, muted);
    if (starts) this.#write(`${starts}`, [row + 0.31, column - 0.23], 0.17, accent);
    if (uses) this.#write(`${uses}`, [row + 0.31, column + 0.23], 0.17, muted);
  }

  /** Text on a rounded patch. */
  #label(text: string, at: Cell, size: number, colour: string, ink: string) {
    const [pen, { cell }, [x, y]] = [this.#pen, this.#frame, this.#centreOf(at)];
    const [width, height] = [(0.55 + 0.85 * text.length) * size * cell, 1.35 * size * cell];
    pen.beginPath();
    pen.roundRect(x - width / 2, y - height / 2, width, height, cell);
    pen.fillStyle = colour;
    pen.fill();
    this.#write(text, at, size, ink);
  }

  #write(text: string, at: Cell, size: number, ink: string) {
    const [pen, { cell }, [x, y]] = [this.#pen, this.#frame, this.#centreOf(at)];
    if (size !== this.#fontSize) pen.font = `600 ${size * cell}px ${FONT}`;
    this.#fontSize = size;
    pen.fillStyle = ink;
    pen.fillText(text, x, y + 0.36 * size * cell, 0.52 * cell);
  }

  #centreOf([row, column]: Cell) {
    const { x, y, cell } = this.#frame;
    return [x + (column + 0.5) * cell, y + (row + 0.5) * cell];
  }
}

/** As on a die: Qu, and not QU. */
const asPrinted = (letters: string) => letters[0] + letters.slice(1).toLowerCase();
