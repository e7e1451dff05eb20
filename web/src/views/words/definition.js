/** A word's meaning. Fetched only for one that the user chose, not for each one shown. */

import { effect, signal } from "@preact/signals-core";
import { define } from "../../runtime/definitions.js";
import { isMasked } from "../../state/masking.js";
import { language } from "../../state/puzzle.js";

/** @param {import("@preact/signals-core").ReadonlySignal<import("../../state/types.js").Match | undefined>} chosen */
export function defining(chosen) {
  const text = signal("");
  effect(() => {
    const match = chosen.value;
    text.value = "";
    if (!match || isMasked(match) || language.value !== "en") return;
    define(match.letters).then(
      (entry) => {
        if (!entry || chosen.peek() !== match) return;
        const from = entry.headword === match.letters ? "" : `${entry.headword}, `;
        text.value = `${from}${entry.partOfSpeech}: ${entry.gloss}`;
      },
      () => {}, // Offline, a word goes without.
    );
  });
  return text;
}
