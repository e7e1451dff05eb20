/** What a grid's letters are usually like, which tells them from everything else in a cell. */

import { sizeOf } from "../../maths/geometry";
import { best, mean, median, quantile, range, share } from "../../maths/numbers";
import type { Style } from "../letters/alphabet";
import { chanceOfAny } from "../letters/guesses";
import type { Mark, Ocr } from "../letters/ocr";
import { MOST_TILES } from "./tile";

export interface Font {
  /** The longer side of a letter. */
  size: number;
  height: number;
  /** The height of the shorter letters. */
  short: number;
  /** The height of the taller letters. */
  tall: number;
  /** How far the greys in a letter spread. */
  spread: number;
  /** The contrast of a letter's blob. */
  contrast: number;
  /** The values of `light` that its letters have. */
  polarities: boolean[];
  style: Style;
}

/** Dice explain any turn, so they must do clearly better than the rest to be chosen. */
const STYLES = [
  { lower: false, turns: range(4), handicap: 0.3 },
  ...range(4).flatMap((turn) => [
    { lower: false, turns: [turn], handicap: turn ? 0.05 : 0 },
    { lower: true, turns: [turn], handicap: turn ? 0.07 : 0.02 },
  ]),
];

export function measureFont(letters: Mark[], ocr: Ocr, cellCount: number): Font {
  const lightShare = share(letters, ({ light }) => light);
  const heights = letters.map(({ height }) => height);
  return {
    size: median(letters.map(sizeOf)),
    height: median(heights),
    short: quantile(heights, 0.25),
    tall: quantile(heights, 0.85),
    spread: median(letters.map((mark) => ocr.spread(mark))),
    contrast: median(letters.map(({ contrast = 0 }) => contrast)),
    polarities: [false, true].filter((light) => (light ? lightShare : 1 - lightShare) > 0.08),
    style: { ...styleOf(letters, ocr, cellCount), pairs: pairsFor(cellCount) },
  };
}

/** Case and turn are chosen once for the grid: alone, a p is a turned d, and N a turned Z. */
function styleOf(marks: Mark[], ocr: Ocr, cellCount: number): Style {
  const some = marks.filter((_, index) => index % Math.ceil(marks.length / 80) === 0);
  // On its side, an H is an I with serifs and an N is a Z, so these prove nothing.
  const isAnyWayUp = some.map((mark) => "HINZOXS".includes(ocr.name(mark)));
  // No tray holds that many dice.
  const styles = STYLES.filter(({ turns }) => turns.length === 1 || cellCount <= MOST_TILES);
  return best(styles, (style) => {
    const chances = some.map((mark, index) =>
      style.turns[0] > 0 && isAnyWayUp[index] ? 1 : chanceOfAny(ocr.alphabet.guesses(mark, style)),
    );
    // What counts is how many letters a style rules out, not how sure it is of the others.
    return mean(chances.map((chance) => Math.log(Math.min(chance, 0.15) + 0.002))) - style.handicap;
  });
}

/** Only games have tiles of two letters, and only the larger Boggle sets have any but Qu. */
function pairsFor(cellCount: number) {
  if (cellCount === 25 || cellCount === 36) return ["Qu", "An", "Er", "He", "In", "Th"];
  return cellCount <= MOST_TILES ? ["Qu"] : [];
}
