/** An entry's text, as the bank and the grid together show it. */

import { leftOf, rightOf } from "../../maths/geometry";
import { mean, share } from "../../maths/numbers";
import { chanceOfStem, likeliest, withEitherStem } from "../letters/guesses";
import type { Letter, Line } from "../letters/text-lines";
import { chanceOnTile, type Pairing, SLIP, supportFor } from "./align";
import { type Entry, isInGrid, isSeen, lettersOf } from "./entries";

export interface Spelling {
  /** Empty if neither the bank nor the grid makes it legible. */
  text: string;
  doubtful: boolean;
}

interface Spelt {
  x: number;
  text: string;
}

/** `isCut` says that the picture's edge may have taken part of it. */
export function spell(entry: Entry, isCut: boolean): Spelling {
  const { words } = entry;
  const pairings = (isCut ? isSeen(entry) : isInGrid(entry)) ? entry.match?.letters : undefined;
  if (!pairings) {
    const letters = lettersOf(words);
    const isLegible = !isCut && mean(letters.map(({ chance }) => chance)) >= 0.85;
    return { text: isLegible ? spaced(letters.map(asPrinted), words) : "", doubtful: true };
  }
  const agreed = pairings.map((pairing) => ({
    x: pairing.step.x,
    text: pairing.step.printed ?? reconcile(pairing),
  }));
  const beyond = lettersBeyond(agreed, words);
  const isAtOdds = pairings.some(
    ({ tile, step }, index) => step.printed === undefined && tile.text !== agreed[index].text,
  );
  const isGuessed =
    !isSeen(entry) ||
    entry.match?.mayGoOn ||
    [pairings[0], pairings[pairings.length - 1]].some((end) => supportFor(end) < 0.4) ||
    pairings.some((pairing) => pairing.tile.doubtful && supportFor(pairing) < 0.5) ||
    share(pairings, (pairing) => supportFor(pairing) > 0.25) < 0.75;
  return {
    text: spaced(
      [...agreed, ...beyond.filter(isPlain).map(asPrinted)].sort((a, b) => a.x - b.x),
      words,
    ),
    doubtful: isCut || isAtOdds || isGuessed || beyond.length > 0,
  };
}

const asPrinted = ({ x, guesses }: Letter): Spelt => ({
  x,
  text: likeliest(guesses)[0],
});

/** The grid may be what is wrong, so such a letter stays even where the grid lacks it. */
const isPlain = ({ chance, vague, guesses }: Letter): boolean =>
  chance > 0.95 && !vague && chanceOfStem(guesses) < 0.5;

/** What a word has at its ends that the grid lacks. */
function lettersBeyond(agreed: Spelt[], words: Line[]): Letter[] {
  const [first, last] = [agreed[0].x, agreed[agreed.length - 1].x];
  return lettersOf(words.filter((word) => rightOf(word) > first && leftOf(word) < last)).filter(
    (letter) =>
      rightOf(letter) < first - 0.2 * letter.height || leftOf(letter) > last + 0.2 * letter.height,
  );
}

function spaced(letters: Spelt[], words: Line[]): string {
  const spansSpace = (from: number, to: number): boolean =>
    words.slice(1).some((word, index) => from < rightOf(words[index]) && to > leftOf(word));
  const texts = letters.map(({ x, text }, index) =>
    index && spansSpace(letters[index - 1].x, x) ? ` ${text}` : text,
  );
  // A letter on its own is only widely set.
  return texts.join("").replace(/(?<=^.) | (?=.$)| (.) /g, "$1");
}

/**
 * The letter that a bank and its tile agree on. A tile that changes is doubtful, and one that is
 * confirmed is not. If both are sure and differ, the solver will point out the near miss.
 */
function reconcile({ tile, step }: Pairing): string {
  // A bank's small l often reads as an I.
  const guesses = tile.text === "L" ? withEitherStem(step.guesses) : step.guesses;
  const [own, chance] = likeliest(guesses);
  if (own === tile.text) {
    if (supportFor({ tile, step }) > 0.9) tile.doubtful = false;
    return own;
  }
  // Stems are what badly cut letters fall into, so they overrule only another stem.
  if (chance < 0.5 || (own === "I" && chance < 0.9 && tile.text !== "L")) return tile.text;
  const isOverruled =
    chance * chanceOnTile(tile, own) >
    ((guesses.get(tile.text) ?? 0) + 5 * SLIP) * chanceOnTile(tile, tile.text);
  const isClear = chance > 0.95 && !step.vague && own !== "I";
  // Under a pen's stroke, any letter may read as an I.
  if (isOverruled || (isClear && tile.text === "I"))
    Object.assign(tile, { text: own, doubtful: true });
  else if (isClear) tile.doubtful = true;
  else return tile.text;
  return own;
}
