/** A puzzle as a URL fragment. Links are stored data: a new format needs a new `v`. */

import { exampleOf } from "./games.js";

const VERSION = "1"; // Also of a link that names no version.

export const BLANK_PUZZLE = {
  game: "boggle",
  board: "",
  words: "",
  language: "",
  min: "",
  q: "",
  directions: "",
  bonuses: "",
  values: "",
  count: "",
  found: "",
  rejected: "",
  added: "",
  view: "",
};

/** @typedef {typeof BLANK_PUZZLE} Puzzle Each part as the user typed it; empty for the default. */

/** @param {Puzzle} puzzle */
export function fragmentOf(puzzle) {
  const parts = Object.entries(puzzle).filter(([name, value]) => value || name === "board");
  const query = new URLSearchParams([...parts, ["v", VERSION]]).toString();
  return `#${query.replace(/\+|%2F|%2C/g, (code) => (code === "+" ? "%20" : decodeURIComponent(code)))}`;
}

/**
 * @param {string} fragment
 * @returns {{puzzle: Puzzle, damage: string}} as much as could be read, and a sentence if not all
 */
export function readFragment(fragment) {
  const query = fragment.replace(/^#/, "");
  const known = [...new URLSearchParams(query)].filter(([name]) =>
    Object.hasOwn(BLANK_PUZZLE, name),
  );
  /** @type {Partial<Puzzle>} */
  const given = Object.fromEntries(known);
  const game =
    given.game
      ?.trim()
      .toLowerCase()
      .replace(/[\s_]+/g, "-") || BLANK_PUZZLE.game;
  const example = given.board === undefined ? exampleOf(game) : {};
  const puzzle = { ...BLANK_PUZZLE, ...example, ...given, game };
  return { puzzle, damage: damageIn(query, known.length) };
}

/** @param {string} query @param {number} knownParts */
function damageIn(query, knownParts) {
  for (const part of query.split("&")) {
    try {
      decodeURIComponent(part);
    } catch {
      const name = part.split("=")[0].slice(0, 20);
      return `This link is damaged in its "${name}" part, perhaps cut short; check what is shown, and correct it.`;
    }
  }
  if ((new URLSearchParams(query).get("v") ?? VERSION) !== VERSION) {
    return "This link is from a newer version of Wordtrail; reload the page to update it.";
  }
  return query && !knownParts ? "This link is damaged: it names no game or board after the #." : "";
}
