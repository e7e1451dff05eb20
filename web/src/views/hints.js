/** No spoilers: how many words are left and where, then one letter at a time. */

import { computed, effect } from "@preact/signals-core";
import { board, boardKey, perBoard } from "../state/board.js";
import { shownWord, veiled } from "../state/masking.js";
import { game } from "../state/puzzle.js";
import { asking, solution, stopped } from "../state/session.js";
import { stored } from "../state/storage.js";
import { remark, textBox } from "../ui/controls.js";
import { box, element } from "../ui/dom.js";
import { filled, live } from "../ui/live.js";
import { whetherShown } from "../ui/views.js";
import { WordList } from "../ui/word-list.js";
import { counted, figure } from "../ui/wording.js";
import { showingWord } from "./showing.js";
import { commonToggle } from "./words/filter-controls.js";

/**
 * @typedef {import("../state/types.js").Match} Match
 * @typedef {object} Hints
 * @property {Record<string, number>} remaining
 * @property {number[][]} starts
 * @property {number[][]} uses
 * @property {Match[]} words
 * @property {Match[]} found
 * @property {string[]} refused
 */

const LEGEND =
  "On each tile: words that start there (left), and that use it (right). Tap a word for a letter.";
const MOST_REFUSED = 5;

const shown = whetherShown("hints");
const progress = stored("Your progress", () => `hints:${boardKey.value}`, {
  found: "",
  /** How many letters of each word have been revealed, as [its letters, that count]. */
  revealed: /** @type {[string, number][]} */ ([]),
  commonOnly: /** @type {boolean | null} */ (null),
});
const revealed = computed(() => new Map(progress.value.revealed));
const commonOnly = computed(() => progress.value.commonOnly ?? game.value.bonusWords);

/** @type {import("../state/types.js").Asked<Hints>} */
const { result: hints, error } = asking("hints", () =>
  shown.value && !stopped.value
    ? { found: progress.value.found, commonOnly: commonOnly.value }
    : null,
);
const chosenLetters = perBoard("");
const chosen = computed(() =>
  hints.value?.words.find(({ letters }) => letters === chosenLetters.value),
);
const lengths = computed(() =>
  Object.entries(hints.value?.remaining ?? {}).map(([length, count]) => ({
    name: counted(Number(length), "letter"),
    count,
  })),
);
const badges = computed(() => {
  const { starts = [], uses = [] } = hints.value ?? {};
  return uses.flatMap((counts, row) =>
    counts.map((count, column) => ({
      cell: /** @type {[number, number]} */ ([row, column]),
      starts: starts[row][column],
      uses: count,
    })),
  );
});

function foundBox() {
  const set = (/** @type {string} */ found) => progress.update({ found });
  const made = textBox("textarea", () => progress.value.found, set, {
    ariaLabel: "Found so far",
    placeholder: "Type or paste the words you have",
    className: "short",
  });
  // Progress is kept under the board, so there is nowhere for it until that has been read.
  return live(made, () => ({ disabled: !board.value }));
}

function tally() {
  if (stopped.value) return "Hints need a search that ran to its end.";
  if (!hints.value) return error.value || (solution.value ? "Counting…" : "");
  const { found, words, refused } = hints.value;
  const absent = refused.length ? ` · not here: ${refused.slice(0, MOST_REFUSED).join(", ")}` : "";
  return `${figure(found.length)} found · ${figure(words.length)} left${absent}`;
}

function byLength() {
  return filled(box("lengths"), () =>
    lengths.value.map(({ name, count }) =>
      element("span", {}, `${name}: `, element("b", {}, figure(count))),
    ),
  );
}

function wordsLeft() {
  const onChoose = (/** @type {Match} */ match) => reveal(match, known(match) + 1);
  const list = new WordList("Words left", { onChoose });
  effect(() => {
    const groups = lengths.value.map(({ name, count }) => ({ title: name, count }));
    list.show(hints.value?.words ?? [], lookOf, groups);
    list.mark(chosen.value);
  });
  return list.element;
}

/** @param {Match} match */
function known({ letters }) {
  return revealed.value.get(letters) ?? 0;
}

/** @param {Match} match */
function hidden(match) {
  return Math.max(0, [...match.letters].length - known(match));
}

/** @param {Match} match @param {number} count */
function reveal({ letters }, count) {
  chosenLetters.value = letters;
  progress.update({ revealed: [...new Map(revealed.value).set(letters, count)] });
}

/** @param {Match} match */
function lookOf(match) {
  if (hidden(match) === 0) return { text: shownWord(match) };
  const start = [...match.letters].slice(0, known(match)).join("");
  const label = `${start && `${start} and `}${counted(hidden(match), "hidden letter")}`;
  return { text: veiled(match.letters, known(match)), label };
}

function showing() {
  const [match, overlay] = [chosen.value, { badges: badges.value }];
  if (!match) return { overlay, caption: { text: LEGEND } };
  if (hidden(match) === 0) return showingWord(match);
  const action = { label: "Show the word", run: () => reveal(match, match.letters.length) };
  return { overlay, caption: { title: lookOf(match).text, action } };
}

const common = commonToggle(
  () => commonOnly.value,
  (on) => progress.update({ commonOnly: on }),
);

/** @type {import("../ui/views.js").View} */
export default {
  name: "hints",
  element: box(
    "view scrolling",
    foundBox(),
    box("row spread", remark("aside", tally), common),
    byLength(),
    wordsLeft(),
  ),
  showing,
};
