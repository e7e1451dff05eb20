/** Small things that every view needs to know of a match. */

import type { Cell, Match, Path } from "../../generated/bridge";
import { settings } from "./settings";

export const sameCell = (a: Cell, b: Cell) => a[0] === b[0] && a[1] === b[1];

export const isOnPath = (path: Path, cell: Cell) => path.some((other) => sameCell(other, cell));

export const pathsOf = (match: Match) => match.paths ?? [match.path];

export const pointsFor = (matches: Match[]) => matches.reduce((sum, { score }) => sum + score, 0);

export const isCommon = (match: Match) => match.common !== false;

export const isRare = (match: Match) => match.tier === "rare";

export const lengthOf = (match: Match) => [...match.letters].length;

export const isMasked = (match: Match) => match.masked === true && settings.value.mask;

/** An offensive word from a dictionary is shown as its first letter and dots. */
export const shownWord = (match: Match) => (isMasked(match) ? veiled(match.word, 1) : match.word);

/** A word's first letters, and a dot for each of the rest. */
export const veiled = (word: string, shown: number) =>
  [...word].map((letter, place) => (place < shown ? letter : "•")).join("");

/** A typed list, and one more. */
export const withWord = (list: string, word: string) =>
  list.trim() ? `${list.trim().replace(/,$/, "")}, ${word}` : word;
