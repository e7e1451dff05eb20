/** Narrowing and ordering the found words. */

import { computed, signal } from "@preact/signals-core";
import { perBoard } from "../../state/board.js";
import { game, language } from "../../state/puzzle.js";
import { asking, knowsCommon, solution, stopped } from "../../state/session.js";
import { pathsOf, sameCell } from "../../state/types.js";
import { figure } from "../../ui/wording.js";

/**
 * @typedef {import("../../state/types.js").Match} Match
 * @typedef {import("../../state/types.js").Cell} Cell
 */

/** Words of this length and more are one choice. */
export const LONG = 8;

const collator = computed(() => new Intl.Collator(language.value));
/** @type {Record<string, (a: Match, b: Match) => number>} */
const ORDERS = {
  "": () => 0,
  score: (a, b) => b.score - a.score,
  length: (a, b) => b.letters.length - a.letters.length,
  alphabet: (a, b) => collator.value.compare(a.word, b.word),
};

export const search = perBoard("");
export const tile = perBoard(/** @type {{cell: Cell, through: boolean} | null} */ (null));
export const order = signal("");
export const length = signal("");
export const commonOnly = signal(false);

// Squaredle's own split is curated; how common a word is stands in for it.
const splitsBonus = computed(() => game.value.bonusWords && knowsCommon.value);

// Sorted apart from the filtering, so that a keystroke in the filter sorts nothing.
const sorted = computed(() => {
  const words = (solution.value?.words ?? []).toSorted(ORDERS[order.value]);
  return splitsBonus.value ? words.sort((a, b) => Number(b.common) - Number(a.common)) : words;
});

// Lines come with every placement, and in Ruzzle a word's score belongs to its one best path.
const hasOtherPaths = computed(() => game.value.search !== "lines" && !game.value.bonuses);
/** @type {import("../../state/types.js").Asked<[letters: string, path: Cell[]][]>} */
const detours = asking("detours", () =>
  hasOtherPaths.value && !stopped.value ? tile.value : null,
);

/** With a tile chosen, the words that can touch it, each on a path that does. */
const byTile = computed(() => {
  const [chosen, others] = [tile.value, new Map(detours.result.value)];
  if (!chosen) return sorted.value;
  return sorted.value.flatMap((match) => {
    if (pathsOf(match).some((path) => touches(path, chosen))) return [match];
    const path = others.get(match.letters);
    return path && touches(path, chosen) ? [{ ...match, path, blanks: [] }] : [];
  });
});

export const listed = computed(() => byTile.value.filter(wanted()));

export const groups = computed(() => {
  if (!splitsBonus.value) return undefined;
  const required = listed.value.filter((match) => match.common).length;
  const bonus = listed.value.length - required;
  return [
    { title: `Likely required · ${figure(required)}`, count: required },
    { title: `Likely bonus · ${figure(bonus)}`, count: bonus },
  ];
});

/** The first tap asks for words that start on a tile, the second for all through it. @param {Cell} cell */
export function chooseTile(cell) {
  const last = tile.peek();
  const again = last && sameCell(last.cell, cell);
  tile.value = again && last.through ? null : { cell, through: Boolean(again) };
}

/** @returns {(match: Match) => boolean} */
function wanted() {
  const text = search.value.trim().normalize().toLocaleLowerCase(language.value);
  const [letters, common] = [Number(length.value), commonOnly.value];
  return (match) =>
    (match.letters.includes(text) || match.word.toLowerCase().includes(text)) &&
    (!letters || Math.min(match.letters.length, LONG) === letters) &&
    !(common && match.common === false);
}

/** @param {Cell[]} path @param {{cell: Cell, through: boolean}} chosen */
function touches(path, { cell, through }) {
  return through ? path.some((other) => sameCell(other, cell)) : sameCell(path[0], cell);
}
