/** The colours that a grey picture was made from, and painting over some of its pixels. */

import type { Point } from "../../maths/geometry";
import { clamp, median } from "../../maths/numbers";
import type { Grey } from "./grey";

export type Colour = [red: number, green: number, blue: number];

/** Across, down and the two diagonals. */
const WAYS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

export function colourAt({ width, height, colours }: Grey, { x, y }: Point): Colour {
  const at = 4 * ((clamp(y, 0, height - 1) | 0) * width + (clamp(x, 0, width - 1) | 0));
  return colours ? [colours[at], colours[at + 1], colours[at + 2]] : [0, 0, 0];
}

export const brightnessOf = ([red, green, blue]: Colour): number =>
  0.3 * red + 0.59 * green + 0.11 * blue;

export function usualColour(colours: Colour[]): Colour {
  const usual = (channel: number) => median(colours.map((colour) => colour[channel]));
  return [usual(0), usual(1), usual(2)];
}

/**
 * How far a colour is from every blend of two others, such as of ink and paper; or from those blends
 * once they are tinted so as to pass `through` a third.
 */
export function distanceFromBlends(
  from: Colour,
  to: Colour,
  through = from,
): (colour: Colour) => number {
  const [x, y, z] = to.map((value, channel) => value - from[channel]);
  const squared = x * x + y * y + z * z || 1;
  return (colour) => {
    const [r, g, b] = [colour[0] - through[0], colour[1] - through[1], colour[2] - through[2]];
    return Math.sqrt(Math.max(0, r * r + g * g + b * b - (r * x + g * y + b * z) ** 2 / squared));
  };
}

/**
 * A copy in which each masked pixel is a blend of the nearest clear ones on two opposite sides.
 * A stroke that a line cut is joined again. Gaps wider than `reach` stay as they are.
 */
export function paintOver({ width, height, pixels }: Grey, mask: Uint8Array, reach: number): Grey {
  const painted = pixels.slice();
  const stepsOut = (from: number, step: number) => {
    let steps = 1;
    while (steps <= reach && mask[from + steps * step]) steps++;
    return steps;
  };
  for (let at = 0; at < mask.length; at++) {
    if (!mask[at]) continue;
    let [total, weights] = [0, 0];
    for (const [across, down] of WAYS) {
      const step = down * width + across;
      const [ahead, behind] = [stepsOut(at, step), stepsOut(at, -step)];
      if (ahead + behind > reach) continue;
      const [a, b] = [pixels[at + ahead * step] ?? 0, pixels[at - behind * step] ?? 0];
      // The shortest way across counts most, and one whose ends agree.
      const weight = ((ahead + behind) * Math.hypot(across, down)) ** -4 / (20 + Math.abs(a - b));
      total += (weight * (a * behind + b * ahead)) / (ahead + behind);
      weights += weight;
    }
    if (weights) painted[at] = total / weights;
  }
  return { width, height, pixels: painted };
}
