/**
 * Blobs: connected patches, darker or lighter than their surroundings, whose box hardly changes
 * as the threshold moves. No one threshold suits a picture with shadows or faded tiles.
 */

import { boxBetween } from "./geometry.js";

const LEVELS = 32;
const GREYS_PER_LEVEL = 256 / LEVELS;
const SMALLEST = 6;

/**
 * @typedef {import("./geometry.js").Box} Box
 * @typedef {Box & {light: boolean, contrast: number, threshold: number, fill: number}} Blob
 *   `contrast` is the range of greys over which the box holds; `fill` is ink over box area.
 * @typedef {{box: Box, area: number, from: number, to: number}} Stage A patch between two levels.
 */

/**
 * @param {import("./grey.js").Grey} grey
 * @returns {Blob[]}
 */
export function findBlobs(grey) {
  return [false, true].flatMap((light) => {
    /** @type {Blob[]} */
    const blobs = [];
    flood(grey, light, (stages) => {
      const [from, to] = [stages[0].from, stages[stages.length - 1].to];
      if (to - from < 2) return;
      const middle = (from + to) / 2;
      const { box, area } = stages.find((stage) => stage.to >= middle) ?? stages[0];
      const threshold = light ? 255 - middle * GREYS_PER_LEVEL : middle * GREYS_PER_LEVEL;
      const [contrast, fill] = [(to - from) * GREYS_PER_LEVEL, area / (box.width * box.height)];
      blobs.push({ ...box, light, contrast, threshold, fill });
    });
    return blobs;
  });
}

/** A patch of pixels at or below a level, with the stages over which its box has held so far. */
class Patch {
  left = 1e6;
  top = 1e6;
  right = 0;
  bottom = 0;
  area = 0;
  /** @type {Stage[] | undefined} */
  stages;

  /**
   * @param {number} level
   * @param {(stages: Stage[]) => void} report
   */
  constructor(level, report) {
    this.level = level;
    this.report = report;
  }

  /** @type {(left: number, top: number, right: number, bottom: number, area: number) => void} */
  include(left, top, right, bottom, area) {
    if (left < this.left) this.left = left;
    if (top < this.top) this.top = top;
    if (right > this.right) this.right = right;
    if (bottom > this.bottom) this.bottom = bottom;
    this.area += area;
  }

  /** @param {number} level */
  riseTo(level) {
    if (this.right - this.left >= SMALLEST || this.bottom - this.top >= SMALLEST) {
      const box = boxBetween(this.left, this.top, this.right, this.bottom);
      if (this.stages && hasGrown(this.stages[0].box, box)) this.finish();
      this.stages ??= [];
      this.stages.push({ box, area: this.area, from: this.level, to: level });
    }
    this.level = level;
  }

  /** @param {Patch} other */
  absorb(other) {
    if (other.area > this.area) [this.stages, other.stages] = [other.stages, this.stages];
    other.finish();
    this.include(other.left, other.top, other.right, other.bottom, other.area);
  }

  finish() {
    if (this.stages) this.report(this.stages);
    this.stages = undefined;
  }
}

/** @type {(before: Box, after: Box) => boolean} */
function hasGrown(before, after) {
  const slack = 2 + 0.13 * Math.max(before.width, before.height);
  return after.width - before.width > slack || after.height - before.height > slack;
}

/**
 * Visit the patches of all levels in one pass, as water poured on a landscape would fill it
 * (Nistér and Stewénius's method for extremal regions).
 * @type {(grey: import("./grey.js").Grey, light: boolean, report: (stages: Stage[]) => void) => void}
 */
function flood(grey, light, report) {
  const pitch = grey.width + 2;
  const { dry, shore } = landscape(grey, light);
  const steps = [1, pitch, -1, -pitch];
  let [at, level] = [pitch + 1, dry[pitch + 1] - 1];
  const patches = [new Patch(LEVELS + 1, report), new Patch(level, report)];
  dry[at] = 0;
  while (level < LEVELS) {
    for (let side = 0; side < 4; side++) {
      const next = at + steps[side];
      const height = dry[next] - 1;
      if (height < 0) continue;
      dry[next] = 0;
      if (height >= level) {
        shore.pixels[shore.ends[height]++] = next;
      } else {
        shore.pixels[shore.ends[level]++] = at;
        at = next;
        level = height;
        side = -1;
        patches.push(new Patch(level, report));
      }
    }
    const y = (at / pitch) | 0;
    const x = at - y * pitch;
    const patch = patches[patches.length - 1];
    patch.include(x - 1, y - 1, x, y, 1);
    while (level < LEVELS && shore.ends[level] === shore.starts[level]) level++;
    if (level > patch.level) raise(patches, level);
    if (level < LEVELS) at = shore.pixels[--shore.ends[level]];
  }
}

/**
 * `dry` holds each pixel's level plus one, inside a border of zeros; `shore` has room for a stack
 * of waiting pixels at each level.
 * @param {import("./grey.js").Grey} grey
 * @param {boolean} light
 */
function landscape({ width, height, pixels }, light) {
  const dry = new Uint8Array((width + 2) * (height + 2));
  const starts = new Int32Array(LEVELS + 1);
  const flip = light ? 255 : 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const level = ((pixels[y * width + x] ^ flip) / GREYS_PER_LEVEL) | 0;
      dry[(y + 1) * (width + 2) + x + 1] = level + 1;
      starts[level + 1]++;
    }
  }
  for (let level = 0; level < LEVELS; level++) starts[level + 1] += starts[level];
  return { dry, shore: { pixels: new Int32Array(pixels.length), starts, ends: starts.slice() } };
}

/**
 * Raise the newest patch to a level, joining it to the one before if the water gets that high.
 * @type {(patches: Patch[], level: number) => void}
 */
function raise(patches, level) {
  const [older, newest] = [patches[patches.length - 2], patches[patches.length - 1]];
  newest.riseTo(level);
  if (level < older.level) return;
  older.absorb(newest);
  patches.pop();
}
