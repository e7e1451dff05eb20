/** Offensive words from a dictionary are shown as their first letter and dots. */

import { computed } from "@preact/signals-core";
import offensive from "../../generated/offensive.json";
import { puzzle } from "./puzzle.js";
import { solution } from "./session.js";
import { settings } from "./settings.js";

/** @typedef {import("./types.js").Match} Match */

const language = computed(() => puzzle.value.language || "en");
const masking = computed(() => settings.value.mask && !solution.value?.from_bank);
const masked = computed(() => {
  const byLanguage = new Map(Object.entries(offensive));
  return new Set(masking.value ? byLanguage.get(language.value) : []);
});

/** @param {Match} match */
export const isMasked = (match) => masked.value.has(match.letters);

/** @param {Match} match */
export function shownWord(match) {
  return isMasked(match) ? match.word[0].padEnd(match.word.length, "•") : match.word;
}
