/** The grid as read: the picture with its answers, doubtful tiles and likely misreadings. */

import { box, button, element } from "../src/ui/dom.js";
import { drawCapsule, drawTrail } from "./answers.js";
import { Stage } from "./stage.js";
import { TileInputs } from "./tile-inputs.js";
import { sidesOf } from "./vision/view.js";

/**
 * @typedef {import("./vision/read.js").Grid & {bank: string[]}} Grid
 * @typedef {{word: string, cell: number[], letter: string}} Near
 *   A bank word that would be on the grid if the cell held the letter.
 * @typedef {{paths: {cells: number[][], colour: string}[], straight?: boolean, near?: Near[]}} Answers
 */

export class Review {
  #grid;
  #stage;
  #inputs;
  #pitch;
  #note = element("p", { className: "picture-note", ariaLive: "polite" });
  #near = element("ul", { className: "picture-near", ariaLabel: "Likely misreadings" });

  /**
   * @param {ImageBitmap} bitmap
   * @param {Grid} grid
   * @param {{onChange: () => void, onAdjust: () => void}} handlers
   */
  constructor(bitmap, grid, { onChange, onAdjust }) {
    const { width, height } = sidesOf(grid.corners);
    this.#grid = grid;
    this.#pitch = Math.min(width / grid.columns, height / grid.rows);
    this.#stage = new Stage(bitmap, grid.corners, 0.2 * this.#pitch);
    this.#stage.root.style.setProperty("--across", String(this.#stage.span / this.#pitch));
    this.#inputs = new TileInputs(this.#stage, grid.tiles, () => {
      this.#describe();
      onChange();
    });
    this.title = `${grid.rows} × ${grid.columns}`;
    this.isSmall = grid.rows * grid.columns <= 50;
    this.parts = [
      box("picture-scroll", this.#stage.root),
      box("picture-row picture-foot", this.#note, button("Adjust grid", onAdjust, "quiet")),
      this.#near,
    ];
    this.#describe();
    this.showAnswers({ paths: [] });
  }

  /** @param {Answers} answers */
  showAnswers({ paths, straight, near = [] }) {
    const pen = this.#stage.repaint();
    const tileAt = (/** @type {number[]} */ [row, column]) => this.#grid.tiles[row]?.[column];
    for (const { cells, colour } of paths) {
      const points = cells.map(tileAt);
      if (points.length === 0 || !points.every(Boolean)) continue;
      (straight ? drawCapsule : drawTrail)(pen, points, colour, this.#pitch);
    }
    const shown = near.filter(({ cell }) => tileAt(cell));
    this.#inputs.suspect(shown.map(({ cell }) => tileAt(cell)));
    this.#near.replaceChildren(...shown.map((miss) => this.#offer(miss, tileAt(miss.cell))));
    this.#near.hidden = shown.length === 0;
  }

  /** @type {(near: Near, tile: import("./vision/tiles.js").Tile) => HTMLElement} */
  #offer({ word, cell: [row, column], letter }, tile) {
    const capital = letter.toUpperCase();
    const claim = ` fits if the ${tile.text} in row ${row + 1}, column ${column + 1} is ${capital}.`;
    const fix = button(`Make it ${capital}`, () => {
      this.#inputs.focus(tile);
      this.#inputs.set(tile, capital);
    });
    const sentence = element("p", {}, element("strong", {}, word), claim);
    return element("li", { className: "picture-row" }, sentence, fix);
  }

  #describe() {
    const count = this.#inputs.doubtful().length;
    const doubts = count === 1 ? "1 tile is doubtful." : `${count} tiles are doubtful.`;
    this.#note.textContent = count
      ? `${doubts} Tap and type to fix, or Enter to keep.`
      : "Tap a tile and type to change it; a space makes a hole.";
  }
}
