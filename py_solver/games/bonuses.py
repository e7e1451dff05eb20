"""Ruzzle's scoring: letters have values, and some cells multiply a letter or the whole word."""

import re
from collections.abc import Mapping, Sequence
from itertools import chain, repeat
from math import prod

from ..board import BLANK, Board, Cell, Path
from ..errors import PuzzleError, counted, expected, quoted
from ..letters import Language
from ..reading import read_grid

BonusGrid = str | Sequence[Sequence[str | None]]
Values = str | Mapping[str, int]

_BY_VALUE = {1: "aeilnorst", 2: "du", 3: "gm", 4: "bcfhpvwy", 5: "k", 8: "xz", 10: "jq"}
ENGLISH_VALUES = {letter: value for value, letters in _BY_VALUE.items() for letter in letters}
# What each multiplies by: the letter, the word.
MULTIPLIERS = {"DL": (2, 1), "TL": (3, 1), "DW": (1, 2), "TW": (1, 3)}
_OTHER_NAMES = {"2L": "DL", "3L": "TL", "2W": "DW", "3W": "TW"}


class Bonuses:
    def __init__(
        self, board: Board, language: Language, grid: BonusGrid | None, values: Values | None
    ) -> None:
        self.names = _read_bonuses(grid, board) if grid else {}
        self._values = ENGLISH_VALUES | _read_values(values or {}, language)
        self._letters = {cell: language.fold(tile) or BLANK for cell, tile in board.tiles()}
        self._values[BLANK] = 0
        self._multipliers = {cell: MULTIPLIERS[name] for cell, name in self.names.items()}

    def value(self, cell: Cell) -> int:
        """A tile's points before any bonus. A letter that has no value of its own is worth 1."""
        return sum([self._values.get(letter, 1) for letter in self._letters[cell]])

    def ceiling(self, word: str, path: Path) -> int:
        """What a whole path earns; for the start of one, the most that it could come to."""
        total, factor, spelled = 0, 1, 0
        for cell in path:
            for_letter, for_word = self._multipliers.get(cell, (1, 1))
            total += for_letter * self.value(cell)
            factor *= for_word
            spelled += len(self._letters[cell])
        if spelled == len(word):
            return total * factor
        rest = sorted([self._values.get(char, 1) for char in word[spelled:]], reverse=True)
        unused = [(c, pair) for c, pair in self._multipliers.items() if c not in path]
        for_letters = sorted([n for c, (n, _) in unused for _ in self._letters[c]], reverse=True)
        for_words = sorted([n for _, (_, n) in unused], reverse=True)
        total += sum([v * n for v, n in zip(rest, chain(for_letters, repeat(1)), strict=False)])
        return total * factor * prod(for_words[: len(rest)])


def _rows_of(grid: BonusGrid) -> Sequence[Sequence[str | None]]:
    if isinstance(grid, str):
        return read_grid(grid)
    if all(isinstance(row, str) for row in grid):
        return read_grid("\n".join(map(str, grid)))
    return grid


def _read_bonuses(grid: BonusGrid, board: Board) -> dict[Cell, str]:
    rows = _rows_of(expected(grid, Sequence, "The bonus grid"))
    if len(rows) != board.height:
        raise PuzzleError(
            f"The bonus grid has {counted(len(rows), 'row')}, but the board has {board.height}."
        )
    names = {}
    for row, tokens in enumerate(rows):
        if len(tokens) != board.width:
            raise PuzzleError(
                f"Row {row + 1} of the bonus grid has {counted(len(tokens), 'cell')}, "
                f"but the board's rows have {board.width}."
            )
        for column, token in enumerate(tokens):
            name = str(token or "").upper().strip("-–—._ ")
            name = _OTHER_NAMES.get(name, name)
            if name and name not in MULTIPLIERS:
                raise PuzzleError(
                    f"The bonus {quoted(str(token))} in row {row + 1}, column {column + 1} "
                    f"is not one of {', '.join(MULTIPLIERS)} or -."
                )
            if name and board[row, column]:
                names[row, column] = name
    return names


def _read_values(values: Values, language: Language) -> dict[str, int]:
    """From a mapping, or text such as `K=5, XZ=8`."""
    if isinstance(values, str):
        entries = re.findall(r"[^\s,;]+", "=".join(map(str.strip, re.split("[=:]", values))))
    else:
        pairs = expected(values, Mapping, "The letter values").items()
        entries = [f"{letters}={value}" for letters, value in pairs]
    read: dict[str, int] = {}
    for entry in entries:
        letters, _, number = entry.partition("=")
        if not (language.fold(letters) and re.fullmatch("[0-9]{1,4}", number)):
            raise PuzzleError(
                f"The letter value {quoted(entry)} should look like K=5, with a number up to 9999."
            )
        read |= dict.fromkeys(language.fold(letters), int(number))
    return read
