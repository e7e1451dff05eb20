"""What a reader of boards is told about the game, and what it answers."""

from collections.abc import Callable, Mapping, Sequence
from math import isqrt
from typing import NamedTuple

from ..board import Board
from ..errors import PuzzleError, with_option
from ..messages import say

BoardSource = str | Sequence[str] | Sequence[Sequence[str | None]]
Cells = list[list[str]]  # Rows of cells as they were typed, not yet known to be tiles.
OnBoard = Callable[[list[str]], list[str]]  # Gives those entries that are on one board.
Finder = Callable[[Board], OnBoard]


class GivenPuzzle(NamedTuple):
    board: Board
    bank: list[str] | None  # The words given with the board, if any were.
    notes: list[str]
    clues: Mapping[str, str] = {}  # For the words of the bank.
    literal: Board | None = None  # A case of problem 79 in which letter case tells, as written.


class Layout(NamedTuple):
    """What a game allows. Tiles with no row breaks may always fill a square."""

    shapes: tuple[str, ...] = ()  # Each like ".X./XXX/.X.".
    one_row: bool = False  # Whether any other number of tiles makes one row.
    max_side: int = 100
    special_tiles: bool = False  # Whether A|E, RE- and -ED are tiles.

    def shape_for(self, count: int) -> list[str] | None:
        """The rows of the shape that `count` tiles fill, whether or not its holes are written."""
        shapes = [*self.shapes, *(shape.replace(".", "X") for shape in self.shapes)]
        side = isqrt(count)
        square = ["X" * side] * side if side * side == count else None
        return next((shape.split("/") for shape in shapes if shape.count("X") == count), square)

    def shape_with_rows(self, widths: list[int]) -> list[str] | None:
        """The shape whose rows hold these numbers of tiles."""
        shapes = (shape.split("/") for shape in self.shapes)
        return next((rows for rows in shapes if [row.count("X") for row in rows] == widths), None)

    def check_size(self, height: int, width: int) -> None:
        if max(height, width) > self.max_side:
            fault = say(
                "The board is too large: it is {height}×{width}, and the limit is {side}×{side}.",
                height=height,
                width=width,
                side=self.max_side,
            )
            raise PuzzleError(with_option("each", fault) if width <= self.max_side else fault)

    def check_length(self, characters: int) -> None:
        # Room for the wordiest spelling of each tile, and for a long bank.
        if characters > 1_000_000 + 20 * self.max_side**2:
            side = self.max_side
            fault = say(
                "The puzzle is too large: a board has at most {side}×{side} tiles.", side=side
            )
            raise PuzzleError(with_option("each", fault))
