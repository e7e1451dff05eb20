"""The words that can start on one cell, or pass through it, by any of their paths."""

from ..board import Cell, Path
from ..search.coverage import Coverage
from ..work import Work, part
from .kinds import word_solver
from .puzzle import Puzzle


class Touching:
    def __init__(self, puzzle: Puzzle, cell: Cell, through: bool) -> None:
        self._solver, self._coverage, self._cell = word_solver(puzzle), Coverage(), cell
        self._paths = self._coverage.uses if through else self._coverage.starts

    def run(self) -> Work[None]:
        yield from part(self._solver.run(), 0, 0.5)
        keys = [key for key in self._solver.found() if len(key) >= self._solver.puzzle.shortest]
        yield from part(self._solver.explore(keys, self._coverage), 0.5, 1)

    def result(self) -> dict[str, Path]:
        """Such a path for each word's key."""
        return {key: paths[self._cell] for key, paths in self._paths.items() if self._cell in paths}
