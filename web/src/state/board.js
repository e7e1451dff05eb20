/** The board as Python read it, and what lasts only as long as that board does. */

import { computed, effect, signal } from "@preact/signals-core";
import { puzzle } from "./puzzle.js";
import { answered, solution } from "./session.js";
import { digest } from "./storage.js";

/** @typedef {import("./types.js").Solution} Solution */

const lastSolved = signal(/** @type {{text: string, solution: Solution} | null} */ (null));
effect(() => {
  if (!answered.value || !solution.value) return;
  lastSolved.value = { text: answered.value.board, solution: solution.value };
});

// A slip in some other field, such as a half-typed word, does not take the board away.
const read = computed(() => {
  const last = lastSolved.value;
  return solution.value ?? (last?.text === puzzle.value.board ? last.solution : null);
});
const boardText = computed(() => JSON.stringify([read.value?.game, read.value?.board]));

export const board = computed(() => read.value?.board ?? null);

/** Names the board however it was typed, for keeping progress under. */
export const boardKey = computed(() => digest(boardText.value));

/**
 * A signal that goes back to its first value when the board changes.
 * @template Value @param {Value} first
 */
export function perBoard(first) {
  const made = signal(first);
  boardText.subscribe(() => {
    made.value = first;
  });
  return made;
}
