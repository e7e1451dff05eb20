/** Tiles as read, and the grid that they make. */

import type { Point } from "../../maths/geometry";
import { share } from "../../maths/numbers";
import type { Frame } from "../frames/frame";
import { type Guesses, likeliest } from "../letters/guesses";

export const HOLE = ".";
export const BLANK = "?";
/** A grid with more cells is a word search, rather than the board of a game with tiles. */
export const MOST_TILES = 49;
/** In tiles. Larger boards have no bonuses, values or tiles of several letters. */
export const LARGEST_BOGGLE = 36;

export interface Reading {
  text: string;
  doubtful: boolean;
  guesses: Guesses;
  /** From 0 to 1: the chance that there is a letter, and that it is this one. */
  certainty: number;
  /** Whether a line through an empty cell would look the same. */
  mayBeLine?: boolean;
  /** Whether a line of another colour runs over it. */
  isCrossed?: boolean;
}

export interface Tile extends Reading, Point {
  bonus?: string;
  value?: number;
}

/** Loose tiles lie askew, as dice do. In a tiled grid each letter has a tile drawn under it. */
export interface Grid extends Frame {
  tiles: Tile[][];
  isLoose?: boolean;
  isTiled?: boolean;
  /** Read from a PDF's text, so it is no screenshot. */
  isTyped?: boolean;
}

/**
 * Something written but unreadable becomes a blank, never a hole: words may run through it.
 * `support` is how sure it is that there is a letter at all.
 */
export function toTile(guesses: Guesses, support: number): Reading {
  if (support < 0.05) return { text: BLANK, doubtful: true, guesses, certainty: 0 };
  const [text, chance] = likeliest(guesses);
  return { text, doubtful: chance < 0.85 || support < 0.6, guesses, certainty: chance * support };
}

export const hole = (): Reading => ({
  text: HOLE,
  doubtful: false,
  guesses: new Map(),
  certainty: 0,
});

export const isSure = ({ text, doubtful }: Reading) => text !== HOLE && !doubtful;

export const countSure = ({ tiles }: Grid) => tiles.flat().filter(isSure).length;

export const shareOf = ({ tiles }: Grid, text: string): number =>
  share(tiles.flat(), (tile) => tile.text === text);
