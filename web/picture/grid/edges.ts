/** Correcting where a grid ends: rows and columns that were missed, or that are not its own. */

import { distance, indexPoints, type Point, sizeOf } from "../../maths/geometry";
import { median, quantile, range, ratio, share } from "../../maths/numbers";
import type { Found } from "../frames/find-frames";
import { type Frame, frameBetween, mappingOf } from "../frames/frame";
import { isStroke } from "../letters/nesting";
import type { Mark, Ocr } from "../letters/ocr";
import { BLANK, type Grid, HOLE, type Tile } from "../tiles/tile";
import { isRuler } from "./rulers";
import { isShaped, ROUND_LETTERS, tipTest } from "./tips";

/** The most rows or columns that are added on any one side. */
const MOST_MISSED = 4;
/** What a button may read as: a ring, or a stroke in Latin, Greek and Cyrillic. */
const BUTTON_LIKE = new Set([...ROUND_LETTERS, "I", "Ι", "І", BLANK]);

/** What a cell holds that could be the grid's. */
type Contents = "letter" | "ink" | "nothing";

/**
 * The frame with each line of cells added that lies just outside it and holds lone letters:
 * the first look misses letters under glare or a swipe's trail, and trims the tips off a shape.
 */
export function widen(frame: Found, ocr: Ocr, letters: Mark[]): Frame {
  const toPicture = mappingOf(frame);
  const contentsOf = contentsTest(frame, ocr, letters);
  let [left, top, right, bottom] = [0, 0, frame.columns, frame.rows];
  const isTip = isShaped(frame) ? tipTest(frame, ocr, letters) : undefined;
  const isWritten = (places: Point[]) => isTip?.(places) || isLettered(places.map(contentsOf));
  const row = (y: number) => range(right - left).map((i) => toPicture(left + i + 0.5, y));
  const column = (x: number) => range(bottom - top).map((i) => toPicture(x, top + i + 0.5));
  for (let round = 0; round < MOST_MISSED; round++) {
    if (isWritten(row(top - 0.5))) top--;
    if (isWritten(row(bottom + 0.5))) bottom++;
    if (isWritten(column(left - 0.5))) left--;
    if (isWritten(column(right + 0.5))) right++;
    if (round === 0 && (bottom - top) * (right - left) === frame.rows * frame.columns) return frame;
  }
  return frameBetween(toPicture, left, top, right, bottom);
}

/** A pen's line along a whole row leaves few of its letters legible, but ink in every cell. */
function isLettered(line: Contents[]): boolean {
  const isInked = line.length > 7 && !line.includes("nothing");
  return share(line, (contents) => contents === "letter") >= (isInked ? 0.35 : 0.7);
}

function contentsTest(frame: Found, ocr: Ocr, letters: Mark[]): (place: Point) => Contents {
  const near = indexPoints(letters);
  const size = median(frame.letters.map(sizeOf));
  const spreads = frame.letters.slice(0, 20).map((mark) => ocr.spread(mark));
  const polarities = [...new Set(frame.letters.map(({ light }) => light))];
  return ({ x, y }) => {
    if (x < 0 || y < 0 || x > ocr.grey.width || y > ocr.grey.height) return "nothing";
    const spot = { x, y, width: size, height: size, light: false, vague: true };
    const clear = near(spot, 1.1 * size).filter(
      (mark) => mark.letterness > 0.95 && !isStroke(mark),
    );
    // Clear letters off the cell's middle, or of another size, belong to some other text.
    const alien = clear.filter(
      (mark) => distance(mark, spot) > 0.3 * size || ratio(sizeOf(mark), size) > 1.3,
    );
    if (alien.length > 1 || alien.some((mark) => sizeOf(mark) > 0.75 * size)) return "nothing";
    const faintest = (clear.length > alien.length ? 0.1 : 0.5) * quantile(spreads, 0.75);
    if (ocr.spread(spot) < faintest) return "nothing";
    const marks = ocr.look(polarities.map((light) => ({ ...spot, light })));
    return marks.some((mark) => mark.letterness > 0.7 && ocr.name(mark) !== "I") ? "letter" : "ink";
  };
}

/** The grid without edge lines that turned out to be empty, a sentence, labels or round buttons. */
export function narrow(grid: Grid): Grid {
  const { rows, columns, tiles } = grid;
  const isStray = (line: Tile[]) => isNoPart(line, rows === columns);
  const byRow = tiles.map(isStray);
  const byColumn = range(columns).map((column) => isStray(tiles.map((row) => row[column])));
  const [top, bottom] = [byRow.indexOf(false), byRow.lastIndexOf(false) + 1];
  const [left, right] = [byColumn.indexOf(false), byColumn.lastIndexOf(false) + 1];
  if (bottom - top < 3 || right - left < 3) return grid;
  return {
    ...grid,
    ...frameBetween(mappingOf(grid), left, top, right, bottom),
    tiles: tiles.slice(top, bottom).map((row) => row.slice(left, right)),
  };
}

/**
 * Real tiles can all be O or I too, which is the likelier story when they make the grid square.
 */
function isNoPart(line: Tile[], isSquare: boolean): boolean {
  const written = line.filter(({ text }) => text !== HOLE);
  const isProse = written.length > 7 && share(written, ({ text }) => text === BLANK) > 0.4;
  if (isProse || (written.length > 7 && isRuler(written))) return true;
  if (!written.every(({ text }) => BUTTON_LIKE.has(text))) return false;
  return written.every(({ doubtful }) => doubtful) || (written.length > 2 && !isSquare);
}
