/** Patches: small pictures of tiles, which can be compared even where a line hides part of one. */

import type { Point } from "../../maths/geometry";
import { median } from "../../maths/numbers";
import { type Grey, squareAt } from "../pixels/grey";
import type { Tile } from "./tile";

const SIDE = 16;
/** Even the cleanest print differs this much, as letters fall differently on the pixels. */
const LEAST_DIFFERENCE = 0.012;
/** In a patch's own pixels. */
const SHIFTS = [-1.5, -0.75, 0, 0.75, 1.5];

/** `hidden` is 255 where a line was wiped from `grey`, and elsewhere 0. */
export interface Source {
  grey: Grey;
  hidden?: Grey;
}

export interface Patch {
  greys: Uint8Array;
  weights: Float32Array;
}

export interface Sample {
  tile: Tile;
  patch: Patch;
}

export function patchAt(place: Point, source: Source, span: number): Patch {
  return patchAround(middleOfInk(place, source.grey, span), source, span);
}

/** The middle of a damaged letter's ink is not quite the whole letter's, so it gets several. */
export function patchesNear(place: Point, source: Source, span: number): Patch[] {
  const { x, y } = middleOfInk(place, source.grey, span);
  const shifts = SHIFTS.map((shift) => (shift * span) / SIDE);
  return shifts.flatMap((across) =>
    shifts.map((down) => patchAround({ x: x + across, y: y + down }, source, span)),
  );
}

function patchAround(middle: Point, { grey, hidden }: Source, span: number): Patch {
  const weights = new Float32Array(SIDE * SIDE).fill(1);
  // What was painted over is a guess, and counts for nothing.
  if (hidden)
    squareAt(hidden, middle, span, SIDE).forEach((cover, at) => {
      weights[at] -= cover / 255;
    });
  return { greys: squareAt(grey, middle, span, SIDE), weights };
}

/** A letter's box jumps with its faintest stroke, but its weight stays where it is. */
function middleOfInk(near: Point, picture: Grey, span: number): Point {
  const greys = [...squareAt(picture, near, span, SIDE)];
  const ground = median(greys);
  let [x, y, total] = [0, 0, 1];
  for (const [at, grey] of greys.entries()) {
    const ink = (grey - ground) ** 2;
    x += ink * ((at % SIDE) - (SIDE - 1) / 2);
    y += ink * (Math.floor(at / SIDE) - (SIDE - 1) / 2);
    total += ink;
  }
  return { x: near.x + (x / total) * (span / SIDE), y: near.y + (y / total) * (span / SIDE) };
}

/** About 1 less their correlation, over what shows of the first. White on black is like black on white. */
export function differenceOf({ greys, weights }: Patch, { greys: others }: Patch): number {
  let total = 0,
    a = 0,
    b = 0,
    aa = 0,
    bb = 0,
    ab = 0;
  for (let at = 0; at < greys.length; at++) {
    const weight = weights[at],
      grey = greys[at],
      other = others[at];
    total += weight;
    a += weight * grey;
    b += weight * other;
    aa += weight * grey * grey;
    bb += weight * other * other;
    ab += weight * grey * other;
  }
  const spreads = Math.sqrt((total * aa - a * a) * (total * bb - b * b)) || Infinity;
  return 1 - Math.abs(total * ab - a * b) / spreads + LEAST_DIFFERENCE;
}
