/** Grids typed in a proportional font. They have no lattice, only lines of equally many letters. */

import {
  cornersOf,
  distance,
  indexPoints,
  type Mapping,
  minus,
  sizeOf,
  union,
} from "../../maths/geometry";
import { best, median, range, ratio, share, sum } from "../../maths/numbers";
import { viewOfPage } from "../frames/straighten";
import type { Mark, Ocr } from "../letters/ocr";
import { type Line, readLines, splitLine } from "../letters/text-lines";
import { type Grid, type Tile, toTile } from "../tiles/tile";

const FEWEST = 4;

/** Each letter that has a like one just to its right, with the angle to it. */
export function lettersInLines(letters: Mark[]) {
  const near = indexPoints(letters);
  return letters.flatMap((letter) => {
    const following = near(letter, 2 * sizeOf(letter)).filter((other) => {
      const { x, y } = minus(other, letter);
      return x > Math.abs(y) && ratio(other.height, letter.height) < 1.2;
    });
    const next = best(following, (other) => -distance(other, letter));
    return next ? { letter, angle: Math.atan2(next.y - letter.y, next.x - letter.x) } : [];
  });
}

export function readTypedGrid(
  page: Ocr,
  lined: ReturnType<typeof lettersInLines>,
): Grid | undefined {
  const angle = median(lined.map(({ angle }) => angle));
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const tilted = cornersOf(page.grey.width, page.grey.height).map(({ x, y }) => ({
    x: x * cos - y * sin,
    y: x * sin + y * cos,
  }));
  const view = viewOfPage(page.grey, tilted);
  const lines = readLines(page.on(view.grey), () => true);
  const blocks = stack(lines.flatMap((line) => splitLine(line, 1))).flatMap(evenPart);
  const block = best(blocks, ({ rows, columns }) => rows.length * columns);
  if (!block) return undefined;
  const { x, y, width, height } = union(block.rows);
  const pad = 0.2 * block.rows[0].size;
  const corners = cornersOf(width + 2 * pad, height + 2 * pad).map((corner) =>
    view.toPicture(corner.x + x - width / 2 - pad, corner.y + y - height / 2 - pad),
  );
  const tiles = block.rows.map((row) => toTiles(row, block.columns, view.toPicture));
  return { corners, rows: tiles.length, columns: block.columns, tiles };
}

/** Group lines that lie one under another. */
function stack(lines: Line[]): Line[][] {
  const stacks: Line[][] = [];
  for (const line of lines.filter(({ letters }) => letters.length >= 2)) {
    const above = stacks.find((stack) => {
      const last = stack[stack.length - 1];
      const aligned = Math.abs(last.x - line.x) < 0.5 * Math.max(last.width, line.width);
      return aligned && line.y - last.y < 3.2 * line.size && ratio(last.size, line.size) < 1.45;
    });
    if (above) above.push(line);
    else stacks.push([line]);
  }
  return stacks;
}

/**
 * The lines of a stack that are a grid, if any: most have one count of letters, and no word spaces.
 */
function evenPart(stack: Line[]): { rows: Line[]; columns: number }[] {
  const counts = stack.map(({ letters }) => letters.length);
  const columns = best(counts, (count) => counts.filter((other) => other === count).length);
  const fits = counts.map((count) => Math.abs(count - columns) <= (columns > 7 ? 1 : 0));
  const rows = stack.slice(fits.indexOf(true), fits.lastIndexOf(true) + 1);
  const even = share(rows, (row) => row.letters.length === columns) >= 0.7;
  const spaces = sum(rows.map((row) => splitLine(row, 0.3).length - 1));
  const whole = rows.length >= 0.7 * stack.length && spaces < 0.7 * rows.length;
  return even && whole && Math.min(rows.length, columns) >= FEWEST ? [{ rows, columns }] : [];
}

function toTiles({ letters, x, y, width }: Line, columns: number, toPicture: Mapping): Tile[] {
  return range(columns).map((column) => {
    const letter = letters[column];
    if (!letter) return { ...toTile(new Map(), 0), ...toPicture(x + width / 2, y) };
    const tile = toTile(letter.guesses, Math.max(0.1, letter.letterness));
    const doubtful = tile.doubtful || letters.length !== columns;
    return { ...tile, doubtful, ...toPicture(letter.x, letter.y) };
  });
}
