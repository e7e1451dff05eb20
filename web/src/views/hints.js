/** No spoilers: how many words are left and where, then one letter at a time. */

import { computed, effect } from "@preact/signals-core";
import { shownWord } from "../state/masking.js";
import { game } from "../state/puzzle.js";
import { asking, solution } from "../state/session.js";
import { stored } from "../state/storage.js";
import { labelled, textBox, toggle } from "../ui/controls.js";
import { box, element, filled, live } from "../ui/dom.js";
import { WordList } from "../ui/word-list.js";
import { counted, figure } from "../ui/wording.js";
import { boardKey, perBoard, showingWord } from "./view.js";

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

const progress = stored("Your progress", () => `hints:${boardKey.value}`, {
  found: "",
  /** How many letters of each word have been revealed, as [its letters, that count]. */
  revealed: /** @type {[string, number][]} */ ([]),
  commonOnly: /** @type {boolean | null} */ (null),
});
const revealed = computed(() => new Map(progress.value.revealed));
const commonOnly = computed(() => progress.value.commonOnly ?? game.value.bonusWords);

/** @param {() => boolean} shown @returns {import("./view.js").View} */
export function create(shown) {
  const answer = asking("hints", () =>
    shown() ? { found: progress.value.found, commonOnly: commonOnly.value } : null,
  );
  const hints = computed(() => /** @type {Hints | null} */ (answer.value.result));
  const chosenLetters = perBoard("");
  const chosen = computed(() =>
    hints.value?.words.find(({ letters }) => letters === chosenLetters.value),
  );

  /** @type {WordList<Match>} */
  const list = new WordList("Words left", {
    onChoose(match) {
      chosenLetters.value = match.letters;
      reveal(match, (revealed.value.get(match.letters) ?? 0) + 1);
    },
  });
  effect(() => {
    const groups = Object.entries(hints.value?.remaining ?? {}).map(([length, count]) => ({
      title: `${counted(Number(length), "letter")} · ${figure(count)} left`,
      count,
    }));
    list.show(hints.value?.words ?? [], lookOf, groups);
    list.mark(chosen.value);
  });

  const found = textBox(
    "textarea",
    () => progress.value.found,
    (found) => progress.update({ found }),
    {
      placeholder: "Type or paste them",
    },
  );
  const common = toggle(
    "Common only",
    () => commonOnly.value,
    (commonOnly) => progress.update({ commonOnly }),
  );
  live(common, () => ({ hidden: typeof solution.value?.words[0]?.common !== "boolean" }));
  const tally = filled(element("p", { className: "aside", ariaLive: "polite" }), () => [
    answer.value.error || tallyOf(hints.value),
  ]);
  const byLength = filled(box("lengths"), () =>
    Object.entries(hints.value?.remaining ?? {}).map(([length, count]) =>
      element("span", {}, `${length} letters: `, element("b", {}, figure(count))),
    ),
  );

  return {
    element: box(
      "view scrolling",
      labelled("Found so far", found),
      box("row spread", tally, common),
      byLength,
      list.element,
    ),
    showing() {
      const match = chosen.value;
      if (match && hidden(match) === 0) return showingWord(match);
      const { starts = [], uses = [] } = hints.value ?? {};
      const badges = uses.flatMap((counts, row) =>
        counts.map((count, column) => ({
          cell: /** @type {[number, number]} */ ([row, column]),
          starts: starts[row][column],
          uses: count,
        })),
      );
      const text =
        "On each tile: words that start there (left), and that use it (right). Tap a word for a letter.";
      const action = match && {
        label: "Show the word",
        run: () => reveal(match, match.letters.length),
      };
      return {
        overlay: { badges },
        caption: match ? { title: lookOf(match).text, action } : { text },
      };
    },
  };
}

/** @param {Match} match @param {number} count */
function reveal({ letters }, count) {
  progress.update({ revealed: [...new Map(revealed.value).set(letters, count)] });
}

/** @param {Match} match */
function hidden({ letters }) {
  return Math.max(0, [...letters].length - (revealed.value.get(letters) ?? 0));
}

/** @param {Match} match */
function lookOf(match) {
  const count = hidden(match);
  if (count === 0) return { text: shownWord(match) };
  const known = [...match.letters].slice(0, -count).join("");
  const label = `${known ? `${known} and ` : ""}${counted(count, "hidden letter")}`;
  return { text: known + "\u2009_".repeat(count), label };
}

/** @param {Hints | null} hints */
function tallyOf(hints) {
  if (!hints) return "";
  const refused = hints.refused.length
    ? ` · not here: ${hints.refused.slice(0, 5).join(", ")}`
    : "";
  return `${figure(hints.found.length)} found · ${figure(hints.words.length)} left${refused}`;
}
