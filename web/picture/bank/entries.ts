/** The entries that a line of words may hold, as the grid would have them. */

import { gapBetween, union } from "../../maths/geometry";
import { best } from "../../maths/numbers";
import { chanceOfAny, likeliest, withEitherStem } from "../letters/guesses";
import type { Ocr } from "../letters/ocr";
import { inOneCase, type Letter, type Line } from "../letters/text-lines";
import { slideAlong } from "../letters/touching";
import type { Tile } from "../tiles/tile";
import { findInGrid, inFull, type Match, type Pairing, type Step, supportFor } from "./align";

const LONGEST_PHRASE = 5;
/** A word that is listed in a bank needs this much less evidence of being in the grid. */
const BENEFIT_OF_DOUBT = 2;
/** A sliding window sees each letter twice, and takes a blurred one for a gap too readily. */
const SLIDING_WEIGHT = 0.55;

export interface Entry {
  words: Line[];
  match?: Match;
}

export const lettersOf = (words: Line[]) => words.flatMap(({ letters }) => letters);

export const evidenceFor = ({ match }: Entry) => match?.evidence ?? -Infinity;

export const isSeen = (entry: Entry) => evidenceFor(entry) > 0;

/** Whether the grid has it, even if that could be chance. */
export const isInGrid = (entry: Entry) => evidenceFor(entry) > -BENEFIT_OF_DOUBT;

export const isClear = ({ words }: Entry) =>
  lettersOf(words).every(({ chance, vague }) => chance > 0.9 && !vague);

/** Group words into entries. Only the grid can say whether ICE CREAM is one entry or two. */
export function entriesOf(words: Line[], tiles: Tile[][]): Entry[] {
  if (words.length === 0) return [];
  const first = firstEntry(words, tiles);
  const afterBullet = mayBeBullet(words) && firstEntry(words.slice(1), tiles);
  if (first && !afterBullet) return [first, ...entriesOf(words.slice(first.words.length), tiles)];
  const [next, ...rest] = entriesOf(words.slice(1), tiles);
  if (!next) return [matched(words, tiles)];
  if (isSeen(next) || mayBeBullet(words)) return [{ words: [words[0]] }, next, ...rest];
  return [{ words: [words[0], ...next.words] }, ...rest];
}

/** A number or a tick box reads as a letter or two, though not as the T of T-shirt. */
function mayBeBullet([first, second]: Line[]) {
  if (!second || first.letters.length > 2) return false;
  const gap = gapBetween(first, second) / first.size;
  // So close, it is more likely the word's own start, unless it is hardly a letter.
  if (gap < 0.4) return first.letters.every(({ guesses }) => chanceOfAny(guesses) < 0.7);
  if (!isClear({ words: [first] })) return true;
  const [text] = likeliest(first.letters[0].guesses);
  return first.letters.length === 1 && (gap > 0.9 || "BDGILOSZ".includes(text));
}

function firstEntry(words: Line[], tiles: Tile[][]): Entry | undefined {
  for (let count = Math.min(words.length, LONGEST_PHRASE); count > 0; count--) {
    const entry = matched(words.slice(0, count), tiles);
    if (isSeen(entry) && lettersOf(entry.words).length > 2) return entry;
  }
  return undefined;
}

function matched(words: Line[], tiles: Tile[][]): Entry {
  const letters: Step[] = words.flatMap(({ letters: [first, ...rest] }) => [
    // Only a narrow letter can be a bare stem.
    first.width < 0.5 * first.height ? { ...first, guesses: withEitherStem(first.guesses) } : first,
    ...rest,
  ]);
  const longer = [spelledOut, parted]
    .map((expand) => letters.flatMap(expand))
    .filter(({ length }) => length > letters.length);
  const entries = [letters, ...longer].map((steps) => {
    // A gap after each letter leaves room for one that was lost.
    const gapped = steps.flatMap((step, index) => [
      step,
      { x: (step.x + (steps[index + 1] ?? step).x) / 2, guesses: new Map() },
    ]);
    return { words, match: steps.length > 1 ? findInGrid(tiles, gapped) : undefined };
  });
  return best(entries, evidenceFor);
}

function spelledOut(letter: Step): Step[] {
  const [printed] = likeliest(letter.guesses);
  const pair = inFull(printed);
  if (pair.length < 2) return [letter];
  return [...pair].map((text, index) => ({
    x: letter.x,
    guesses: new Map([[text, 1]]),
    printed: index ? "" : printed,
  }));
}

/** In small print, an r and an n run together as an m. */
function parted(letter: Step): Step[] {
  if (likeliest(letter.guesses)[0] !== "M") return [letter];
  return [..."RN"].map((text) => ({ x: letter.x, guesses: new Map([[text, 1]]) }));
}

/** Read an entry again without cutting it into letters, and a little past each end. */
export function lookCloser(entry: Entry, tiles: Tile[][], ocr: Ocr): Entry {
  const { words } = entry;
  const [box, { light }] = [union(words), words[0].letters[0]];
  if (box.width < 1.2 * box.height || lettersOf(words).length > 20) return entry;
  const marks = slideAlong(ocr, { ...box, width: box.width + 1.2 * box.height, light });
  const steps = inOneCase(marks, box.height, ocr).map((step) => ({
    ...step,
    guesses: withEitherStem(step.guesses),
    weight: Math.abs(step.x - box.x) < box.width / 2 - 0.2 * box.height ? SLIDING_WEIGHT : 1,
  }));
  const match = findInGrid(tiles, steps);
  const closer = { words, match: match && withoutImagined(match, words) };
  const plain = entry.match ? entry : matched(words, tiles);
  return evidenceFor(closer) > evidenceFor(plain) ? closer : plain;
}

/** Each letter in common counts for a match, so one may gain a letter that is hardly there. */
function withoutImagined({ letters, evidence }: Match, words: Line[]): Match {
  const [box, printed] = [union(words), lettersOf(words)];
  const isImagined = (end: Pairing, next: Pairing, outermost: Letter) => {
    if (Math.abs(end.step.x - box.x) > box.width / 2) return supportFor(end) < 0.5;
    const apart = Math.abs(end.step.x - next.step.x) / box.height;
    // A neighbour's upright stroke, or the end of a line through it, is a little like a stem.
    if ("IL".includes(end.tile.text) && supportFor(end) < 0.15 && apart < 0.5) return true;
    // The side of an M may pass for an I or an N, when a window shows no more of it.
    const isSideOfNext =
      !outermost.vague &&
      end.tile.text !== next.tile.text &&
      (outermost.guesses.get(next.tile.text) ?? 0) > 0.8 &&
      [end, next].every(({ step }) => Math.abs(step.x - outermost.x) < 0.55 * outermost.width);
    if (isSideOfNext) return true;
    const isSeenOnce = apart < 0.23 || Math.min(supportFor(end), supportFor(next)) < 0.2;
    // Two small f's are often set as one sign.
    return end.tile.text === next.tile.text && end.tile.text !== "F" && isSeenOnce;
  };
  const last = letters.length - 1;
  if (last < 3) return { letters, evidence };
  const kept = letters.slice(
    isImagined(letters[0], letters[1], printed[0]) ? 1 : 0,
    isImagined(letters[last], letters[last - 1], printed[printed.length - 1]) ? last : undefined,
  );
  return { letters: kept, evidence, mayGoOn: kept.length < letters.length };
}
