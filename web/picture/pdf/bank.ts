/**
 * The bank among a page's text. Layouts vary too much to trust, so the grid decides: the
 * bank is the words that it hides, and those listed with them, in the same type, that it does not.
 */

import { best, cut, median, share, steps, sum } from "../../maths/numbers";
import { inFull } from "../bank/align";
import type { Glyph } from "./glyphs";
import { gap, joined, linesOf, middle } from "./text";

const SEPARATOR =
  /[,;:|/•·*()[\]]|\s[-–—]+\s|_+|\.{2,}|(?:^|\s)(?:\d+\s?|\p{L})[.)](?=\s|$)|\d+[.)]/u;
const FORM_FIELD = /\p{L}+ ?: ?_+|\b(name|date) ?_+/giu;
const LABEL =
  /^(the )?words?( bank| list| to find)?$|^(palabras|mots|wörter|woorden|parole|слова)$/i;
const LEAST_ENTRIES = 3;
const MOST_WORDS = 4;

/** It has the place of the whole stretch of text that it is part of. */
interface Entry extends Glyph {
  isHidden: boolean;
}

type Finder = (text: string) => boolean;

/** `prose` is the `stretches` of text outside the grids. */
export function findBank(prose: Glyph[], cells: { text: string }[][]) {
  const hides = finderIn(cells);
  const inOrder = withoutScraps(prose).sort((a, b) => a.order - b.order);
  const entries = unwrapped(
    inOrder.flatMap((stretch) => entriesIn(stretch, hides)),
    hides,
  );
  const core = coreOf(entries.filter(({ isHidden }) => isHidden));
  if (core.length < LEAST_ENTRIES) return [];
  const alike = entries.filter(
    (entry) =>
      !LABEL.test(entry.text) &&
      core.some((other) => typeOf(other) === typeOf(entry) && caseOf(other) === caseOf(entry)),
  );
  const isAmong = areaOf(core);
  const listed = withRestOfList(core, alike);
  const all = entries.filter(
    (entry) => listed.has(entry) || (isAmong(entry) && (entry.isHidden || alike.includes(entry))),
  );
  const bank = areTranslated(all) ? all.filter(({ isHidden }) => isHidden) : all;
  return [...new Set(bank.map(({ text }) => text))];
}

/** Short words wind through any grid by chance, so each must stand alone, in one type with the rest. */
export function findWindingBank(prose: Glyph[], cells: { text: string }[][]): string[] {
  const places = cells.flatMap((row, y) =>
    row.map(({ text }, x) => ({ x, y, text: folded(text) })),
  );
  const all = prose.filter(({ text }) => isWordy(text));
  const hidden = all.filter(({ text }) => mayWind(folded(text), places));
  const inTypeOf = (entry: Glyph, some: Glyph[]) => some.filter((e) => typeOf(e) === typeOf(entry));
  const isListed = (entry: Glyph) =>
    inTypeOf(entry, hidden).length >= Math.max(LEAST_ENTRIES, 0.8 * inTypeOf(entry, all).length);
  return hidden.filter(isListed).map(({ text }) => text);
}

/** Whether each letter touches the one before. The solver will see to it that none is used twice. */
function mayWind(word: string, places: { x: number; y: number; text: string }[]): boolean {
  const [first, ...rest] = [...word].map((letter) => places.filter(({ text }) => text === letter));
  const ends = rest.reduce(
    (before, next) =>
      next.filter((a) =>
        before.some((b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) === 1),
      ),
    first,
  );
  return ends.length > 0;
}

/** A list goes on along its lines, and up and down its columns for as long as it keeps its step. */
function withRestOfList(core: Entry[], others: Entry[]): Set<Entry> {
  const drops = steps(core.map(({ y }) => y).sort((a, b) => a - b));
  const step = Math.min(...drops.filter((drop) => drop > core[0].size / 2), 3 * core[0].size);
  const areNeighbours = (a: Entry, b: Entry) => {
    const isAligned =
      Math.min(Math.abs(a.left - b.left), Math.abs(middle(a) - middle(b))) < a.size / 2;
    return Math.abs(a.y - b.y) < (isAligned ? 1.1 * step : 0.2 * a.size);
  };
  const listed = new Set(core);
  for (const entry of listed) {
    for (const other of others) if (areNeighbours(entry, other)) listed.add(other);
  }
  return listed;
}

/** Whether words that the grid lacks take turns with those that it hides, as translations do. */
function areTranslated(entries: Entry[]): boolean {
  const alternates = (list: Entry[]) =>
    cut(list, (a, b) => a.isHidden !== b.isHidden).filter(([first]) => first.isHidden).length >
    0.8 * list.filter(({ isHidden }) => isHidden).length;
  const isHalfMissing = share(entries, ({ isHidden }) => !isHidden) > 0.45;
  return isHalfMissing && (alternates(entries) || alternates(linesOf(entries).flat()));
}

/** Each line's text, cut at wide gaps and at changes of font. */
export function stretches(glyphs: Glyph[]) {
  return linesOf(glyphs).flatMap((line) =>
    cut(line, (a, b) => gap(a, b) > 2).flatMap((run) => {
      const tracking = Math.min(median(run.slice(1).map((b, at) => gap(run[at], b))) || 0, 0.35);
      const words = cut(run, (a, b) => gap(a, b) > tracking + 0.15).map((word) => joined(word));
      const areApart = (a: Glyph, b: Glyph) => a.font !== b.font || gap(a, b) > 0.9 + 2 * tracking;
      return cut(words, areApart).map((some) => joined(some, " "));
    }),
  );
}

