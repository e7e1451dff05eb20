/** Strands: the sets of words that tile the board, best first, and the player's corrections. */

import { computed, effect } from "@preact/signals-core";
import { cssColour, palette } from "../board/palette.js";
import { coverColour, trailsOf } from "../board/scene.js";
import { shownWord } from "../state/masking.js";
import { answered, solution } from "../state/session.js";
import { sameCell } from "../state/types.js";
import { labelled, puzzleBox } from "../ui/controls.js";
import { box, button, element, filled, iconButton, live, setter } from "../ui/dom.js";
import { swatch } from "../ui/word-list.js";
import { isLocked, lock, reject } from "./cover-clues.js";
import { perBoard, showingWord } from "./view.js";

/** @typedef {import("../state/types.js").Match} Match */

/** @returns {import("./view.js").View} */
export function create() {
  const rank = perBoard(0);
  const chosenLetters = perBoard("");
  const covers = computed(() => solution.value?.covers ?? []);
  const cover = computed(
    () => covers.value[rank.value] ?? covers.value[0] ?? solution.value?.partial ?? [],
  );
  const chosen = computed(() => cover.value.find(({ letters }) => letters === chosenLetters.value));
  /** @param {Match | undefined} match */
  const choose = (match) =>
    setter(chosenLetters)(match === chosen.value ? "" : (match?.letters ?? ""));
  effect(() => {
    if (!answered.value) rank.value = 0;
  });

  /** @type {(name: string, label: string, step: number) => HTMLElement} */
  const turn = (name, label, step) =>
    iconButton(name, label, () =>
      setter(rank)((rank.value + step + covers.value.length) % covers.value.length),
    );
  const title = live(element("p", {}), () => ({
    textContent: `Answer ${rank.value + 1} of ${covers.value.length}`,
  }));
  const pager = box(
    "row spread",
    turn("back", "Previous answer", -1),
    title,
    turn("next", "Next answer", 1),
  );

  const corrections = element(
    "details",
    { className: "stack" },
    element("summary", {}, "Correct it"),
    labelled("Found in the game", puzzleBox("found")),
    labelled("Refused by the game", puzzleBox("rejected")),
    labelled("Likely, but not in the list", puzzleBox("added")),
  );
  effect(() => {
    // An error may be about one of these fields.
    if (!solution.value && corrections.querySelector("input")?.value) corrections.open = true;
  });

  return {
    element: box(
      "view scrolling",
      live(pager, () => ({ hidden: covers.value.length < 2 })),
      filled(element("ul", { className: "cover", ariaLabel: "Found words" }), () =>
        cover.value.map((match) => coverRow(match, match === chosen.value, () => choose(match))),
      ),
      corrections,
    ),
    onTile: (cell) =>
      choose(cover.value.find(({ path }) => path.some((other) => sameCell(cell, other)))),
    showing() {
      if (chosen.value) {
        const { overlay, caption } = showingWord(chosen.value, coverColour(chosen.value));
        return {
          overlay,
          caption: { ...caption, action: { label: "Show all", run: () => choose(undefined) } },
        };
      }
      const { leftover, complete } = solution.value ?? {};
      const text =
        leftover && complete ? `No answer uses every letter. Left over: ${leftover}` : "";
      const trails = cover.value.flatMap((match) => trailsOf(match, coverColour(match)));
      return { overlay: { trails }, caption: { text } };
    },
  };
}

/** @param {Match} match @param {boolean} chosen @param {() => void} choose */
function coverRow(match, chosen, choose) {
  const word = shownWord(match);
  const name = Object.assign(button("", choose, "quiet"), { ariaCurrent: chosen ? "true" : null });
  name.append(
    swatch(cssColour(coverColour(match), palette.value)),
    element("bdi", {}, word),
    element("small", {}, match.spangram ? "spangram" : ""),
  );
  const locker = iconButton("lock", `Lock ${word}`, () => lock(match, !isLocked(match)));
  locker.ariaPressed = `${isLocked(match)}`;
  return element(
    "li",
    {},
    name,
    locker,
    iconButton("close", `Reject ${word}`, () => reject(match)),
  );
}
