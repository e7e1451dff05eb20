/** The found words: choose one to see its path. A bank's words are all drawn together. */

import { computed, effect, signal } from "@preact/signals-core";
import { cssColour, palette } from "../board/palette.js";
import { trailsOf } from "../board/scene.js";
import { define } from "../runtime/definitions.js";
import { isMasked, shownWord } from "../state/masking.js";
import { game, puzzle } from "../state/puzzle.js";
import { solution } from "../state/session.js";
import { box, button, element, filled, setter } from "../ui/dom.js";
import { saveMenu } from "../ui/saving.js";
import { WordList } from "../ui/word-list.js";
import { figure, placeOf } from "../ui/wording.js";
import { checking, perBoard, showingWord } from "./view.js";
import {
  chooseTile,
  filterBar,
  filterMenu,
  groups,
  listed,
  search,
  searchBox,
  tile,
} from "./word-filters.js";

/**
 * @typedef {import("../state/types.js").Match} Match
 * @typedef {import("./view.js").Showing} Showing
 */

const MOST_DRAWN = 2000;
const MOST_MISSING = 100;

// By spelling, so that a choice outlives the partial results that it was made in.
const chosenWord = perBoard("");
const hovered = perBoard(/** @type {Match | null} */ (null));
const chosen = computed(() => listed.value.find(({ word }) => word === chosenWord.value));
const together = computed(() => solution.value?.from_bank ?? false);
const colours = computed(
  () => new Map(together.value ? solution.value?.words.map((match, place) => [match, place]) : []),
);

/** The word whose path is up, if it is just one. */
export const inFront = computed(
  () =>
    chosen.value ?? (together.value ? undefined : listed.value.find((match) => !isMasked(match))),
);

/** @param {() => boolean} shown @returns {import("./view.js").View} */
export function create(shown) {
  /** @param {Match} match */
  const choose = (match) => {
    chosenWord.value = match.word;
  };
  /** @type {WordList<Match>} */
  const list = new WordList("Found words", {
    onChoose: choose,
    onMove: choose,
    onHover: setter(hovered),
  });
  effect(() => {
    list.show(shown() ? listed.value : [], lookOf, shown() ? groups.value : undefined);
    list.mark(inFront.peek());
  });
  effect(() => list.mark(inFront.value));
  effect(() => {
    [search.value, tile.value];
    list.element.scrollTop = 0;
  });

  const absent = computed(() =>
    solution.value?.missing.find((entry) => entry === chosenWord.value),
  );
  const verdict = checking(
    () => (shown() && (absent.value ?? (!listed.value.length && search.value))) || "",
  );
  const definition = defining();
  const bar = box(
    "row",
    searchBox(),
    filterMenu(),
    saveMenu(listed, () => showing().overlay ?? {}),
  );

  /** @returns {Showing} */
  function showing() {
    const match = hovered.value ?? (absent.value ? undefined : inFront.value);
    if (!match) return nearMiss(absent.value) ?? verdict() ?? showingAll();
    const { overlay, caption } = showingWord(match, colours.value.get(match));
    const action = together.value && chosen.value ? SHOW_ALL : undefined;
    const text = match === chosen.value ? definition.value : "";
    return { overlay, caption: { ...caption, text, action } };
  }

  return {
    element: box("view", bar, filterBar(), list.element, absentees()),
    onTile: chooseTile,
    showing() {
      const { overlay, caption } = showing();
      const marks = [...(overlay?.marks ?? [])];
      if (tile.value) marks.push({ cell: tile.value.cell, kind: "chosen" });
      return { overlay: { ...overlay, marks }, caption };
    },
  };
}

const SHOW_ALL = { label: "Show all", run: () => setter(chosenWord)("") };

/** @param {Match} match */
function lookOf(match) {
  const colour = colours.value.get(match);
  return {
    text: shownWord(match),
    detail: game.value.scored ? figure(match.score) : "",
    colour: colour === undefined ? undefined : cssColour(colour, palette.value),
    rare: match.common === false,
  };
}

/** @returns {Showing} */
function showingAll() {
  const { leftover, misprints = {}, words = [] } = solution.value ?? {};
  const trails = listed.value.flatMap((match) => trailsOf(match, colours.value.get(match)));
  const doubts = Object.values(misprints).map(({ cell }) => ({
    cell,
    kind: /** @type {const} */ ("wrong"),
  }));
  const text = leftover && words.length && together.value ? `Letters left over: ${leftover}` : "";
  return { overlay: { trails: trails.slice(0, MOST_DRAWN), marks: doubts }, caption: { text } };
}

/** @param {string | undefined} entry @returns {Showing | null} */
function nearMiss(entry) {
  const { near = {}, misprints = {} } = solution.value ?? {};
  if (!entry || !Object.hasOwn(near, entry)) return null;
  const [path, { cell, letter }] = [near[entry], misprints[entry]];
  const text = `It would be here if ${placeOf(cell)} were ${letter}.`;
  return {
    overlay: {
      trails: [{ path, colour: "wrong" }],
      marks: [{ cell, kind: "wrong" }],
      traced: true,
    },
    caption: { title: entry, text, path, action: SHOW_ALL },
  };
}

/** A bank's entries that are not on the board, or not settled. Choosing one tells why. */
function absentees() {
  /** @type {(title: string, entries?: string[]) => HTMLElement | false} */
  const section = (title, entries = []) =>
    entries.length > 0 &&
    box(
      "chips",
      element("h2", {}, title),
      ...entries
        .slice(0, MOST_MISSING)
        .map((entry) => button(entry, () => setter(chosenWord)(entry))),
      entries.length > MOST_MISSING ? `and ${figure(entries.length - MOST_MISSING)} more` : "",
    );
  return filled(box("absentees"), () => [
    section("Not found", solution.value?.missing),
    section("Not finished", solution.value?.unfinished),
  ]);
}

/** The chosen word's meaning. Fetched only for a word that the user chose, not for each one shown. */
function defining() {
  const text = signal("");
  const english = computed(() => ["", "en"].includes(puzzle.value.language));
  effect(() => {
    const match = chosen.value;
    text.value = "";
    if (!match || isMasked(match) || !english.value) return;
    define(match.letters).then(
      (entry) => {
        if (!entry || chosen.peek() !== match) return;
        const from = entry.headword === match.letters ? "" : `${entry.headword}, `;
        text.value = `${from}${entry.partOfSpeech}: ${entry.gloss}`;
      },
      () => {}, // Offline, a word goes without.
    );
  });
  return text;
}
