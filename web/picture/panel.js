/** The picture panel: all that the rest of the page knows of reading pictures. */

import { Corners } from "./corners.js";
import { Reader } from "./reader.js";
import { Review } from "./review.js";
import { Shell } from "./shell.js";

const NO_GRID =
  "No grid of letters was found in that picture. If it has one, mark its corners and give its size.";
const NO_LETTERS = "No letters were found between those corners. Check them, and the grid's size.";

/**
 * @typedef {import("./review.js").Grid} Grid
 * @typedef {object} Handlers
 * @property {(text: {board: string, words?: string, corrected?: boolean}) => void} onRead
 *   Called again, with `corrected`, whenever the user changes a tile.
 * @property {(isBusy: boolean) => void} onBusy
 * @property {(message: string) => void} onError
 * @property {() => void} onClose the user has removed the picture
 */

/** @type {(container: HTMLElement, handlers: Handlers) => Panel} */
export const createPicturePanel = (container, handlers) => new Panel(container, handlers);

class Panel {
  #handlers;
  #shell;
  #reader = new Reader();
  /** @type {Review | undefined} */
  #review;

  /**
   * @param {HTMLElement} container
   * @param {Handlers} handlers
   */
  constructor(container, handlers) {
    this.#handlers = handlers;
    this.#shell = new Shell(container, () => {
      this.close();
      handlers.onClose();
    });
  }

  /** @param {Blob} blob */
  async open(blob) {
    const result = await this.#read(blob);
    if (!result) return;
    if (result.grid) return this.#showGrid(blob, result.bitmap, result.grid);
    this.#review = undefined;
    this.#showCorners(blob, result.bitmap);
    this.#fail(NO_GRID);
  }

  /** @param {import("./review.js").Answers} answers */
  showAnswers(answers) {
    this.#review?.showAnswers(answers);
  }

  close() {
    this.#reader.cancel();
    this.#setBusy(false);
    this.#shell.hide();
    this.#review = undefined;
  }

  /** @type {(blob: Blob, frame?: import("./vision/frames.js").Frame) => ReturnType<Reader["read"]>} */
  async #read(blob, frame) {
    this.#setBusy(true);
    try {
      const result = await this.#reader.read(blob, frame);
      if (result) this.#setBusy(false);
      return result;
    } catch (error) {
      this.#setBusy(false);
      this.#fail(/** @type {Error} */ (error).message);
      return undefined;
    }
  }

  /** @type {(blob: Blob, bitmap: ImageBitmap, grid: Grid) => void} */
  #showGrid(blob, bitmap, grid) {
    const onChange = () => this.#handlers.onRead({ ...textOf(grid), corrected: true });
    const onAdjust = () => this.#showCorners(blob, bitmap, grid);
    this.#review = new Review(bitmap, grid, { onChange, onAdjust });
    this.#shell.show(this.#review);
    this.#handlers.onRead(textOf(grid));
  }

  /** @type {(blob: Blob, bitmap: ImageBitmap, grid?: Grid) => void} */
  #showCorners(blob, bitmap, grid) {
    const review = this.#review;
    const corners = new Corners(bitmap, grid, {
      onDone: async (frame) => {
        const result = await this.#read(blob, frame);
        if (result?.grid) this.#showGrid(blob, result.bitmap, result.grid);
        else if (result) this.#fail(NO_LETTERS);
      },
      onError: (message) => this.#fail(message),
      onCancel: review && (() => this.#shell.show(review)),
    });
    this.#shell.show(corners);
  }

  /** @param {boolean} isBusy */
  #setBusy(isBusy) {
    this.#shell.setBusy(isBusy);
    this.#handlers.onBusy(isBusy);
  }

  /** @param {string} message */
  #fail(message) {
    this.#shell.shrink(); // The page's message would be behind the larger view.
    this.#handlers.onError(message);
  }
}

/** @param {Grid} grid */
function textOf({ tiles, bank }) {
  const rows = tiles.map((row) => row.map(({ text }) => text).join(" "));
  // Without the slash, a single row of four or nine tiles would fold into a square.
  const board = rows.length === 1 ? `${rows[0]}/` : rows.join("\n");
  return { board, words: bank.join("\n") || undefined };
}
