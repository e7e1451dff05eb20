/** Guesses at what is written somewhere, each with its probability. */

import { best, sum } from "../../maths/numbers";

/** What is left of 1 is the chance that it is none. */
export type Guesses = Map<string, number>;

export const likeliest = (guesses: Guesses): [text: string, chance: number] =>
  best([...guesses], ([, chance]) => chance) ?? ["", 0];

export const chanceOfAny = (guesses: Guesses): number => sum([...guesses.values()]);

export const chanceOfStem = (guesses: Guesses): number =>
  (guesses.get("I") ?? 0) + (guesses.get("L") ?? 0);

export const scaled = (guesses: Guesses, factor: number): Guesses =>
  new Map([...guesses].map(([text, chance]) => [text, factor * chance]));

/**
 * Among small letters, a short stem is an i whose dot was missed. `height` is over that of an l.
 */
export function withStem(guesses: Guesses, height: number): Guesses {
  const stem = chanceOfStem(guesses);
  if (height > 0.85 || stem === 0) return guesses;
  return new Map([...guesses, ["I", 0.95 * stem], ["L", 0.05 * stem]]);
}

/** Where neither height nor case is plain, a stem may be an I or an l. */
export function withEitherStem(guesses: Guesses): Guesses {
  const [i, l] = [guesses.get("I") ?? 0, guesses.get("L") ?? 0];
  return i + l === 0
    ? guesses
    : new Map([...guesses, ["I", 0.7 * i + 0.3 * l], ["L", 0.3 * i + 0.7 * l]]);
}

/** The mean of several looks. */
export function mixed(looks: Guesses[]): Guesses {
  const mixture: Guesses = new Map();
  for (const [text, chance] of looks.flatMap((guesses) => [...guesses])) {
    mixture.set(text, (mixture.get(text) ?? 0) + chance / looks.length);
  }
  return mixture;
}
