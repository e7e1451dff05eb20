"""Reading a puzzle: a board, and the bank of words that may come with it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ..board import HOLE, Board
from ..errors import PuzzleError, quoted
from ..letters import Language
from .cells import bare, split_cells
from .finder import Finder
from .margins import bank_around
from .rows import grid_of_rows, without_empty_edges
from .shapes import Grid, Layout
from .sheets import Sheet, read_sheet
from .snippets import read_code
from .text import plain, tidy
from .tiles import board_of

Source = str | Sequence[str] | Sequence[Sequence[str | None]]

_CLEAN = re.compile(r"[a-z]+(?:/[a-z]+)+|[A-Z]+(?:/[A-Z]+)+")


@dataclass(frozen=True, slots=True)
class GivenPuzzle:
    board: Board
    bank: list[str] | None  # The words given with the board, if any were.
    notes: list[str]  # What was skipped or assumed, in sentences.


def read_puzzle(source: Source, layout: Layout, language: Language) -> GivenPuzzle:
    """The puzzle in a text, in a sequence of rows, or in rows of tiles with None for a hole."""
    if isinstance(source, str):
        if board := _clean_board(source, layout, language):
            return GivenPuzzle(board, None, [])
        _check_length(len(source), layout)
        source = tidy(source)
        if code := read_code(source):
            puzzle = _read(code.board, layout, language)
            names = ", ".join(map(quoted, code.skipped[:5]))
            notes = [f"Skipped {names} beside the board."] if names else []
            return GivenPuzzle(puzzle.board, code.bank or None, puzzle.notes + notes)
    return _read(source, layout, language)


def read_grid(text: str) -> Grid:
    """Rows of cells as they are written, for a grid that holds something other than letters."""
    _check_length(len(text), Layout())
    text = plain(tidy(text))
    rows = code.board if (code := read_code(text)) else text
    if isinstance(rows, str):
        row_break = r"[\n/]" if re.search(r"[\n/]", rows.strip()) else r"[\n;|]"
        lines = [line for line in re.split(row_break, rows) if line.strip(" ")]
        rows = [line for line in lines if not re.search(r"^```|[|+] ?:?--", line)]
    return [split_cells(bare(row), padded=False) if isinstance(row, str) else row for row in rows]


def _clean_board(text: str, layout: Layout, language: Language) -> Board | None:
    """A short cut for the commonest input, where reading would take longer than solving."""
    if language.capitals or not _CLEAN.fullmatch(text):
        return None
    rows = text.upper().split("/")
    if len(set(map(len, rows))) > 1:
        return None
    layout.check_size(len(rows), len(rows[0]))
    return Board(tuple(map(tuple, rows)))


def _read(source: Source, layout: Layout, language: Language) -> GivenPuzzle:
    notes: list[str] = []
    if isinstance(source, str):
        sheet = read_sheet(source, layout, notes)
    else:
        sheet = Sheet(_grid_of_sequences(source, layout, notes))
    board = board_of(sheet.grid, layout, language, notes)
    return GivenPuzzle(board, bank_around(sheet, Finder(board, language), notes) or None, notes)


def _grid_of_sequences(source: object, layout: Layout, notes: list[str]) -> Grid:
    rows = [row if isinstance(row, str) else _items(row) for row in _items(source)]
    _check_length(sum(map(len, rows)), layout)
    if all(isinstance(row, str) for row in rows):
        return grid_of_rows([plain(tidy(str(row))).strip("\n") for row in rows], layout, notes)
    grid = without_empty_edges([list(map(_cell, row)) for row in rows])
    return [row[:1] for row in grid] if all(row[1:] == [""] for row in grid) else grid


def _items(sequence: object) -> list[object]:
    if isinstance(sequence, bytes | dict | set) or not isinstance(sequence, Iterable):
        kind = type(sequence).__name__
        raise PuzzleError(f"A board is text or a sequence of rows of tiles, not {kind}.")
    return list(sequence)


def _cell(tile: object) -> str:
    if tile is None:
        return HOLE
    if not isinstance(tile, str | int):
        raise PuzzleError(f"A tile is a string, or None for a hole, not {type(tile).__name__}.")
    text = str(tile)
    return text if text.isascii() and text.isalnum() else plain(tidy(text)).strip()


def _check_length(characters: int, layout: Layout) -> None:
    # Room for the wordiest spelling of each tile, and for a long bank.
    if characters > 1_000_000 + 20 * layout.max_side**2:
        side = layout.max_side
        raise PuzzleError(f"The puzzle is too large: a board has at most {side}×{side} tiles.")
