/** A first look at the whole picture: where is anything that looks like a letter? */

import { findBlobs } from "./blobs.js";
import { indexPoints, inside, sizeOf, union } from "./geometry.js";
import { Eye } from "./glyphs.js";
import { warp } from "./grey.js";
import { isStroke } from "./lattice.js";

const PIXELS = 2e6;
/** Grass or wood grain gives blobs without end, so only the clearest are looked at. */
const MOST_BLOBS = 3500;

/**
 * @typedef {import("./blobs.js").Blob} Blob
 * @typedef {import("./glyphs.js").Mark} Mark
 */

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
  const eye = new Eye(network, scaled);
  const marks = eye.look(blobs).filter((mark) => mark.letterness > 0.5);
  return joinQu(withoutShadows(unnest(marks)), eye).map((mark) => ({
    ...mark,
    x: mark.x * step,
    y: mark.y * step,
    width: mark.width * step,
    height: mark.height * step,
  }));
}

/** @param {Blob} blob */
export function mayBeLetter({ width, height, fill }) {
  const slenderness = Math.max(width / height, height / width);
  const solid = fill > 0.87 && slenderness < 1.7;
  return Math.max(width, height) >= 8 && slenderness < 18 && fill > 0.1 && !solid;
}

/**
 * Of marks inside one another, keep the letter. Part of a letter often looks like another, so
 * that is usually the outer one.
 * @type {<T extends Mark & Partial<Blob>>(marks: T[]) => T[]}
 */
export function unnest(marks) {
  const near = indexPoints(marks);
  const dropped = new Set();
  for (const outer of [...marks].sort((a, b) => b.width * b.height - a.width * a.height)) {
    if (dropped.has(outer)) continue;
    const inner = near(outer, sizeOf(outer)).filter(
      (mark) => mark !== outer && !dropped.has(mark) && inside(mark, outer) > 0.75,
    );
    const holdsText =
      inner.filter((mark) => mark.letterness > 0.95 && !isStroke(mark) && !isFainter(mark, outer))
        .length > 2;
    const isFrame = holdsText || inner.some((mark) => surrounds(outer, mark));
    const parts = inner.filter((mark) => sizeOf(mark) > 0.25 * sizeOf(outer));
    for (const mark of isFrame ? [outer] : parts) dropped.add(mark);
  }
  return marks.filter((mark) => !dropped.has(mark));
}

/**
 * Whether the outer mark is only the inner one's tile or halo.
 * @type {(outer: Mark & Partial<Blob>, inner: Mark & Partial<Blob>) => boolean}
 */
export function surrounds(outer, inner) {
  if (inner.letterness < 0.6 || sizeOf(inner) < 0.2 * sizeOf(outer)) return false;
  const isClearOfEdges = sizeOf(inner) < 0.85 * sizeOf(outer);
  if (outer.light !== inner.light) {
    // A tile is fuller than its letter, and a letter is less full than the space it encloses.
    const isFuller = (outer.fill ?? 0) > (isStroke(inner) ? 0.65 : (inner.fill ?? 1));
    return isClearOfEdges && isFuller && ((outer.fill ?? 0) > 0.75 || !isFainter(inner, outer));
  }
  const isSame = [...inner.odds].some((chance, index) => chance > 0.2 && outer.odds[index] > 0.2);
  // A part shares edges with its letter, where a halo stands clear all round.
  const isHalo =
    isSame ||
    (isClearOfEdges && inner.width < 0.85 * outer.width && inner.height < 0.92 * outer.height);
  return (
    (isFainter(outer, inner) && isHalo && !isStroke(outer)) ||
    (outer.letterness < 0.75 && inner.letterness > 0.95)
  );
}

/** @type {(a: Partial<Blob>, b: Partial<Blob>) => boolean} */
export const isFainter = (a, b) => (a.contrast ?? Infinity) < 0.5 * (b.contrast ?? 0);

/**
 * A faint mark right beside a strong one is a shadow, a rule or a tile's edge.
 * @type {(marks: (Mark & Blob)[]) => Mark[]}
 */
function withoutShadows(marks) {
  const near = indexPoints(marks);
  const shadows = new Set(
    marks.flatMap((mark) =>
      near(mark, 1.1 * sizeOf(mark)).filter(
        (other) => other.contrast < 0.3 * mark.contrast && mark.letterness > 0.9 && !isStroke(mark),
      ),
    ),
  );
  return marks.filter((mark) => !shadows.has(mark));
}

/**
 * Make one mark of a Q and a letter that stands with it alone, or they would pass for a word.
 * @type {(marks: Mark[], eye: Eye) => Mark[]}
 */
function joinQu(marks, eye) {
  const near = indexPoints(marks);
  const beside = (/** @type {Mark} */ mark, size = sizeOf(mark)) =>
    near(mark, 1.15 * size).filter((other) => other !== mark && sizeOf(other) > 0.55 * size);
  const joined = new Set(marks);
  for (const mark of marks) {
    const [next, another] = beside(mark);
    if (!next || another || beside(next, sizeOf(mark)).length > 1) continue;
    if (eye.name(mark) !== "Q") continue;
    const { x, y } = union([mark, next]);
    if (joined.delete(next) && joined.delete(mark)) joined.add({ ...mark, x, y });
  }
  return [...joined];
}
