/** The search being watched, and the place in it. Python makes the steps as they are needed. */

import { computed } from "@preact/signals-core";
import { catalogue } from "../../state/games.js";
import { game, perPuzzle } from "../../state/puzzle.js";
import { answered, asking, movesDiagonally, setOption, solution } from "../../state/session.js";
import { Player } from "../../ui/player.js";
import { whetherShown } from "../../ui/views.js";
import { inFront } from "../words/words.js";

/**
 * @typedef {import("../../state/types.js").Cell} Cell
 * @typedef {object} Step
 * @property {string} kind
 * @property {string} why
 * @property {Cell[]} path
 * @property {Cell | null} cell
 * @property {"prepare" | "explore"} [function] The one that is running,
 * @property {number} [line] and its line, from 0.
 * @property {string[]} stack The prefix that each call of `explore` was given.
 * @property {string} spelled The prefix in hand, which may begin no word.
 * @property {string[]} near The words of the trie round about it,
 * @property {number} sought and about how many it has in all.
 *
 * @typedef {Record<string, {with: number | null, without: number | null} | undefined>} Counts
 */

const BATCH = 500;
/** A learner first sees each word sought as it is written. @type {Record<string, boolean>} */
const PLAIN = { count_letters: false, rarer_end: false };

const shown = whetherShown("watch");

/** What to look for, once the user has said. */
export const typed = perPuzzle(/** @type {string | null} */ (null));
export const target = computed(
  () => typed.value ?? (solution.value?.from_bank ? "" : (inFront.value?.word ?? "")),
);
const flipped = perPuzzle(PLAIN);
const search = computed(() => ({
  switches: flipped.value,
  ...(target.value.trim() && { words: target.value }),
}));

export const player = new Player(lastPlace);

/** @type {import("../../state/types.js").Asked<{start: number, steps: Step[]}>} */
const loaded = asking("steps", () => {
  const start = player.place.value - (player.place.value % BATCH);
  return shown.value ? { ...search.value, start, stop: start + BATCH } : null;
});
/** @type {import("../../state/types.js").Asked<Counts>} */
const counting = asking("step_counts", () => (shown.value ? search.value : null));

export const error = loaded.error;
export const counts = counting.result;
export const total = computed(() => counts.value?.prune?.[isOn("prune") ? "with" : "without"]);
/** While another batch is fetched, the nearest step of this one stays up. */
export const step = computed(() => {
  const { start = 0, steps = [] } = loaded.result.value ?? {};
  return steps.at(Math.max(0, Math.min(player.place.value - start, steps.length - 1)));
});

/** The paths of the last few words found. */
export const found = computed(() => {
  const steps = loaded.result.value?.steps ?? [];
  return steps.flatMap(({ kind, path }) => (kind === "found" ? [path] : [])).slice(-6);
});

/** @param {string} name */
export function isOn(name) {
  return flipped.value[name] ?? (name !== "diagonal" || movesDiagonally());
}

/** A switch that the game itself shows is the game's; the others only try things out. @param {string} name @param {boolean} on */
export function flip(name, on) {
  if (game.value.featured.includes(name)) setOption(name, on ? "1" : "0", on);
  else flipped.value = { ...flipped.value, [name]: on };
}

/** @returns {number | undefined} */
function lastPlace() {
  const { start = 0, steps = [] } = loaded.result.value ?? {};
  if (steps.at(-1)?.kind === "done") return start + steps.length - 1;
  return counts.value ? (total.value ?? catalogue.mostStepsCounted) - 1 : undefined;
}

game.subscribe(() => {
  flipped.value = PLAIN;
});
for (const cause of [search, answered, shown]) cause.subscribe(() => player.rewind());
