/** From a grey picture to a grid of tiles and its bank. docs/pictures.md describes the method. */

import { readBank } from "./bank.js";
import { readCells } from "./cells.js";
import { findFrames, fitFrame } from "./frames.js";
import { findLetters } from "./letters.js";
import { range, share } from "./numbers.js";
import { HOLE } from "./tiles.js";
import { lettersInLines, readTypedGrid } from "./typed.js";
import { readsLikeWords } from "./wordlike.js";

/**
 * @typedef {import("./network.js").Network} Network
 * @typedef {import("./grey.js").Grey} Grey
 * @typedef {import("./frames.js").Frame} Frame
 * @typedef {Frame & {tiles: import("./tiles.js").Tile[][]}} Grid
 */

/**
 * @param {Network} network
 * @param {Grey} picture
 * @param {Frame} [frame] where the grid is, if the user has said
 * @returns {Grid & {bank: string[]} | undefined}
 */
export function readPicture(network, picture, frame) {
  const grid = frame ? readRoughFrame(network, picture, frame) : findGrid(network, picture);
  return grid && { ...grid, bank: mayHaveBank(grid) ? readBank(network, picture, grid) : [] };
}

/** @type {(network: Network, picture: Grey) => Grid | undefined} */
function findGrid(network, picture) {
  const letters = findLetters(network, picture);
  const [frame] = findFrames(letters);
  const framed = frame && readFrame(network, picture, frame);
  const grid = framed && !(frame.tight && isList(framed)) ? framed : undefined;
  // A typed grid can hold a small or drifting lattice by chance, so it is looked for as well.
  const lined = lettersInLines(letters);
  const sure = grid && frame.regular && (!frame.tight || frame.letters.length > 0.5 * lined.length);
  const typed = sure || lined.length < 8 ? undefined : readTypedGrid(network, picture, lined);
  return typed && !isList(typed) && countTiles(typed) > (grid ? countTiles(grid) : 0)
    ? typed
    : grid;
}

/** @type {(network: Network, picture: Grey, frame: Frame) => Grid | undefined} */
function readFrame(network, picture, frame) {
  const reading = readCells(network, picture, frame);
  if (!reading) return undefined;
  const [quarters] = reading.style.turns;
  const upright = turned(frame, quarters);
  const tiles = (quarters ? readCells(network, picture, upright) : reading)?.tiles;
  return tiles && { ...upright, tiles };
}

/**
 * Corners set by hand are a little off, so the letters found with them set the frame anew.
 * @type {(network: Network, picture: Grey, frame: Frame) => Grid | undefined}
 */
function readRoughFrame(network, picture, frame) {
  const tiles = readCells(network, picture, frame)?.tiles ?? [];
  const nodes = tiles
    .flatMap((marks, row) => marks.map((mark, column) => ({ row, column, mark })))
    .filter(({ mark }) => mark.text !== HOLE && !mark.doubtful);
  const { rows, columns } = frame;
  const enough = Math.min(rows, columns) > 1 && nodes.length > 0.6 * rows * columns;
  return readFrame(network, picture, enough ? fitFrame(nodes, rows, columns) : frame);
}

/**
 * The frame as seen by a reader whose letters are turned some quarters clockwise.
 * @type {(frame: Frame, quarters: number) => Frame}
 */
function turned({ corners, rows, columns }, quarters) {
  const size = quarters % 2 ? { rows: columns, columns: rows } : { rows, columns };
  return { ...size, corners: range(4).map((index) => corners[(index + quarters) % 4]) };
}

/** @param {Grid} grid */
const countTiles = ({ tiles }) => tiles.flat().filter(({ text }) => text !== HOLE).length;

/** @param {Grid} grid */
const mayHaveBank = (grid) => countTiles(grid) > 25;

/** @param {Grid} grid */
function isList({ tiles }) {
  const rows = tiles.map((row) => row.map(({ text }) => text).join(""));
  return share(rows, readsLikeWords) >= 0.8;
}
