/** Second thoughts on where a grid ends. */

import { cornersOf, distance, fitPerspective, indexPoints, sizeOf } from "./geometry.js";
import { isStroke } from "./lattice.js";
import { median, quantile, range, ratio, share } from "./numbers.js";
import { BLANK, HOLE } from "./tiles.js";

/**
 * @typedef {import("./frames.js").Found} Found
 * @typedef {import("./geometry.js").Point} Point
 * @typedef {import("./glyphs.js").Mark} Mark
 */

/**
 * The frame with each line of cells added that lies just outside it and holds lone letters:
 * the first look misses letters under glare or a swipe's trail.
 * @type {(frame: Found, eye: import("./glyphs.js").Eye, letters: Mark[]) => Found}
 */
export function widen(frame, eye, letters) {
  const toPicture = fitPerspective(cornersOf(frame.columns, frame.rows), frame.corners);
  const holdsLetter = prober(frame, eye, letters);
  let [left, top, right, bottom] = [0, 0, frame.columns, frame.rows];
  const isWritten = (/** @type {Point[]} */ places) => share(places, holdsLetter) >= 0.7;
  const row = (/** @type {number} */ y) =>
    range(right - left).map((i) => toPicture(left + i + 0.5, y));
  const column = (/** @type {number} */ x) =>
    range(bottom - top).map((i) => toPicture(x, top + i + 0.5));
  while (isWritten(row(top - 0.5))) top--;
  while (isWritten(row(bottom + 0.5))) bottom++;
  while (isWritten(column(left - 0.5))) left--;
  while (isWritten(column(right + 0.5))) right++;
  const [rows, columns] = [bottom - top, right - left];
  const corners = cornersOf(columns, rows).map(({ x, y }) => toPicture(left + x, top + y));
  return { ...frame, corners, rows, columns };
}

/** @type {(frame: Found, eye: import("./glyphs.js").Eye, letters: Mark[]) => (place: Point) => boolean} */
function prober(frame, eye, letters) {
  const near = indexPoints(letters);
  const size = median(frame.letters.map(sizeOf));
  const spread = quantile(
    frame.letters.slice(0, 20).map((mark) => eye.spread(mark)),
    0.75,
  );
  const polarities = [...new Set(frame.letters.map(({ light }) => light))];
  return (place) => {
    const { x, y } = place;
    if (x < 0 || y < 0 || x > eye.grey.width || y > eye.grey.height) return false;
    // Clear letters off the cell's middle, or of another size, belong to some other text.
    const clear = near(place, 1.1 * size).filter(
      (mark) => mark.letterness > 0.95 && !isStroke(mark),
    );
    const own = clear.filter(
      (mark) => distance(mark, place) < 0.3 * size && ratio(sizeOf(mark), size) < 1.3,
    );
    if (
      clear.length > own.length + 1 ||
      clear.some((mark) => !own.includes(mark) && sizeOf(mark) > 0.75 * size)
    )
      return false;
    const spots = polarities.map((light) => ({
      x,
      y,
      width: size,
      height: size,
      light,
      vague: true,
    }));
    if (eye.spread(spots[0]) < (own.length ? 0.1 : 0.5) * spread) return false;
    return eye.look(spots).some((mark) => mark.letterness > 0.7 && eye.name(mark) !== "I");
  };
}

/**
 * The grid without edge rows and columns that turned out empty, or to be a row of round buttons.
 * @type {(grid: import("./read.js").Grid) => import("./read.js").Grid}
 */
export function narrow({ corners, rows, columns, tiles }) {
  const byRow = tiles.map(isStray);
  const byColumn = range(columns).map((column) => isStray(tiles.map((row) => row[column])));
  const [top, bottom] = [byRow.indexOf(false), byRow.lastIndexOf(false) + 1];
  const [left, right] = [byColumn.indexOf(false), byColumn.lastIndexOf(false) + 1];
  if (bottom - top < 3 || right - left < 3) return { corners, rows, columns, tiles };
  const toPicture = fitPerspective(cornersOf(columns, rows), corners);
  return {
    corners: cornersOf(right - left, bottom - top).map(({ x, y }) => toPicture(left + x, top + y)),
    rows: bottom - top,
    columns: right - left,
    tiles: tiles.slice(top, bottom).map((row) => row.slice(left, right)),
  };
}

/** @param {import("./tiles.js").Tile[]} line */
function isStray(line) {
  const written = line.filter(({ text }) => text !== HOLE);
  const areButtons = written.every(({ text }) => ["O", "I", BLANK].includes(text));
  return areButtons && (written.length > 2 || written.every(({ doubtful }) => doubtful));
}
