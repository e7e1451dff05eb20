/** Cutting apart letters that touch, as they do in small or blurred print. */

import { boxBetween, leftOf, topOf } from "./geometry.js";
import { best, range } from "./numbers.js";

/**
 * @typedef {import("./blobs.js").Blob} Blob
 * @typedef {import("./glyphs.js").Spot} Spot
 * @typedef {{ink: number, top: number, bottom: number}} Column
 */

/**
 * The letters of a blob: the cuts at thin places that leave the most letter-like pieces.
 * @template {Spot & {chance: number}} Letter
 * @param {Blob} blob
 * @param {import("./grey.js").Grey} grey
 * @param {(spots: Spot[]) => Letter[]} read
 * @returns {Letter[]} empty if no way of cutting gives letters
 */
export function splitRun(blob, grey, read) {
  const columns = profile(blob, grey);
  const fullest = Math.max(...columns.map(({ ink }) => ink));
  const cuts = [0, ...thinPlaces(columns, blob.height), columns.length];
  const spans = cuts
    .flatMap((to, index) => cuts.slice(0, index).map((from) => ({ from, to })))
    .filter(({ from, to }) => to - from < 1.7 * blob.height);
  const pieces = read(spans.map(({ from, to }) => pieceOf(blob, columns, from, to)));
  /** @type {Map<number, {score: number, letters: Letter[]}>} The best way to reach each cut. */
  const ways = new Map([[0, { score: 0, letters: [] }]]);
  for (const [index, { from, to }] of spans.entries()) {
    const [before, piece] = [ways.get(from), pieces[index]];
    if (!before || piece.chance < 0.03) continue;
    const cost = 0.2 + (6 * (columns[to]?.ink ?? 0)) / fullest;
    const score = before.score + Math.log(piece.chance) - cost;
    if (score <= (ways.get(to)?.score ?? -Infinity)) continue;
    ways.set(to, { score, letters: [...before.letters, piece] });
  }
  return ways.get(columns.length)?.letters ?? [];
}

/** @type {(blob: Blob, grey: import("./grey.js").Grey) => Column[]} */
function profile(blob, { width, pixels }) {
  const rows = range(blob.height).map((y) => topOf(blob) + y);
  return range(blob.width).map((x) => {
    const depth = (/** @type {number} */ y) =>
      (blob.threshold - pixels[y * width + leftOf(blob) + x]) * (blob.light ? -1 : 1);
    const inked = rows.filter((y) => depth(y) >= 0);
    const ink = inked.reduce((total, y) => total + depth(y), 0);
    return { ink, top: inked[0] ?? Infinity, bottom: (inked.at(-1) ?? -Infinity) + 1 };
  });
}

/** @type {(columns: Column[], height: number) => number[]} */
function thinPlaces(columns, height) {
  const reach = Math.max(2, Math.round(height / 7));
  const places = range(columns.length);
  return places.slice(reach, -reach).filter((x) => {
    const around = places.slice(x - reach, x + reach + 1);
    return x === best(around, (other) => -columns[other].ink);
  });
}

/** @type {(blob: Blob, columns: Column[], from: number, to: number) => Spot} */
function pieceOf(blob, columns, from, to) {
  // The columns at a cut hold a bit of the neighbour.
  const own = to - from > 4 ? columns.slice(from + 1, to - 1) : columns.slice(from, to);
  const top = Math.min(blob.y, ...own.map((column) => column.top));
  const bottom = Math.max(blob.y + 1, ...own.map((column) => column.bottom));
  return { ...boxBetween(leftOf(blob) + from, top, leftOf(blob) + to, bottom), light: blob.light };
}
