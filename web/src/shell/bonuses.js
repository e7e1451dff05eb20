/** Setting Ruzzle's bonuses by tapping tiles. */

import { signal } from "@preact/signals-core";
import { board } from "../state/board.js";
import { catalogue } from "../state/games.js";
import { change, game, puzzle } from "../state/puzzle.js";
import { sameCell } from "../state/types.js";

const NAMES = ["-", ...catalogue.bonuses];

/** Whether a tap on a tile changes its bonus. */
export const settingBonuses = signal(false);
game.subscribe(() => {
  settingBonuses.value = false;
});

/** @param {import("../state/types.js").Cell} tapped */
export function cycleBonus(tapped) {
  // From the link's text, not the last solution, which quick taps would outrun.
  const known = puzzle.value.bonuses.split("/").map((row) => row.trim().split(/\s+/));
  const rows = (board.value ?? []).map((tiles, row) =>
    tiles.map((_, column) => {
      const place = Math.max(0, NAMES.indexOf(known[row]?.[column]?.toUpperCase()));
      return NAMES[(place + Number(sameCell(tapped, [row, column]))) % NAMES.length];
    }),
  );
  change({ bonuses: rows.map((row) => row.join(" ")).join("/") }, { typed: true });
}
