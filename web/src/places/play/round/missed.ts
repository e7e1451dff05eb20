/** The words that a round missed, those with most to teach first. */

import type { Match, Rows } from "../../../../generated/bridge";
import { isCommon, isRare } from "../../../state/matches";

export interface Missed {
  /** Common words that are one tile from a word that was found, and that word. */
  near: Map<Match, Match>;
  common: Match[];
  others: Match[];
}

export function sortMissed(missed: Match[], found: Match[], rows: Rows): Missed {
  const tilesOf = ({ path }: Match) => path.map(([row, column]) => rows[row][column]);
  const had = found.map(tilesOf);
  const sorted: Missed = { near: new Map(), common: [], others: [] };
  const byWorth = (a: Match, b: Match) =>
    Number(isRare(a)) - Number(isRare(b)) || b.score - a.score;
  for (const match of missed.toSorted(byWorth)) {
    const tiles = tilesOf(match);
    const from = isCommon(match) && found.find((_, place) => areOneApart(had[place], tiles));
    if (from) sorted.near.set(match, from);
    else sorted[isCommon(match) ? "common" : "others"].push(match);
  }
  return sorted;
}

/** Whether adding, dropping or changing one item makes one list of the other. */
function areOneApart<Item>(one: Item[], other: Item[]): boolean {
  const [short, long] = one.length <= other.length ? [one, other] : [other, one];
  const spare = long.length - short.length;
  const fork = long.findIndex((item, place) => item !== short[place]);
  return spare <= 1 && long.every((item, place) => place <= fork || item === short[place - spare]);
}
