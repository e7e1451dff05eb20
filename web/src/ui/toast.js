/** A word of confirmation that fades by itself. */

import { byId, element } from "./dom.js";

/** @param {string} text */
export function toast(text) {
  byId("toast", HTMLElement).replaceChildren(element("span", {}, text));
}
