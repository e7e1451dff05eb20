/** The puzzle and the settings, in the form that Python takes them. */

import { game, puzzle } from "./puzzle.js";
import { settings } from "./settings.js";

/**
 * @typedef {import("./link.js").Puzzle} Puzzle
 * @typedef {ReturnType<typeof requestNow>} Request
 */

export function requestNow() {
  const { list, keepNames, added, banned } = settings.value;
  return {
    game: puzzle.value.game,
    board: puzzle.value.board,
    words: puzzle.value.words.trim(),
    options: optionsOf(puzzle.value, game.value),
    clues: game.value.search === "covers" ? cluesOf(puzzle.value) : {},
    list: list && { ...list, keepNames },
    edits: { added, banned },
  };
}

/** Only those that this game has. @param {Puzzle} puzzle @param {import("./games.js").Game} game */
function optionsOf({ language, min, q, directions, bonuses, values }, game) {
  return {
    language: language || null,
    min_length: numberIn(min),
    ...(game.qIsQu && q && { q }),
    ...(game.search === "lines" && directions && { directions }),
    ...(game.bonuses && { bonuses, values }),
  };
}

/** @param {Puzzle} puzzle */
function cluesOf({ count, found, rejected, added }) {
  return { count: numberIn(count), found, rejected, added };
}

/** Text that is no number goes as it is, for Python to name in its error. @param {string} text */
function numberIn(text) {
  return /^\s*\d{1,9}\s*$/.test(text) ? Number(text) : text.trim() || null;
}
