/** Choosing the page of a PDF, and reading it from its text or else from its picture. */

import type { Findings } from "../read";
import { LARGEST_BOGGLE } from "../tiles/tile";
import { findBank } from "./bank";
import type { Glyph } from "./glyphs";
import { readSheet } from "./sheet";

export const MOST_PAGES_SEARCHED = 12;
/** Fewer tiles, with no bank, may be an example or an ornament. */
const SMALLEST_WORKSHEET = 25;
/** What a page can hold, from the least wanted. */
const [NOTHING, SMALL_GRID, KEY, PUZZLE] = [0, 1, 2, 3];

/** The glyphs are placed in the pixels of its picture. */
export interface Page {
  glyphs: Glyph[];
  picture: () => Promise<Blob>;
}

export interface Pages {
  count: number;
  page(number: number): Promise<Page>;
}

/** The picture reader. */
type Look = (picture: Blob) => Promise<Findings | undefined>;

/** With no `wanted` page, the first that holds a puzzle, or failing that the first. */
export async function readPages(pages: Pages, look: Look, wanted?: number) {
  const last = wanted ?? Math.min(pages.count, MOST_PAGES_SEARCHED);
  let chosen = await readPage(pages, wanted ?? 1, look);
  for (let number = chosen.number + 1; number <= last && chosen.rank < PUZZLE; number++) {
    const next = await readPage(pages, number, look);
    // A small grid that has a key is a puzzle after all.
    if (next.rank === KEY && textOf(next.grid) === textOf(chosen.grid)) break;
    if (next.rank > chosen.rank) chosen = next;
  }
  const { number, grid, isTyped, picture } = chosen;
  const blob = await picture();
  if (grid?.bank.length === 0 && number < pages.count) {
    const { prose, isKey } = readSheet((await pages.page(number + 1)).glyphs);
    // The key of a Boggle lists all its words, of which a few happen to run straight.
    if (!isKey || grid.rows * grid.columns > LARGEST_BOGGLE)
      grid.bank = findBank(prose, grid.tiles);
  }
  // A typed grid may have a picture of its bank.
  if (grid?.bank.length === 0 && isTyped && grid.rows * grid.columns > SMALLEST_WORKSHEET) {
    grid.bank = (await look(blob).catch(() => undefined))?.bank ?? [];
  }
  return { number, grid, blob };
}

async function readPage(pages: Pages, number: number, look: Look) {
  const { glyphs, picture } = await pages.page(number);
  const { grid: typed, isKey, prose } = readSheet(glyphs);
  const grid = typed ?? (await look(await picture()));
  if (grid && !typed) {
    // A picture of a grid often has a typed bank.
    const bank = findBank(prose, grid.tiles);
    if (bank.length >= 0.8 * grid.bank.length) grid.bank = bank;
  }
  return { number, grid, picture, isTyped: Boolean(typed), rank: rankOf(grid, isKey) };
}

const textOf = (grid?: Findings) =>
  grid?.tiles.flatMap((row) => row.map(({ text }) => text)).join();

function rankOf(grid: Findings | undefined, isKey: boolean) {
  if (!grid) return NOTHING;
  if (isKey) return KEY;
  return grid.bank.length || grid.rows * grid.columns >= SMALLEST_WORKSHEET ? PUZZLE : SMALL_GRID;
}
