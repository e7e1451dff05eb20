/**
 * Two kinds of tile that look plainly different are not one letter. In a strange font the network may
 * take every C for a G, but then no tile is a C, and the true Gs look otherwise.
 */

import { best } from "../../maths/numbers";
import { type Guesses, likeliest, mixed } from "../letters/guesses";
import { differenceOf, type Sample } from "./patches";
import { isSure, type Tile } from "./tile";

/** A kind gives up its letter for one that is at least this likely, compared with it. */
const LEAST_ODDS = 0.02;
const MOST_COMPARED = 5;
/** Letters that the network confuses differ by less. More is the work of a line or a blot nearby. */
const WIDEST_GAP = 0.5;

interface Kind {
  members: Sample[];
  guesses: Guesses;
  text: string;
}

/**
 * Where kinds share a letter, gives one of them a letter that is free, and returns those tiles.
 * Tiles of a kind differ by less than `within`. `elsewhere` has the letters of tiles not sampled.
 */
export function separateKinds(samples: Sample[], within: number, elsewhere: string[]): Tile[] {
  const all = kindsOf(samples, within);
  // A lone tile may only be damaged.
  const kinds = all.filter(({ members }) => members.length > 1);
  const lone = all.filter(({ members }) => members.length === 1 && isSure(members[0].tile));
  const claimants = [...kinds, ...lone];
  const isConfusable = (gap: number) => gap > 1.5 * within && gap < WIDEST_GAP;
  const areRivals = (a: Kind, b: Kind) =>
    a !== b && a.text === b.text && a.members.every((one) => isConfusable(gapTo(b.members, one)));
  const renamed: Tile[] = [];
  for (;;) {
    const sure = samples.map(({ tile }) => tile).filter(isSure);
    const taken = new Set([...elsewhere, ...[...claimants, ...sure].map(({ text }) => text)]);
    const moves = kinds.flatMap((kind) => {
      const [text] = likeliest(new Map([...kind.guesses].filter(([text]) => !taken.has(text))));
      const odds = oddsOf(kind, text);
      // If both are as likely to be that letter, they differ in something else, such as a watermark.
      const mustYieldTo = (other: Kind) => odds > 3 * oddsOf(other, text) && areRivals(kind, other);
      return odds > LEAST_ODDS && claimants.some(mustYieldTo) ? { kind, text, odds } : [];
    });
    const move = best(moves, ({ odds }) => odds);
    if (!move) return renamed;
    renamed.push(...rename(move.kind, move.text));
  }
}

const oddsOf = ({ guesses }: Kind, text: string): number =>
  (guesses.get(text) ?? 0) / likeliest(guesses)[1];

function kindsOf(samples: Sample[], within: number): Kind[] {
  const groups: Sample[][] = [];
  for (const sample of samples) {
    const gaps = groups.map((group) => gapTo(group.slice(0, MOST_COMPARED), sample));
    const least = Math.min(...gaps);
    if (least < within) groups[gaps.indexOf(least)].push(sample);
    else groups.push([sample]);
  }
  return groups.map((members) => {
    const guesses = mixed(members.map(({ tile }) => tile.guesses));
    return { members, guesses, text: likeliest(guesses)[0] };
  });
}

const gapTo = (others: Sample[], { patch }: Sample): number =>
  Math.min(...others.map((other) => differenceOf(patch, other.patch)));

function rename(kind: Kind, text: string): Tile[] {
  const guesses = new Map([[text, 1]]);
  Object.assign(kind, { text, guesses });
  return kind.members.map(({ tile }) => Object.assign(tile, { text, guesses, doubtful: false }));
}
