/** The short first and last lines of a shaped grid, which are too sparse to be kept at first. */

import { distance, indexPoints, type Point, sizeOf } from "../../maths/geometry";
import { median, ratio, share } from "../../maths/numbers";
import type { Found } from "../frames/find-frames";
import { sidesOf } from "../frames/frame";
import { isStroke } from "../letters/nesting";
import type { Mark, Ocr } from "../letters/ocr";
import { MOST_TILES } from "../tiles/tile";

/** What a round button reads as, in Latin, Greek and Cyrillic. */
export const ROUND_LETTERS = [..."O", ..."ΟΘ", ..."О"];

/** Letters that were missed lie anywhere, but a shape leaves its frame's corners empty. */
export function isShaped({ corners, rows, columns, letters, tight }: Found): boolean {
  const { width, height } = sidesOf(corners);
  const reach = Math.hypot(width / columns, height / rows);
  const isEmpty = (corner: Point) => letters.every((mark) => distance(mark, corner) > reach);
  return !tight && corners.filter(isEmpty).length >= 2;
}

/**
 * A tip's letters are like the rest, each keeps to a place next to one of the grid's, and nothing
 * lies between them, as it would in a title. A line that passes counts as the grid's from then on.
 */
export function tipTest(frame: Found, ocr: Ocr, letters: Mark[]): (places: Point[]) => boolean {
  const near = indexPoints(letters);
  const members = new Set(frame.letters);
  const size = median(frame.letters.map(sizeOf));
  const { width, height } = sidesOf(frame.corners);
  const [across, down] = [width / frame.columns, height / frame.rows];
  const pitch = Math.min(across, down);
  const isLike = (mark: Mark) => mark.letterness > 0.8 && ratio(sizeOf(mark), size) < 1.45;
  const adjoins = (mark: Mark) =>
    near(mark, 1.15 * Math.hypot(across, down)).some((other) => members.has(other));
  const isAlone = (mark: Mark) =>
    near(mark, 0.75 * pitch).every(
      (other) => other === mark || isStroke(other) || sizeOf(other) <= 0.5 * size,
    );
  const mayBeButton = (mark: Mark) =>
    frame.rows * frame.columns <= MOST_TILES && ROUND_LETTERS.includes(ocr.name(mark));
  return (places) => {
    const marks = places
      .flatMap((place) => near(place, 0.35 * pitch))
      .filter((mark) => isLike(mark) && adjoins(mark));
    const clear = marks.filter((mark) => isAlone(mark) && !isStroke(mark) && !mayBeButton(mark));
    if (clear.length === 0 || share(marks, isAlone) < 0.8) return false;
    for (const mark of marks) members.add(mark);
    return true;
  };
}
