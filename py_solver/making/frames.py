"""The cells that a puzzle is to fill: a rectangle, a shape, or any board with holes."""

import re
from itertools import pairwise
from typing import NamedTuple

from ..board import Board, Cell, Moves, Path, Rows, Size
from ..search.cell_sets import BitGrid
from ..tile import ANY_LETTER, Tile

Outline = list[tuple[float, float]]

_HOLES = ".·_-0□⬜○"

# The right half of each shape, from top to bottom: x runs from 0 to 1, and y from -1 to 1.
SHAPES: dict[str, Outline] = {
    "circle": [(2 * t / (1 + t * t), side * (1 - t * t) / (1 + t * t))
               for side, steps in ((-1, range(8)), (1, range(8, -1, -1)))
               for t in [step / 8 for step in steps]],
    "diamond": [(0, -1), (1, 0), (0, 1)],
    "heart": [(0, -0.6), (0.2, -0.92), (0.5, -1), (0.82, -0.9), (1, -0.55), (1, -0.3),
              (0.85, 0.12), (0.1, 1), (0, 1)],
    "star": [(0, -1), (0.34, -0.38), (1, -0.3), (0.54, 0.26), (0.68, 1), (0, 0.62)],
    "triangle": [(0, -1), (1, 1), (0, 1)],
}  # fmt: skip


class Frame(NamedTuple):
    height: int
    width: int
    cells: list[Cell]  # In reading order.

    def __str__(self) -> str:
        return f"{self.height}x{self.width}"

    def rows(self, tiles: dict[Cell, str]) -> Rows:
        columns = range(self.width)
        return tuple(tuple(tiles.get((row, c)) for c in columns) for row in range(self.height))

    def is_spanned_by(self, path: Path) -> bool:
        rows, columns = map(set, zip(*path, strict=True))
        return len(rows) == self.height or len(columns) == self.width

    def grid(self, moves: Moves) -> BitGrid:
        return BitGrid(dict.fromkeys(self.cells, Tile((ANY_LETTER,))), moves)


def frame_like(board: Board) -> Frame:
    return Frame(board.height, board.width, [cell for cell, _ in board.faces()])


def frame_drawn(text: str) -> Frame | None:
    """The shape that one character draws, with dots or spaces for holes; None for other text."""
    lines = re.split(r"[/\n]", re.sub("[\r\ufe0f]", "", text).strip("/\n"))
    used = set("".join(lines)) - set(" \t")
    hole = next((char for char in _HOLES if char in used and len(used) > 1), "")
    if len(marks := used - {hole}) != 1:
        return None
    if hole or not any(line[1::2].strip() for line in lines):
        # Spaces only set the cells apart.
        lines = ["".join(line.split()) if hole else line[::2] for line in lines]
    drawn = [(r, c) for r, line in enumerate(lines) for c, char in enumerate(line) if char in marks]
    left = 0 if hole else min(column for _, column in drawn)
    width = max(len(line.rstrip()) for line in lines) - left
    return Frame(len(lines), width, [(row, column - left) for row, column in drawn])


def frame_of(size: Size, shape: str | None) -> Frame:
    height, width = size
    cells = [(row, column) for row in range(height) for column in range(width)]
    if shape is None:
        return Frame(height, width, cells)
    outline = SHAPES[shape]

    def inside(row: int, column: int) -> bool:
        return _encloses(outline, abs(2 * column + 1 - width) / width, (2 * row + 1) / height - 1)

    # A thin point misses the middles of the cells that it reaches, and would leave empty edges.
    kept = {cell for cell in cells if inside(*cell)} or {(height // 2, width // 2)}
    rows, columns = zip(*kept, strict=True)
    top, bottom, left = min(rows), max(rows), min(columns)
    kept |= {(row, c) for r, c in kept if r == top for row in range(top)}
    kept |= {(row, c) for r, c in kept if r == bottom for row in range(bottom, height)}
    kept |= {(r, column) for r, c in kept if c == left for column in range(width)}
    return Frame(height, width, sorted(kept))


def _encloses(outline: Outline, x: float, y: float) -> bool:
    """A point is inside if the outline passes to its right an odd number of times."""
    crossings = [
        x0 + (x1 - x0) * (y - y0) / (y1 - y0)
        for (x0, y0), (x1, y1) in pairwise(outline)
        if (y0 <= y) != (y1 <= y)
    ]
    return sum([crossing >= x - 1e-9 for crossing in crossings]) % 2 == 1
