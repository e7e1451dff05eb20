/** Some sheets name their rows or columns along an edge of the grid. */

import { share, steps } from "../../maths/numbers";

/** Whether an edge counts, up or down: 1, 2, 3, or A, B, C. */
export function isRuler(edge: { text: string }[]): boolean {
  const texts = edge.map(({ text }) => text).filter(Boolean);
  const counts = steps(texts.map((text) => (/^\d+$/.test(text) ? +text : text.charCodeAt(0))));
  // One misread letter spoils two steps.
  const least = counts.length > 6 ? 0.7 : 0.8;
  return counts.length >= 4 && [1, -1].some((by) => share(counts, (step) => step === by) > least);
}
