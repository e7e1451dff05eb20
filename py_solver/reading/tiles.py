"""The last step for every board: from a rectangle of strings to checked tiles."""

import unicodedata
from collections import Counter

from ..board import BLANK, HOLE, Board
from ..errors import PuzzleError, quoted
from ..letters import Language
from .cells import DICE_PAIRS, commonest, size
from .limits import MAX_TILE_LETTERS
from .rows import uneven
from .shapes import Grid, Layout
from .text import is_mark

# Boggle's blocked face, and what people draw for a gap.
_OTHER_HOLES = frozenset("#-_*·•■□▪▫█⬛⬜")

_CONFUSABLE = {
    "LATIN": "Latin letter",
    "GREEK": "Greek letter",
    "CYRILLIC": "Cyrillic letter",
    "DIGIT": "digit",
}


def board_of(grid: Grid, layout: Layout, language: Language, notes: list[str]) -> Board:
    if grid:
        width = commonest(list(map(len, grid)))
        layout.check_size(len(grid), width)
        if any(len(row) != width for row in grid):
            raise uneven(grid, width)
    # A large board has few distinct cells, so each is judged once.
    cells = dict.fromkeys(cell for row in grid for cell in row)
    tiles = {cell: _tile(cell, grid, language) for cell in cells}
    if not any(tiles.values()):
        raise PuzzleError("The board is empty: it has no letters.")
    notes += [f"Read {quoted(cell)} as a hole." for cell in cells if cell in _OTHER_HOLES]
    unusual = [cell for cell in cells if size(cell) > 1 and cell.upper() not in DICE_PAIRS]
    for cell in unusual[:3]:
        note = f"Read {quoted(cell)} as one tile."
        notes += [] if note in notes else [note]
    notes += _odd_ones_out([cell for cell in cells if cell.isalnum()], grid)
    if len(grid[0]) == 1 and len(grid) > 8 and layout.shape_for(len(grid)):
        notes.append("Read the letters as one column. To fill a board, put them on one line.")
    return Board(tuple(tuple(map(tiles.__getitem__, row)) for row in grid))


def _tile(cell: str, grid: Grid, language: Language) -> str | None:
    if cell in ("", HOLE) or cell in _OTHER_HOLES:
        return None
    if cell == BLANK:
        return BLANK
    if not (all(char.isalnum() or is_mark(char) for char in cell) and language.fold(cell)):
        raise PuzzleError(
            f"{_place(cell, grid)} has {quoted(cell)}, which is not a letter. "
            "Write . for a hole and ? for a blank."
        )
    if size(cell) > MAX_TILE_LETTERS:
        raise PuzzleError(
            f"{_place(cell, grid)} has {quoted(cell)}, "
            f"but a tile holds at most {MAX_TILE_LETTERS} letters."
        )
    return unicodedata.normalize("NFC", language.upper(cell))


def _odd_ones_out(cells: list[str], grid: Grid) -> list[str]:
    """A note on a 0 among letters, or a Cyrillic А among Latin ones: both look right and fail."""
    scripts = {cell: unicodedata.name(cell[0], "?").split()[0] for cell in cells}
    confusable = Counter(script for script in scripts.values() if script in _CONFUSABLE)
    if len(confusable) < 2:
        return []
    rarest = confusable.most_common()[-1][0]
    cell = next(cell for cell in cells if scripts[cell] == rarest)
    kind = _CONFUSABLE[rarest]
    return [f"{_place(cell, grid)} has the {kind} {quoted(cell)}, unlike most of the board."]


def _place(cell: str, grid: Grid) -> str:
    number, row = next((number, row) for number, row in enumerate(grid, 1) if cell in row)
    return f"Row {number}, column {row.index(cell) + 1}"
