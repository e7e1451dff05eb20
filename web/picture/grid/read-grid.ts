/** Finding the grid in a picture: a quick look for a game's board, and failing that a full search. */

import { type Found, findFrames } from "../frames/find-frames";
import { type Frame, fitLetters, frameBetween, scatterOf, sidesOf, turned } from "../frames/frame";
import { findLetters, GLANCE, SEARCH } from "../letters/find-letters";
import type { Mark, Ocr } from "../letters/ocr";
import { readTiles } from "../tiles/read-tiles";
import { BLANK, countSure, type Grid, isSure, MOST_TILES, shareOf } from "../tiles/tile";
import { narrow, widen } from "./edges";
import { isCredible, isList } from "./impostors";
import { lettersInLines, readTypedGrid } from "./typed";

/** `sizes` are those of games' boards. */
export const findGrid = (ocr: Ocr, sizes: number[][]): Grid | undefined =>
  glance(ocr, sizes) ?? search(ocr);

export const isUsual = (grid: Grid, sizes: number[][]): boolean =>
  sizes.some(([rows, columns]) => rows === grid.rows && columns === grid.columns);

/**
 * A game's board, if one is beyond doubt in a small copy of the picture. Players are in a hurry.
 */
function glance(ocr: Ocr, sizes: number[][]): Grid | undefined {
  const letters = findLetters(ocr, GLANCE);
  const [frame] = findFrames(letters);
  if (!frame || frame.tight || frame.rows * frame.columns > MOST_TILES) return undefined;
  const grid = readFound(ocr, frame, letters);
  if (!grid || shareOf(grid, BLANK) > 0) return undefined;
  // Of a worksheet's small letters a glance sees only a few, which may happen to span such a board.
  const isLarge = sidesOf(grid.corners).width > 0.25 * Math.min(ocr.grey.width, ocr.grey.height);
  const wasSeen = frame.letters.length > 0.6 * countSure(grid);
  return isUsual(grid, sizes) && isLarge && wasSeen && countSure(grid) > 12 ? grid : undefined;
}

function search(ocr: Ocr): Grid | undefined {
  const letters = findLetters(ocr, SEARCH);
  const { frame, grid } = readLattice(ocr, letters) ?? {};
  // A typed grid can hold a small or drifting lattice by chance, so it is looked for as well.
  const lined = lettersInLines(letters);
  const isSmall = frame?.tight && frame.letters.length < Math.min(20, lined.length / 2);
  const isSound = grid && frame?.regular && !isSmall && shareOf(grid, BLANK) === 0;
  if (isSound || lined.length < 8) return grid;
  const typed = readTypedGrid(ocr, lined);
  if (!typed || isList(typed)) return grid;
  return grid && countSure(grid) > 1.1 * countSure(typed) ? grid : typed;
}

/** The first of the likeliest frames that bears a closer look. */
function readLattice(ocr: Ocr, letters: Mark[]) {
  for (const frame of findFrames(letters).slice(0, 3)) {
    const grid = readFound(ocr, frame, letters);
    if (grid) return { frame, grid };
  }
  return undefined;
}

function readFound(ocr: Ocr, frame: Found, letters: Mark[]): Grid | undefined {
  const framed = readFrame(ocr, widen(frame, ocr, letters));
  const grid = framed && narrow(framed);
  return grid && isCredible(grid, frame) ? grid : undefined;
}

function readFrame(ocr: Ocr, frame: Frame): Grid | undefined {
  const first = readTiles(ocr, frame);
  if (!first) return undefined;
  const { turns } = first;
  const upright = turned(frame, turns[0]);
  const { tiles, isTiled } = (turns[0] ? readTiles(ocr, upright) : first) ?? {};
  if (!tiles) return undefined;
  // Dice that were set upright still sit askew, where a screen's tiles are exactly in line.
  const letters = sureLetters(tiles);
  const pitch = sidesOf(upright.corners).width / upright.columns;
  const mayBeDice = isTiled && letters.length > 13 && letters.length <= MOST_TILES;
  const isAskew = mayBeDice && scatterOf(letters) > 0.015 * pitch;
  return { ...upright, tiles, isTiled, isLoose: turns.length > 1 || isAskew };
}

const sureLetters = (tiles: Grid["tiles"]) =>
  tiles
    .flatMap((marks, row) => marks.map((mark, column) => ({ row, column, mark })))
    .filter(({ mark }) => isSure(mark));

/** Corners set by hand are a little off, so the letters found with them set the frame anew. */
export function readMarkedGrid(ocr: Ocr, frame: Frame): Grid | undefined {
  const letters = sureLetters(readTiles(ocr, frame)?.tiles ?? []);
  const { rows, columns } = frame;
  const enough = Math.min(rows, columns) > 1 && letters.length > 0.6 * rows * columns;
  if (!enough) return readFrame(ocr, frame);
  return readFrame(ocr, frameBetween(fitLetters(letters), -0.5, -0.5, columns - 0.5, rows - 0.5));
}
