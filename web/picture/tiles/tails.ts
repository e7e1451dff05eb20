/** The network takes a Q's short tail for a speck, but the tail hangs below the line, as no O does. */

import type { Cell } from "./cells";
import type { Font } from "./font";
import type { Reading } from "./tile";

/** In a grid of upright capitals, makes a doubtful Q of each O that hangs low. */
export function findTails(tiles: Reading[], cells: Cell[], { height }: Font): void {
  const hangsLow = ({ lead, y }: Cell) =>
    lead && lead.height > 1.06 * height && lead.y - y > 0.035 * height;
  for (const [index, tile] of tiles.entries()) {
    if (tile.text === "O" && !tile.isCrossed && hangsLow(cells[index]))
      Object.assign(tile, { text: "Q", doubtful: true });
  }
}
