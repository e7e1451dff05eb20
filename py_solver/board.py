"""Rows of faces, and the ways to move across them. docs/reference/architecture.md has the terms."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache
from operator import itemgetter

Cell = tuple[int, int]  # Row and column, from 0.
Path = tuple[Cell, ...]
Move = tuple[int, int]
Moves = tuple[Move, ...]
Size = tuple[int, int]  # Rows and columns.
Rows = tuple[tuple[str | None, ...], ...]

DIRECTIONS: dict[str, Move] = {
    "E": (0, 1),
    "S": (1, 0),
    "W": (0, -1),
    "N": (-1, 0),
    "SE": (1, 1),
    "SW": (1, -1),
    "NW": (-1, -1),
    "NE": (-1, 1),
}
EIGHT_WAYS: Moves = tuple(DIRECTIONS.values())
FOUR_WAYS: Moves = EIGHT_WAYS[:4]


@dataclass(frozen=True, slots=True)
class Board:
    """Rows of equal length, with None for a hole."""

    rows: Rows

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0]) if self.rows else 0

    def __getitem__(self, cell: Cell) -> str | None:
        return self.rows[cell[0]][cell[1]]

    def faces(self) -> Iterator[tuple[Cell, str]]:
        """Each cell that is no hole, and what it shows, in reading order."""
        for row, faces in enumerate(self.rows):
            for column, face in enumerate(faces):
                if face:
                    yield (row, column), face


@lru_cache(maxsize=32)
def along(length: int, step: int) -> dict[int, int]:
    """Where a step leads from each row, or each column, of a side this long.

    This is the one rule for what lies next to what: a step over the edge leads nowhere.
    """
    return {at: at + step for at in range(length) if 0 <= at + step < length}


def extent(cells: Collection[Cell]) -> Size:
    """How many rows and columns it takes to hold `cells`."""
    height, width = (max(map(itemgetter(axis), cells), default=-1) + 1 for axis in (0, 1))
    return height, width


def move_between(cell: Cell, other: Cell, size: Size) -> Move | None:
    """The step that leads from `cell` to `other`, if they touch."""
    for move in EIGHT_WAYS:
        rows, columns = map(along, size, move)
        if (rows.get(cell[0]), columns.get(cell[1])) == other:
            return move
    return None


def steps(cells: Collection[Cell], move: Move) -> dict[Cell, Cell]:
    """Where `move` leads from each of `cells`, if it leads to another of them."""
    rows, columns = map(along, extent(cells), move)
    reached = {(r, c): (rows[r], columns[c]) for r, c in cells if r in rows and c in columns}
    present = set(cells)
    return {cell: to for cell, to in reached.items() if to in present}


@lru_cache(maxsize=4)  # One board after another usually has the same shape.
def neighbours(cells: tuple[Cell, ...], moves: Moves) -> dict[Cell, list[Cell]]:
    """For each of `cells`, those of them that are one move away, in the order of `moves`."""
    near: dict[Cell, list[Cell]] = {cell: [] for cell in cells}
    for move in moves:
        for cell, to in steps(cells, move).items():
            near[cell].append(to)
    return near
