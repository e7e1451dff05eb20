/** The model answers and exercises, as the tests judge them. */

import code from "../../../generated/answers.json";
import type { CodeLanguage, Problem } from "../../state/drafts";

export type Answer = keyof typeof code.python.four.answers;
export type Exercise = keyof typeof code.python.four.exercises;

/** Each problem's answers, from the plainest to the best. */
export const ANSWERS: Record<Problem, Answer[]> = {
  exist: ["word_search", "count_letters", "rarer_end"],
  findWords: ["by_set", "by_prefix", "by_whole_trie", "by_trie"],
};

export const TITLES: Record<Answer, string> = {
  word_search: "Plain search",
  count_letters: "Counting letters",
  rarer_end: "From the rarer end",
  by_set: "A set of words",
  by_prefix: "A set of prefixes",
  by_whole_trie: "A trie",
  by_trie: "A trie that shrinks",
};

/** For a board with Qu or a blank, or with the dictionary for its words. */
export const ANY_BOARD = code.anyBoard;

export const problemOf = (answer: Answer): Problem =>
  ANSWERS.exist.includes(answer) ? "exist" : "findWords";

export const sourceOf = (answer: Answer, diagonal = false, language: CodeLanguage = "python") =>
  code[language][diagonal ? "eight" : "four"].answers[answer];

export const exerciseOf = (name: Exercise, language: CodeLanguage) =>
  code[language].four.exercises[name];
