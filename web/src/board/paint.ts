/** Painting a scene: tiles, then trails, then letters, so that no path hides one. */

import { type Frame, Lettering } from "./lettering";
import type { Palette } from "./palette";
import type { Cell, Mark, Scene } from "./scene";
import { drawTrails, type Pen, ring } from "./trails";

const TILE = 0.9;
// More than this in view are too small to make out, and too slow to draw while zooming.
const MOST_TILES = 2500;
const MOST_LETTERS = 6400;

export function penOf(canvas: HTMLCanvasElement): Pen {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("The browser has no room for another canvas.");
  return pen;
}

/** `progress` is that of the trails' animation, from 0 to 1. */
export function paint(pen: Pen, scene: Scene, frame: Frame, palette: Palette, progress = 1) {
  const inView = cellsInView(scene, frame, pen.canvas);
  const cells = scene.picture ? cellsUnderTrails(scene) : inView;
  pen.save();
  pen.translate(frame.x + frame.cell / 2, frame.y + frame.cell / 2);
  pen.scale(frame.cell, frame.cell);
  const tiles = cells && cells.length <= MOST_TILES ? cells : null;
  if (!tiles || scene.search !== "paths" || scene.picture) drawSheet(pen, scene, palette);
  for (const cell of tiles ?? []) drawTile(pen, cell, scene, palette);
  for (const { cell, bonus } of scene.badges ?? []) {
    if (bonus) frameTile(pen, cell, palette.bonuses[bonus], 0.03);
  }
  const inks = drawTrails(pen, scene, palette, progress);
  for (const mark of scene.marks ?? []) drawMark(pen, mark, palette);
  if (scene.cursor) frameTile(pen, scene.cursor, palette.accent, 0.045);
  pen.restore();
  const lettering = new Lettering(pen, frame, palette);
  if (cells) lettering.onTiles(scene, cells, inks);
  if (scene.picture && scene.proofing) lettering.besidePicture(scene, inView ?? []);
}

/** A picture has its own letters, but a winding trail would hide them. */
function cellsUnderTrails({ search, trails = [] }: Scene) {
  return search === "lines" ? [] : trails.flatMap(({ path }) => path);
}

/** A scene on a canvas of its own, for saving or printing. */
export function painted(scene: Scene, palette: Palette) {
  const [height, width] = [scene.rows.length, scene.rows[0].length];
  const cell = Math.floor(Math.min(160, 4000 / (Math.max(height, width) + 0.5)));
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [(width + 0.5) * cell, (height + 0.5) * cell];
  const pen = penOf(canvas);
  pen.fillStyle = palette.paper;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  paint(pen, { ...scene, everyLetter: true }, { x: cell / 4, y: cell / 4, cell }, palette);
  return canvas;
}

function cellsInView(
  { rows, everyLetter }: Scene,
  { x, y, cell }: Frame,
  canvas: HTMLCanvasElement,
): Cell[] | null {
  const span = (start: number, extent: number, count: number) => [
    Math.max(0, Math.floor(-start / cell)),
    Math.min(count, Math.ceil((extent - start) / cell)),
  ];
  const [top, bottom] = span(y, canvas.height, rows.length);
  const [left, right] = span(x, canvas.width, rows[0].length);
  if (!everyLetter && (bottom - top) * (right - left) > MOST_LETTERS) return null;
  const cells: Cell[] = [];
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) cells.push([row, column]);
  }
  return cells;
}

function drawSheet(pen: Pen, { rows, picture }: Scene, palette: Palette) {
  pen.beginPath();
  pen.roundRect(-0.5, -0.5, rows[0].length, rows.length, 0.3);
  pen.fillStyle = palette.tile;
  pen.fill();
  if (picture) pen.drawImage(picture, -0.5, -0.5, rows[0].length, rows.length);
}

/** An empty tile is one still to be typed. */
function drawTile(pen: Pen, [row, column]: Cell, { rows, search }: Scene, palette: Palette) {
  const tile = rows[row][column];
  if (tile === "") {
    outline(pen, [row, column], TILE - 0.04);
    pen.strokeStyle = palette.faint;
    pen.lineWidth = 0.015;
    pen.stroke();
  } else if (tile && search === "paths") {
    outline(pen, [row + 0.025, column], TILE);
    pen.fillStyle = palette.edge;
    pen.fill();
    outline(pen, [row, column], TILE);
    pen.fillStyle = palette.tile;
    pen.fill();
    pen.strokeStyle = palette.edge;
    pen.lineWidth = 0.01;
    pen.stroke();
  }
}

function drawMark(pen: Pen, { cell, kind }: Mark, palette: Palette) {
  if (kind === "hint") {
    pen.setLineDash([0.1, 0.11]);
    ring(pen, cell, 0.4, palette.accent, 0.05);
    pen.setLineDash([]);
    return;
  }
  frameTile(pen, cell, kind === "chosen" ? palette.ink : palette[kind], 0.045);
}

function frameTile(pen: Pen, cell: Cell, colour: string, width: number) {
  outline(pen, cell, TILE);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

function outline(pen: Pen, [row, column]: Cell, side: number) {
  pen.beginPath();
  pen.roundRect(column - side / 2, row - side / 2, side, side, 0.19);
}
