/** Narrowing and ordering the found words. */

import { useMemo, useState } from "preact/hooks";
import type { Cell, Match, Path } from "../../../../generated/bridge";
import { t } from "../../../language/messages";
import { rare } from "../../../puzzle/RareSwitch";
import { isStopped, knowsCommon, solution, useAsked } from "../../../state/answer";
import { isCommon, isOnPath, isRare, lengthOf, pathsOf, sameCell } from "../../../state/matches";
import { game, language } from "../../../state/puzzle";
import { countedGroup, type Group } from "../../../ui/word-rows";

/** Words of this length and more are one choice. */
export const LONG = 8;

export interface Filters {
  search: string;
  order: "" | "score" | "length" | "alphabet";
  /** 0 for any. */
  length: number;
  commonOnly: boolean;
  /** Words that start on a tile, or that pass through it. */
  tile?: { cell: Cell; through: boolean };
}

export type Listing = ReturnType<typeof useListing>;

export function useListing() {
  const [filters, setFilters] = useState<Filters>({
    search: "",
    order: "",
    length: 0,
    commonOnly: false,
  });
  const { search, order, tile } = filters;
  const [words, code, { counts }] = [solution.value?.words, language.value, rare.value];
  const touching = useAsked("touching", !isStopped.value && (tile ?? null)).result;
  const folded = useAsked("fold", search ? { word: search } : null).result;
  const text = search.trim().normalize().toLocaleLowerCase(code);
  /** The filter's text as tiles would spell it. */
  const sought = (folded?.word === search && folded.letters) || text;

  // Sorted apart from the filtering, so that a keystroke in the filter sorts nothing.
  const sorted = useMemo(() => inOrder(words ?? [], order, code), [words, order, code]);
  const groups = useMemo(() => {
    const { length, commonOnly, tile } = filters;
    const wanted = (tile ? byTile(sorted, tile, new Map(touching)) : sorted).filter(
      (match) =>
        (match.letters.includes(sought) || match.word.toLowerCase().includes(text)) &&
        (!length || Math.min(lengthOf(match), LONG) === length) &&
        (!commonOnly || isCommon(match)),
    );
    return sections(wanted, counts);
  }, [sorted, filters, touching, sought, text, counts]);
  const listed = useMemo(() => groups.flatMap(({ items }) => items), [groups]);
  const filter = (changes: Partial<Filters>) => setFilters({ ...filters, ...changes });

  /** The first tap asks for words that start on a tile, the second for all through it. */
  function chooseTile(cell: Cell) {
    const again = tile !== undefined && sameCell(tile.cell, cell);
    filter({ tile: again && tile.through ? undefined : { cell, through: again } });
  }
  return { filters, filter, chooseTile, sought, groups, listed };
}

function inOrder(words: Match[], order: Filters["order"], code: string): Match[] {
  if (order === "score") return words.toSorted((a, b) => b.score - a.score);
  if (order === "length") return words.toSorted((a, b) => lengthOf(b) - lengthOf(a));
  if (order !== "alphabet") return words;
  const { compare } = new Intl.Collator(code);
  return words.toSorted((a, b) => compare(a.word, b.word));
}

/** The words that can touch the tile, each on a path that does. */
function byTile(
  words: Match[],
  { cell, through }: NonNullable<Filters["tile"]>,
  others: Map<string, Path>,
): Match[] {
  const touches = (path: Path) => (through ? isOnPath(path, cell) : sameCell(path[0], cell));
  return words.flatMap((match) => {
    if (pathsOf(match).some(touches)) return [match];
    const path = others.get(match.letters);
    return path && touches(path) ? [{ ...match, path, blanks: [] }] : [];
  });
}

/** Rare words come last. Where a game's own split is curated, how common a word is stands in for it. */
function sections(words: Match[], countsRare: boolean): Group<Match>[] {
  const counted = countsRare ? words : words.filter((match) => !isRare(match));
  const uncounted = countedGroup(t("Rare"), countsRare ? [] : words.filter(isRare));
  if (!game.peek().bonusWords || !knowsCommon.peek()) return [{ items: counted }, uncounted];
  return [
    countedGroup(
      t("Likely required"),
      counted.filter(({ common }) => common),
    ),
    countedGroup(
      t("Likely bonus"),
      counted.filter(({ common }) => !common),
    ),
    uncounted,
  ];
}
