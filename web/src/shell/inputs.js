/** The Board and Words boxes, and the few controls that only one game has. */

import { computed, effect } from "@preact/signals-core";
import { catalogue } from "../state/games.js";
import { change, game, puzzle } from "../state/puzzle.js";
import { settings } from "../state/settings.js";
import { labelled, puzzleBox } from "../ui/controls.js";
import { box, button, byId } from "../ui/dom.js";
import { filled, live } from "../ui/live.js";
import { wayOf } from "../ui/wording.js";
import { settingBonuses } from "./bonuses.js";

/** @type {Record<string, string>} In the order that they are shown. */
const ARROW_OF = { E: "→", S: "↓", SE: "↘", NE: "↗", W: "←", N: "↑", NW: "↖", SW: "↙" };

export function startInputs() {
  puzzleBox("board", byId("board-text", HTMLTextAreaElement));
  live(puzzleBox("words", byId("words-text", HTMLTextAreaElement)), () => ({
    placeholder: `Your own, or empty for ${settings.value.list?.name ?? "the dictionary"}`,
  }));
  const [ruzzle, lines, strands] = [bonusControls(), directionControls(), strandsControls()];
  filled(byId("game-controls", HTMLElement), () => {
    const { bonuses, search } = game.value;
    return [bonuses && ruzzle, search === "lines" && lines, search === "covers" && strands];
  });
  effect(() => {
    document.body.dataset.search = game.value.search;
  });
}

function bonusControls() {
  const toggle = button("Set bonuses", () => {
    settingBonuses.value = !settingBonuses.value;
  });
  live(toggle, () => ({ ariaPressed: `${settingBonuses.value}` }));
  const values = Object.assign(puzzleBox("values"), { placeholder: "As in K=5, X=8" });
  return box("row", labelled("Letter values", values), toggle);
}

function directionControls() {
  const all = Object.keys(ARROW_OF);
  const allowed = computed(() => {
    const named = puzzle.value.directions.toUpperCase().split(/[\s,]+/);
    return puzzle.value.directions ? all.filter((name) => named.includes(name)) : all;
  });
  const moves = new Map(Object.entries(catalogue.directions));
  const buttons = all.map((name) => {
    // The selector asks for a plain arrow, not an emoji.
    const made = button(`${ARROW_OF[name]}\ufe0e`, () => {
      const next = all.filter((other) => allowed.value.includes(other) !== (other === name));
      if (next.length) change({ directions: next.length < all.length ? next.join(",") : "" });
    });
    const [down, right] = moves.get(name) ?? [];
    made.ariaLabel = made.title = wayOf(down, right);
    return live(made, () => ({ ariaPressed: `${allowed.value.includes(name)}` }));
  });
  return Object.assign(box("segments directions", ...buttons), {
    role: "group",
    ariaLabel: "Directions allowed",
  });
}

function strandsControls() {
  const count = Object.assign(puzzleBox("count"), {
    inputMode: "numeric",
    placeholder: "If known, with the spangram",
  });
  return labelled("Word count", count);
}
