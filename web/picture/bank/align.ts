/**
 * A bank word is printed twice, in the bank and in the grid, so each reading checks the other.
 * This only weighs readings; finding the answers is left to the solver.
 */

import { mean, sum } from "../../maths/numbers";
import { chanceOfAny, type Guesses, likeliest } from "../letters/guesses";
import { HOLE, type Tile } from "../tiles/tile";

/** The chance that a sure reading is wrong. Costs are minus the logarithms of chances. */
export const SLIP = 0.002;
/** The chance that a doubtful tile is a letter that it looks nothing like. */
const SURPRISE = 0.03;
/** A run is given up when it has cost more than two slips. */
const MOST_COST = 13;
/** What each letter in common is worth, beyond those that some run would have by chance. */
const WORTH = 1.9;
/** The chance under which a text hardly shows a letter. */
const FAINT = 0.5;
const DIRECTIONS = [-1, 0, 1]
  .flatMap((i) => [-1, 0, 1].map((j) => [i, j]))
  .filter(([i, j]) => i || j);

/**
 * A place along some text, which holds a letter or else a gap. Its `weight` is 1 unless given.
 * `printed` is what the text has there, if the grid spells that differently.
 */
export interface Step {
  x: number;
  guesses: Guesses;
  vague?: boolean;
  weight?: number;
  printed?: string;
}

export interface Pairing {
  tile: Tile;
  step: Step;
}

/** How far the text itself shows the tile's letter. */
export const supportFor = ({ tile, step }: Pairing): number => step.guesses.get(tile.text) ?? 0;

/** `evidence` is above 0 if chance is the worse explanation. */
export interface Match {
  letters: Pairing[];
  evidence: number;
  /** Whether the grid goes on with a letter that the text may just show. */
  mayGoOn?: boolean;
}

/**
 * The straight run of tiles that a text most likely repeats, allowing for letters that were
 * misread, lost or imagined.
 */
export function findInGrid(tiles: Tile[][], steps: Step[]): Match | undefined {
  const aligner = new Aligner(steps);
  const byChance = Math.min(2.4, Math.log(DIRECTIONS.length * tiles.length * tiles[0].length) / 3);
  let match: Match | undefined;
  for (let row = 0; row < tiles.length; row++) {
    for (let column = 0; column < tiles[row].length; column++) {
      for (const [down, across] of DIRECTIONS) {
        for (let length = 1; ; length++) {
          const tile = tiles[row + (length - 1) * down]?.[column + (length - 1) * across];
          if (!tile || tile.text === HOLE || !aligner.extend(length, tile)) break;
          const evidence = WORTH * (length - byChance) - aligner.costOfAll(length);
          if (length > 1 && evidence > (match?.evidence ?? -Infinity)) {
            match = { letters: aligner.letters(length), evidence };
          }
        }
      }
    }
  }
  return match && discounted(match);
}

/** A smudge is a little like any run of tiles, so letters that it hardly shows are worth less. */
function discounted({ letters, evidence }: Match): Match {
  const shortfall = Math.max(0, 1 - mean(letters.map(supportFor)) / FAINT);
  return { letters, evidence: evidence - WORTH * letters.length * shortfall };
}

/** Lays a run's tiles, one at a time, along the steps. A tile may cover several steps. */
class Aligner {
  #steps: Step[];
  #gapCosts: Float32Array;
  #tileCosts = new Map<Tile | string, Float32Array>();
  /**
   * For each length of run and count of steps, the least cost of being on its last tile or past it.
   */
  #rows: { tile?: Tile; on: Float32Array; past: Float32Array }[];

  constructor(steps: Step[]) {
    this.#steps = steps;
    this.#gapCosts = this.#costs((guesses) => 1 - chanceOfAny(guesses));
    this.#rows = [this.#newRow()];
    const [{ past }] = this.#rows;
    past[0] = 0;
    for (const [index, cost] of this.#gapCosts.entries()) past[index + 1] = past[index] + cost;
  }

  /** Says whether the run is worth going on with. */
  extend(length: number, tile: Tile): boolean {
    this.#rows[length] ??= this.#newRow();
    const [before, row] = [this.#rows[length - 1], this.#rows[length]];
    const { on, past } = row;
    const [costs, gapCosts] = [this.#costsOf(tile), this.#gapCosts];
    // Only a gap tells a double letter from a wide one, and a sliding window usually finds a gap.
    // Without one, a tile must cost more than it is worth, or one letter could be read as two.
    const join = before.tile?.text === tile.text ? 3 : this.#steps[0].weight ? WORTH + 0.1 : 0;
    row.tile = tile;
    let least = Infinity;
    for (let i = 0; i < costs.length; i++) {
      on[i + 1] = costs[i] + Math.min(on[i], before.past[i], before.on[i] + join);
      past[i + 1] = gapCosts[i] + Math.min(on[i], past[i]);
      if (on[i + 1] < least) least = on[i + 1];
    }
    return least < MOST_COST;
  }

  costOfAll(length: number) {
    const [{ on, past }, end] = [this.#rows[length], this.#steps.length];
    return Math.min(on[end], past[end]);
  }

  /** Each tile with its step, traced back from the end. */
  letters(length: number) {
    let end = this.#steps.length;
    const letters = [];
    for (const { tile, on, past } of this.#rows.slice(1, length + 1).reverse()) {
      while (end > 1 && past[end] < on[end]) end--;
      if (tile) letters.unshift({ tile, step: this.#steps[Math.max(0, --end)] });
      const before = this.#rows[length - letters.length];
      while (end > 1 && on[end] < Math.min(before.on[end], before.past[end])) end--;
    }
    return letters;
  }

  #costsOf(tile: Tile) {
    const key = tile.doubtful ? tile : tile.text;
    const costs =
      this.#tileCosts.get(key) ??
      this.#costs((guesses) =>
        tile.doubtful
          ? sum([...guesses].map(([text, chance]) => chance * chanceOnTile(tile, text)))
          : (guesses.get(tile.text) ?? 0),
      );
    this.#tileCosts.set(key, costs);
    return costs;
  }

  /** What one reading costs at each step, over the step's own likeliest. */
  #costs(chanceOf: (guesses: Guesses) => number) {
    return Float32Array.from(this.#steps, ({ guesses, weight = 1 }) => {
      const most = Math.max(likeliest(guesses)[1], 1 - chanceOfAny(guesses));
      return Math.log((most ** weight + SLIP) / (Math.max(0, chanceOf(guesses)) ** weight + SLIP));
    });
  }

  #newRow() {
    const never = new Float32Array(this.#steps.length + 1).fill(Infinity);
    return { on: never, past: never.slice() };
  }
}

export const chanceOnTile = ({ guesses, doubtful }: Tile, text: string): number =>
  (guesses.get(text) ?? 0) + (doubtful ? SURPRISE : 0);

/** In capitals, as a German grid may have it: Ü as UE, and ß as SS. */
export const inFull = (text: string) =>
  text.toUpperCase().replace(/[ÄÖÜ]/g, (letter) => `${letter.normalize("NFD")[0]}E`);
