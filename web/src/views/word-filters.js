/** Narrowing and ordering the found words. */

import { computed, signal } from "@preact/signals-core";
import { game } from "../state/puzzle.js";
import { solution } from "../state/session.js";
import { pathsOf, sameCell } from "../state/types.js";
import { labelled, menu, picker, textBox, toggle } from "../ui/controls.js";
import { box, button, filled, iconButton, live, setter } from "../ui/dom.js";
import { counted, figure } from "../ui/wording.js";
import { perBoard } from "./view.js";

/**
 * @typedef {import("../state/types.js").Match} Match
 * @typedef {import("../state/types.js").Cell} Cell
 */

const collator = new Intl.Collator();
/** @type {Record<string, (a: Match, b: Match) => number>} */
const ORDERS = {
  "": () => 0,
  score: (a, b) => b.score - a.score,
  length: (a, b) => b.letters.length - a.letters.length,
  alphabet: (a, b) => collator.compare(a.word, b.word),
};

export const search = perBoard("");
export const tile = perBoard(/** @type {{cell: Cell, through: boolean} | null} */ (null));
const order = signal("");
const length = signal("");
export const commonOnly = signal(false);

const knowsCommon = computed(() => typeof solution.value?.words[0]?.common === "boolean");
// Squaredle's own split is curated; how common a word is stands in for it.
const splitsBonus = computed(() => game.value.bonusWords && knowsCommon.value);

export const listed = computed(() => {
  const words = (solution.value?.words ?? []).filter(wanted()).sort(ORDERS[order.value]);
  return splitsBonus.value ? words.sort((a, b) => Number(b.common) - Number(a.common)) : words;
});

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

export function searchBox() {
  const properties = {
    type: "search",
    placeholder: "Filter, or check a word",
    ariaLabel: "Filter",
  };
  return textBox("input", () => search.value, setter(search), properties);
}

export function filterMenu() {
  /** @type {[string, string][]} */
  const orders = [
    ["", "Usual order"],
    ["score", "Score"],
    ["length", "Length"],
    ["alphabet", "Alphabet"],
  ];
  /** @type {[string, string][]} */
  const lengths = [2, 3, 4, 5, 6, 7].map((letters) => [`${letters}`, `${letters} letters`]);
  const made = menu(
    "filter",
    "Sort and narrow",
    labelled(
      "Sort by",
      picker(orders, () => order.value, setter(order)),
    ),
    labelled(
      "Length",
      picker([["", "Any"], ...lengths, ["8", "8 or more"]], () => length.value, setter(length)),
    ),
    live(
      toggle("Common only", () => commonOnly.value, setter(commonOnly)),
      () => ({ hidden: !knowsCommon.value }),
    ),
  );
  return live(made, () => ({
    className: length.value || commonOnly.value ? "menu active" : "menu",
  }));
}

/** Says what the list has been narrowed to. */
export function filterBar() {
  return filled(box("filter-bar"), () => {
    const [chosen, all] = [tile.value, solution.value?.words.length ?? 0];
    const share = `${figure(listed.value.length)} of ${counted(all, "word")}`;
    if (!chosen) return [listed.value.length < all && share];
    const letter = solution.value?.board[chosen.cell[0]]?.[chosen.cell[1]];
    const choices = [false, true].map((through) => {
      const made = button(`${through ? "Through" : "Start on"} ${letter}`, () =>
        setter(tile)({ ...chosen, through }),
      );
      return Object.assign(made, { ariaPressed: `${through === chosen.through}` });
    });
    return [
      box("segments", ...choices),
      share,
      iconButton("close", "Any tile", () => setter(tile)(null)),
    ];
  });
}

/** @returns {(match: Match) => boolean} */
function wanted() {
  const text = search.value.trim().toLowerCase();
  const [letters, common, chosen] = [Number(length.value), commonOnly.value, tile.value];
  /** @type {(path: Cell[]) => boolean} */
  const touches = (path) =>
    !chosen ||
    path.slice(0, chosen.through ? undefined : 1).some((cell) => sameCell(cell, chosen.cell));
  return (match) =>
    (match.letters.includes(text) || match.word.toLowerCase().includes(text)) &&
    (!letters || Math.min(match.letters.length, 8) === letters) &&
    !(common && match.common === false) &&
    pathsOf(match).some(touches);
}
