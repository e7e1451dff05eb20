/** A first look at the whole picture: where is anything that looks like a letter? */

import { indexPoints, sizeOf, union } from "../../maths/geometry";
import { type Blob, findBlobs } from "../pixels/blobs";
import { warp } from "../pixels/grey";
import { isStroke, unnest } from "./nesting";
import type { Mark, Ocr } from "./ocr";

/** Grass or wood grain gives blobs without end, so only the clearest are looked at. */
interface Effort {
  pixels: number;
  smallest: number;
  mostBlobs: number;
}

/** Enough for the large letters of a game. */
export const GLANCE = { pixels: 3e5, smallest: 10, mostBlobs: 200 };
export const SEARCH = { pixels: 2e6, smallest: 8, mostBlobs: 3500 };

export function findLetters(page: Ocr, { pixels, smallest, mostBlobs }: Effort): Mark[] {
  const { grey } = page;
  const excess = (grey.width * grey.height) / pixels;
  // In a small picture, thin strokes fall apart unless it is enlarged.
  const step = Math.max(0.5, Math.sqrt(excess));
  const [width, height] = [grey.width / step, grey.height / step];
  const scaled = warp(grey, (x, y) => ({ x: x * step, y: y * step }), width, height);
  const blobs = findBlobs(scaled)
    .filter((blob) => mayBeLetter(blob) && sizeOf(blob) < Math.min(width, height) / 2.5)
    .filter((blob) => sizeOf(blob) >= smallest)
    .sort((a, b) => b.contrast - a.contrast)
    .slice(0, mostBlobs);
  const ocr = page.on(scaled);
  const marks = ocr.look(blobs).filter((mark) => mark.letterness > 0.5);
  return joinQu(withoutShadows(unnest(marks)), ocr).map((mark) => ({
    ...mark,
    x: mark.x * step,
    y: mark.y * step,
    width: mark.width * step,
    height: mark.height * step,
    isI: ocr.name(mark) === "I",
  }));
}

export function mayBeLetter({ width, height, fill }: Blob) {
  const slenderness = Math.max(width / height, height / width);
  const solid = fill > 0.87 && slenderness < 1.7;
  return Math.max(width, height) >= 8 && slenderness < 18 && fill > 0.1 && !solid;
}

/** A faint mark right beside a strong one is a shadow, a rule or a tile's edge. */
function withoutShadows(marks: (Mark & Blob)[]): Mark[] {
  const near = indexPoints(marks);
  const shadows = new Set(
    marks.flatMap((mark) =>
      near(mark, 1.1 * sizeOf(mark)).filter(
        (other) => other.contrast < 0.3 * mark.contrast && mark.letterness > 0.9 && !isStroke(mark),
      ),
    ),
  );
  return marks.filter((mark) => !shadows.has(mark));
}

/** Make one mark of a Q and a letter that stands with it alone, or they would pass for a word. */
function joinQu(marks: Mark[], ocr: Ocr): Mark[] {
  const near = indexPoints(marks);
  const beside = (mark: Mark, size = sizeOf(mark)) =>
    near(mark, 1.15 * size).filter((other) => other !== mark && sizeOf(other) > 0.55 * size);
  const joined = new Set(marks);
  for (const mark of marks) {
    const [next, another] = beside(mark);
    if (!next || another || beside(next, sizeOf(mark)).length > 1) continue;
    if (ocr.name(mark) !== "Q") continue;
    const { x, y } = union([mark, next]);
    if (joined.delete(next) && joined.delete(mark)) joined.add({ ...mark, x, y });
  }
  return [...joined];
}
