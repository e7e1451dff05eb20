/** The board on screen: kept sharp, animated and zoomed. */

import { listenForGestures, type Tracer } from "./gestures";
import { paint, penOf } from "./paint";
import { LIGHT, type Palette } from "./palette";
import type { Cell, Scene } from "./scene";
import { Viewport } from "./viewport";

const ANIMATION_MS = { perStep: 55, most: 450 };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class BoardCanvas {
  #viewport = new Viewport();
  #canvas;
  #scene: Scene = { rows: [[""]], search: "paths" };
  #palette = LIGHT;
  #animation = { path: "", start: 0, duration: 0 };
  #frame = 0;
  #cursor = "";
  /** As last observed, since to ask the canvas would force a layout. */
  #size = { width: 0, height: 0 };
  #observer = new ResizeObserver(([{ contentRect }]) => {
    this.#size = { width: contentRect.width, height: contentRect.height };
    this.#draw();
  });
  #redraw = () => this.#drawSoon();

  constructor(canvas: HTMLCanvasElement, onTap: (cell: Cell) => void, tracer: () => Tracer | null) {
    this.#canvas = canvas;
    listenForGestures(canvas, this.#viewport, {
      tracer,
      onMove: () => this.#drawSoon(),
      onTap: (x, y) => {
        const cell = this.#viewport.cellAt(x, y);
        if (cell) onTap(cell);
      },
    });
    this.#observer.observe(canvas);
    addEventListener("resize", this.#redraw); // Also fired when the pixel density changes.
  }

  dispose() {
    this.#observer.disconnect();
    removeEventListener("resize", this.#redraw);
    cancelAnimationFrame(this.#frame);
  }

  show(scene: Scene, palette: Palette) {
    if (palette === this.#palette && looksAlike(scene, this.#scene)) return;
    this.#scene = scene;
    this.#palette = palette;
    this.#drawSoon();
  }

  /** A factor of 0 shows the whole board. */
  zoom(factor: number) {
    this.#viewport.zoom(factor);
    this.#drawSoon();
  }

  /** Start drawing a new path, where it can be seen. */
  #follow(path: Cell[]) {
    if (String(path) === this.#animation.path) return;
    const wanted = Math.min(ANIMATION_MS.most, ANIMATION_MS.perStep * path.length);
    const duration = reducedMotion.matches ? 0 : wanted;
    this.#animation = { path: String(path), start: performance.now(), duration };
    if (path.length) this.#viewport.reveal(path);
    else this.#viewport.stepBack();
  }

  /** Fit the view to the scene, and bring into it what has changed. */
  #aim() {
    const { rows, animated, trails, cursor } = this.#scene;
    this.#viewport.resize({ ...this.#size, rows: rows.length, columns: rows[0].length });
    this.#follow((animated && trails?.[0]?.path) || []);
    if (cursor && String(cursor) !== this.#cursor) this.#viewport.reveal([cursor]);
    this.#cursor = String(cursor);
  }

  #drawSoon() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#draw();
    });
  }

  #draw() {
    if (!this.#size.width || !this.#size.height) return;
    this.#aim();
    const [canvas, { x, y, cell, zoomable }] = [this.#canvas, this.#viewport];
    const density = devicePixelRatio;
    const [width, height] = [this.#size.width, this.#size.height].map((side) =>
      Math.round(side * density),
    );
    // Setting a size, even the same one, makes the browser allocate the pixels again.
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    canvas.classList.toggle("zoomable", zoomable);

    const { start, duration } = this.#animation;
    const progress = duration ? Math.min(1, (performance.now() - start) / duration) : 1;
    const frame = { x: x * density, y: y * density, cell: cell * density };
    const pen = penOf(canvas);
    pen.clearRect(0, 0, width, height);
    paint(pen, this.#scene, frame, this.#palette, progress);
    if (progress < 1) this.#drawSoon();
  }
}

/** A view shows its scene whenever it renders, which is several times for each keystroke. */
function looksAlike(a: Scene, b: Scene): boolean {
  const marksOf = (scene: Scene) => JSON.stringify({ ...scene, rows: null, picture: null });
  return a.rows === b.rows && a.picture === b.picture && marksOf(a) === marksOf(b);
}
