/** Cells, directions and paths in words. */

import type { Cell, Path } from "../../generated/bridge";
import { t } from "./messages";

/** A message's `row` and `column`, which people count from 1. */
export const fromOne = ([row, column]: Cell) => ({ row: row + 1, column: column + 1 });

export const cellName = (cell: Cell) => t("row {row}, column {column}", fromOne(cell));

export const tileLabel = (cell: Cell, tile?: string) =>
  tile
    ? t("Tile in row {row}, column {column}: {tile}", { ...fromOne(cell), tile })
    : t("Tile in row {row}, column {column}: empty", fromOne(cell));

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
    if (before) return spokenStep(row - before[0], column - before[1], tile);
    return t("Start on {tile} in row {row}, column {column}", { tile, ...fromOne([row, column]) });
  });
  return steps.join("; ");
}

function spokenStep(down: number, right: number, tile: string): string {
  const steps = [
    [
      () => t("up left to {tile}", { tile }),
      () => t("up to {tile}", { tile }),
      () => t("up right to {tile}", { tile }),
    ],
    [() => t("left to {tile}", { tile }), () => tile, () => t("right to {tile}", { tile })],
    [
      () => t("down left to {tile}", { tile }),
      () => t("down to {tile}", { tile }),
      () => t("down right to {tile}", { tile }),
    ],
  ];
  return steps[down + 1]?.[right + 1]?.() ?? tile;
}
