/** The puzzle on the page, kept in step with the URL. */

import { batch, computed, signal } from "@preact/signals-core";
import { catalogue, exampleOf, gameNamed } from "./games.js";
import { BLANK_PUZZLE, fragmentOf, readFragment } from "./link.js";

/** @typedef {import("./link.js").Puzzle} Puzzle */

const opened = readFragment(location.hash);

export const puzzle = signal(opened.puzzle);
export const game = computed(() => gameNamed(puzzle.value.game));
/** Always a code that Intl accepts. Of any other, Python has something to say. */
export const language = computed(
  () => catalogue.languages.find(({ code }) => code === puzzle.value.language)?.code ?? "en",
);
/** What is wrong with the link that was opened, until the user changes something. */
export const linkDamage = signal(opened.damage);
/** Whether the latest change was a keystroke in a field that the user has not left yet. */
export const typing = signal(false);

/**
 * A run of keystrokes is one step for the Back button.
 * @param {Partial<Puzzle>} changes
 * @param {{typed?: boolean}} [how]
 */
export function change(changes, { typed = false } = {}) {
  const sameStep = typed && typing.peek();
  batch(() => {
    puzzle.value = { ...puzzle.peek(), ...changes };
    typing.value = typed;
    linkDamage.value = "";
  });
  try {
    history[sameStep ? "replaceState" : "pushState"](null, "", fragmentOf(puzzle.peek()));
  } catch {
    // Browsers refuse a very long URL, or very many in a row. The puzzle is still on the page.
  }
}

/** Replace the board, and drop what was known only of the old one. @param {string} board */
export function changeBoard(board, words = hasExampleWords() ? "" : puzzle.peek().words) {
  change({ board, words, bonuses: "", count: "", found: "", rejected: "", added: "" });
}

/** The user's own board stays; an example gives way to the new game's. @param {string} name */
export function changeGame(name) {
  const example = { ...BLANK_PUZZLE, ...exampleOf(name), language: puzzle.peek().language };
  change({ ...(isExample() ? example : {}), game: name, min: "" });
}

function isExample() {
  return puzzle.peek().board === exampleOf(puzzle.peek().game).board && hasExampleWords();
}

function hasExampleWords() {
  return puzzle.peek().words === (exampleOf(puzzle.peek().game).words ?? "");
}

addEventListener("hashchange", () => {
  const link = readFragment(location.hash);
  batch(() => {
    puzzle.value = link.puzzle;
    linkDamage.value = link.damage;
    typing.value = false;
  });
});
