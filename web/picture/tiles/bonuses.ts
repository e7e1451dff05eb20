/** Bonus badges, such as DL or 3W, at the corners of a game's tiles. Their colours are not relied on. */

import { type Box, centroid, distance, offCentre, sizeOf, union } from "../../maths/geometry";
import { best, median, ratio } from "../../maths/numbers";
import { likeliest } from "../letters/guesses";
import type { Ocr, Spot } from "../letters/ocr";
import type { Blob } from "../pixels/blobs";
import { type Cell, inOnePlace, offsetOf } from "./cells";
import type { Tile } from "./tile";

const NAMES = {
  ...{ DL: "DL", TL: "TL", DW: "DW", TW: "TW" },
  ...{ "2L": "DL", "3L": "TL", "2W": "DW", "3W": "TW" },
};

interface Badge extends Spot {
  cell: Cell;
  name: string;
  chance: number;
}

/**
 * `blobs` are those of the whole view, since badges overhang their tiles.
 * `values` says where numbers are printed: a 12 can pass for a badge.
 */
export function findBadges(
  cells: Cell[],
  blobs: Blob[],
  ocr: Ocr,
  values: Box[],
): Map<Cell, Badge> {
  const spots = spotsFor(blobs, cells[0].height)
    .filter((spot) => values.every((value) => distance(value, spot) > value.height))
    .map((spot) => ({ ...spot, cell: ownerOf(spot, cells) }))
    .filter((spot) => offCentre(spot, spot.cell) > 0.25 && isOnTile(spot));
  const seen = readBadges(spots, ocr).filter(({ chance }) => chance > 0.5);
  const placed = inOnePlace(seen, ({ cell }) => 0.1 * cell.height);
  if (placed.length === 0) return new Map();
  // Every tile gets a look at that place, for the badges that made no blob.
  const offset = centroid(placed.map(offsetOf));
  const size = median(placed.map(sizeOf));
  const lights = [...new Set(placed.map(({ light }) => light))];
  const probes = cells.flatMap((cell) =>
    lights.map((light) => {
      const [x, y] = [cell.x + offset.x, cell.y + offset.y];
      return { x, y, width: size, height: size, light, vague: true, cell };
    }),
  );
  const all = [...placed, ...readBadges(probes, ocr).filter(({ chance }) => chance > 0.7)];
  return new Map(all.sort((a, b) => a.chance - b.chance).map((badge) => [badge.cell, badge]));
}

/** A badge may overhang its tile, but the buttons under a board lie further off. */
const isOnTile = ({ x, y, cell }: Spot & { cell: Cell }) =>
  Math.abs(x - cell.x) < 0.65 * cell.width && Math.abs(y - cell.y) < 0.65 * cell.height;

/** A badge shows as two letters side by side, as one blob of both, or as its disc. */
function spotsFor(blobs: Blob[], pitch: number): Spot[] {
  const small = blobs.filter(({ height }) => height > 0.06 * pitch && height < 0.26 * pitch);
  const pairs = small.flatMap((left) =>
    small
      .filter((right) => isBeside(left, right))
      .map((right) => ({ ...union([left, right]), light: left.light })),
  );
  const texts = [...small, ...pairs].filter(
    ({ width, height }) => width > 1.15 * height && width < 3.2 * height,
  );
  const discs = blobs
    .filter(({ width, height }) => height > 0.18 * pitch && width < 0.5 * pitch)
    .filter(({ width, height, fill }) => fill > 0.5 && width > 0.85 * height)
    .map((disc) => ({ ...disc, light: !disc.light }));
  return [...texts, ...discs];
}

const isBeside = (left: Blob, right: Blob): boolean =>
  left.light === right.light &&
  ratio(left.height, right.height) < 1.35 &&
  Math.abs(left.y - right.y) < 0.25 * left.height &&
  right.x - left.x > 0.4 * left.height &&
  right.x - left.x < 1.5 * left.height;

/** A badge between two tiles is more often at the top of one than at the foot of the other. */
const ownerOf = ({ x, y }: Spot, cells: Cell[]): Cell =>
  best(cells, (cell) => -distance(cell, { x: x + 0.04 * cell.width, y: y + 0.12 * cell.height }));

function readBadges(spots: (Spot & { cell: Cell })[], ocr: Ocr): Badge[] {
  return ocr.look(spots).map((mark) => {
    const [name, chance] = likeliest(ocr.alphabet.signs(mark, NAMES));
    return { ...mark, name, chance };
  });
}

/** The text of the `bonuses` option; empty if there are none. */
export function bonusesText(tiles: Tile[][]) {
  if (!tiles.flat().some(({ bonus }) => bonus)) return "";
  return tiles.map((row) => row.map(({ bonus }) => bonus ?? "-").join(" ")).join("/");
}
