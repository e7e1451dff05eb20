/** Telling a grid from what only looks like one: a list of words, windows, tick boxes. */

import { share } from "../../maths/numbers";
import type { Found } from "../frames/find-frames";
import { BLANK, type Grid, HOLE, shareOf } from "../tiles/tile";

// The consonants that a word can begin and end with.
const OPENING =
  /^(.?|[BCFGPS]L|[BCDFGPTW]R|[CGPRSTW]H|S[CKMNPQTW]|S[CHPT]R|[CT]HR|SPL|SCH|KN|[DT]W)$/;
const ENDING = /^(.?|[LNRW].|(.)\2|[CFPSX]T|[CGPST]H|CK|S[KMP]|M[BP]|GHT|[LNRT][CT]H)S?$/;

export function isCredible(grid: Grid, { tight, regular }: Found): boolean {
  if (!isLettered(grid) || (tight && isList(grid))) return false;
  const [holes, blanks] = [shareOf(grid, HOLE), shareOf(grid, BLANK)];
  // A few letters with gaps line up by chance in any text.
  if (grid.rows * grid.columns <= 12) return holes + blanks < 0.15;
  // Only dice and typed rows stray from their columns, and neither has holes.
  return regular || holes < 0.15;
}

/** Windows, tiles and tick boxes form lattices too, but read poorly, or as a few simple shapes. */
function isLettered({ tiles }: Grid) {
  const written = tiles.flat().filter(({ text }) => text !== HOLE);
  return (
    share(written, ({ doubtful }) => doubtful) < 0.6 &&
    share(written, ({ text }) => "IOXLD?".includes(text)) < 0.85
  );
}

/** Text is a list if its lines are ragged, or read like words. */
export function isList({ tiles }: Grid) {
  const rows = tiles.map((row) => row.map(({ text }) => text).join(""));
  const isRagged =
    share(rows, (row) => row.endsWith(HOLE)) > share(rows, (row) => row.startsWith(HOLE)) + 0.1;
  return isRagged || share(rows, readsLikeWords) >= (rows.length * rows[0].length > 20 ? 0.7 : 0.8);
}

/** Whether capitals could be said aloud: they have vowels, and no unlikely run of letters. */
function readsLikeWords(text: string) {
  const runs = text.split(/[AEIOUY]+/);
  const sayable =
    runs.length > 1 && runs.every((run) => run.length <= 3) && !/Q[^U]|[AEIOU]{3}/.test(text);
  return sayable && OPENING.test(runs[0]) && ENDING.test(runs[runs.length - 1]);
}
