/** How marks relate: which are alike, and which are only a letter's part, tile or halo. */

import { indexPoints, inside, sizeOf } from "../../maths/geometry";
import { ratio } from "../../maths/numbers";
import type { Mark, Spot } from "./ocr";

/** A bare stroke may be an I, but also a rule or the gap between two tiles, so it sets no step. */
export const isAlike = (other: Mark, mark: Mark): boolean =>
  other.light === mark.light && ratio(sizeOf(other), sizeOf(mark)) < 1.5 && !isStroke(other);

export const isStroke = ({ width, height, isI }: Mark) => isI || ratio(width, height) > 2.6;

/**
 * Of marks inside one another, keep the letter. Part of a letter often looks like another, so
 * that is usually the outer one.
 */
export function unnest<T extends Mark>(marks: T[]): T[] {
  const near = indexPoints(marks);
  const dropped = new Set<Mark>();
  for (const outer of [...marks].sort((a, b) => b.width * b.height - a.width * a.height)) {
    if (dropped.has(outer)) continue;
    const inner = near(outer, sizeOf(outer)).filter(
      (mark) => mark !== outer && !dropped.has(mark) && inside(mark, outer) > 0.75,
    );
    const text = inner.filter(
      (mark) => mark.letterness > 0.95 && !isStroke(mark) && !isFainter(mark, outer),
    );
    const isFrame = text.length > 2 || inner.some((mark) => surrounds(outer, mark));
    const parts = inner.filter((mark) => sizeOf(mark) > 0.25 * sizeOf(outer));
    for (const mark of isFrame ? [outer] : parts) dropped.add(mark);
  }
  return marks.filter((mark) => !dropped.has(mark));
}

/** Whether the outer mark is only the inner one's tile or halo. */
export function surrounds(outer: Mark, inner: Mark): boolean {
  if (inner.letterness < 0.6 || sizeOf(inner) < 0.2 * sizeOf(outer)) return false;
  const isClearOfEdges = sizeOf(inner) < 0.85 * sizeOf(outer);
  if (outer.light !== inner.light) {
    if ((outer.contrast ?? Infinity) < 0.25 * (inner.contrast ?? 0) && inner.letterness > 0.9)
      return true;
    // A tile is fuller than its letter, and a letter is less full than the space it encloses.
    const isFuller = (outer.fill ?? 0) > (isStroke(inner) ? 0.65 : (inner.fill ?? 1));
    return isClearOfEdges && isFuller && ((outer.fill ?? 0) > 0.75 || !isFainter(inner, outer));
  }
  const isSame = [...inner.odds].some((chance, index) => chance > 0.2 && outer.odds[index] > 0.2);
  // A part shares edges with its letter, where a halo stands clear all round.
  const isHalo =
    isSame ||
    (isClearOfEdges && inner.width < 0.85 * outer.width && inner.height < 0.92 * outer.height);
  return (
    (isFainter(outer, inner) && isHalo && !isStroke(outer)) ||
    (outer.letterness < 0.75 && inner.letterness > 0.95)
  );
}

export const isFainter = (a: Spot, b: Spot): boolean =>
  (a.contrast ?? Infinity) < 0.5 * (b.contrast ?? 0);

export const isStronger = (a: Spot, b: Spot): boolean =>
  (a.contrast ?? 0) > 0.7 * (b.contrast ?? 0);
