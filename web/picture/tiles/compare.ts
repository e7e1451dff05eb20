/** A printed grid has one font, so a doubtful letter should look just like the sure ones of its name. */

import { mean, sum } from "../../maths/numbers";
import { type Grey, squareAt } from "../pixels/grey";
import type { Tile } from "./tile";

/** Few pixels forgive a small shift. */
const SIDE = 14;
const MOST_COMPARED = 6;
/** Correlations: enough to prefer a letter, and enough to be sure of it. */
const [SIMILAR, SAME] = [0.85, 0.95];

/**
 * Settle or correct each doubtful tile that closely resembles sure ones.
 * `size` is that of a letter.
 */
export function compareTiles(tiles: Tile[], picture: Grey, size: number): void {
  const sure = tiles.filter(({ doubtful }) => !doubtful);
  const patchesOf = (text: string) =>
    sure
      .filter((tile) => tile.text === text)
      .slice(0, MOST_COMPARED)
      .map((tile) => patchAt(tile, picture, size));
  for (const tile of tiles.filter(({ doubtful }) => doubtful)) {
    const own = patchAt(tile, picture, size);
    const [first, second] = [...tile.guesses]
      .filter(([, chance]) => chance > 0.03)
      .map(([text]) => {
        const likeness = Math.max(0, ...patchesOf(text).map((other) => correlation(own, other)));
        return { text, likeness };
      })
      .sort((a, b) => b.likeness - a.likeness);
    if (!first || first.likeness < Math.max(SIMILAR, (second?.likeness ?? 0) + 0.02)) continue;
    if (first.text === tile.text) tile.doubtful = first.likeness < SAME;
    else if (patchesOf(tile.text).length > 0) tile.text = first.text;
  }
}

/** The greys around a tile's middle, with a mean of 0 and a length of 1. */
function patchAt(tile: Tile, picture: Grey, size: number): number[] {
  const pixels = [...squareAt(picture, tile, 1.2 * size, SIDE)];
  const middle = mean(pixels);
  const centred = pixels.map((grey) => grey - middle);
  const length = Math.hypot(...centred) || 1;
  return centred.map((grey) => grey / length);
}

const correlation = (a: number[], b: number[]): number =>
  sum(a.map((value, index) => value * b[index]));
