"""Words in straight lines: walk the trie from every cell, in every direction."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from ..board import Path
from ..tile import ANY_LETTER
from ..trie import Node
from ..work import Work, part
from .cell_sets import BitGrid, members, shifted

_STEPS_PER_PAUSE = 5_000
_CELLS_KEPT = 5_000_000  # A grid of one letter has more placements than memory has room for.


class Lines:
    """Drive `run`; `placements` fills as it goes."""

    def __init__(self, grid: BitGrid, root: Node, shortest: int = 1) -> None:
        self.grid, self.root, self.shortest = grid, root, shortest
        self.placements: dict[str, list[Path]] = {}
        self.reversals: dict[str, list[Path]] = {}  # Palindromes' placements, from the other end.
        self.used: set[int] = set()  # The index of each cell in any placement.
        self.overflowed = False  # Whether `placements` leaves out some of a word's later ones.
        self._cells_left = _CELLS_KEPT

    def run(self) -> Work[None]:
        """Search, yielding the share of the work that is done."""
        tiles = {index: tile.readings[0] for index, tile in self.grid.tiles.items()}
        for done, offset in enumerate(self.grid.offsets):
            ways = len(self.grid.offsets)
            yield from part(self._sweep(tiles, offset), done / ways, (done + 1) / ways)

    def _sweep(self, tiles: dict[int, str], offset: int) -> Work[None]:
        steps = 0
        forks: list[tuple[Node, int]] = []  # Only a blank leaves more than one way to go on.
        for number, start in enumerate(tiles):
            node: Node | None = self.root
            index = start
            while node:
                steps += 1
                if steps % _STEPS_PER_PAUSE == 0:
                    yield number / len(tiles)
                if len(node.word) >= self.shortest:
                    self._place(node.word, range(start, index, offset))
                tile = tiles.get(index)
                index += offset
                if tile == ANY_LETTER:
                    forks += [(child, index) for child in node.expand().values()]
                node = node.descend(tile) if tile else None
                if not node and forks:
                    node, index = forks.pop()

    def _place(self, word: str, line: range) -> None:
        offsets = self.grid.offsets
        if len(line) == 1 and line.step != offsets[0]:
            return
        met = -line.step in offsets[: offsets.index(line.step)] and self._mirrored(word, line)
        self.used.update(line)
        self._cells_left -= 0 if met else len(line)
        if self._cells_left < 0 and word in self.placements:
            self.overflowed = True
        else:
            kept = self.reversals if met else self.placements
            kept.setdefault(word, []).append(self.grid.path(line))

    def _mirrored(self, word: str, line: range) -> bool:
        """Whether `word` is a palindrome on this line, tile for tile."""
        letters = iter(word)
        lengths = [len(self.grid.tiles[index].readings[0]) or 1 for index in line]
        pieces = [tuple(islice(letters, length)) for length in lengths]
        return pieces == pieces[::-1]


def near_misses(grid: BitGrid, words: list[str]) -> Iterator[tuple[str, Path | None]]:
    """For each word that is not on the grid, a line that spells it but for one letter, if any."""
    for word in words:
        lines = (_near_miss(grid, word, offset) for offset in grid.offsets)
        yield word, next(filter(None, lines), None) if len(word) > 1 else None


def _near_miss(grid: BitGrid, word: str, offset: int) -> Path | None:
    """Follows all lines at once, as the sets of cells reached with no fault and with one."""
    right, nearly = grid.holding(word[0]), grid.everything
    for letter in word[1:]:
        holding = grid.holding(letter)
        right, nearly = shifted(right, offset), shifted(nearly, offset)
        right, nearly = right & holding, right & grid.everything | nearly & holding
        if not nearly:
            return None
    end = next(members(nearly))
    return grid.path(range(end - offset * (len(word) - 1), end + offset, offset))


def has_line(grid: BitGrid, word: str) -> bool:
    return any(grid.can_spell(word, partial(shifted, offset=offset)) for offset in grid.offsets)
