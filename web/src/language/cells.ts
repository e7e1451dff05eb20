/** Cells, directions and paths in words. */

import type { Cell, Path } from "../../generated/bridge";
import { t } from "./messages";

export const cellName = ([row, column]: Cell) =>
  t("row {row}, column {column}", { row: row + 1, column: column + 1 });

export function directionName(down: number, right: number): string {
  const names = [
    [t("up left"), t("up"), t("up right")],
    [t("left"), "", t("right")],
    [t("down left"), t("down"), t("down right")],
  ];
  return names[down + 1]?.[right + 1] ?? "";
}

/** For a screen reader. */
export function spokenPath(path: Path, rows: (string | null)[][]): string {
  const steps = path.map(([row, column], place) => {
    const [before, tile] = [path[place - 1], rows[row]?.[column] ?? ""];
    if (!before) return t("Start on {tile} in {cell}", { tile, cell: cellName([row, column]) });
    const direction = directionName(row - before[0], column - before[1]);
    return t("{direction} to {tile}", { direction, tile });
  });
  return steps.join("; ");
}
