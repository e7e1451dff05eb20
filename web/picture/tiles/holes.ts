/** Holes come in shapes, so the whole grid says more about one than its own cell does. */

import type { Alphabet } from "../letters/alphabet";
import { BLANK, HOLE, hole, MOST_TILES, type Tile } from "./tile";

/**
 * Make holes of the outline round a shaped grid, and letters of the odd faint cell in a full one.
 */
export function settleHoles(tiles: Tile[][], alphabet: Alphabet) {
  const all = tiles.flat();
  const holes = all.filter(({ text }) => text === HOLE);
  if (all.length > MOST_TILES && holes.length < 0.02 * all.length + 1) {
    // The letter with the least ink is the one that goes missing.
    const text = alphabet.has("I") ? "I" : BLANK;
    for (const tile of holes) Object.assign(tile, { text, doubtful: true });
  } else if (holes.length > 0.08 * all.length) {
    clearOutline(tiles);
  }
}

function clearOutline(tiles: Tile[][]) {
  const isOpen = (row: number, column: number): boolean =>
    (tiles[row]?.[column]?.text ?? HOLE) === HOLE;
  for (let isChanged = true; isChanged; ) {
    isChanged = false;
    for (const [row, line] of tiles.entries()) {
      for (const [column, tile] of line.entries()) {
        const open = [-1, 1].flatMap((by) => [isOpen(row + by, column), isOpen(row, column + by)]);
        // An ornament beside the shape stands alone, and does not read well.
        const isStray = tile.mayBeLine
          ? open.includes(true)
          : tile.doubtful && !open.includes(false);
        if (tile.text === HOLE || !isStray) continue;
        Object.assign(tile, hole());
        isChanged = true;
      }
    }
  }
}
