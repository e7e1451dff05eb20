/** The entries that a line of words may hold, as the grid would have them. */

import { gapBetween, leftOf, rightOf, union } from "../../maths/geometry";
import { best, mean } from "../../maths/numbers";
import { likeliest, withEitherStem } from "../letters/guesses";
import type { Ocr } from "../letters/ocr";
import { inOneCase, type Line } from "../letters/text-lines";
import { slideAlong } from "../letters/touching";
import type { Tile } from "../tiles/tile";
import { findInGrid, inFull, type Match, reconcile, type Step } from "./align";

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
  if (!second || gapBetween(first, second) < 0.4 * first.size) return false;
  if (!isClear({ words: [first] })) return first.letters.length <= 2;
  const isFar = gapBetween(first, second) > 0.9 * first.size;
  return (
    first.letters.length === 1 &&
    (isFar || "BDGILOSZ".includes(likeliest(first.letters[0].guesses)[0]))
  );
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
    { ...first, guesses: withEitherStem(first.guesses) },
    ...rest,
  ]);
  const longer = letters.flatMap(spelledOut);
  const entries = (longer.length > letters.length ? [letters, longer] : [letters]).map((steps) => {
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
  const closer = { words, match: findInGrid(tiles, steps) };
  const plain = entry.match ? entry : matched(words, tiles);
  return evidenceFor(closer) > evidenceFor(plain) ? closer : plain;
}

/** An entry's text, corrected by the grid. It is empty if neither makes the entry legible. */
export function spell(entry: Entry) {
  const { words } = entry;
  const match = isInGrid(entry) && entry.match;
  if (!match && mean(lettersOf(words).map(({ chance }) => chance)) < 0.85) return "";
  const letters = match
    ? match.letters.map((letter) => ({
        x: letter.step.x,
        text: letter.step.printed ?? reconcile(letter),
      }))
    : lettersOf(words).map(({ x, guesses }) => ({ x, text: likeliest(guesses)[0] }));
  const spansSpace = (from: number, to: number): boolean =>
    words.slice(1).some((word, index) => from < rightOf(words[index]) && to > leftOf(word));
  const spaced = letters.map(({ x, text }, index) =>
    index && spansSpace(letters[index - 1].x, x) ? ` ${text}` : text,
  );
  // A letter on its own is only widely set.
  return spaced.join("").replace(/(?<=^.) | (?=.$)| (.) /g, "$1");
}
