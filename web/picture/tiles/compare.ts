/**
 * Within one picture a letter always looks the same. So tiles that look alike vote together, and
 * a tile is unlikely to be a letter whose clear tiles look different.
 */

import { median } from "../../maths/numbers";
import type { Alphabet } from "../letters/alphabet";
import { chanceOfAny, type Guesses, likeliest, mixed } from "../letters/guesses";
import { separateKinds } from "./kinds";
import {
  differenceOf,
  type Patch,
  patchAt,
  patchesNear,
  type Sample,
  type Source,
} from "./patches";
import { HOLE, isSure, type Tile } from "./tile";

/** In usual differences between two tiles of one letter: of twins, of one kind, and of strangers. */
const [TWIN, KIN, STRANGER] = [2, 3, 5];
/** The chance that a tile is a letter which the network did not think of. */
const OVERLOOKED = 0.004;
/** How unlike a letter is taken to be, if no tile shows it clearly. */
const UNSEEN = 3.5;
const MOST_MODELS = 5;

/** What the rest of the grid says about one tile. */
interface Likenesses {
  twins: Tile[];
  /** Those that have models. */
  letters: string[];
  /** In usual differences, and at least 1. */
  unlikeness: (text: string) => number;
  /** How often each letter is seen uncrossed. */
  counts: Map<string, number>;
}

/** Settles, corrects or doubts each tile. `size` is that of a tall letter. */
export function compareTiles(tiles: Tile[], alphabet: Alphabet, source: Source, size: number) {
  const span = 1.3 * size;
  // Accents are too small to tell in a comparison.
  const accented = tiles.map(({ text }) => text).filter((text) => alphabet.takesAccents(text));
  const samples = tiles
    .filter(({ text }) => text !== HOLE && !alphabet.takesAccents(text))
    .map((tile) => ({ tile, patch: patchAt(tile, source, span) }));
  const whole = samples.filter(({ tile }) => !tile.isCrossed);
  const first = compareWithModels(samples, source, span);
  // In tight or blurred print, a letter looks no more like its own kind than like another.
  if (!(first.between > TWIN * first.usual)) return;
  const renamed = separateKinds(whole, KIN * first.usual, accented);
  const { models, differences, usual, between } = renamed.length
    ? compareWithModels(samples, source, span)
    : first;
  const unclear = whole.filter(({ tile }) => tile.doubtful);
  const unseen = Math.min(between, UNSEEN * usual);
  const counts = countsOf(tiles.filter(({ isCrossed }) => !isCrossed));
  const verdicts = samples.map(({ tile, patch }, index) => {
    const twins = [...models, ...unclear]
      .filter((other) => other.tile !== tile && differenceOf(patch, other.patch) < TWIN * usual)
      .map((other) => other.tile);
    const unlikeness = (text: string) => {
      const difference = differences[index].get(text) ?? unseen;
      // Several twins that read alike outweigh a model, which may itself be misread.
      const isShared = twins.filter((twin) => twin.text === text).length > 2;
      return Math.max(1, (isShared ? Math.min(difference, unseen) : difference) / usual);
    };
    return verdictOn(tile, { twins, letters: [...differences[index].keys()], unlikeness, counts });
  });
  for (const [index, { tile }] of samples.entries()) Object.assign(tile, verdicts[index]);
  // They had to pass for sure so far, to serve as models.
  for (const tile of renamed) tile.doubtful = true;
}

function countsOf(tiles: Tile[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { text } of tiles) counts.set(text, (counts.get(text) ?? 0) + 1);
  return counts;
}

/** The models are a few sure tiles of each letter. */
function compareWithModels(samples: Sample[], source: Source, span: number) {
  const models = fewOfEach(samples.filter(({ tile }) => isSure(tile) && !tile.isCrossed));
  const differences = samples.map(({ tile, patch }) => {
    const patches = tile.doubtful || tile.isCrossed ? patchesNear(tile, source, span) : [patch];
    return leastDifferences(
      patches,
      models.filter((model) => model.tile !== tile),
    );
  });
  return { models, differences, ...usualDifferences(samples, differences) };
}

/** Between a tile and its own letter, and between it and the most similar other letter. */
function usualDifferences(samples: Sample[], differences: Map<string, number>[]) {
  const pairs = samples.flatMap(({ tile }, index) => {
    const own = differences[index].get(tile.text);
    const others = [...differences[index]].flatMap(([text, least]) =>
      text === tile.text ? [] : least,
    );
    return own && !tile.isCrossed ? { own, other: Math.min(...others) } : [];
  });
  return {
    usual: median(pairs.map(({ own }) => own)),
    between: median(pairs.map(({ other }) => other)),
  };
}

function fewOfEach(samples: Sample[]): Sample[] {
  const letters = new Set(samples.map(({ tile }) => tile.text));
  return [...letters].flatMap((text) =>
    samples.filter(({ tile }) => tile.text === text).slice(0, MOST_MODELS),
  );
}

/** For each letter, how little any of the patches differs from any of its models. */
function leastDifferences(patches: Patch[], models: Sample[]): Map<string, number> {
  const least = new Map<string, number>();
  for (const { tile, patch } of models) {
    const differences = patches.map((own) => differenceOf(own, patch));
    least.set(tile.text, Math.min(least.get(tile.text) ?? Infinity, ...differences));
  }
  return least;
}

function verdictOn(tile: Tile, { twins, letters, unlikeness, counts }: Likenesses): Partial<Tile> {
  // A line may hide all that tells an R from a P, and then the commoner letter is the likelier.
  const commonness = (text: string) => (tile.isCrossed ? 1 + (counts.get(text) ?? 0) : 1);
  const heard = mixed([tile.guesses, mixed([tile, ...twins].map(({ guesses }) => guesses))]);
  const weighed: Guesses = new Map(
    [...heard.keys(), ...letters].map((text) => [
      text,
      (commonness(text) * ((heard.get(text) ?? 0) + OVERLOOKED)) / unlikeness(text) ** 4,
    ]),
  );
  const [text, weight] = likeliest(weighed);
  const isPlain = unlikeness(text) < TWIN && weight > 0.95 * chanceOfAny(weighed);
  const isKnown = letters.includes(text) && unlikeness(text) < STRANGER;
  const hasRival = letters.some(
    (other) => other !== text && unlikeness(other) < 1.5 * unlikeness(text),
  );
  const isSpoilt = Boolean(tile.isCrossed) && (hasRival || unlikeness(tile.text) > STRANGER);
  if (text === tile.text) return { doubtful: (tile.doubtful && !isPlain) || isSpoilt };
  // A clear letter is only doubted, as in a narrow font a C is all but an O.
  if (tile.certainty > 0.9 && !tile.isCrossed) return { doubtful: twins.length > 1 };
  // What looks like nothing else is left to the network.
  return isKnown || twins.length > 1
    ? { text, doubtful: true }
    : { doubtful: tile.doubtful || isSpoilt };
}
