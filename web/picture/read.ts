/** From a grey picture to a grid of tiles and its bank. docs/pictures.md describes the method. */

import { readBank } from "./bank/read-bank";
import type { Frame } from "./frames/frame";
import { findGrid, readMarkedGrid } from "./grid/read-grid";
import { Alphabet } from "./letters/alphabet";
import type { Network } from "./letters/network";
import { Ocr } from "./letters/ocr";
import type { Grey } from "./pixels/grey";
import { bonusesText } from "./tiles/bonuses";
import type { Grid } from "./tiles/tile";
import { valuesByTile } from "./tiles/values";

const LATIN = "abcdefghijklmnopqrstuvwxyz";

export interface Hints {
  /** The language's small letters. */
  alphabet?: string;
  /** The rows and columns that games' boards have. */
  sizes?: number[][];
  /** Where the grid is, if the user has said. */
  frame?: Frame;
}

export interface Findings extends Grid {
  bank: string[];
  /** The text of that option. */
  bonuses: string;
  /** The points printed on each tile. */
  values: Record<string, number>;
  /** The bank's entries that may be misread. */
  doubtfulEntries?: string[];
  /** How many words the game says that there are, as Strands does. */
  wordCount?: number;
  /** The lengths that the game shows for them, as Wend does. */
  lengths?: number[];
  /** Given if it is not that of the language in use. Tiles and bank are then in this one. */
  script?: "latin" | "cyrillic" | "greek";
}

export function readPicture(
  network: Network,
  picture: Grey,
  { alphabet = LATIN, sizes = [], frame }: Hints,
): Findings | undefined {
  const ocr = new Ocr(network, new Alphabet(network, alphabet), picture);
  const grid = frame ? readMarkedGrid(ocr, frame) : findGrid(ocr, sizes);
  if (!grid) return undefined;
  const bank = readBank(ocr, grid);
  return { ...grid, bank, bonuses: bonusesText(grid.tiles), values: valuesByTile(grid.tiles) };
}
