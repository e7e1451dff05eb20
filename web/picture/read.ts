/** From a grey picture to its grid, bank and clues. See docs/reference/pictures.md. */

import { share } from "../maths/numbers";
import { readBank } from "./bank/read-bank";
import { readSurroundings } from "./bank/surroundings";
import { readLengths } from "./clues/lengths";
import { readWordCount } from "./clues/word-count";
import type { Frame } from "./frames/frame";
import { findGrid, isUsual, readMarkedGrid } from "./grid/read-grid";
import { Alphabet } from "./letters/alphabet";
import type { Network } from "./letters/network";
import { Ocr } from "./letters/ocr";
import { ALPHABETS, type Script, scriptOf } from "./letters/scripts";
import type { Grey } from "./pixels/grey";
import { bonusesText } from "./tiles/bonuses";
import { countSure, type Grid, MOST_TILES } from "./tiles/tile";
import { valuesByTile } from "./tiles/values";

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
  script?: Script;
}

export function readPicture(
  network: Network,
  picture: Grey,
  { alphabet = ALPHABETS.latin, sizes = [], frame }: Hints,
): Findings | undefined {
  const readIn = (letters: string) => {
    const ocr = new Ocr(network, new Alphabet(network, letters), picture);
    const grid = frame ? readMarkedGrid(ocr, frame) : findGrid(ocr, sizes);
    return { ocr, grid, sure: grid ? countSure(grid) : 0 };
  };
  const own = readIn(alphabet);
  const script = isPlain(own.grid, sizes) ? undefined : scriptOf(own.ocr.alphabet.strangers);
  const other = script && readIn(ALPHABETS[script]);
  if (other?.grid && other.sure > 1.1 * own.sure)
    return { ...findingsOf(other.ocr, other.grid), script };
  return own.grid && findingsOf(own.ocr, own.grid);
}

/** Another script's letters show as doubts, or get a board cut down to an odd size. */
function isPlain(grid: Grid | undefined, sizes: number[][]): boolean {
  if (!grid) return false;
  const doubts = share(grid.tiles.flat(), ({ doubtful }) => doubtful);
  return doubts < 0.05 && (isUsual(grid, sizes) || grid.rows * grid.columns > MOST_TILES);
}

function findingsOf(ocr: Ocr, grid: Grid): Findings {
  const lengths = readLengths(ocr.grey, grid);
  const surroundings = lengths ? undefined : readSurroundings(ocr, grid);
  const entries = surroundings ? readBank(surroundings, grid.tiles) : [];
  return {
    ...grid,
    bank: entries.map(({ text }) => text),
    doubtfulEntries: entries.filter(({ doubtful }) => doubtful).map(({ text }) => text),
    bonuses: bonusesText(grid.tiles),
    values: valuesByTile(grid.tiles),
    wordCount: surroundings && readWordCount(surroundings),
    lengths,
  };
}
