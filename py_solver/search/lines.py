"""Words in straight lines: walk the trie from every cell, in every direction."""

from collections.abc import Iterator

from ..board import Path
from ..trie import Node, Trie
from .grid import CellSet, Grid, cell_set, members, shifted

_STEPS_PER_PAUSE = 5_000
_CELLS_KEPT = 5_000_000  # A grid of one letter has more placements than memory has room for.


class Lines:
    """Drive `run`; `placements` fills as it goes."""

    def __init__(self, grid: Grid, trie: Trie, shortest: int = 1) -> None:
        self.grid, self.trie, self.shortest = grid, trie, shortest
        self.placements: dict[str, list[Path]] = {}
        self.used: set[int] = set()  # The index of each cell in any placement.
        self.overflowed = False  # Whether `placements` leaves out some of a word's later ones.
        self._room = _CELLS_KEPT

    def run(self) -> Iterator[float]:
        """Search, yielding the share of the work that is done."""
        tiles = {index: readings[0] for index, readings in self.grid.readings.items()}
        for done, offset in enumerate(self.grid.offsets):
            for share in self._sweep(tiles, offset):
                yield (done + share) / len(self.grid.offsets)

    def _sweep(self, tiles: dict[int, str], offset: int) -> Iterator[float]:
        steps = 0
        forks: list[tuple[Node, int]] = []  # Only a blank leaves more than one way to go on.
        for number, start in enumerate(tiles):
            node: Node | None = self.trie.root
            index = start
            while node:
                steps += 1
                if steps % _STEPS_PER_PAUSE == 0:
                    yield number / len(tiles)
                if node.word and node.depth >= self.shortest:
                    self._place(node.word, range(start, index, offset))
                tile = tiles.get(index)
                index += offset
                if tile == "":
                    forks += [(child, index) for child in node.expand().values()]
                node = node.descend(tile) if tile else None
                if not node and forks:
                    node, index = forks.pop()

    def _place(self, word: str, line: range) -> None:
        offsets = self.grid.offsets
        if len(line) == 1 and line.step != offsets[0]:
            return
        if -line.step in offsets[: offsets.index(line.step)] and mirrored(word, len(line)):
            return  # It was met from its other end.
        self.used.update(line)
        self._room -= len(line)
        if self._room < 0 and word in self.placements:
            self.overflowed = True
        else:
            self.placements.setdefault(word, []).append(self.grid.path(line))


def mirrored(word: str, tiles: int) -> bool:
    """Whether a line of so many tiles that spells `word` is sure to spell it backwards too."""
    return tiles == len(word) and word == word[::-1]


def near_misses(grid: Grid, words: list[str]) -> Iterator[tuple[str, Path | None]]:
    """For each word that is not on the grid, a line that spells it but for one letter, if any."""
    tiles = cell_set(list(grid.readings))
    for word in words:
        lines = (_near_miss(grid, tiles, word, offset) for offset in grid.offsets)
        yield word, next(filter(None, lines), None) if len(word) > 1 else None


def _near_miss(grid: Grid, tiles: CellSet, word: str, offset: int) -> Path | None:
    """Follows all lines at once, as the sets of cells reached with no fault and with one."""
    right, nearly = grid.holding(word[0]), tiles
    for letter in word[1:]:
        holding = grid.holding(letter)
        right, nearly = shifted(right, offset), shifted(nearly, offset)
        right, nearly = right & holding, right & tiles | nearly & holding
        if not nearly:
            return None
    end = next(members(nearly))
    return grid.path(range(end - offset * (len(word) - 1), end + offset, offset))
