/** Grey pictures, and resampling them. Pixel (0, 0) covers the square from (0, 0) to (1, 1). */

import { distance, type Mapping, type Point } from "../../maths/geometry";

export interface Grey {
  width: number;
  height: number;
  pixels: Uint8Array;
  half?: Grey;
  /** Red, green, blue and opacity, if it was made from those. */
  colours?: Uint8ClampedArray;
}

const blank = (width: number, height: number): Grey => ({
  width,
  height,
  pixels: new Uint8Array(width * height),
});

export function toGrey({ width, height, data }: Omit<ImageData, "colorSpace">): Grey {
  const grey = blank(width, height);
  const { pixels } = grey;
  const colours = new Int32Array(data.buffer, data.byteOffset, pixels.length);
  let common = -1;
  for (let i = 0; i < pixels.length; i++) {
    const colour = colours[i];
    pixels[i] =
      (77 * (colour & 255) + 150 * ((colour >> 8) & 255) + 29 * ((colour >> 16) & 255)) >> 8;
    common &= colour;
  }
  if (common >>> 24 !== 255) addBackdrop(pixels, data);
  return { ...grey, colours: data };
}

/** Transparent parts become whichever of black and white shows the rest. */
function addBackdrop(pixels: Uint8Array, data: Uint8ClampedArray): void {
  let [light, opacity] = [0, 0];
  for (let i = 0; i < pixels.length; i++) {
    light += pixels[i] * data[4 * i + 3];
    opacity += data[4 * i + 3];
  }
  const backdrop = light > 200 * opacity ? 0 : 255;
  for (let i = 0; i < pixels.length; i++) {
    pixels[i] = backdrop + ((pixels[i] - backdrop) * data[4 * i + 3]) / 255;
  }
}

/** A new picture whose point (x, y) shows the point `toSource(x, y)` of this one. */
export function warp(grey: Grey, toSource: Mapping, width: number, height: number) {
  const step = distance(toSource(width / 2, height / 2), toSource(width / 2 + 1, height / 2));
  const { source, scale } = reduced(grey, step);
  const result = blank(Math.ceil(width), Math.ceil(height));
  // Perspective is as good as linear over a short run, which saves most calls of the mapping.
  const RUN = 16;
  for (let y = 0, i = 0; y < result.height; y++) {
    for (let x = 0, from = toSource(0.5, y + 0.5); x < result.width; x += RUN) {
      const to = toSource(x + RUN + 0.5, y + 0.5);
      const dx = (to.x - from.x) / RUN;
      const dy = (to.y - from.y) / RUN;
      for (let k = 0; k < RUN && x + k < result.width; k++) {
        result.pixels[i++] = sample(source, (from.x + k * dx) * scale, (from.y + k * dy) * scale);
      }
      from = to;
    }
  }
  return result;
}

/** The square of side `span` around a point, at `side` pixels a side. */
export function squareAt(grey: Grey, middle: Point, span: number, side: number): Uint8Array {
  const [left, top, step] = [middle.x - span / 2, middle.y - span / 2, span / side];
  return warp(grey, (x, y) => ({ x: left + x * step, y: top + y * step }), side, side).pixels;
}

/** The picture halved until samples `step` pixels apart no longer skip over thin strokes. */
function reduced(grey: Grey, step: number): { source: Grey; scale: number } {
  let [source, scale] = [grey, 1];
  while (step * scale > 1.7 && Math.min(source.width, source.height) > 4) {
    source.half ??= halve(source);
    [source, scale] = [source.half, scale / 2];
  }
  return { source, scale };
}

function halve({ width, height, pixels }: Grey) {
  const half = blank(width >> 1, height >> 1);
  for (let y = 0, i = 0; y < half.height; y++) {
    for (let x = 0, at = 2 * y * width; x < half.width; x++, at += 2) {
      const total = pixels[at] + pixels[at + 1] + pixels[at + width] + pixels[at + width + 1];
      half.pixels[i++] = (total + 2) >> 2;
    }
  }
  return half;
}

/** Bilinear; the edge continues outwards. */
function sample({ width, height, pixels }: Grey, x: number, y: number): number {
  const across = x < 0.5 ? 0 : x > width - 0.501 ? width - 1.001 : x - 0.5;
  const down = y < 0.5 ? 0 : y > height - 0.501 ? height - 1.001 : y - 0.5;
  const at = (down | 0) * width + (across | 0);
  const part = across - (across | 0);
  const upper = pixels[at] + (pixels[at + 1] - pixels[at]) * part;
  const lower = pixels[at + width] + (pixels[at + width + 1] - pixels[at + width]) * part;
  return upper + (lower - upper) * (down - (down | 0)) + 0.5;
}
