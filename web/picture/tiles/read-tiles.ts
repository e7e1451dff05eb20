/** Given a frame, straighten it and read each of its cells. */

import type { Box } from "../../maths/geometry";
import { range, share } from "../../maths/numbers";
import type { Frame } from "../frames/frame";
import { viewOfGrid } from "../frames/straighten";
import type { Ocr } from "../letters/ocr";
import { findBlobs } from "../pixels/blobs";
import { findBadges } from "./bonuses";
import { type Cell, cellsOf, findLeads, lookAgain } from "./cells";
import { compareTiles } from "./compare";
import { eitherReading, wipeLines } from "./crossed";
import { tellStems } from "./dots";
import { type Font, measureFont } from "./font";
import { settleHoles } from "./holes";
import { readLongTile } from "./long-tiles";
import { findTails } from "./tails";
import { LARGEST_BOGGLE, type Reading, type Tile } from "./tile";
import { findValues } from "./values";
import { isSettled, readCell } from "./votes";

/** `turns` are the quarter turns that its letters have. */
export function readTiles(
  page: Ocr,
  frame: Frame,
): { tiles: Tile[][]; turns: number[]; isTiled: boolean } | undefined {
  const view = viewOfGrid(page.grey, frame);
  const [ocr, blobs] = [page.on(view.grey), findBlobs(view.grey)];
  const cells = cellsOf(view.grid, frame, blobs);
  const leads = findLeads(cells, ocr);
  if (leads.length < cells.length / 4) return undefined;
  const font = measureFont(leads, ocr, cells.length);
  lookAgain(cells, ocr, font, (cell) => isSettled(cell, ocr, font));

  const { turns, lower } = font.style;
  const isUpright = turns.join() === "0";
  const isGame = cells.length <= LARGEST_BOGGLE && isUpright;
  const values = isGame ? findValues(cells, ocr, font) : undefined;
  const badges = values && findBadges(cells, blobs, ocr, [...values.values()]);
  const wiped = wipeLines(page.grey, view, cells, font);
  const rereadings = wiped && readSome(page.on(wiped.grey), view.grid, frame, wiped.indices, font);
  const tiles = cells.map((cell, index) => {
    const long = isGame ? readLongTile(cell, ocr, font) : undefined;
    const [reading, again] = [long ?? readCell(cell, ocr, font), rereadings?.get(index)];
    // A line may have joined the letter's blob, and moved its middle.
    const { x, y } = long || again ? cell : (cell.lead ?? cell);
    const corners = { bonus: badges?.get(cell)?.name, value: values?.get(cell)?.value };
    return { ...(again && !long ? eitherReading(reading, again) : reading), x, y, ...corners };
  });

  if (cells.length > LARGEST_BOGGLE) {
    // Turkish has an i without a dot.
    const hasDots = lower && isUpright && !ocr.alphabet.has("İ");
    const untold = hasDots ? tellStems(tiles, cells, view.grey, font) : [];
    compareTiles(tiles, ocr.alphabet, wiped ?? view, Math.max(font.size, font.tall));
    for (const tile of untold) tile.doubtful = true;
  }
  if (isUpright && !lower && ocr.alphabet.has("Q")) findTails(tiles, cells, font);
  for (const tile of tiles) Object.assign(tile, view.toPicture(tile.x, tile.y));
  const { rows, columns } = frame;
  const byRow = range(rows).map((row) => tiles.slice(row * columns, (row + 1) * columns));
  settleHoles(byRow, ocr.alphabet);
  return { tiles: byRow, turns, isTiled: share(cells, showsTile) > 0.5 };
}

/** Reads just the cells with these indices, in a font that is already known. */
function readSome(
  ocr: Ocr,
  grid: Box,
  frame: Frame,
  indices: number[],
  font: Font,
): Map<number, Reading> {
  const cells = cellsOf(grid, frame, findBlobs(ocr.grey));
  const some = indices.map((index) => cells[index]);
  findLeads(some, ocr);
  lookAgain(some, ocr, font, (cell) => isSettled(cell, ocr, font));
  return new Map(indices.map((index) => [index, readCell(cells[index], ocr, font)]));
}

/** A tile stands clear of its neighbours, where the boxes of a ruled grid all but touch. */
const showsTile = (cell: Cell) =>
  cell.blobs.some(({ width, height }) =>
    [width / cell.width, height / cell.height].every((part) => part > 0.75 && part < 0.95),
  );
