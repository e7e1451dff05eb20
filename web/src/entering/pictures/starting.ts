/** Making the puzzle on the page from what was read. */

import type { Cell } from "../../../generated/bridge";
import { distance } from "../../../maths/geometry";
import { HOLE } from "../../../picture/tiles/tile";
import type { Findings } from "../../pictures/read";
import type { Parts } from "../../state/fragment";
import { type Game, gameNamed } from "../../state/games";
import { sameCell } from "../../state/matches";
import {
  correctPuzzle,
  game,
  gameAmong,
  language,
  link,
  notePuzzle,
  reopenPuzzle,
  startPuzzle,
} from "../../state/puzzle";
import { ask } from "../../state/python";
import { savedPuzzles } from "../../state/saved";
import { setTiles, standardText, tiles } from "../../state/tiles";
import { type Picture, savePicture } from "../../storage/pictures";
import { newId } from "../../storage/records";

/** `file` names the PDF, if it is a page of one. */
export async function startFrom(
  picture: Picture,
  file: string,
  signal: AbortSignal,
): Promise<void> {
  const { grid } = picture;
  const page = picture.page && { ...picture.page, file };
  const earlier =
    page &&
    savedPuzzles().find((old) => old.page?.file === file && old.page.number === page.number);
  if (earlier?.picture) {
    keep(picture, earlier.picture);
    return reopenPuzzle(earlier);
  }
  const board = standardText(tilesOf(grid));
  const { isLoose, isTiled, isTyped, bonuses, values, lengths } = grid;
  const hints = { isLoose, isTiled, isTyped, bonuses, values, lengths };
  const options = { language: language.peek() };
  const request = { game: game.peek().name, board, words: grid.bank.join("\n"), options };
  const [read] = await ask("read", { ...request, findGames: true, picture: hints }, { signal });
  if (signal.aborted) return;
  const games = read?.games ?? [];
  const name = gameAmong(games);
  const facts = { picture: keep(picture), page, games, ...doubtsIn(grid) };
  startPuzzle(
    { game: name, board, ...partsOf(grid, gameNamed(name)) },
    { ...facts, unread: "fitted" },
  );
}

/** The same picture, read again. What the user corrected stays so, wherever it lies in the new grid. */
export function correctFrom(picture: Picture, old: Findings): void {
  const [asRead, now, { grid }] = [tilesOf(old), tiles.peek() ?? [], picture];
  const rows = tilesOf(grid);
  const reach = distance(grid.corners[0], grid.corners[1]) / grid.columns / 2;
  let { doubts } = doubtsIn(grid);
  for (const [row, column] of cellsOf(old)) {
    const tile = now[row]?.[column] ?? asRead[row][column];
    if (tile.toUpperCase() === asRead[row][column].toUpperCase()) continue;
    const cell = cellsOf(grid).find(
      ([y, x]) => distance(grid.tiles[y][x], old.tiles[row][column]) < reach,
    );
    if (!cell) continue;
    rows[cell[0]][cell[1]] = tile;
    doubts = doubts.filter((other) => !sameCell(other, cell));
  }
  const [before, after] = [old, grid].map((findings) => partsOf(findings, game.peek()));
  const untouched = Object.entries(after).filter(
    ([name, text]) => text && link.peek()[name] === before[name],
  );
  correctPuzzle(Object.fromEntries(untouched));
  setTiles(rows, { doubts });
  notePuzzle({ picture: keep(picture) });
}

function keep(picture: Picture, id = newId()): string {
  savePicture(
    id,
    picture,
    savedPuzzles().flatMap((saved) => saved.picture ?? []),
  );
  return id;
}

/** What goes into the link apart from the board, with only the values that are not the game's own. */
function partsOf({ bank, bonuses, values, wordCount, lengths }: Findings, game: Game): Parts {
  const changed = Object.entries(values)
    // Only where tiles are special does AT=6 name one tile, rather than both letters.
    .filter(([tile]) => tile.length === 1 || game.specialTiles)
    .filter(([tile, value]) => game.values[tile.toLowerCase()] !== value)
    .map(([tile, value]) => `${tile.toUpperCase()}=${value}`);
  return {
    words: bank.join("\n"),
    bonuses,
    values: changed.join(", "),
    count: `${wordCount ?? ""}`,
    lengths: lengths?.join(",") ?? "",
  };
}

const tilesOf = (grid: Findings) =>
  grid.tiles.map((row) => row.map(({ text }) => (text === HOLE ? "" : text)));

const cellsOf = (grid: Findings) =>
  grid.tiles.flatMap((line, row) => line.map((_, column): Cell => [row, column]));

const doubtsIn = (grid: Findings) => ({
  doubts: cellsOf(grid).filter(([row, column]) => grid.tiles[row][column].doubtful),
  doubtfulWords: grid.doubtfulEntries,
});
