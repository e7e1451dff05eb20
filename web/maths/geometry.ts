/** Points, boxes and perspective maps. */

import { best, mean, range } from "./numbers";

export interface Point {
  x: number;
  y: number;
}

/** `x` and `y` are its centre. */
export interface Box extends Point {
  width: number;
  height: number;
}

export type Mapping = (x: number, y: number) => Point;

export const distance = (a: Point, b: Point): number =>
  Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });

export const lengthOf = ({ x, y }: Point): number => Math.hypot(x, y);

export const centroid = (points: Point[]): Point => ({
  x: mean(points.map(({ x }) => x)),
  y: mean(points.map(({ y }) => y)),
});

export const leftOf = (box: Box): number => box.x - box.width / 2;
export const rightOf = (box: Box): number => box.x + box.width / 2;
export const topOf = (box: Box): number => box.y - box.height / 2;
export const bottomOf = (box: Box): number => box.y + box.height / 2;
export const sizeOf = (box: Box): number => Math.max(box.width, box.height);
export const gapBetween = (left: Box, right: Box): number => leftOf(right) - rightOf(left);

export function boxBetween(left: number, top: number, right: number, bottom: number): Box {
  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    width: right - left,
    height: bottom - top,
  };
}

export function union(boxes: Box[]): Box {
  const [left, top] = [leftOf, topOf].map((edge) => Math.min(...boxes.map(edge)));
  const [right, bottom] = [rightOf, bottomOf].map((edge) => Math.max(...boxes.map(edge)));
  return boxBetween(left, top, right, bottom);
}

/** The share of `inner` that lies in `outer`. */
export function inside(inner: Box, outer: Box): number {
  const width = Math.min(rightOf(inner), rightOf(outer)) - Math.max(leftOf(inner), leftOf(outer));
  const height = Math.min(bottomOf(inner), bottomOf(outer)) - Math.max(topOf(inner), topOf(outer));
  return (Math.max(0, width) * Math.max(0, height)) / (inner.width * inner.height);
}

/** A quick way to ask which points lie within a distance of a place. */
export function indexPoints<T extends Point>(points: T[]): (place: Point, reach: number) => T[] {
  const BAND = 32;
  const bands: T[][] = [];
  for (const point of points) {
    const band = Math.floor(point.y / BAND);
    bands[band] ??= [];
    bands[band].push(point);
  }
  return (place, reach) => {
    const found = [];
    for (let band = Math.floor((place.y - reach) / BAND); band * BAND <= place.y + reach; band++) {
      for (const point of bands[band] ?? []) if (distance(point, place) <= reach) found.push(point);
    }
    return found;
  };
}

/** The perspective map that takes `from` nearest to `to`, by least squares. */
export function fitPerspective(from: Point[], to: Point[]): Mapping {
  // Measured from the centroids, the equations stay well conditioned.
  const [source, target] = [centroid(from), centroid(to)];
  const equations = from.flatMap((point, index) => {
    const [{ x, y }, { x: u, y: v }] = [minus(point, source), minus(to[index], target)];
    return [
      [x, y, 1, 0, 0, 0, -x * u, -y * u, u],
      [0, 0, 0, x, y, 1, -x * v, -y * v, v],
    ];
  });
  const [a, b, c, d, e, f, g, h] = leastSquares(equations);
  return (fromX, fromY) => {
    const x = fromX - source.x;
    const y = fromY - source.y;
    // Past the horizon the depth turns negative; such points are sent far off instead.
    const depth = Math.max(g * x + h * y + 1, 0.01);
    return { x: target.x + (a * x + b * y + c) / depth, y: target.y + (d * x + e * y + f) / depth };
  };
}

/** Each equation is a list of coefficients, then its right-hand side. */
function leastSquares(equations: number[][]) {
  const unknowns = equations[0].length - 1;
  const rows = range(unknowns).map((i) =>
    range(unknowns + 1).map((j) => equations.reduce((total, row) => total + row[i] * row[j], 0)),
  );
  // Points in one line leave some unknowns open. This makes those small, rather than 0 over 0.
  for (const [i, row] of rows.entries()) row[i] += 1e-12 * (1 + row[i]);
  for (const i of range(unknowns)) {
    const pivot = best(range(unknowns).slice(i), (row) => Math.abs(rows[row][i]));
    [rows[i], rows[pivot]] = [rows[pivot], rows[i]];
    for (const other of range(unknowns).filter((row) => row !== i)) {
      const factor = rows[other][i] / rows[i][i];
      rows[other] = rows[other].map((value, j) => value - factor * rows[i][j]);
    }
  }
  return rows.map((row, i) => row[unknowns] / row[i]);
}

/** A rectangle's corners, clockwise from the origin. */
export const cornersOf = (width: number, height: number): Point[] => [
  { x: 0, y: 0 },
  { x: width, y: 0 },
  { x: width, y: height },
  { x: 0, y: height },
];

/** How far a point is from a box's middle, in widths and heights of the box. */
export const offCentre = ({ x, y }: Point, box: Box): number =>
  Math.hypot((x - box.x) / box.width, (y - box.y) / box.height);
