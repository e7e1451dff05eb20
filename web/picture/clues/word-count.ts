/** The number of words that Strands states, as in "0 of 8 theme words found". */

import { gapBetween, leftOf } from "../../maths/geometry";
import { cut, ratio } from "../../maths/numbers";
import type { Surroundings } from "../bank/surroundings";
import { likeliest } from "../letters/guesses";
import type { Ocr } from "../letters/ocr";
import type { Line } from "../letters/text-lines";
import { distinct, findBlobs } from "../pixels/blobs";
import { warp } from "../pixels/grey";
import { asDigit } from "../tiles/values";

/** Small print loses a letter here and there. */
const PHRASE = /T?HE.{1,3}W.{1,2}DS/;
const [FEWEST, MOST] = [3, 16];

export function readWordCount({ ocr, lines }: Surroundings): number | undefined {
  for (const line of lines) {
    const start = line.letters
      .map(({ guesses }) => likeliest(guesses)[0] || " ")
      .join("")
      .search(PHRASE);
    const count = start < 0 ? 0 : numberBefore(line, start, ocr);
    if (count >= FEWEST && count <= MOST) return count;
  }
  return undefined;
}

/** Lines hold only letters, so the digits before one of them need a look of their own. */
function numberBefore({ letters, size }: Line, index: number, page: Ocr): number {
  const { light, y } = letters[index];
  const [left, top] = [leftOf(letters[index]) - 3 * size, y - size];
  const strip = warp(page.grey, (x, y) => ({ x: left + x, y: top + y }), 3 * size, 2 * size);
  const ocr = page.on(strip);
  const tall = findBlobs(strip)
    .filter((blob) => blob.light === light && ratio(blob.height, size) < 1.3 && blob.width < size)
    .sort((a, b) => b.contrast - a.contrast);
  const marks = ocr.look(distinct(tall)).sort((a, b) => a.x - b.x);
  const digits = marks.map((mark) => asDigit(mark, ocr)).filter(({ chance }) => chance > 0.7);
  const last = cut(digits, (a, b) => gapBetween(a, b) > 0.35 * size).at(-1) ?? [];
  return Number(last.map(({ digit }) => digit).join(""));
}
