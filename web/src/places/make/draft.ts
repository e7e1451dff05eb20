/** What the user has typed and chosen. Each kind of puzzle has a draft, kept on the device. */

import { computed } from "@preact/signals";
import THEMES from "../../../../py_solver/data/themes.json";
import type { Draft as Order, Style } from "../../../generated/bridge";
import { catalogue, gameNamed } from "../../state/games";
import { language } from "../../state/puzzle";
import { stored } from "../../storage/records";

/** The `shape` that stands for the user's own `drawing`. */
export const DRAWN = "drawn";
const USES_LETTER_PAPER = ["US", "CA", "MX", "PH", "CL", "CO", "VE"];

export const BLANK = {
  title: "",
  spangram: "",
  words: "",
  column: "",
  clueColumn: "",
  list: "words" as Required<Style>["list"],
  /** Null is the usual one. */
  instruction: null as string | null,
  message: "",
  size: "",
  shape: "",
  drawing: ".XXXXXX.\nXXXXXXXX\nXXX..XXX\nXXX..XXX\nXXXXXXXX\n.XXXXXX.",
  directions: "medium",
  diagonal: false,
  accents: true,
  language: "",
  versions: "1",
  /** Whether the words are many titled lists, or one list to be dealt out. */
  book: "" as "" | "lists" | "dealt",
  wordsPerPuzzle: "15",
  seed: 1,
};
export type Draft = typeof BLANK;

const { region = "" } = new Intl.Locale(navigator.language).maximize();

/** The kind in use, and what suits the class and the printer whatever the kind. */
export const preferences = stored("make", {
  game: catalogue.makers[0].game,
  paper: (USES_LETTER_PAPER.includes(region) ? "letter" : "a4") as Required<Style>["paper"],
  letters: "capital" as Required<Style>["letters"],
  isLargePrint: false,
  hasQrCode: true,
});

const makers = catalogue.makers.map(({ game, example }) => ({
  game: gameNamed(game),
  example,
  kept: stored(`make:${game}`, BLANK),
}));
const maker = computed(
  () => makers.find(({ game }) => game.name === preferences.value.game) ?? makers[0],
);

export const game = computed(() => maker.value.game);
export const draft = computed(() => maker.value.kept.value);
export const change = (changes: Partial<Draft>) => maker.peek().kept.update(changes);

/** In a book of lists, each list starts with its own. */
export const hasSpangram = computed(
  () => "spangram" in maker.value.example && draft.value.book !== "lists",
);
export const wordsLanguage = computed(() => draft.value.language || language.value);

/** It stands in until the user gives a word. */
export const example = computed(() => {
  const { words, spangram } = draft.value;
  return (words + spangram).trim() ? null : maker.value.example;
});
export const title = computed(() => draft.value.title.trim() || (example.value?.title ?? ""));

/** Without what only changes the look of a sheet, as that needs no new puzzle. */
export const order = computed((): Order => {
  const given = { ...draft.value, ...example.value };
  const { words, column, clueColumn, message, size, shape, accents, seed } = given;
  const { name, search, showsBank } = game.value;
  return {
    ...{ game: name, language: wordsLanguage.value, words, column, clueColumn },
    ...{ message, accents, seed },
    ...(shape === DRAWN ? { shape: given.drawing } : { shape, size }),
    ...(hasSpangram.value && { spangram: given.spangram }),
    ...(search === "lines" && { directions: given.directions }),
    ...(search === "paths" && showsBank && { diagonal: given.diagonal }),
  };
});

export const shuffle = () => change({ seed: crypto.getRandomValues(new Uint32Array(1))[0] });

/** The choice of columns belongs to a table, which is known by its first line. */
export function typeWords(words: string): void {
  const isSameTable = words.split("\n", 1)[0] === draft.peek().words.split("\n", 1)[0];
  change(isSameTable ? { words } : { words, column: "", clueColumn: "" });
}

const themesByLanguage: Record<string, Record<string, string>> = THEMES;
const everyTheme = Object.values(themesByLanguage).flatMap((own) => Object.entries(own));

/** The ready themes, as a title and its words. Only a bundled language has any. */
export const themes = computed(() => Object.entries(themesByLanguage[wordsLanguage.value] ?? {}));

/** In any language, so that the themes stay on offer when the language is changed. */
export const isTheme = computed(() => everyTheme.some(([, words]) => words === draft.value.words));

/** A theme's title goes with its words, but a title that the user gave stays. */
export function replaceWords(words: string, newTitle = ""): void {
  const { title } = draft.peek();
  typeWords(words);
  if (!title || everyTheme.some(([name]) => name === title)) change({ title: newTitle });
}

/** The language, the spelling and the difficulty suit the class, and so outlast a puzzle. */
export function clear(): void {
  const { language, accents, directions, diagonal } = draft.peek();
  change({ ...BLANK, language, accents, directions, diagonal });
}
