/** A first look at the whole picture: where is anything that looks like a letter? */

import { findBlobs } from "./blobs.js";
import { indexPoints, inside, sizeOf } from "./geometry.js";
import { Eye } from "./glyphs.js";
import { warp } from "./grey.js";

const PIXELS = 2e6;
/** Grass or wood grain gives blobs without end, so only the clearest are looked at. */
const MOST_BLOBS = 3500;

/** @typedef {import("./glyphs.js").Mark} Mark */

/** @type {(network: import("./network.js").Network, grey: import("./grey.js").Grey) => Mark[]} */
export function findLetters(network, grey) {
  const pixels = grey.width * grey.height;
  // In a small picture, thin strokes fall apart unless it is enlarged.
  const step = pixels < PIXELS / 5 ? 0.5 : Math.max(1, Math.sqrt(pixels / PIXELS));
  const [width, height] = [grey.width / step, grey.height / step];
  const scaled = warp(grey, (x, y) => ({ x: x * step, y: y * step }), width, height);
  const blobs = findBlobs(scaled)
    .filter((blob) => mayBeLetter(blob) && sizeOf(blob) < Math.min(width, height) / 2.5)
    .sort((a, b) => b.contrast - a.contrast)
    .slice(0, MOST_BLOBS);
  const marks = new Eye(network, scaled).look(blobs).filter((mark) => mark.letterness > 0.5);
  return outermost(marks).map((mark) => ({
    ...mark,
    x: mark.x * step,
    y: mark.y * step,
    width: mark.width * step,
    height: mark.height * step,
  }));
}

/** @param {import("./blobs.js").Blob} blob */
export function mayBeLetter({ width, height, fill }) {
  const slenderness = Math.max(width / height, height / width);
  const solid = fill > 0.9 && slenderness < 2;
  return Math.max(width, height) >= 8 && slenderness < 18 && fill > 0.1 && !solid;
}

/**
 * Part of a letter often looks like another, so a mark inside a good one is dropped.
 * @type {<T extends Mark>(marks: T[]) => T[]}
 */
export function outermost(marks) {
  const near = indexPoints(marks);
  const dropped = new Set();
  for (const outer of [...marks].sort((a, b) => b.width * b.height - a.width * a.height)) {
    if (dropped.has(outer)) continue;
    const inner = near(outer, sizeOf(outer)).filter(
      (mark) => mark !== outer && !dropped.has(mark) && inside(mark, outer) > 0.75,
    );
    const outdone = inner.some((mark) => mark.letterness > outer.letterness + 0.15);
    for (const mark of outdone && outer.letterness < 0.8 ? [outer] : inner) dropped.add(mark);
  }
  return marks.filter((mark) => !dropped.has(mark));
}
