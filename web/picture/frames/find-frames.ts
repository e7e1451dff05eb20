/** Cuts a grid out of each lattice, or refuses it. */

import { fitPerspective, indexPoints, lengthOf, minus, sizeOf } from "../../maths/geometry";
import { best, median, quantile, range, ratio, share, sum } from "../../maths/numbers";
import { isAlike, isStroke } from "../letters/nesting";
import type { Mark } from "../letters/ocr";
import { type Frame, fitLetters, frameBetween, missUnder } from "./frame";
import { growLattices, type Near, type Node } from "./lattice";

/**
 * A tight grid is set like text, with its letters closer together than its rows;
 * a regular one has straight columns.
 */
export interface Found extends Frame {
  letters: Mark[];
  tight: boolean;
  regular: boolean;
  score: number;
}

/** The grids that the letters may form, likeliest first. */
export function findFrames(letters: Mark[]): Found[] {
  const near = indexPoints(letters);
  return growLattices(letters)
    .flatMap((nodes) => toFrame(nodes, near) ?? [])
    .sort((a, b) => b.score - a.score);
}

function toFrame(lattice: Node[], near: Near): Found | undefined {
  const nodes = trim(lattice, near);
  const { top, left, bottom, right, rows, columns } = extent(nodes);
  if (!isBigEnough(nodes)) return undefined;
  const sound = nodes.filter(soundnessTest(nodes, near));
  const [tight, fill] = [isTight(nodes), sound.length / (rows * columns)];
  if (sound.length < 0.7 * nodes.length || fill < (tight ? 0.75 : 0.4)) return undefined;
  const regular = isRegular(sound);
  if ((tight && runsOn(nodes, near)) || isCrowded(nodes, near)) return undefined;
  // The frame must not bend towards the one letter that was found of a tile of several.
  const members = new Set(nodes.map(({ mark }) => mark));
  const toPicture = fitLetters(nodes.filter((node) => !inWord(node, members, near)));
  const frame = frameBetween(toPicture, left - 0.5, top - 0.5, right + 0.5, bottom + 0.5);
  const score =
    sum(sound.map(({ mark }) => (isStroke(mark) ? 0 : mark.letterness ** 2))) *
    Math.sqrt(fill * median(nodes.map(({ size }) => size)));
  return { ...frame, letters: [...members], tight, regular, score };
}

function extent(nodes: Node[]) {
  const [ys, xs] = [nodes.map(({ row }) => row), nodes.map(({ column }) => column)];
  const [top, left] = [Math.min(...ys), Math.min(...xs)];
  const [bottom, right] = [Math.max(...ys), Math.max(...xs)];
  return { top, left, bottom, right, rows: bottom - top + 1, columns: right - left + 1 };
}

function isBigEnough(nodes: Node[]) {
  const { rows, columns } = extent(nodes);
  return nodes.length >= 7 && rows >= 3 && columns >= 3;
}

function isTight(nodes: Node[]) {
  const across = median(nodes.map((node) => lengthOf(node.across)));
  const down = median(nodes.map((node) => lengthOf(node.down)));
  return (
    across < 0.65 * down || Math.min(across, down) < 1.25 * median(nodes.map(({ size }) => size))
  );
}

/** Drop edge rows and columns that are not the grid's own: a title, icons, the start of a bank. */
function trim(lattice: Node[], near: Near): Node[] {
  let nodes = lattice;
  while (isBigEnough(nodes)) {
    const { top, left, bottom, right, rows, columns } = extent(nodes);
    const [isSound, tight] = [soundnessTest(nodes, near), isTight(nodes)];
    const isGood = (node: Node) => isSound(node) && node.mark.letterness > 0.9;
    const edges = [
      ...[top, bottom].map((at) => ({ room: columns, on: nodes.filter((n) => n.row === at) })),
      ...[left, right].map((at) => ({ room: rows, on: nodes.filter((n) => n.column === at) })),
    ].map(({ room, on }) => ({ on, fill: on.filter(isSound).length / room }));
    // A shaped board has sparse edges too, but every letter on them is beyond reproach.
    const isWeak = ({ on, fill }: (typeof edges)[number]) =>
      tight ? fill < 0.7 : fill <= 0.5 && share(on, isGood) < 0.6;
    // A game's board is square, which speaks for an edge that a swipe's trail has spoilt.
    const isSquareBoard = !tight && rows === columns && rows <= 5;
    const weak = edges.filter(
      (edge) => isWeak(edge) && !(isSquareBoard && edge.on.length >= 3 && edge.fill > 0),
    );
    if (weak.length === 0) break;
    const { on } = best(weak, ({ fill }) => -fill);
    // One stray mark does not cost a shape its tip.
    const strays = on.filter((node) => !isGood(node));
    const isTip = !tight && strays.length === 1 && nodes.length < 0.7 * rows * columns;
    nodes = nodes.filter((node) => !(isTip ? strays : on).includes(node));
  }
  return nodes;
}

