/** Lines of ordinary text in an upright view. */

import { findBlobs } from "./blobs.js";
import { bottomOf, indexPoints, inside, leftOf, rightOf, topOf, union } from "./geometry.js";
import { likeliest, withStem } from "./glyphs.js";
import { mayBeLetter } from "./letters.js";
import { unnest } from "./marks.js";
import { best, quantile, ratio, sum } from "./numbers.js";
import { splitRun } from "./runs.js";

const MOST_BLOBS = 2000;
const MOST_RUNS = 120;

/**
 * @typedef {import("./geometry.js").Box} Box
 * @typedef {import("./blobs.js").Blob} Blob
 * @typedef {import("./glyphs.js").Eye} Eye
 * @typedef {import("./glyphs.js").Guesses} Guesses
 * @typedef {import("./glyphs.js").Mark & {guesses: Guesses, chance: number}} Letter
 * @typedef {Box & {letters: Letter[], size: number}} Line `size` is the height of its tall letters.
 */

/**
 * @param {Eye} eye
 * @param {(blob: Blob) => boolean} isWanted
 * @returns {Line[]} from the top down
 */
export function readLines(eye, isWanted) {
  const blobs = findBlobs(eye.grey)
    .filter((blob) => mayBeLetter(blob) && isWanted(blob))
    .sort((a, b) => b.contrast - a.contrast)
    .slice(0, MOST_BLOBS);
  const narrow = blobs.filter(({ width, height }) => width < 2 * height);
  const singles = unnest(readLetters(eye, narrow).filter(({ letterness }) => letterness > 0.5));
  return chain(withRuns(singles, blobs, eye))
    .map((letters) => toLine(letters, eye))
    .sort((a, b) => a.y - b.y);
}

/**
 * Each spot as one upright letter of either case.
 * @type {(eye: Eye, spots: import("./glyphs.js").Spot[]) => Letter[]}
 */
function readLetters(eye, spots) {
  return eye.look(spots).map((mark) => {
    const guesses = eye.guesses(mark, { turns: [0] });
    const letterness = sum([...guesses.values()]);
    const stem = (guesses.get("I") ?? 0) + (guesses.get("L") ?? 0);
    return { ...mark, guesses, letterness, chance: Math.max(likeliest(guesses)[1], stem) };
  });
}

/**
 * Add the letters of wide blobs that the single letters do not account for.
 * @type {(singles: Letter[], blobs: Blob[], eye: Eye) => Letter[]}
 */
function withRuns(singles, blobs, eye) {
  const near = indexPoints(singles);
  const wide = blobs.filter(({ width, height }) => width > 0.55 * height && width < 12 * height);
  let [letters, tries] = [singles, 0];
  for (const blob of wide.sort((a, b) => a.width - b.width)) {
    if (near(blob, blob.width).some((letter) => inside(blob, letter) > 0.7)) continue;
    const within = letters.filter((letter) => inside(letter, blob) > 0.6);
    if (within.some(({ light, height }) => light !== blob.light && height > 0.6 * blob.height))
      continue;
    if (sum(within.map(({ width }) => width)) > blob.width - 0.3 * blob.height) continue;
    if (++tries > MOST_RUNS) break;
    const pieces = splitRun(blob, eye.grey, (spots) => readLetters(eye, spots));
    if (pieces.length) letters = [...letters.filter((one) => !within.includes(one)), ...pieces];
  }
  return letters;
}

/** @type {(letters: Letter[]) => Letter[][]} */
function chain(letters) {
  /** @type {Letter[][]} */
  const lines = [];
  for (const letter of [...letters].sort((a, b) => a.x - b.x)) {
    const open = lines.filter((line) => follows(letter, line[line.length - 1]));
    const line = best(open, (line) => line[line.length - 1].x);
    if (line) line.push(letter);
    else lines.push([letter]);
  }
  return lines;
}

/** @type {(letter: Letter, last: Letter) => boolean} */
function follows(letter, last) {
  const shared = Math.min(bottomOf(letter), bottomOf(last)) - Math.max(topOf(letter), topOf(last));
  const tall = Math.max(letter.height, last.height);
  return (
    shared > 0.42 * tall &&
    letter.light === last.light &&
    ratio(letter.height, last.height) < 1.9 &&
    leftOf(letter) - rightOf(last) < 1.9 * tall
  );
}

/**
 * With the whole line in view, its case is known, and so are its bare stems.
 * @type {(marks: Letter[], eye: Eye) => Line}
 */
function toLine(marks, eye) {
  const heights = marks.map(({ height }) => height);
  const size = quantile(heights, 0.85);
  /** @type {(mark: Letter, lower: boolean) => Guesses} */
  const guessesAs = (mark, lower) => eye.guesses(mark, { lower, turns: [0] });
  const fit = (/** @type {boolean} */ lower) =>
    sum(marks.slice(1).map((mark) => sum([...guessesAs(mark, lower).values()])));
  const lower = fit(true) > fit(false);
  const letters = marks.map((mark) => ({
    ...mark,
    guesses: lower ? withStem(mark.guesses, mark.height / size) : guessesAs(mark, false),
  }));
  return { ...union(marks), letters, size };
}

/**
 * The white space before each letter of a line but the first, in line sizes.
 * @param {Line} line
 */
const gapsOf = ({ letters, size }) =>
  letters.slice(1).map((letter, index) => (leftOf(letter) - rightOf(letters[index])) / size);

/**
 * Cut a line wherever a gap is wider than the usual one by `extra` line sizes.
 * @type {(line: Line, extra: number) => Line[]}
 */
export function splitLine(line, extra) {
  const gaps = gapsOf(line);
  const widest = quantile(gaps, 0.4) + extra;
  const cuts = [0, ...gaps.flatMap((gap, index) => (gap > widest ? index + 1 : []))];
  return cuts.map((from, index) => {
    const letters = line.letters.slice(from, cuts[index + 1]);
    return { ...union(letters), letters, size: line.size };
  });
}
