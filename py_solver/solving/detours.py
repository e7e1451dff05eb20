"""A word often has several paths. For one tile, find a path of each word that touches it."""

from collections.abc import Iterator

from ..board import Cell, Path
from ..search.many_words import ManyWords
from ..search.routes import Route, unpacked
from .puzzle import Puzzle


class Detours:
    """Only paths other than a word's first, which the solution already has.

    Where a board has too many paths to walk, some are missed.
    """

    def __init__(self, puzzle: Puzzle, cell: Cell, through: bool) -> None:
        """The path starts on `cell`, or with `through` may have it anywhere."""
        self._search = ManyWords(puzzle.grid, puzzle.index.trie, self._consider)
        self._cell, self._reach = cell, None if through else 1
        self._paths: dict[str, Path] = {}

    def run(self) -> Iterator[float]:
        return self._search.run()

    def result(self) -> dict[str, Path]:
        return self._paths

    def _consider(self, key: str, route: Route) -> None:
        if key not in self._paths and self._cell in (path := unpacked(route))[: self._reach]:
            self._paths[key] = path
