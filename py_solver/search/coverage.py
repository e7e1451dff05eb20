"""Every cell that a word can start on or use, over all of its paths."""

from collections import defaultdict

from ..board import Cell, Path
from ..trie import Trie
from ..work import Work
from .cell_sets import BitGrid, members
from .grid import Grid
from .hard.backtracking import first_trail
from .hard.plans import plans, tilings
from .many_words import ManyWords


class Coverage:
    """For each word, a path for each cell. Fill it with `add`, or with `search`."""

    def __init__(self) -> None:
        self.starts: dict[str, dict[Cell, Path]] = defaultdict(dict)
        self.uses: dict[str, dict[Cell, Path]] = defaultdict(dict)

    def add(self, word: str, path: Path) -> None:
        self.starts[word].setdefault(path[0], path)
        uses = self.uses[word]
        for cell in path:
            uses.setdefault(cell, path)

    def search(self, grid: Grid, words: Trie) -> Work[None]:
        walk = ManyWords(grid, words.root, self.add)
        yield from walk.run()
        if in_doubt := sorted(walk.hard_words & walk.found.keys()):
            bits = grid.bits
            for word in in_doubt:
                yield from self._pin(bits, word)

    def _pin(self, grid: BitGrid, word: str) -> Work[None]:
        """For too many paths to list: pin each cell in doubt to a position, and find just one."""
        for pieces in tilings(grid, word):
            yield None
            for candidates, _ in plans(grid, pieces):
                for position, cells in enumerate(candidates):
                    known = self.uses[word] if position else self.starts[word]
                    for index in members(cells):
                        if grid.cells[index] in known:
                            continue
                        pinned = [*candidates[:position], 1 << index, *candidates[position + 1 :]]
                        if trail := (yield from first_trail(grid, iter([pinned]))):
                            self.add(word, grid.path(trail))
                        yield None
