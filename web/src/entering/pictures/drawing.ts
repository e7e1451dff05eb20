/** A picture's own pixels, for checking what was read against. */

import { type Mapping, minus } from "../../../maths/geometry";
import { mappingOf } from "../../../picture/frames/frame";
import type { Picture } from "../../storage/pictures";

type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** Along a side of the whole, and of a cell. */
const MOST_PIXELS = 1600;
const LARGEST_CELL = 256;

/** The grid, squared up so that the board's paths can be drawn on it. */
export function squaredUp(picture: Picture): OffscreenCanvas {
  const { rows, columns, tiles } = picture.grid;
  const side = Math.min(LARGEST_CELL, Math.floor(MOST_PIXELS / Math.max(rows, columns)));
  const image = new OffscreenCanvas(columns * side, rows * side);
  const [pen, toPicture] = [image.getContext("2d"), mappingOf(picture.grid)];
  for (const [row, line] of tiles.entries()) {
    for (const column of line.keys()) {
      pen?.setTransform(side, 0, 0, side, (column + 0.5) * side, (row + 0.5) * side);
      if (pen) cutOut(pen, picture, toPicture, row, column);
    }
  }
  return image;
}

export function drawTile(
  canvas: HTMLCanvasElement,
  picture: Picture,
  row: number,
  column: number,
): void {
  const [pen, side] = [canvas.getContext("2d"), canvas.width];
  pen?.setTransform(side, 0, 0, side, side / 2, side / 2);
  if (pen && picture.grid.tiles[row]?.[column])
    cutOut(pen, picture, mappingOf(picture.grid), row, column);
}

/** Into the pen's unit square. It is cut round its own centre, as a typed grid's columns may drift. */
function cutOut(
  pen: Pen,
  { bitmap, grid }: Picture,
  toPicture: Mapping,
  row: number,
  column: number,
): void {
  const { x, y } = grid.tiles[row][column];
  const across = minus(toPicture(column + 1, row + 0.5), toPicture(column, row + 0.5));
  const down = minus(toPicture(column + 0.5, row + 1), toPicture(column + 0.5, row));
  const fromCell = new DOMMatrix([across.x, across.y, down.x, down.y, x, y]);
  pen.save();
  pen.beginPath();
  pen.rect(-0.5, -0.5, 1, 1);
  pen.clip();
  pen.setTransform(pen.getTransform().multiply(fromCell.inverse()));
  pen.drawImage(bitmap, 0, 0);
  pen.restore();
}
