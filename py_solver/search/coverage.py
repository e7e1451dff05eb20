"""Which cells each word can start on or use, over all of its paths."""

from collections import defaultdict
from collections.abc import Iterator

from ..board import Cell, Path
from ..trie import Trie
from .grid import Grid, members
from .many_words import ManyWords
from .one_word import first_trail
from .plans import plans, spellings
from .routes import unpacked


class Coverage:
    """Fill it with `add` where the paths are known, or with `search`."""

    def __init__(self) -> None:
        self.starts: dict[str, set[Cell]] = defaultdict(set)
        self.uses: dict[str, set[Cell]] = defaultdict(set)

    def add(self, word: str, path: Path) -> None:
        self.starts[word].add(path[0])
        self.uses[word].update(path)

    def search(self, grid: Grid, words: list[str]) -> Iterator[float]:
        walk = ManyWords(grid, Trie(sorted(words)), lambda w, route: self.add(w, unpacked(route)))
        yield from walk.run()
        for word, route in walk.found.items():
            self.add(word, unpacked(route))
            if word[0] in walk.stalled:
                yield from (1.0 for _ in self._pin(grid, word))

    def _pin(self, grid: Grid, word: str) -> Iterator[None]:
        """For too many paths to list: pin each cell in doubt to a position, and find just one."""
        for pieces in spellings(grid, word):
            yield
            for candidates, _ in plans(grid, pieces):
                for position, cells in enumerate(candidates):
                    known = self.uses[word] if position else self.starts[word]
                    for index in members(cells):
                        if grid.cells[index] in known:
                            continue
                        pinned = [*candidates[:position], 1 << index, *candidates[position + 1 :]]
                        if trail := (yield from first_trail(grid, iter([pinned]))):
                            self.add(word, grid.path(trail))
                        yield
