/** The puzzle in a page's text, told from its answer key. */

import { cornersOf } from "../../maths/geometry";
import { best, sum } from "../../maths/numbers";
import type { Findings } from "../read";
import { BLANK, HOLE } from "../tiles/tile";
import { findBank, findWindingBank, folded, stretches } from "./bank";
import type { Glyph } from "./glyphs";
import { covers, findGrids, isFull, isReadable, lettersIn, type TextGrid } from "./grids";
import { tidied } from "./text";

const KEY =
  "answers?|(answer|solution) ?(key|sheet)|key|solutions?|solved|soluci[oó]n(es)?|respuestas|corrigé|" +
  "réponses|l[oö]sung(en|sblatt)?|oplossing|solu[cç][aã]o|gabarito|respostas|rozwiązanie|facit|ответы";
// At the start or the end of a heading: "Solutions and mixtures" is a theme.
const KEY_HEADING = new RegExp(
  `^\\P{L}*(${KEY})\\s*([-–—:#(\\d]|for |to )|(^|\\P{L})(${KEY})\\P{L}*$`,
  "iu",
);
const INSTRUCTION = /\b(page|back|see|find|check|visit|www|http)|___|\.\.\./i;

/** `prose` is the `stretches` of text outside any grid. */
export function readSheet(drawn: Glyph[]): { grid?: Findings; isKey: boolean; prose: Glyph[] } {
  const glyphs = tidied(drawn);
  const grids = findGrids(glyphs);
  const prose = stretches(glyphs.filter((glyph) => !grids.some((grid) => covers(grid, glyph))));
  const headings = prose.filter(isKeyHeading);
  const sheets = grids.map((grid) => {
    const bank = findBank(prose, grid.cells);
    const isHeaded = headings.some((h) => !bank.includes(h.text) && headedBy(h, grids) === grid);
    return { grid, bank, isKey: isHeaded || holdsOnly(bank, grid) };
  });
  const puzzles = sheets.filter(({ isKey }) => !isKey);
  // A key on the same page is the smaller grid, the emptier or the later.
  const sheet = best(puzzles.length ? puzzles : sheets, ({ grid }) => prominence(grid));
  if (!sheet) return { prose, isKey: headings.length > 0 };
  const { grid, bank, isKey } = sheet;
  const listed = bank.length || isKey ? bank : findWindingBank(prose, grid.cells);
  return { prose, isKey, grid: asRead(grid, listed) };
}

const isKeyHeading = ({ text }: Glyph): boolean =>
  KEY_HEADING.test(text) && !INSTRUCTION.test(text);

/** The nearest grid below a heading. */
function headedBy({ left, right, y }: Glyph, grids: TextGrid[]) {
  const below = grids.filter(({ top }) => top > y - 1);
  return best(below, (grid) => y - grid.top - Math.max(grid.left - right, left - grid.right, 0));
}

/** Some keys show the answers' letters and no others. */
function holdsOnly(bank: string[], grid: TextGrid) {
  return !isFull(grid.cells) && sum(bank.map((word) => folded(word).length)) >= lettersIn(grid);
}

function prominence(grid: TextGrid) {
  const side = (grid.bottom - grid.top) / grid.cells.length;
  return side * lettersIn(grid) * (1 - (grid.top + grid.left) / 1e5);
}

/** In the form that the picture reader gives. */
function asRead({ cells, left, right, top, bottom }: TextGrid, bank: string[]): Findings {
  const tiles = cells.map((row) =>
    row.map(({ text, x, y }) => {
      const doubtful = Boolean(text) && !isReadable(text);
      return {
        text: doubtful ? BLANK : text || HOLE,
        doubtful,
        guesses: new Map(),
        certainty: 1,
        x,
        y,
      };
    }),
  );
  const corners = cornersOf(right - left, bottom - top).map(({ x, y }) => ({
    x: left + x,
    y: top + y,
  }));
  const [rows, columns] = [cells.length, cells[0].length];
  return { rows, columns, corners, tiles, bank, bonuses: "", values: {}, isTyped: true };
}
