/** Lines of ordinary text in an upright view. */

import { type Box, bottomOf, gapBetween, inside, topOf, union } from "../../maths/geometry";
import { best, cut, quantile, ratio, sum } from "../../maths/numbers";
import { type Blob, findBlobs } from "../pixels/blobs";
import { mayBeLetter } from "./find-letters";
import { chanceOfAny, chanceOfStem, type Guesses, likeliest, withStem } from "./guesses";
import { isStronger, unnest } from "./nesting";
import type { Mark, Ocr } from "./ocr";
import { lettersOfRun } from "./touching";

const MOST_BLOBS = 2000;
/** In heights of the text. */
const LONGEST_SLIDE = 400;

export interface Letter extends Mark {
  guesses: Guesses;
  chance: number;
}

/** `size` is the height of its tall letters. */
export interface Line extends Box {
  letters: Letter[];
  size: number;
}

/** From the top down. */
export function readLines(ocr: Ocr, isWanted: (blob: Blob) => boolean): Line[] {
  const blobs = findBlobs(ocr.grey)
    .filter((blob) => mayBeLetter(blob) && isWanted(blob))
    .sort((a, b) => b.contrast - a.contrast)
    .slice(0, MOST_BLOBS);
  const narrow = blobs.filter(({ width, height }) => width < 2 * height);
  const marks = asLetters(ocr.look(narrow), ocr);
  const likely = marks.filter(({ letterness }) => letterness > 0.5);
  const singles = unnest(likely).map((letter) => withItsStem(letter, narrow, ocr));
  return chain(withUnclear(withRuns(singles, blobs, ocr), marks))
    .map((letters) => toLine(letters, ocr))
    .sort((a, b) => a.y - b.y);
}

/** Each mark as one upright letter of either case. */
function asLetters(marks: Mark[], ocr: Ocr): Letter[] {
  return marks.map((mark) => {
    const guesses = ocr.alphabet.guesses(mark, { turns: [0] });
    const chance = Math.max(likeliest(guesses)[1], chanceOfStem(guesses));
    return { ...mark, guesses, letterness: chanceOfAny(guesses), chance };
  });
}

/** Ы is two blobs, of which the first is a Ь. */
function withItsStem(letter: Letter, blobs: Blob[], ocr: Ocr): Letter {
  if (likeliest(letter.guesses)[0] !== "Ь") return letter;
  const next = { ...letter, x: letter.x + 0.8 * letter.width };
  const wholes = blobs
    .filter(
      (blob) =>
        blob.light === letter.light &&
        blob.x > letter.x + letter.width / 2 &&
        inside(blob, next) > 0.7,
    )
    .map((stem) => ({ ...letter, ...union([letter, stem]) }));
  return (
    asLetters(ocr.look(wholes), ocr).find(({ guesses }) => likeliest(guesses)[0] === "Ы") ?? letter
  );
}

/** Add the letters of wide blobs that the single letters do not account for. */
function withRuns(singles: Letter[], blobs: Blob[], ocr: Ocr): Letter[] {
  const wide = blobs.filter(({ width, height }) => width > 0.8 * height && height >= 8);
  const runs: Blob[] = [];
  let [letters, slid] = [singles, 0];
  for (const blob of wide.sort((a, b) => b.width - a.width)) {
    if (runs.some((run) => inside(blob, run) > 0.7) || isAccountedFor(blob, letters)) continue;
    slid += blob.width / blob.height;
    if (slid > LONGEST_SLIDE) break;
    const pieces = asLetters(lettersOfRun(ocr, blob), ocr);
    if (sum(pieces.map(({ chance }) => chance)) < Math.max(0.8, (0.45 * blob.width) / blob.height))
      continue;
    letters = [...letters.filter((letter) => inside(letter, blob) < 0.6), ...pieces];
    runs.push(blob);
  }
  return letters;
}

/**
 * Whether a blob is part of a letter, letters already read, their halo, or the label that they are on.
 */
function isAccountedFor(blob: Blob, letters: Letter[]): boolean {
  if (letters.some((letter) => inside(blob, letter) > 0.7)) return true;
  const within = letters.filter((letter) => inside(letter, blob) > 0.6 && letter.chance > 0.8);
  if (within.some(({ contrast = 0 }) => contrast > 5 * blob.contrast)) return true;
  if (within.filter(({ height, chance }) => height < 0.4 * blob.height && chance > 0.95).length > 2)
    return true;
  const [own, others] = [true, false].map((isOwn) =>
    sum(
      within.map(({ light, width, height }) =>
        (light === blob.light) === isOwn && height > 0.45 * blob.height ? width : 0,
      ),
    ),
  );
  return own > blob.width - 0.3 * blob.height || others > 0.4 * blob.width;
}

