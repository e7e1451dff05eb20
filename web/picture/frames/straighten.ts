/** Views: the picture redrawn so that a frame in it is upright and rectangular. */

import { type Box, cornersOf, fitPerspective, type Mapping } from "../../maths/geometry";
import { clamp } from "../../maths/numbers";
import { type Grey, warp } from "../pixels/grey";
import { type Frame, sidesOf } from "./frame";

/** `grid` is where the frame lies in the view. */
export interface View {
  grey: Grey;
  toPicture: Mapping;
  grid: Box;
}

/** The grid and half a cell around it, with cells of a size that suits the network. */
export function viewOfGrid(picture: Grey, { corners, rows, columns }: Frame): View {
  const { width, height } = sidesOf(corners);
  const pitch = clamp(1100 / Math.sqrt(rows * columns), 32, rows * columns > 25 ? 80 : 96);
  const scale = pitch * Math.sqrt((rows * columns) / (width * height));
  const [across, down] = [width / columns / 2, height / rows / 2];
  return view(picture, corners, [-across, -down, width + across, height + down], scale);
}

/** All of the picture that is within reach of the frame. */
export function viewOfPage(
  picture: Grey,
  corners: Frame["corners"],
  mostScale: number = Infinity,
): View {
  const PIXELS = 3e6;
  const { width, height } = sidesOf(corners);
  const fromPicture = fitPerspective(corners, cornersOf(width, height));
  const outline = cornersOf(picture.width, picture.height).map(({ x, y }) => fromPicture(x, y));
  const xs = outline.map(({ x }) => clamp(x, -1.5 * width, 2.5 * width));
  const ys = outline.map(({ y }) => clamp(y, -1.5 * height, 2.5 * height));
  const bounds = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  const area = (bounds[2] - bounds[0]) * (bounds[3] - bounds[1]);
  return view(picture, corners, bounds, Math.min(2.5, mostScale, Math.sqrt(PIXELS / area)));
}

function view(
  picture: Grey,
  corners: Frame["corners"],
  [left, top, right, bottom]: number[],
  scale: number,
): View {
  const sides = sidesOf(corners);
  const [width, height] = [sides.width * scale, sides.height * scale];
  const grid = { x: width / 2 - left * scale, y: height / 2 - top * scale, width, height };
  const inView = cornersOf(width, height).map(({ x, y }) => ({
    x: x - left * scale,
    y: y - top * scale,
  }));
  const toPicture = fitPerspective(inView, corners);
  const grey = warp(picture, toPicture, (right - left) * scale, (bottom - top) * scale);
  return { grey, toPicture, grid };
}
