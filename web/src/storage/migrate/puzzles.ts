/** Puzzles and settings of formats 1 and 2. */

import { catalogue } from "../../../generated/catalogue";
import { keysStarting, read } from "../records";

interface OldPuzzle {
  id: string;
  link: Record<string, string>;
  progress: object;
  usedAt: number;
  isExample?: boolean;
  hasPicture?: boolean;
  page?: object;
  doubts?: number[][];
  key?: string;
  glance?: string;
  tally?: string;
}

/** A puzzle kept guesses at what its user meant. */
export function upgradePuzzle(old: OldPuzzle): object {
  const { id, progress, usedAt, isExample, hasPicture, page, doubts, key, glance, tally } = old;
  const link = { ...old.link, view: viewOf(old.link ?? {}) };
  const picture = hasPicture ? id : undefined;
  return { id, link, progress, usedAt, isExample, picture, page, doubts, key, glance, tally };
}

/** A made puzzle was played under Hints. Watch and Your code were a puzzle's tabs, and Learn has no puzzles. */
function viewOf({ made, view, game }: OldPuzzle["link"]): string {
  if (made) return "made";
  if (view !== "watch" && view !== "code") return view;
  return catalogue.games.find(({ name }) => name === game)?.daily ? "hints" : "";
}

interface OldSettings {
  list?: object | null;
  keepNames?: boolean;
  added?: string;
  banned?: string;
}

/** One list, and one set of allowed and banned words, served every language. */
export function upgradeSettings({ list, keepNames, added, banned, ...others }: OldSettings) {
  const words = { list: list ?? null, keepNames, added, banned };
  return { ...others, words: { [mostUsedLanguage()]: words } };
}

function mostUsedLanguage(): string {
  const links = keysStarting("puzzle:").map((key) => read<OldPuzzle>(key)?.link);
  // A made puzzle's language was its maker's choice.
  const used = links.filter((link) => link && !link.made).map((link) => link?.language || "en");
  const uses = (code: string) => used.filter((other) => other === code).length;
  return used.toSorted((a, b) => uses(b) - uses(a))[0] ?? "en";
}
