/** What the page has to tell the user, apart from Python's answers. */

import { signal } from "@preact/signals-core";

/** A file or picture that could not be used. It stands until the puzzle changes. */
export const refusal = signal("");
/** Something could not be saved or loaded. Solving goes on. */
export const storageTrouble = signal("");
export const readingPicture = signal(false);

/** @param {string} what such as "Your settings" @param {unknown} error */
export function reportUnsaved(what, error) {
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  storageTrouble.value = `${what} could not be saved, as this browser's storage is ${
    full ? "full" : "blocked"
  }. You can go on until you close the page.`;
}
