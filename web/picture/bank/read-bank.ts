/**
 * A word search's bank. Titles and instructions look just like it, so the bank is the text that
 * can be seen in the grid, and whatever is listed along with that.
 */

import { leftOf, union } from "../../maths/geometry";
import { median, ratio, share, sum } from "../../maths/numbers";
import { chanceOfStem } from "../letters/guesses";
import { type Line, splitLine } from "../letters/text-lines";
import type { Tile } from "../tiles/tile";
import {
  type Entry,
  entriesOf,
  evidenceFor,
  isClear,
  isInGrid,
  isSeen,
  lettersOf,
  lookCloser,
} from "./entries";
import { type Spelling, spell } from "./spell";
import type { Surroundings } from "./surroundings";

/** A stretch of text with clear space on both sides. */
interface Item extends Line {
  entries: Entry[];
}

/** The bank's entries, column by column. Doubtful tiles that the bank settles are corrected. */
export function readBank({ ocr, lines, isCut }: Surroundings, tiles: Tile[][]): Spelling[] {
  const closer = (entry: Entry) => lookCloser(entry, tiles, ocr);
  const items = lines
    .flatMap((line) => splitLine(line, 1.3))
    .flatMap((stretch) => {
      const rough = entriesOf(splitLine(stretch, 0.22), tiles);
      const entries = rough.map((entry) => (isClear(entry) ? entry : closer(entry)));
      return toItem(stretch, entries);
    });
  return inColumns(bankAmong(items, tiles))
    .flatMap(({ entries }) => entries)
    .map((entry) => (isClear(entry) && !isSeen(entry) ? closer(entry) : entry))
    .map((entry) => spell(entry, isCut(union(entry.words))))
    .filter(({ text }) => text.length > 1);
}

/** A stretch without its numbers, tick boxes and specks, if anything is left. */
function toItem(stretch: Line, all: Entry[]): Item[] {
  const isLong = ({ words, match }: Entry) => (match?.letters ?? lettersOf(words)).length > 2;
  const entries = all.filter(
    (entry) => isLong(entry) || (stretch.letters.length === 2 && isShortWord(entry)),
  );
  const letters = entries.flatMap(({ words }) => lettersOf(words));
  return entries.length ? [{ ...union(letters), letters, size: stretch.size, entries }] : [];
}

/**
 * A grid has most pairs of letters by chance, so a pair counts only if it is clear, and is not the
 * two sides of a tick box.
 */
const isShortWord = (entry: Entry) =>
  isInGrid(entry) &&
  isClear(entry) &&
  lettersOf(entry.words).some(({ guesses }) => chanceOfStem(guesses) < 0.5);

const seenLetters = ({ entries }: Item) =>
  sum(entries.filter(isSeen).map(({ match }) => match?.letters.length ?? 0));

const evidenceOf = ({ entries }: Item) => sum(entries.filter(isSeen).map(evidenceFor));

function bankAmong(items: Item[], tiles: Tile[][]): Item[] {
  const seen = items.filter((item) => seenLetters(item) >= 0.6 * item.letters.length);
  const size = median(seen.map((item) => item.size));
  // A word with no tall letter measures less than its neighbours.
  const sized = items.filter((item) => ratio(item.size, size) < (isWhollyInGrid(item) ? 1.8 : 1.5));
  // A short word is in the grid by chance too often to be believed without its neighbours.
  const isSure = (item: Item) =>
    sum(seen.filter((other) => isNear(item, other, 6)).map(evidenceOf)) > 4;
  const found = new Set(sized.filter((item) => seen.includes(item) && isSure(item)));
  for (const item of found) {
    for (const other of sized)
      if (isWhollyInGrid(other) && isNear(item, other, 3.2)) found.add(other);
  }
  const core = [...found];
  if (sum(core.map(({ letters }) => letters.length)) < Math.min(12, tiles.flat().length / 2)) {
    return seen.filter((item) => fillsGrid(item, tiles)).slice(-1);
  }
  const listed = sized.filter((item) => found.has(item) || isListedWith(item, core));
  // In a list of winding words, a few run straight by chance.
  return core.length > 0.4 * listed.length ? listed : [];
}

const isWhollyInGrid = ({ entries }: Item) => entries.every(isInGrid);

/** Some puzzles hide one word, in a grid of nothing but its letters. */
function fillsGrid({ entries: [{ match }] }: Item, tiles: Tile[][]): boolean {
  const own = new Set(match?.letters.map(({ tile }) => tile.text));
  return share(tiles.flat(), ({ text }) => own.has(text)) > 0.9;
}

/** Whether an item sits in the bank's layout. One with nothing above or beside it is a heading. */
function isListedWith(item: Item, bank: Item[]): boolean {
  const under = bank.some(
    (other) => inOneColumn(item, other) && item.y > other.y && item.y - other.y < 3 * item.size,
  );
  const beside = bank.some((other) => Math.abs(item.y - other.y) < 0.5 * item.size);
  const over = bank.some((other) => inOneColumn(item, other));
  return item.letters.length <= 20 && (under || (beside && over));
}

/** On one line, or in one column and no more than `reach` sizes apart. */
const isNear = (a: Line, b: Line, reach: number): boolean =>
  Math.abs(a.y - b.y) < (inOneColumn(a, b) ? reach : 0.5) * Math.max(a.size, b.size);

const inOneColumn = (a: Line, b: Line): boolean =>
  Math.min(Math.abs(leftOf(a) - leftOf(b)), Math.abs(a.x - b.x)) < 0.8 * a.size;

function inColumns(items: Item[]): Item[] {
  const columns: Item[][] = [];
  for (const item of items) {
    const column = columns.find((column) => column.some((other) => inOneColumn(item, other)));
    if (column) column.push(item);
    else columns.push([item]);
  }
  return columns.sort((a, b) => a[0].x - b[0].x).flat();
}
