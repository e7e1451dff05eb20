/** An unseen text box over each tile, so that a tap brings up the keyboard and a key fixes it. */

import { ARROWS, element } from "../src/ui/dom.js";
import { HOLE } from "./vision/tiles.js";

/** @typedef {import("./vision/tiles.js").Tile} Tile */

export class TileInputs {
  #tiles;
  #onChange;
  /** @type {Map<Tile, {box: HTMLElement, input: HTMLInputElement, place: string}>} */
  #controls = new Map();

  /**
   * @param {import("./stage.js").Stage} stage
   * @param {Tile[][]} tiles
   * @param {() => void} onChange
   */
  constructor(stage, tiles, onChange) {
    this.#tiles = tiles;
    this.#onChange = onChange;
    for (const [row, line] of tiles.entries()) {
      for (const [column, tile] of line.entries()) {
        const box = this.#addControl(tile, row, column);
        stage.place(box, tile);
        stage.root.append(box);
      }
    }
    this.#makeTabStop(this.doubtful()[0] ?? tiles[0][0]);
  }

  doubtful() {
    return this.#tiles.flat().filter(({ doubtful }) => doubtful);
  }

  /** @type {(tile: Tile, text: string) => void} */
  set(tile, text) {
    if (text !== tile.text) this.#controls.get(tile)?.box.classList.add("changed");
    Object.assign(tile, { text, doubtful: false });
    this.#show(tile);
    this.#onChange();
  }

  /** @param {Tile[]} suspects tiles that the bank suggests are misread */
  suspect(suspects) {
    for (const [tile, { box }] of this.#controls) {
      box.classList.toggle("suspect", suspects.includes(tile));
    }
  }

  /** @param {Tile | undefined} tile */
  focus(tile) {
    if (tile) this.#controls.get(tile)?.input.focus();
  }

  /** @type {(tile: Tile, row: number, column: number) => HTMLElement} */
  #addControl(tile, row, column) {
    const input = element("input", { tabIndex: -1, autocomplete: "off", spellcheck: false });
    input.onfocus = () => this.#makeTabStop(tile);
    input.oninput = (event) => {
      const { isComposing, data } = /** @type {InputEvent} */ (event);
      // Android composes even plain letters; a dead key's accent must wait for its letter.
      if (!isComposing || /^[a-z]$/i.test(data ?? "")) this.#type(tile, data ?? "");
    };
    input.addEventListener("compositionend", ({ data }) => this.#type(tile, data));
    input.onkeydown = (event) => this.#press(event, row, column);
    const box = element("span", { className: "picture-tile" }, input);
    this.#controls.set(tile, { box, input, place: `Row ${row + 1}, column ${column + 1}` });
    this.#show(tile);
    return box;
  }

  /** @type {(tile: Tile, typed: string) => void} */
  #type(tile, typed) {
    const key = typed.normalize().match(/[\p{L}.? ]\p{M}*$/u)?.[0];
    if (!key) return this.#show(tile);
    const wasDoubtful = tile.doubtful;
    // A capital of two letters, such as ß's, would be a different tile.
    const capital = key.toUpperCase().length === key.length ? key.toUpperCase() : key;
    this.set(tile, key === " " ? HOLE : capital);
    if (wasDoubtful) this.focus(this.doubtful()[0]);
  }

  /** @type {(event: KeyboardEvent, row: number, column: number) => void} */
  #press(event, row, column) {
    const [tile, step] = [this.#tiles[row][column], ARROWS[event.key]];
    if (step) {
      this.focus(this.#tiles[row + step.y]?.[column + step.x]);
    } else if (event.key === "Enter") {
      this.set(tile, tile.text);
      this.focus(this.doubtful()[0]);
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {Tile} tile */
  #show(tile) {
    const control = this.#controls.get(tile);
    if (!control) return;
    control.input.value = control.box.dataset.text = tile.text;
    control.input.ariaLabel = tile.doubtful ? `${control.place}, doubtful` : control.place;
    control.box.classList.toggle("doubtful", tile.doubtful);
  }

  /** @param {Tile} stop */
  #makeTabStop(stop) {
    for (const [tile, { input }] of this.#controls) input.tabIndex = tile === stop ? 0 : -1;
  }
}
