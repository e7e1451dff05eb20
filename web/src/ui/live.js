/** Keeping elements up to date with the signals that they are worked out from. */

import { effect } from "@preact/signals-core";

/**
 * @template {HTMLElement} Kind
 * @param {Kind} target
 * @param {() => Record<string, string | number | boolean>} properties
 */
export function live(target, properties) {
  effect(() => {
    for (const [name, value] of Object.entries(properties())) {
      // Setting a field's value moves its caret, and a live region's text is read out again.
      if (Reflect.get(target, name) !== value) Reflect.set(target, name, value);
    }
  });
  return target;
}

/** @template {HTMLElement} Kind @param {Kind} target @param {() => string} text */
export const liveText = (target, text) => live(target, () => ({ textContent: text() }));

/** @template {HTMLElement} Kind @param {Kind} target @param {() => unknown} wanted */
export const shownIf = (target, wanted) => live(target, () => ({ hidden: !wanted() }));

/**
 * The focus keeps its place among the children, even if for a while there are fewer, or none.
 * @template {HTMLElement} Kind
 * @param {Kind} target
 * @param {() => (Node | string | false | null | undefined)[]} children
 */
export function filled(target, children) {
  let place = -1;
  /** @type {Element | undefined} What was given the focus for that place, perhaps for want of better. */
  let holder;
  effect(() => {
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    if (focused !== holder) place = controlsIn(target).indexOf(focused);
    target.replaceChildren(.../** @type {(Node | string)[]} */ (children().filter(Boolean)));
    holder = place >= 0 ? focusNear(target, place) : undefined;
  });
  return target;
}

/** @param {HTMLElement} parent @param {number} place */
function focusNear(parent, place) {
  const controls = controlsIn(parent);
  if (!controls.length) parent.tabIndex = -1;
  const nearest = controls[place] ?? controls.at(-1) ?? parent;
  nearest.focus({ preventScroll: true });
  return nearest;
}

/** @type {(parent: HTMLElement) => HTMLElement[]} */
const controlsIn = (parent) => [
  .../** @type {NodeListOf<HTMLElement>} */ (parent.querySelectorAll(":is(button, input):enabled")),
];