/** Leaves out type that is used mostly for single letters, as in a key. */
function withoutScraps(all: Glyph[]) {
  const types = [...new Set(all.map(typeOf))].filter((type) => {
    const words = all.flatMap((stretch) =>
      typeOf(stretch) === type ? stretch.text.split(" ") : [],
    );
    return share(words, (word) => /^\p{L}$/u.test(word)) < 0.6;
  });
  return all.filter((stretch) => types.includes(typeOf(stretch)));
}

export const folded = (text: string): string =>
  text
    .normalize("NFD")
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

function finderIn(cells: { text: string }[][]): Finder {
  /** The rows, columns and diagonals. */
  const lines = new Map<string, string[]>();
  for (const [y, row] of cells.entries()) {
    for (const [x, { text }] of row.entries()) {
      for (const key of [`-${y}`, `|${x}`, `/${y + x}`, `\\${y - x}`]) {
        lines.set(key, [...(lines.get(key) ?? []), folded(text) || " "]);
      }
    }
  }
  const bothWays = [...lines.values()].flatMap((line) => [line, [...line].reverse()]);
  const all = bothWays.map((line) => line.join("")).join(" ");
  // Letters one by one are what is left of an answer key.
  return (text) =>
    /[\p{L}\p{N}]\S/u.test(text) && [text, inFull(text)].some((form) => all.includes(folded(form)));
}

function entriesIn(stretch: Glyph, hides: Finder): Entry[] {
  const texts = stretch.text
    .replace(FORM_FIELD, ",")
    .split(SEPARATOR)
    .map((piece) => piece.replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{M}\p{N}]+$/gu, ""))
    .flatMap((piece) => phrasesIn(piece.replace(/^(and|or) /, ""), hides))
    .filter((text) => (hides(text) ? folded(text).length > 1 : isWordy(text)))
    .filter((text) => !/^\d\d?$/.test(text));
  // A grid hides most pairs of letters by chance, such as those of "Words go NE, SE and SW".
  if (texts.length > 1 && share(texts, (text) => text.length <= 2) > 0.5) return [];
  return texts.map((text) => ({ ...stretch, text, isHidden: hides(text) }));
}

const isWordy = (text: string): boolean => /\p{L}{3}/u.test(text) && !/(^| )\S /.test(text);

/** With only spaces between them, the entries are the longest phrases hidden. */
function phrasesIn(piece: string, hides: Finder) {
  const words = piece.split(" ");
  const phrases = [];
  for (let start = 0, end = 0; start < words.length; start = end) {
    end = Math.min(words.length, start + 2 * MOST_WORDS);
    while (end > start + 1 && !hides(words.slice(start, end).join(" "))) end--;
    phrases.push(words.slice(start, end).join(" "));
  }
  if (phrases.length === 1 || phrases.every(hides)) return phrases;
  const long = phrases.filter((phrase) => phrase.length > 2);
  const hidden = sum(long.filter(hides).map((phrase) => folded(phrase).length));
  // A sentence mixes its cases, so a line that does not is a list even if much of it is missing.
  const isList =
    long.filter(hides).length > 1 && new Set(words.map((text) => caseOf({ text }))).size === 1;
  if (hidden > (isList ? 0.3 : 0.6) * folded(piece.replace(/\b\d+\b/g, "")).length) return long;
  return words.length <= MOST_WORDS ? [piece] : [];
}

/** Joins the halves of a phrase that runs on to the next line. */
function unwrapped(entries: Entry[], hides: Finder) {
  const runs = cut(entries, (a, b) => b.y < a.y + a.size / 2 || !hides(a.text + b.text));
  return runs.map((run) => ({ ...run[0], text: joined(run, " ").text }));
}

/** The hidden words that are surely of the bank, and not of a title or a sentence. */
function coreOf(hidden: Entry[]) {
  const fellows = (entry: Entry, reach: number): Entry[] =>
    hidden.filter((e) => typeOf(e) === typeOf(entry) && Math.abs(e.y - entry.y) < reach * e.size);
  return hidden.filter(
    (e) => fellows(e, 5).length > 1 && fellows(e, Infinity).length >= LEAST_ENTRIES,
  );
}

/** Where they are, and one line more below. */
function areaOf(core: Entry[]): (entry: Entry) => boolean {
  const [first, last] = [best(core, ({ y }) => -y), best(core, ({ y }) => y)];
  const before = best(core, ({ y }) => (y < last.y - 1 ? y : 0));
  const [top, bottom] = [first.y - first.size / 2, last.y + 1.1 * Math.max(last.y - before.y, 1)];
  const [left, right] = [best(core, (e) => -e.left).left, best(core, (e) => e.right).right];
  return (entry) => entry.y > top && entry.y < bottom && entry.right > left && entry.left < right;
}

const typeOf = ({ font, size }: Glyph): string => `${font} ${Math.round(size)}`;

const caseOf = ({ text }: { text: string }): string =>
  `${/^\p{Lu}/u.test(text)} ${/\p{Ll}/u.test(text)}`;
