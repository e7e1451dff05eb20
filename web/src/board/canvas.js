/** The board on screen: kept sharp, traced, zoomed, and open to pointer and keyboard. */

import { ARROWS, iconButton } from "../ui/dom.js";
import { listenForGestures } from "./gestures.js";
import { paint } from "./paint.js";
import { LIGHT } from "./palette.js";
import { clamp, Viewport } from "./viewport.js";

/**
 * @typedef {import("./scene.js").Scene} Scene
 * @typedef {import("./scene.js").Cell} Cell
 * @typedef {{onChoose(cell: Cell): void, onCursor(cell: Cell): void}} Handlers
 */

const TRACE_MS = { perStep: 55, most: 450 };
const ZOOM_STEP = 1.6;
/** @type {Record<string, number | undefined>} */
const ZOOM_KEYS = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP, 0: 0 };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class BoardCanvas {
  viewport = new Viewport();
  #canvas;
  #zoomButtons;
  /** @type {Scene} */
  #scene = { rows: [[""]], look: "paths" };
  #palette = LIGHT;
  /** @type {Cell | null} The keyboard's place. */
  #cursor = null;
  #trace = { path: "", start: 0, duration: 0 };
  #frame = 0;

  /** @param {HTMLCanvasElement} canvas @param {HTMLElement} zoomButtons @param {Handlers} handlers */
  constructor(canvas, zoomButtons, handlers) {
    this.#canvas = canvas;
    this.#zoomButtons = zoomButtons;
    zoomButtons.append(
      iconButton("plus", "Zoom in", () => this.#zoom(ZOOM_STEP)),
      iconButton("minus", "Zoom out", () => this.#zoom(1 / ZOOM_STEP)),
      iconButton("fit", "Show the whole grid", () => this.#zoom(0)),
    );
    listenForGestures(canvas, this.viewport, {
      onMove: () => this.#drawSoon(),
      onTap: (x, y) => {
        const cell = this.viewport.cellAt(x, y);
        if (cell) handlers.onChoose(cell);
      },
    });
    canvas.onkeydown = (event) => this.#press(event, handlers);
    canvas.onblur = () => {
      this.#cursor = null;
      this.#drawSoon();
    };
    new ResizeObserver(() => this.#draw()).observe(canvas);
    addEventListener("resize", () => this.#drawSoon()); // Also fired when the pixel density changes.
  }

  /** @param {Scene} scene @param {import("./palette.js").Palette} palette */
  show(scene, palette) {
    this.#scene = scene;
    this.#palette = palette;
    this.#measure();
    const path = (scene.traced && scene.trails?.[0]?.path) || [];
    if (String(path) !== this.#trace.path) {
      const duration = Math.min(TRACE_MS.most, TRACE_MS.perStep * path.length);
      const start = performance.now();
      this.#trace = { path: String(path), start, duration: reducedMotion.matches ? 0 : duration };
      if (path.length) this.viewport.reveal(path);
    }
    const cursor = scene.marks?.find(({ kind }) => kind === "cursor");
    if (cursor) this.viewport.reveal([cursor.cell]);
    this.#drawSoon();
  }

  /** @param {KeyboardEvent} event @param {Handlers} handlers */
  #press(event, { onChoose, onCursor }) {
    const [step, zoom] = [ARROWS[event.key], ZOOM_KEYS[event.key]];
    const { rows } = this.#scene;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (step) {
      const [row, column] = this.#cursor ?? [-step.y, -step.x];
      this.#cursor = [
        clamp(row + step.y, 0, rows.length - 1),
        clamp(column + step.x, 0, rows[0].length - 1),
      ];
      this.viewport.reveal([this.#cursor]);
      onCursor(this.#cursor);
    } else if (event.key === "Enter" || event.key === " ") {
      this.#cursor ??= [0, 0];
      onChoose(this.#cursor);
    } else if (zoom !== undefined) {
      this.viewport.zoom(zoom);
    } else {
      return;
    }
    event.preventDefault();
    this.#drawSoon();
  }

  /** @param {number} factor */
  #zoom(factor) {
    this.viewport.zoom(factor);
    this.#drawSoon();
  }

  #measure() {
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    const { rows } = this.#scene;
    this.viewport.resize({ width, height, rows: rows.length, columns: rows[0].length });
  }

  #drawSoon() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#draw();
    });
  }

  #draw() {
    this.#measure();
    const [canvas, viewport, density] = [this.#canvas, this.viewport, devicePixelRatio];
    // Setting the size clears the canvas too.
    canvas.width = Math.round(canvas.clientWidth * density);
    canvas.height = Math.round(canvas.clientHeight * density);
    canvas.classList.toggle("zoomable", viewport.zoomable);
    this.#zoomButtons.hidden = !viewport.zoomable;

    const { start, duration } = this.#trace;
    const progress = duration ? Math.min(1, (performance.now() - start) / duration) : 1;
    const marks = [...(this.#scene.marks ?? [])];
    if (this.#cursor) marks.push({ cell: this.#cursor, kind: "cursor" });
    const frame = {
      x: viewport.x * density,
      y: viewport.y * density,
      cell: viewport.cell * density,
    };
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    paint(pen, { ...this.#scene, marks }, frame, this.#palette, progress);
    if (progress < 1) this.#drawSoon();
  }
}
