"""Guessing at a puzzle that is not in the standard text.

Code has its board and its words picked out by `code`. Any other text is a sheet: `lines` sorts its
lines by their looks, `spans` proposes those of the board, `sheets` and `sizes` settle on them, and
`surroundings` looks for a bank in the rest. Either way, `cells` and `rows` cut the rows into tiles.
"""

import re
from collections.abc import Iterable

from ...board import Board
from ...errors import PuzzleError
from ...letters import LITERAL
from ...notation import HOLE
from ..layout import Cells, GivenPuzzle, Layout
from ..text import plain, tidy
from .cells import split_cells, trimmed, with_tiles_whole
from .code import read_code
from .context import Context
from .rows import cut_rows
from .sheets import read_sheet

__all__ = ["Context", "guess_cells", "guess_puzzle", "is_test_case"]


def guess_puzzle(source: object, context: Context) -> GivenPuzzle:
    """A board, and the bank that comes with it."""
    if not isinstance(source, str):
        return GivenPuzzle(_board_of_sequences(source, context), None, context.notes)
    text = tidy(source)
    if not (code := read_code(text)):
        sheet = with_tiles_whole(text) if context.layout.special_tiles else text
        board, bank = read_sheet(sheet, context)
        return GivenPuzzle(board, bank.words or None, context.notes, bank.clues)
    literal = None
    if isinstance(code.board, str):
        board = read_sheet(code.board, context)[0]
    else:
        board = _board_of_sequences(code.board, context)
        if code.minds_case:
            literal = _board_of_sequences(code.board, context._replace(language=LITERAL, notes=[]))
    return GivenPuzzle(board, code.bank or None, context.notes + code.notes, literal=literal)


def is_test_case(text: str) -> bool:
    """Whether it is a board and its words as LeetCode writes them."""
    code = read_code(tidy(text))
    return bool(code and code.is_test_case)


def guess_cells(text: str) -> Cells:
    Layout().check_length(len(text))
    text = plain(tidy(text))
    rows = code.board if (code := read_code(text)) else text
    if isinstance(rows, str):
        row_break = r"[\n/]" if re.search(r"[\n/]", rows.strip()) else r"[\n;|]"
        lines = [line for line in re.split(row_break, rows) if line.strip(" ")]
        rows = [line for line in lines if not re.search(r"^```|[|+] ?:?--", line)]
    return [split_cells(row, padded=False) if isinstance(row, str) else row for row in rows]


def _board_of_sequences(source: object, context: Context) -> Board:
    rows = [row if isinstance(row, str) else _items(row) for row in _items(source)]
    context.layout.check_length(sum(map(len, rows)))
    if all(isinstance(row, str) for row in rows):
        texts = [plain(tidy(str(row))).strip("\n") for row in rows]
        if context.layout.special_tiles:
            texts = with_tiles_whole("\n".join(texts)).split("\n")
        return context.board_of(cut_rows(texts, context))
    return context.board_of(trimmed([list(map(_cell, row)) for row in rows]))


def _items(sequence: object) -> list[object]:
    if isinstance(sequence, bytes | dict | set) or not isinstance(sequence, Iterable):
        kind = type(sequence).__name__
        raise PuzzleError(f"A board is text or a sequence of rows of tiles, not {kind}.")
    return list(sequence)


def _cell(tile: object) -> str:
    if not isinstance(tile, str | int | None):
        raise PuzzleError(f"A tile is a string, or None for a hole, not {type(tile).__name__}.")
    text = HOLE if tile is None else str(tile)
    return text if text.isascii() and text.isalnum() else plain(tidy(text)).strip()
