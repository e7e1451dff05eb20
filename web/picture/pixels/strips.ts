/** A picture as strips: stretches of a row at one level of grey. Screens and print have few. */

import type { Grey } from "./grey";

export const LEVELS = 32;
export const GREYS_PER_LEVEL = 256 / LEVELS;

export interface Strips {
  levels: Uint8Array;
  lefts: Int32Array;
  rights: Int32Array;
  rows: Int32Array;
}

/** In reading order. */
export function stripsOf({ width, height, pixels }: Grey): Strips {
  const levels = new Uint8Array(pixels.length);
  const [lefts, rights, rows] = [0, 1, 2].map(() => new Int32Array(pixels.length));
  let count = 0;
  for (let y = 0; y < height; y++, count++) {
    const start = y * width;
    for (let x = 0; ; count++) {
      const first = pixels[start + x];
      levels[count] = first / GREYS_PER_LEVEL;
      lefts[count] = x;
      rows[count] = y;
      while (++x < width && (pixels[start + x] ^ first) < GREYS_PER_LEVEL);
      rights[count] = x;
      if (x === width) break;
    }
  }
  return {
    levels: levels.subarray(0, count),
    lefts: lefts.subarray(0, count),
    rights: rights.subarray(0, count),
    rows: rows.subarray(0, count),
  };
}

/** The pairs of strips that touch, one after another. */
export function contactsOf({ lefts, rights, rows }: Strips): Int32Array {
  const pairs = new Int32Array(6 * rows.length);
  let count = 0;
  for (let strip = 0, above = 0; strip < rows.length; strip++) {
    if (lefts[strip] > 0) {
      pairs[count++] = strip - 1;
      pairs[count++] = strip;
    }
    for (let reached = -1; rows[strip] > 0 && reached < rights[strip]; ) {
      pairs[count++] = above;
      pairs[count++] = strip;
      reached = rights[above];
      if (reached <= rights[strip]) above++;
    }
  }
  return pairs.subarray(0, count);
}
