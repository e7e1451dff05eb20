/**
 * A worksheet's bank. Titles and instructions look just like it, so the grid is the witness:
 * the bank is the text that can be seen in the grid, and whatever is listed along with that.
 */

import { inside, leftOf, rightOf } from "./geometry.js";
import { Eye, likeliest } from "./glyphs.js";
import { readLines, splitLine } from "./lines.js";
import { median, ratio, sum } from "./numbers.js";
import { viewOfPage } from "./view.js";
import { reconcile, recuts, witness } from "./witness.js";

const LONGEST_PHRASE = 5;

/**
 * @typedef {import("./lines.js").Line} Line
 * @typedef {import("./tiles.js").Tile} Tile
 * @typedef {ReturnType<typeof witness>} Find
 * @typedef {{words: Line[], tiles?: Tile[]}} Entry `tiles` spell it, if the grid has it.
 * @typedef {Line & {entries: Entry[]}} Item A stretch of text with clear space on both sides.
 */

/**
 * The bank's entries, column by column. Doubtful tiles that the bank settles are corrected.
 * @param {import("./network.js").Network} network
 * @param {import("./grey.js").Grey} picture
 * @param {{corners: import("./geometry.js").Point[], tiles: Tile[][]}} grid
 * @returns {string[]}
 */
export function readBank(network, picture, { corners, tiles }) {
  const view = viewOfPage(picture, corners);
  const tallest = (1.5 * view.grid.height) / tiles.length;
  const lines = readLines(
    new Eye(network, view.grey),
    (blob) => blob.height < tallest && inside(blob, view.grid) < 0.5,
  );
  const find = witness(tiles);
  const items = lines
    .flatMap((line) => splitLine(line, 1.3))
    .map((item) => ({ ...item, entries: entriesOf(splitLine(item, 0.22), find) }));
  return inColumns(bankAmong(items))
    .flatMap(({ entries }) => entries)
    .filter(({ words }) => lettersOf(words).length >= 3)
    .map((entry) => spell(mend(entry, find)));
}

/** @param {Line[]} words */
const lettersOf = (words) => words.flatMap(({ letters }) => letters);

/**
 * Group words into entries. Only the grid can say whether ICE CREAM is one entry or two.
 * @type {(words: Line[], find: Find) => Entry[]}
 */
function entriesOf(words, find) {
  if (words.length === 0) return [];
  const first = firstEntry(words, find);
  const afterBullet = mayBeBullet(words) && firstEntry(words.slice(1), find);
  if (first && !afterBullet) return [first, ...entriesOf(words.slice(first.words.length), find)];
  const [next, ...rest] = entriesOf(words.slice(1), find);
  if (!next) return [{ words }];
  if (next.tiles) return [{ words: [words[0]] }, next, ...rest];
  return [{ words: [words[0], ...next.words] }, ...rest];
}

/**
 * A number or a tick box reads as a letter or two.
 * @param {Line[]} words
 */
function mayBeBullet([first, second]) {
  if (!second || leftOf(second) - rightOf(first) < 0.4 * first.size) return false;
  const isClear = first.letters.every(({ guesses }) => likeliest(guesses)[1] > 0.95);
  return first.letters.length === 1 || (first.letters.length === 2 && !isClear);
}

/** @type {(words: Line[], find: Find) => Entry | undefined} */
function firstEntry(words, find) {
  for (let count = Math.min(words.length, LONGEST_PHRASE); count > 0; count--) {
    const letters = lettersOf(words.slice(0, count));
    // A speck at either end would pass for the one wrong letter.
    const mayBeSpeck = Math.min(words[0].letters.length, words[count - 1].letters.length) === 1;
    const tiles = find(letters, letters.length >= 6 && !mayBeSpeck ? 1 : 0);
    if (tiles) return { words: words.slice(0, count), tiles };
  }
  return undefined;
}

/**
 * An entry that is not in the grid may have lost or gained a letter in the cutting.
 * @type {(entry: Entry, find: Find) => Entry}
 */
function mend(entry, find) {
  for (const letters of entry.tiles ? [] : recuts(lettersOf(entry.words))) {
    const tiles = find(letters, 0);
    if (tiles) return { words: [{ ...entry.words[0], letters }], tiles };
  }
  return entry;
}

/** @type {(items: Item[]) => Item[]} */
function bankAmong(items) {
  const seenLetters = (/** @type {Item} */ { entries }) =>
    sum(entries.map(({ words, tiles }) => (tiles ? lettersOf(words).length : 0)));
  const seen = items.filter((item) => seenLetters(item) >= 0.6 * item.letters.length);
  const size = median(seen.map((item) => item.size));
  const sized = items.filter((item) => ratio(item.size, size) < 1.5);
  const sure = sized.filter(
    // A short word is in the grid by chance too often to be believed on its own.
    (item) =>
      seen.includes(item) && (seenLetters(item) > 5 || seen.some((other) => isNextTo(item, other))),
  );
  if (sum(sure.map(seenLetters)) < 12) return [];
  return sized.filter((item) => sure.includes(item) || isListedWith(item, sure));
}

/**
 * Whether an item sits in the bank's layout. One with nothing above or beside it is a heading.
 * @type {(item: Item, bank: Item[]) => boolean}
 */
function isListedWith(item, bank) {
  const under = bank.some(
    (other) => inOneColumn(item, other) && item.y > other.y && item.y - other.y < 3 * item.size,
  );
  const beside = bank.some((other) => Math.abs(item.y - other.y) < 0.5 * item.size);
  const over = bank.some((other) => inOneColumn(item, other));
  return (
    lettersOf(item.entries.flatMap(({ words }) => words)).length <= 20 &&
    (under || (beside && over))
  );
}

/** @type {(a: Line, b: Line) => boolean} */
const isNextTo = (a, b) => a !== b && Math.abs(a.y - b.y) < (inOneColumn(a, b) ? 6 : 0.5) * a.size;

/** @type {(a: Line, b: Line) => boolean} */
const inOneColumn = (a, b) =>
  Math.min(Math.abs(leftOf(a) - leftOf(b)), Math.abs(a.x - b.x)) < 0.8 * a.size;

/** @type {(items: Item[]) => Item[]} */
function inColumns(items) {
  /** @type {Item[][]} */
  const columns = [];
  for (const item of items) {
    const column = columns.find((column) => column.some((other) => inOneColumn(item, other)));
    if (column) column.push(item);
    else columns.push([item]);
  }
  return columns.sort((a, b) => a[0].x - b[0].x).flat();
}

/** @param {Entry} entry */
function spell({ words, tiles }) {
  const texts = lettersOf(words).map(({ guesses }, index) =>
    tiles ? reconcile(guesses, tiles[index]) : likeliest(guesses)[0],
  );
  const spelled = words.map(({ letters }) => texts.splice(0, letters.length).join(""));
  // A letter on its own is only widely set.
  return spelled.join(" ").replace(/(?<=^.) | (?=.$)| (.) /g, "$1");
}
