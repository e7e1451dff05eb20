"""Searches that make the classic mistakes on purpose. Each gives a path for a word, or none."""

from collections.abc import Iterator
from itertools import product
from typing import Literal, NamedTuple

from ..board import Cell, Moves, Path
from .cases import Case


def _around(cell: Cell, moves: Moves) -> list[Cell]:
    """As a learner works them out: on the board or off it."""
    return [(cell[0] + down, cell[1] + right) for down, right in moves]


class Careless(NamedTuple):
    """Backtracking, with whichever of these faults are set."""

    moves: Moves
    reuses_cells: bool = False
    wraps: bool = False
    tries_one_start: bool = False

    def path(self, case: Case) -> Path:
        letters, (word,) = case.letters(), case.words
        height, width = len(case.rows), len(case.rows[0])

        def wrapped(cell: Cell) -> Cell:
            return (cell[0] % height, cell[1] % width) if self.wraps else cell

        starts: list[Path] = [(cell,) for cell in letters if letters[cell] == word[0]]
        paths = starts[:1] if self.tries_one_start else starts
        while paths:
            path = paths.pop()
            if len(path) == len(word):
                return tuple(map(wrapped, path))
            for cell in _around(path[-1], self.moves):
                is_free = self.reuses_cells or cell not in path
                if is_free and letters.get(wrapped(cell)) == word[len(path)]:
                    paths.append((*path, cell))
        return ()


class NeverUnmarks(NamedTuple):
    """It visits no cell twice, as a flood fill does. What it misses depends on its order."""

    moves: Moves
    breadth_first: bool
    marks_on_sight: bool  # As a cell joins the stack or queue, and not as it leaves.
    old_marks: Literal["block a start", "spare a start", "are cleared"]

    @classmethod
    def variants(cls, orders: list[Moves]) -> Iterator["NeverUnmarks"]:
        for choices in product(orders, (False, True), (False, True)):
            yield cls(*choices, "block a start")
            yield cls(*choices, "spare a start")
            yield cls(*choices, "are cleared")

    def path(self, case: Case) -> Path:
        letters, (word,) = case.letters(), case.words
        marked: set[Cell] = set()
        for start in [cell for cell in letters if letters[cell] == word[0]]:
            if self.old_marks == "are cleared":
                marked.clear()
            if start in marked and self.old_marks == "block a start":
                continue
            paths: list[Path] = [(start,)]
            while paths:
                path = paths.pop(0 if self.breadth_first else -1)
                if path[1:] and path[-1] in marked and not self.marks_on_sight:
                    continue
                if len(path) == len(word):
                    return path
                marked.add(path[-1])
                for cell in _around(path[-1], self.moves):
                    if cell not in marked and letters.get(cell) == word[len(path)]:
                        paths.append((*path, cell))
                        marked.update([cell] if self.marks_on_sight else [])
        return ()