/**
 * Add the marks that read poorly, but stand in a word and are printed like the rest of it.
 * One that does not read at all, such as a joined ff, must stand closer than a tick box would.
 */
function withUnclear(letters: Letter[], marks: Letter[]): Letter[] {
  const all = [...letters];
  for (const mark of marks.filter(({ letterness }) => letterness <= 0.5)) {
    const level = all.filter((letter) => Math.abs(letter.y - mark.y) < 0.6 * letter.height);
    const gapTo = (letter: Letter) => Math.max(gapBetween(letter, mark), gapBetween(mark, letter));
    const [reach, leastHeight] = mark.letterness > 0.15 ? [0.7, 0.67] : [0.25, 0.9];
    const isFellow = (letter: Letter) =>
      letter.light === mark.light &&
      Math.abs(letter.y - mark.y) < 0.4 * mark.height &&
      gapTo(letter) < reach * letter.height &&
      mark.height > leastHeight * letter.height &&
      mark.height < 1.5 * letter.height &&
      isStronger(mark, letter);
    if (level.some(isFellow) && level.every((letter) => gapTo(letter) > -1)) all.push(mark);
  }
  return all;
}

function chain(letters: Letter[]): Letter[][] {
  const lines: Letter[][] = [];
  for (const letter of [...letters].sort((a, b) => a.x - b.x)) {
    const open = lines.filter((line) => follows(letter, line[line.length - 1]));
    const line = best(open, (line) => line[line.length - 1].x);
    if (line) line.push(letter);
    else lines.push([letter]);
  }
  return lines;
}

function follows(letter: Letter, last: Letter): boolean {
  const shared = Math.min(bottomOf(letter), bottomOf(last)) - Math.max(topOf(letter), topOf(last));
  const tall = Math.max(letter.height, last.height);
  return (
    shared > 0.42 * tall &&
    letter.light === last.light &&
    // A j with its dot is twice as tall as an e.
    ratio(letter.height, last.height) < 2.2 &&
    gapBetween(last, letter) < 1.9 * tall
  );
}

function toLine(marks: Letter[], ocr: Ocr): Line {
  const heights = marks.map(({ height }) => height);
  const size = quantile(heights, 0.85);
  return { ...union(marks), letters: inOneCase(marks, size, ocr), size };
}

/** With a whole line in view, its case is known, and so are its bare stems. */
export function inOneCase<T extends Mark>(
  marks: T[],
  size: number,
  { alphabet }: Ocr,
): (T & { guesses: Guesses })[] {
  const guessesAs = (mark: Mark, lower?: boolean): Guesses =>
    alphabet.guesses(mark, { lower, turns: [0] });
  // A word in small letters may start with a capital, which a sliding window sees many times.
  const initial = marks[0].vague ? Math.ceil(marks.length / 4) : 1;
  const fit = (lower: boolean) =>
    sum(marks.slice(initial).map((mark) => chanceOfAny(guessesAs(mark, lower))));
  // The shapes of "owl" and "OWI" are alike, but capitals are all of one height.
  const heights = marks.slice(initial).map(({ height }) => height);
  const isUneven = quantile(heights, 0.3) < 0.8 * Math.max(...heights);
  const lower = fit(true) + (isUneven ? 0.5 : 0) > fit(false);
  return marks.map((mark, index) => {
    const [own, either] = [guessesAs(mark, lower), guessesAs(mark)];
    const isOdd = chanceOfAny(own) < 0.5 * chanceOfAny(either);
    const guesses = isOdd || (lower && index < initial) ? either : own;
    return { ...mark, guesses: lower ? withStem(guesses, mark.height / size) : guesses };
  });
}

/** Cut a line wherever a gap is wider than the usual one by `extra` line sizes. */
export function splitLine({ letters, size }: Line, extra: number): Line[] {
  const gaps = letters.slice(1).map((letter, index) => gapBetween(letters[index], letter));
  const widest = quantile(gaps, 0.4) + extra * size;
  const parts = cut(letters, (a, b) => gapBetween(a, b) > widest);
  return parts.map((part) => ({ ...union(part), letters: part, size }));
}
