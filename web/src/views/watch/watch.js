/** Watching the search, step by step, with and without each of its shortcuts. */

import { catalogue } from "../../state/games.js";
import { labelled, picker, textBox, toggle } from "../../ui/controls.js";
import { box, button, element, iconButton, setter } from "../../ui/dom.js";
import { live, liveText, shownIf } from "../../ui/live.js";
import { figure } from "../../ui/wording.js";
import * as search from "./steps.js";

const SWITCHES = {
  count_letters: "Count letters first",
  rarer_end: "Start at the rarer end",
  prune: "Prune with a trie",
  diagonal: "Move diagonally",
};
/** @type {[milliseconds: string, name: string][]} */
const SPEEDS = [
  ["900", "Slow"],
  ["300", "Steady"],
  ["30", "Fast"],
];

function transport() {
  const play = button("", search.playOrPause, "primary");
  const setPace = (/** @type {string} */ pace) => setter(search.pace)(Number(pace));
  const speed = picker(SPEEDS, () => `${search.pace.value}`, setPace);
  return box(
    "row",
    iconButton("rewind", "Rewind", search.rewind),
    iconButton("back", "Step back", () => search.move(-1)),
    liveText(play, () => (search.playing.value ? "Pause" : "Play")),
    iconButton("next", "Step forward", () => search.move(1)),
    Object.assign(speed, { ariaLabel: "Speed" }),
  );
}

function slider() {
  const made = element("input", { type: "range", min: "0", ariaLabel: "Step" });
  made.oninput = () => setter(search.place)(Number(made.value));
  return live(made, () => ({
    max: `${(search.total.value ?? catalogue.mostStepsCounted) - 1}`,
    value: `${search.place.value}`,
    disabled: !search.counts.value, // Until then, nobody knows where the end is.
  }));
}

function targetField() {
  const get = () => search.target.value;
  const words = textBox("input", get, setter(search.typed), { placeholder: "All of them" });
  return labelled("Look for", words);
}

function switches() {
  const titles = ["Steps", "With", "Without"];
  const head = element("tr", {}, ...titles.map((title) => element("th", { scope: "col" }, title)));
  return element(
    "table",
    { className: "switches" },
    head,
    ...Object.entries(SWITCHES).map(switchRow),
  );
}

/** @param {[name: string, label: string]} entry */
function switchRow([name, label]) {
  const { counts, flipped, isOn } = search;
  const flip = (/** @type {boolean} */ on) => setter(flipped)({ ...flipped.value, [name]: on });
  const control = toggle(label, () => isOn(name), flip);
  const cells = /** @type {const} */ (["with", "without"]).map((side) =>
    live(element("td", {}), () => ({
      textContent: countText(counts.value?.[name]?.[side]),
      className: isOn(name) === (side === "with") ? "current" : "",
    })),
  );
  const row = element("tr", {}, element("th", { scope: "row" }, control), ...cells);
  return shownIf(row, () => !counts.value || counts.value[name]);
}

/** @param {number | null | undefined} count */
function countText(count) {
  if (count === undefined) return "…";
  return count === null ? `${figure(catalogue.mostStepsCounted)}+` : figure(count);
}

/** @returns {import("../../ui/views.js").Showing} */
function showing() {
  const [step, total] = [search.step.value, search.total.value];
  if (!step) return { caption: { text: search.error.value } };
  const { kind, why, path, cell } = step;
  const mark = kind === "refuse" ? "wrong" : kind === "un-choose" ? "hint" : "chosen";
  const detail = `step ${figure(search.place.value + 1)}${total ? ` of ${figure(total)}` : ""}`;
  return {
    overlay: {
      trails: path.length ? [{ path, colour: 0 }] : [],
      marks: cell ? [{ cell, kind: mark }] : [],
    },
    caption: { title: kind, detail, text: why },
  };
}

/** @type {import("../../ui/views.js").View} */
export default {
  name: "watch",
  element: box("view scrolling", transport(), slider(), targetField(), switches()),
  showing,
};
