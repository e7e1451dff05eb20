/** Small and blurred, an i differs from an l only in a paler band between its dot and its stem. */

import { bottomOf } from "../../maths/geometry";
import { median, quantile, range } from "../../maths/numbers";
import { chanceOfStem } from "../letters/guesses";
import type { Spot } from "../letters/ocr";
import { type Grey, squareAt } from "../pixels/grey";
import type { Cell } from "./cells";
import type { Font } from "./font";
import { BLANK, type Reading, toTile } from "./tile";

const SIDE = 20;
/** Gaps under a dot: the most that an l seems to have, the least of an i, and a plain one. */
const [NONE, SLIGHT, PLAIN] = [0.08, 0.13, 0.25];

/** Settles which stems are an i and which an l, and returns those that it cannot tell. */
export function tellStems(tiles: Reading[], cells: Cell[], grey: Grey, font: Font): Reading[] {
  const stems = tiles.flatMap((tile, index) => {
    const { lead, marks } = cells[index];
    const mark =
      lead ?? marks.find(({ light, vague }) => !vague && font.polarities.includes(light));
    const isStem = tile.text !== BLANK && !tile.isCrossed && chanceOfStem(tile.guesses) > 0.85;
    return mark && isStem ? { tile, gap: gapUnderDot(grey, mark, font.tall) } : [];
  });
  const gaps = stems.map(({ gap }) => gap);
  // Where every dot has run into its stem, the lack of a gap proves nothing.
  const showsDots = quantile(gaps, 0.8) > PLAIN;
  const untold: Reading[] = [];
  for (const { tile, gap } of stems) {
    const text = gap > SLIGHT ? "I" : gap < NONE && showsDots ? "L" : undefined;
    if (text) Object.assign(tile, toTile(new Map([[text, 1]]), 1));
    else untold.push(tile);
  }
  return untold;
}

/** How much paler than the stem the band under its dot is: 0 if it has none, and 1 if that is blank. */
function gapUnderDot(grey: Grey, stem: Spot, tall: number): number {
  const middle = { x: stem.x, y: bottomOf(stem) - tall / 2 };
  const greys = [...squareAt(grey, middle, 1.1 * tall, SIDE)];
  const [paper, sign] = [median(greys), stem.light ? 1 : -1];
  const inks = range(SIDE).map((row) => {
    const across = greys.slice((row + 0.3) * SIDE, (row + 0.7) * SIDE);
    return Math.max(...across.map((grey) => sign * (grey - paper)));
  });
  const body = median(inks.slice(SIDE / 2));
  const dips = range(SIDE / 2).map(
    (row) => Math.min(body, Math.max(...inks.slice(0, row + 1))) - inks[row],
  );
  return Math.max(...dips) / Math.max(1, body);
}
