/** A field for each option in the catalogue, with Python's complaint about it underneath. */

import { catalogue } from "../state/games.js";
import { game, link } from "../state/puzzle.js";
import { failure, inForce, setOption } from "../state/session.js";
import { labelled, linkBox, picker, remark, segments, toggle } from "./controls.js";
import { box, element } from "./dom.js";
import { live, shownIf } from "./live.js";
import { arrowOf, COMPASS, wayOf } from "./wording.js";

/** @typedef {import("../state/games.js").Option} Option */

/** Those that stand in the Options dialog, unless the game features them. */
export const IN_DIALOG = ["language", "min", "q", "diagonal"];

/** @type {Record<string, string | undefined>} */
const EXAMPLES = { values: "As in K=5, X=8", count: "If known, with the spangram" };

/** @type {Record<string, (option: Option) => HTMLElement>} */
const CONTROLS = {
  choice: choiceField,
  number: (option) => textField(option, "numeric"),
  switch: switchField,
  directions: directionsField,
};

/** It shows only in games that have the option. @param {string} name @param {() => boolean} [wanted] */
export function optionField(name, wanted = () => true) {
  const option = /** @type {Option} */ (catalogue.options.find((other) => other.name === name));
  const complaint = () => (failure.value?.option === name ? failure.value.message : "");
  const control = (CONTROLS[option.control] ?? textField)(option);
  const field = box(`option ${option.control}`, control, remark("warning", complaint));
  return shownIf(field, () => game.value.options.includes(name) && wanted());
}

/** @param {string} name */
const usual = (name) => Reflect.get(game.value.defaults, name);

/** @param {Option} option */
function textField({ name, label, help }, inputMode = "text") {
  const field = linkBox(name, element("input", { inputMode, title: help }));
  live(field, () => ({ placeholder: `${usual(name) ?? EXAMPLES[name] ?? ""}` }));
  return labelled(label, field);
}

/** @param {Option} option */
function choiceField({ name, label, choices }) {
  const get = () => inForce(name) ?? (link.value[name] || usual(name));
  const set = (/** @type {string} */ choice) =>
    setOption(name, choice === usual(name) ? "" : choice, choice);
  return labelled(label, picker(/** @type {[string, string][]} */ (choices), get, set));
}

/** @param {Option} option */
function switchField({ name, label }) {
  const set = (/** @type {boolean} */ on) =>
    setOption(name, on === usual(name) ? "" : `${Number(on)}`, on);
  return toggle(label, () => inForce(name) ?? usual(name), set);
}

/** @param {Option} option */
function directionsField({ name, label }) {
  const all = Object.keys(COMPASS);
  const isOn = (/** @type {string} */ way) => (inForce(name) ?? all).includes(way);
  /** @param {string} way */
  const flip = (way) => {
    const next = all.filter((other) => isOn(other) !== (other === way));
    if (next.length) setOption(name, next.length < all.length ? next.join(",") : "", next);
  };
  const choices = all.map((way) => /** @type {[string, string]} */ ([way, arrowOf(way)]));
  const arrows = segments(label, choices, isOn, flip);
  for (const [place, button] of [...arrows.querySelectorAll("button")].entries()) {
    const [down, right] = Reflect.get(catalogue.directions, all[place]);
    button.ariaLabel = button.title = wayOf(down, right);
  }
  return box("field", element("span", { ariaHidden: "true" }, label), arrows);
}
