/** Choices that belong to the device, and not to one puzzle. */

import { stored } from "../storage/records";
import type { Parts } from "./fragment";
import { languageCoded } from "./games";

/** Which words count in one language. */
export interface Words {
  /** The user's own dictionary, in place of the bundled one. */
  list: { id: string; name: string } | null;
  keepNames: boolean;
  added: string;
  banned: string;
}

/** How someone plays a game, whatever the board. All other options belong to one puzzle. */
export const HOUSE_RULES = ["min", "diagonal", "q"];

const USUAL_WORDS: Words = { list: null, keepNames: false, added: "", banned: "" };

export const settings = stored<{
  mask: boolean;
  languageOffered: boolean;
  /** By language. */
  words: Record<string, Partial<Words>>;
  /** By game: its house rules, and the `view` that its family's new boards open on. */
  games: Record<string, Record<string, string>>;
  /** By game and language, the words that the game has refused. */
  refused: Record<string, string[]>;
}>("settings", { mask: true, languageOffered: false, words: {}, games: {}, refused: {} });

export const wordsIn = (language: string): Words => ({
  ...USUAL_WORDS,
  ...settings.value.words[language],
});

/** A round that is compared with other people's goes by the bundled list alone, if there is one. */
export function wordsFor(link: Parts): Words {
  const { code, bundled } = languageCoded(link.language);
  return link.standard && bundled ? USUAL_WORDS : wordsIn(code);
}

export function setWords(language: string, changes: Partial<Words>): void {
  const { words } = settings.value;
  settings.update({ words: { ...words, [language]: { ...words[language], ...changes } } });
}

/** In each language that uses it, a list is renamed, or with no name given up. */
export function followList(id: string, name?: string): void {
  for (const [language, { list }] of Object.entries(settings.value.words)) {
    if (list?.id === id) setWords(language, { list: name ? { id, name } : null });
  }
}

export const houseRulesOf = (game: string): Parts =>
  Object.fromEntries(HOUSE_RULES.map((rule) => [rule, settings.value.games[game]?.[rule] ?? ""]));

export function keepForGame(game: string, changes: Record<string, string>): void {
  const { games } = settings.value;
  settings.update({ games: { ...games, [game]: { ...games[game], ...changes } } });
}

export const refusedBy = (game: string, language: string) =>
  settings.value.refused[`${game} ${language}`] ?? [];

export function setRefused(game: string, language: string, word: string, on: boolean): void {
  const others = refusedBy(game, language).filter((other) => other !== word);
  const words = on ? [...others, word] : others;
  settings.update({ refused: { ...settings.value.refused, [`${game} ${language}`]: words } });
}
