/** Strands without spoilers: one hint at a time, and plain words that earn the game's own hints. */

import { computed } from "@preact/signals-core";
import { coverColour, trailsOf } from "../board/scene.js";
import { isMasked } from "../state/masking.js";
import { answered, solution } from "../state/session.js";
import { stored } from "../state/storage.js";
import { labelled, puzzleBox } from "../ui/controls.js";
import { box, button, element, filled, live, setter } from "../ui/dom.js";
import { counted } from "../ui/wording.js";
import { isLocked, lock, reject } from "./cover-clues.js";
import { boardKey, perBoard, showingWord } from "./view.js";

/** @typedef {import("../state/types.js").Match} Match */

const STAGES = ["Give me a hint", "Circle its letters", "Show the word"];
const WORDS_PER_HINT = 3;

const progress = stored("Your progress", () => `strands:${boardKey.value}`, { word: "", stage: 0 });

/** @returns {import("./view.js").View} */
export function create() {
  // Only a finished search: an early guess would be a hint at the wrong word.
  const cover = computed(
    () => (answered.value && (solution.value?.covers?.[0] ?? solution.value?.partial)) || [],
  );
  const left = computed(() =>
    cover.value
      .filter((match) => !isLocked(match))
      .sort((a, b) => Number(a.spangram) - Number(b.spangram)),
  );
  const next = computed(
    () => left.value.find(({ letters }) => letters === progress.value.word) ?? left.value.at(0),
  );
  const stage = computed(() =>
    next.value?.letters === progress.value.word ? progress.value.stage : 0,
  );
  const [earner, offered] = [perBoard(/** @type {Match | null} */ (null)), perBoard(0)];

  /** @param {Match} match */
  function hintButtons(match) {
    if (stage.value === STAGES.length) {
      return [
        button("It was right", () => lock(match, true), "primary"),
        button("It was wrong", () => reject(match)),
      ];
    }
    const advance = () => {
      earner.value = null;
      progress.update({ word: match.letters, stage: stage.value + 1 });
    };
    return [button(STAGES[stage.value], advance, "primary")];
  }

  const tally = live(element("p", { className: "aside", ariaLive: "polite" }), () => {
    const lengths = left.value.map(({ letters }) => letters.length).sort((a, b) => a - b);
    const text = `${counted(lengths.length, "word")} left${lengths.length ? `, of ${lengths.join(", ")} letters` : ""}.`;
    return { textContent: cover.value.length ? text : "" };
  });
  const earners = filled(box("chips"), () => {
    const words = plainWords();
    const more = offered.value < words.length;
    const label = offered.value ? "Three more" : "Words that earn the game's hint";
    return [
      ...words
        .slice(0, offered.value)
        .map((match) => button(match.word, () => setter(earner)(match))),
      more && button(label, () => setter(offered)(offered.value + WORDS_PER_HINT), "link"),
    ];
  });

  return {
    element: box(
      "view scrolling",
      filled(box("row"), () => (next.value ? hintButtons(next.value) : [])),
      tally,
      labelled("Found so far", puzzleBox("found")),
      earners,
    ),
    showing() {
      if (earner.value) return showingWord(earner.value);
      const trails = cover.value
        .filter(isLocked)
        .flatMap((match) => trailsOf(match, coverColour(match)));
      const match = next.value;
      if (!match || stage.value === 0) return { overlay: { trails } };
      if (stage.value === STAGES.length) {
        const { caption } = showingWord(match);
        return {
          overlay: { trails: [...trails, ...trailsOf(match, coverColour(match))] },
          caption,
        };
      }
      const cells = stage.value === 1 ? match.path.slice(0, 1) : match.path;
      const title = [...match.letters][0] + "\u2009_".repeat(match.letters.length - 1);
      return {
        overlay: { trails, marks: cells.map((cell) => ({ cell, kind: "hint" })) },
        caption: {
          title,
          detail: match.spangram ? "the spangram" : counted(match.letters.length, "letter"),
        },
      };
    },
  };
}

/** Short, common words that are no part of any likely answer, so that they spoil nothing. */
function plainWords() {
  const { words = [], covers = [], partial = [] } = (answered.value && solution.value) || {};
  const answers = [...covers.flat(), ...partial].map(({ letters }) => letters).join(" ");
  return words
    .filter(
      (match) => match.common !== false && !isMasked(match) && !answers.includes(match.letters),
    )
    .sort((a, b) => a.letters.length - b.letters.length);
}
