/** Watching the search, step by step. Python makes the steps as they are needed. */

import { batch, computed, effect, signal, untracked } from "@preact/signals-core";
import { catalogue } from "../state/games.js";
import { game } from "../state/puzzle.js";
import { answered, asking, solution } from "../state/session.js";
import { labelled, picker, textBox, toggle } from "../ui/controls.js";
import { box, button, element, iconButton, live, setter } from "../ui/dom.js";
import { figure } from "../ui/wording.js";
import { perBoard } from "./view.js";
import { inFront } from "./words.js";

/**
 * @typedef {import("../state/types.js").Cell} Cell
 * @typedef {{kind: string, why: string, path: Cell[], cell: Cell | null}} Step
 * @typedef {Record<string, {with: number | null, without: number | null} | undefined>} Counts
 */

const BATCH = 1000;
const SWITCHES = {
  count_letters: "Count letters first",
  rarer_end: "Start at the rarer end",
  prune: "Prune with a trie",
  diagonal: "Move diagonally",
};
/** @type {[string, string][]} Milliseconds a step. */
const SPEEDS = [
  ["900", "Slow"],
  ["300", "Steady"],
  ["30", "Fast"],
];

/** @param {() => boolean} shown @returns {import("./view.js").View} */
export function create(shown) {
  const typed = perBoard(/** @type {string | null} */ (null));
  const target = computed(
    () => typed.value ?? (solution.value?.from_bank ? "" : (inFront.value?.word ?? "")),
  );
  const flipped = signal(/** @type {Record<string, boolean>} */ ({}));
  const search = computed(() => ({
    switches: flipped.value,
    ...(target.value.trim() && { words: target.value }),
  }));

  const [place, playing, pace] = [signal(0), signal(false), signal("300")];
  const start = computed(() => place.value - (place.value % BATCH));
  // One step more than a batch, so that there is one to show while the next batch is fetched.
  const batchOfSteps = asking("steps", () =>
    shown() ? { ...search.value, start: start.value, stop: start.value + BATCH + 1 } : null,
  );
  const counting = asking("step-counts", () => (shown() ? search.value : null));
  const counts = computed(() => /** @type {Counts | null} */ (counting.value.result));
  const loaded = computed(
    () => /** @type {{start: number, steps: Step[]} | null} */ (batchOfSteps.value.result),
  );
  const step = computed(() => loaded.value?.steps[place.value - loaded.value.start]);
  /** @param {string} name */
  const isOn = (name) => flipped.value[name] ?? (name !== "diagonal" || game.value.diagonal);
  const total = computed(() => counts.value?.prune?.[isOn("prune") ? "with" : "without"]);

  /** @param {number} by */
  const move = (by) => {
    if (by < 0 || (step.value && step.value.kind !== "done"))
      place.value = Math.max(0, place.value + by);
  };
  const rewind = () =>
    batch(() => {
      place.value = 0;
      playing.value = false;
    });
  effect(() => {
    [search.value, answered.value, shown()];
    untracked(rewind);
  });
  effect(() => {
    if (!playing.value) return;
    const ticking = setInterval(
      () => (step.value?.kind === "done" ? setter(playing)(false) : move(1)),
      Number(pace.value),
    );
    return () => clearInterval(ticking);
  });

  const play = button(
    "",
    () => {
      if (step.value?.kind === "done") rewind();
      playing.value = !playing.value;
    },
    "primary",
  );
  const slider = element("input", {
    type: "range",
    min: "0",
    ariaLabel: "Step",
    oninput: () => setter(place)(Number(slider.value)),
  });
  live(slider, () => ({
    max: `${(total.value ?? catalogue.mostStepsCounted) - 1}`,
    value: `${place.value}`,
  }));
  const words = textBox("input", () => target.value, setter(typed), { placeholder: "All of them" });

  /** @type {(name: string, label: string) => HTMLElement} */
  const switchRow = (name, label) => {
    const control = toggle(
      label,
      () => isOn(name),
      (on) => setter(flipped)({ ...flipped.value, [name]: on }),
    );
    const cells = /** @type {const} */ (["with", "without"]).map((side) =>
      live(element("td", {}), () => ({
        textContent: countText(counts.value?.[name]?.[side]),
        className: isOn(name) === (side === "with") ? "current" : "",
      })),
    );
    const row = element("tr", {}, element("th", { scope: "row" }, control), ...cells);
    return live(row, () => ({ hidden: Boolean(counts.value && !counts.value[name]) }));
  };

  return {
    element: box(
      "view scrolling",
      box(
        "row",
        iconButton("rewind", "Rewind", rewind),
        iconButton("back", "Step back", () => move(-1)),
        live(play, () => ({ textContent: playing.value ? "Pause" : "Play" })),
        iconButton("next", "Step forward", () => move(1)),
        Object.assign(
          picker(SPEEDS, () => pace.value, setter(pace)),
          { ariaLabel: "Speed" },
        ),
      ),
      slider,
      labelled("Look for", words),
      element(
        "table",
        { className: "switches" },
        element(
          "tr",
          {},
          ...["Steps", "With", "Without"].map((title) => element("th", { scope: "col" }, title)),
        ),
        ...Object.entries(SWITCHES).map(([name, label]) => switchRow(name, label)),
      ),
    ),
    showing() {
      if (!step.value) return { caption: { text: batchOfSteps.value.error } };
      const { kind, why, path, cell } = step.value;
      const mark = kind === "refuse" ? "wrong" : kind === "un-choose" ? "hint" : "chosen";
      const detail = `step ${figure(place.value + 1)}${total.value ? ` of ${figure(total.value)}` : ""}`;
      return {
        overlay: {
          trails: path.length ? [{ path, colour: 0 }] : [],
          marks: cell ? [{ cell, kind: mark }] : [],
        },
        caption: { title: kind, detail, text: why },
      };
    },
  };
}

/** @param {number | null | undefined} count */
function countText(count) {
  if (count === undefined) return "…";
  return count === null ? `${figure(catalogue.mostStepsCounted)}+` : figure(count);
}