/** A test of whether a node is as well placed and sized as most, and not a letter of some word. */
function soundnessTest(nodes: Node[], near: Near): (node: Node) => boolean {
  const members = new Set(nodes.map(({ mark }) => mark));
  const roughMiss = missUnder(nodes);
  const usualMiss = median(nodes.map(roughMiss));
  const fineMiss = missUnder(
    nodes.filter((node) => roughMiss(node) <= 2 * usualMiss + 0.05 * node.size),
  );
  const miss = (node: Node) => fineMiss(node) / node.size;
  const height = median(nodes.map(({ mark }) => mark.height));
  const size = median(nodes.map(({ mark }) => sizeOf(mark)));
  const oddness = ({ mark }: Node) =>
    Math.min(ratio(mark.height, height), ratio(sizeOf(mark), size)) - 1;
  const isUneven = share(nodes, (node) => oddness(node) > 0.15) > 0.15;
  // Among small letters, the middle of a b is well above that of a p.
  const mostMiss = Math.max(isUneven ? 0.3 : 0.15, 4 * median(nodes.map(miss)));
  return (node) =>
    miss(node) < mostMiss && oddness(node) < (isUneven ? 0.7 : 0.3) && !inWord(node, members, near);
}

function inWord({ mark, across, size }: Node, members: Set<Mark>, near: Near): boolean {
  const pitch = lengthOf(across);
  return near(mark, Math.min(1.6 * size, 0.8 * pitch)).some((other) => {
    const { x, y } = minus(other, mark);
    const offLine = Math.abs(x * across.y - y * across.x) / pitch;
    return !members.has(other) && isAlike(other, mark) && offLine < 0.3 * size;
  });
}

/** Whether rows go on past the frame's sides, as the longer words of a list do. */
function runsOn(nodes: Node[], near: Near): boolean {
  const { top, left, right, rows } = extent(nodes);
  const toPicture = fitLetters(nodes);
  const size = median(nodes.map((node) => node.size));
  const members = new Set(nodes.map(({ mark }) => mark));
  const isWritten = (column: number, row: number): boolean =>
    near(toPicture(column, row), 0.6 * size).some(
      (mark) => !members.has(mark) && ratio(sizeOf(mark), size) < 1.6,
    );
  const overruns = (row: number) =>
    isWritten(left - 1, top + row) || isWritten(right + 1, top + row);
  return share(range(rows), overruns) > 0.2;
}

/** Whether many letters lie among the nodes, as when a lattice picks its way through prose. */
function isCrowded(nodes: Node[], near: Near): boolean {
  const { top, left, bottom, right } = extent(nodes);
  const members = nodes.map(({ mark }) => mark);
  const toCell = fitPerspective(
    members,
    nodes.map(({ row, column }) => ({ x: column, y: row })),
  );
  const others = new Set(
    nodes.flatMap(({ mark, across, down }) =>
      near(mark, Math.max(lengthOf(across), lengthOf(down))).filter((other) =>
        isAlike(other, mark),
      ),
    ),
  );
  for (const mark of members) others.delete(mark);
  const among = [...others]
    .map(({ x, y }) => toCell(x, y))
    .filter(({ x, y }) => x > left - 0.3 && x < right + 0.3 && y > top - 0.3 && y < bottom + 0.3);
  return among.length > 0.5 * nodes.length;
}

function isRegular(nodes: Node[]) {
  const toPicture = fitLetters(nodes);
  const offColumn = nodes.map(({ row, column, mark, across }) => {
    const { x, y } = minus(mark, toPicture(column, row));
    return Math.abs(x * across.x + y * across.y) / lengthOf(across) ** 2;
  });
  return quantile(offColumn, 0.9) < 0.07;
}
