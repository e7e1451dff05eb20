/**
 * What a view gives the page. Its functions may read signals, and are called again when they change.
 *
 * @typedef {object} Caption The line under the board.
 * @property {string} [title]
 * @property {string} [detail]
 * @property {string} [text]
 * @property {{label: string, run(): void}} [action]
 * @property {import("../state/types.js").Path} [path] For a screen reader to spell out.
 *
 * @typedef {{overlay?: import("../board/scene.js").Overlay, caption?: Caption}} Showing
 *
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {() => Showing} showing
 * @property {(cell: import("../state/types.js").Cell) => void} [onTile]
 * @property {() => boolean} [locked] Whether the answers must stay hidden.
 */

import { computed, effect, signal, untracked } from "@preact/signals-core";
import { overlayOf } from "../board/scene.js";
import { shownWord } from "../state/masking.js";
import { game } from "../state/puzzle.js";
import { asking, solution } from "../state/session.js";
import { digest } from "../state/storage.js";
import { counted } from "../ui/wording.js";

/** @typedef {import("../state/types.js").Match} Match */

const boardText = computed(() => JSON.stringify([solution.value?.game, solution.value?.board]));

/** Names the board however it was typed, for keeping progress under. */
export const boardKey = computed(() => digest(boardText.value));

/** A signal that goes back to its first value when the board changes. @template Value @param {Value} first */
export function perBoard(first) {
  const made = signal(first);
  effect(() => {
    boardText.value;
    untracked(() => {
      made.value = first;
    });
  });
  return made;
}

/** @param {Match} match @param {import("../board/scene.js").Colour} [colour] @returns {Required<Showing>} */
export function showingWord(match, colour) {
  const details = [
    game.value.scored && counted(match.score, "point"),
    (match.paths?.length ?? 0) > 1 && counted(match.paths?.length ?? 0, "place"),
    match.spangram && "spangram",
    ...(match.blanks ?? []).map(({ letter }) => `? is ${letter}`),
    match.spellings.length > 1 && `also ${match.spellings.slice(1).join(", ")}`,
  ];
  const detail = details.filter(Boolean).join(" · ");
  const caption = { title: shownWord(match), detail, path: match.path };
  return { overlay: overlayOf(match, colour), caption };
}

/**
 * Ask whether a word counts, and show how far it gets.
 * @param {() => string} word empty when there is nothing to ask
 * @returns {() => Showing | null}
 */
export function checking(word) {
  const answer = asking("check", () => (word().trim() ? { word: word().trim() } : null));
  return () => {
    const verdict = /** @type {import("../state/types.js").Verdict | null} */ (answer.value.result);
    if (!verdict) return null;
    const { ok, reached: path, message } = verdict;
    return {
      overlay: { trails: path.length ? [{ path, colour: ok ? 0 : "wrong" }] : [], traced: true },
      caption: { title: ok ? "Yes" : "No", text: message, path },
    };
  };
}
