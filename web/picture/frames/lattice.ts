/** Lattices: letters of one size at regular steps in two directions, grown from any four. */

import {
  centroid,
  distance,
  indexPoints,
  lengthOf,
  minus,
  type Point,
  sizeOf,
} from "../../maths/geometry";
import { best, mean, ratio } from "../../maths/numbers";
import { isAlike, isStroke } from "../letters/nesting";
import type { Mark } from "../letters/ocr";

/** How far from its expected place a letter may be, in steps. Dice sit loosely in their tray. */
const PLAY = 0.3;
const AROUND = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];

/**
 * Each node has its own steps and letter size, so a lattice follows perspective and bent paper.
 */
export interface Node {
  row: number;
  column: number;
  mark: Mark;
  across: Point;
  down: Point;
  size: number;
}

export type Near = (place: Point, reach: number) => Mark[];

export function growLattices(letters: Mark[]): Node[][] {
  const near = indexPoints(letters);
  /** What each letter is in the lattices so far. */
  const uses = new Map<Mark, Node[]>();
  const lattices = [];
  for (const letter of letters) {
    const seed = !isStroke(letter) && seedAt(letter, near);
    if (!seed) continue;
    // A poor start can give a skewed or partial lattice, or one that skips every other column.
    const earlier = uses.get(letter) ?? [];
    if (earlier.length > 2 && earlier.some((node) => areaOf(node) < 1.5 * areaOf(seed))) continue;
    const nodes = grow(seed, near);
    if (nodes.length < 7) continue;
    lattices.push(nodes);
    for (const node of nodes) uses.set(node.mark, [...(uses.get(node.mark) ?? []), node]);
  }
  return lattices;
}

/** The area of one cell. */
const areaOf = ({ across, down }: { across: Point; down: Point }): number =>
  Math.abs(across.x * down.y - across.y * down.x);

function seedAt(mark: Mark, near: Near): Node | undefined {
  const size = sizeOf(mark);
  const others = near(mark, 9 * size).filter(
    (other) => isAlike(other, mark) && distance(other, mark) > 0.5 * size,
  );
  const stepTowards = (direction: number, spread: number): Point | undefined => {
    const steps = others.flatMap((other) => [minus(other, mark), minus(mark, other)]);
    const within = steps.filter(({ x, y }) => Math.abs(Math.atan2(y, x) - direction) < spread);
    return best(within, (step) => -lengthOf(step));
  };
  const across = stepTowards(0, 0.75);
  const down = across && stepTowards(Math.atan2(across.y, across.x) + Math.PI / 2, 0.35);
  if (!across || !down) return undefined;
  if (ratio(lengthOf(across), lengthOf(down)) > 2.8) return undefined;
  const seed = { row: 0, column: 0, mark, across, down, size };
  return AROUND.slice(4).some(([row, column]) => match(row, column, [seed], near))
    ? seed
    : undefined;
}

function grow(seed: Node, near: Near): Node[] {
  const key = (row: number, column: number): number => row * 1000 + column;
  const nodes = new Map([[key(0, 0), seed]]);
  const taken = new Set([seed.mark]);
  for (const parent of nodes.values()) {
    for (const [down, across] of AROUND) {
      const [row, column] = [parent.row + down, parent.column + across];
      if (nodes.has(key(row, column))) continue;
      const known = AROUND.flatMap(([i, j]) => nodes.get(key(row + i, column + j)) ?? []);
      const node = match(row, column, known, near);
      if (!node || taken.has(node.mark)) continue;
      nodes.set(key(row, column), node);
      taken.add(node.mark);
    }
  }
  return [...nodes.values()];
}

/** The letter at a place in the lattice, as the `known` nodes around it predict it. */
function match(row: number, column: number, known: Node[], near: Near): Node | undefined {
  const across = centroid(known.map((node) => node.across));
  const down = centroid(known.map((node) => node.down));
  const size = mean(known.map((node) => node.size));
  const from = centroid(known.map((node) => node.mark));
  const move = centroid(known.map((node) => ({ x: column - node.column, y: row - node.row })));
  const place = plus(plus(from, across, move.x), down, move.y);
  const area = areaOf({ across, down });
  const miss = (mark: Mark) => {
    const { x, y } = minus(mark, place);
    return Math.hypot(x * down.y - y * down.x, y * across.x - x * across.y) / area;
  };
  const fitting = near(place, Math.sqrt(area)).filter(
    (mark) => miss(mark) < PLAY && ratio(sizeOf(mark), size) < 1.65,
  );
  const mark = best(fitting, (mark) => -miss(mark) - 0.3 * ratio(sizeOf(mark), size));
  if (!mark) return undefined;
  // The steps learn a little from each miss.
  const error = minus(mark, place);
  return {
    row,
    column,
    mark,
    across: plus(across, error, 0.25 * move.x),
    down: plus(down, error, 0.25 * move.y),
    size: 0.75 * size + 0.25 * sizeOf(mark),
  };
}

const plus = (point: Point, step: Point, times: number): Point => ({
  x: point.x + step.x * times,
  y: point.y + step.y * times,
});
