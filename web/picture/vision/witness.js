/**
 * A bank word is printed twice, in the bank and in the grid, so each reading checks the other.
 * This only weighs readings; finding the answers is left to the solver.
 */

import { likeliest } from "./glyphs.js";
import { best, sum } from "./numbers.js";

const PLAUSIBLE = 0.004;
const DIRECTIONS = [-1, 0, 1]
  .flatMap((i) => [-1, 0, 1].map((j) => [i, j]))
  .filter(([i, j]) => i || j);

/**
 * @typedef {import("./glyphs.js").Guesses} Guesses
 * @typedef {import("./tiles.js").Tile} Tile
 */

/**
 * Gives a way to find the straight run of tiles that some letters most likely repeat.
 * @type {(tiles: Tile[][]) => (letters: {guesses: Guesses}[], misses: number) => Tile[] | undefined}
 */
export function witness(tiles) {
  const masks = tiles.map((row) => row.map(({ guesses }) => maskOf(guesses)));
  return (letters, misses) => {
    if (letters.length < 3) return undefined;
    const wanted = letters.map(({ guesses }) => maskOf(guesses));
    const runs = [...runsLike(wanted, masks, misses)];
    const scored = runs.map((cells) => {
      const run = cells.map(([row, column]) => tiles[row][column]);
      const agreements = run.map((tile, i) => likeliest(both(letters[i].guesses, tile.guesses))[1]);
      return { run, score: sum(agreements.map((chance) => Math.log(chance + 1e-3))) };
    });
    // The shorter the word, the likelier a match by chance.
    const credible = scored.filter(({ score }) => score > 3 - 1.8 * letters.length);
    return best(credible, ({ score }) => score)?.run;
  };
}

/** @type {(wanted: number[], masks: number[][], misses: number) => Generator<number[][]>} */
function* runsLike(wanted, masks, misses) {
  for (let row = 0; row < masks.length; row++) {
    for (let column = 0; column < masks[0].length; column++) {
      for (const [down, across] of DIRECTIONS) {
        let left = misses;
        const fits = wanted.every((mask, i) => {
          const there = masks[row + i * down]?.[column + i * across];
          return there !== undefined && (mask & there || left-- > 0);
        });
        if (fits) yield wanted.map((_, i) => [row + i * down, column + i * across]);
      }
    }
  }
}

/**
 * A bit for each plausible letter.
 * @param {Guesses} guesses
 */
const maskOf = (guesses) =>
  [...guesses].reduce(
    (mask, [text, chance]) => mask | (+(chance > PLAUSIBLE) << (text.charCodeAt(0) % 32)),
    0,
  );

/** @type {(a: Guesses, b: Guesses) => Guesses} */
const both = (a, b) => new Map([...a].map(([text, chance]) => [text, chance * (b.get(text) ?? 0)]));

/**
 * The same letters with one more unknown, or with two as one unknown.
 * @template {{guesses: Guesses}} Letter
 * @param {Letter[]} letters
 */
export function* recuts(letters) {
  const guesses = new Map([...letters[0].guesses.keys()].map((text) => [text, 0.2]));
  for (const lost of [0, 2]) {
    // With fewer than five letters to go by, the grid would hold one of these by chance.
    for (let at = 0; at + lost <= letters.length && letters.length - lost >= 5; at++) {
      yield letters.toSpliced(at, lost, { ...letters[0], guesses });
    }
  }
}

/**
 * The letter that a bank's letter and its tile agree on. A tile that changes is doubtful, and one
 * that is confirmed is not. If both are sure and differ, the solver will point out the near miss.
 * @type {(guesses: Guesses, tile: Tile) => string}
 */
export function reconcile(guesses, tile) {
  const [text, agreement] = likeliest(both(guesses, tile.guesses));
  const [own, chance] = likeliest(guesses);
  if (agreement < PLAUSIBLE / 2) return chance < 0.7 && !tile.doubtful ? tile.text : own;
  // Stems are what badly cut letters fall into, so they overrule nothing.
  if (text !== tile.text && text === "I") return tile.text;
  if (text !== tile.text) Object.assign(tile, { text, doubtful: true });
  else if (text === own && chance > 0.9) tile.doubtful = false;
  return text;
}
