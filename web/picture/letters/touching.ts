/** Reading letters that touch, blur or are struck out, by sliding a window along them. */

import { bottomOf, boxBetween, leftOf, rightOf, topOf } from "../../maths/geometry";
import { range } from "../../maths/numbers";
import { likeliest } from "./guesses";
import type { Mark, Ocr, Spot } from "./ocr";

/** With a longer step, the window could miss the middle of a letter. */
const STEPS_PER_HEIGHT = 7;

/**
 * What is in the window's middle at each step along some text: a letter, or the gap between two.
 */
export function slideAlong(ocr: Ocr, { x, y, width, height, light }: Spot): Mark[] {
  const step = height / STEPS_PER_HEIGHT;
  const count = Math.ceil(width / step);
  return ocr.look(
    range(count).map((index) => {
      const middle = x + (index - (count - 1) / 2) * step;
      return { x: middle, y, width: height, height, light, vague: true };
    }),
  );
}

/** The letters of a blob that holds several. They share out its box. */
export function lettersOfRun(ocr: Ocr, blob: Spot): Mark[] {
  const steps = slideAlong(ocr, blob).map((mark, index) => {
    const [text, chance] = likeliest(ocr.alphabet.guesses(mark, { turns: [0] }));
    return { mark, index, text, chance };
  });
  const peaks: typeof steps = [];
  for (const step of steps.sort((a, b) => b.chance - a.chance)) {
    const isTaken = peaks.some(
      ({ index, text }) => Math.abs(index - step.index) < (text === step.text ? 4 : 3),
    );
    if (step.mark.letterness > 0.5 && !isTaken) peaks.push(step);
  }
  const marks = peaks.map(({ mark }) => mark).sort((a, b) => a.x - b.x);
  const cuts = marks.slice(1).map(({ x }, index) => (marks[index].x + x) / 2);
  return marks.map((mark, index) => {
    const [left, right] = [cuts[index - 1] ?? leftOf(blob), cuts[index] ?? rightOf(blob)];
    return { ...mark, ...boxBetween(left, topOf(blob), right, bottomOf(blob)) };
  });
}
