/** Offensive words from a dictionary are shown as their first letter and dots. */

import { computed } from "@preact/signals-core";
import offensive from "../../generated/offensive.json";
import { language } from "./puzzle.js";
import { solution } from "./session.js";
import { settings } from "./settings.js";

/** @typedef {import("./types.js").Match} Match */

const masking = computed(() => settings.value.mask && !solution.value?.from_bank);
const masked = computed(() => {
  const byLanguage = new Map(Object.entries(offensive));
  return new Set(masking.value ? byLanguage.get(language.value) : []);
});

/** @param {Match} match */
export const isMasked = (match) => masked.value.has(match.letters);

/** @param {Match} match */
export const shownWord = (match) => (isMasked(match) ? veiled(match.word, 1) : match.word);

/** A word's first letters, and a dot for each of the rest. @param {string} word @param {number} shown */
export const veiled = (word, shown) =>
  [...word].map((letter, place) => (place < shown ? letter : "•")).join("");
