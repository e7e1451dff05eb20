"""The grid with its corners, so that one `&` tells whether two words collide.

A mask has a bit for each cell, and above those a bit for each corner where four cells meet. A
diagonal step takes the corner that it passes through, which keeps words from crossing.
"""

from itertools import pairwise
from typing import NamedTuple

from ..search.cell_sets import BitGrid
from ..search.grid import Grid
from ..trie import Node, Trie
from ..work import to_end
from .effort import Effort

USUAL_SHORTEST = 4
# A real puzzle needs under a fifth of these; a board of one letter would need billions.
MOST_STEPS = 200_000
MOST_PLACEMENTS = 30_000


def letters(phrase: str) -> str:
    return phrase.replace(" ", "")


class Placement(NamedTuple):
    word: str
    indexes: tuple[int, ...]
    mask: int


class CornerGrid(BitGrid):
    def __init__(self, grid: Grid, shortest: int = USUAL_SHORTEST) -> None:
        super().__init__(grid.tiles, grid.moves)
        self.shortest = shortest  # Of a word in a cover.
        self.corner_shift = (max(self.cells, default=0) // self.stride + 1) * self.stride
        self.letters = {index: tile.readings[0] for index, tile in self.tiles.items()}
        self._steps: dict[int, list[tuple[int, int]]] = {}
        self._sides = [self._extremes(axis) for axis in (0, 1)]

    def _extremes(self, axis: int) -> tuple[int, int]:
        """The first and last row, or column, that hold a tile."""
        lines = {index: divmod(index, self.stride)[axis] for index in self.tiles}
        first, last = (
            sum(1 << index for index, line in lines.items() if line == extreme)
            for extreme in (min(lines.values(), default=0), max(lines.values(), default=0))
        )
        return first, last

    def steps(self, index: int) -> list[tuple[int, int]]:
        """Each neighbour, with the bit of the corner on the way to it, or 0."""
        if index not in self._steps:
            self._steps[index] = [
                (to, self._corner(index, down, right))
                for down, right in self.moves
                if (to := index + down * self.stride + right) in self.tiles
            ]
        return self._steps[index]

    def _corner(self, index: int, down: int, right: int) -> int:
        top_left = index + min(down, 0) * self.stride + min(right, 0)
        return 1 << self.corner_shift + top_left if down and right else 0

    def placements(self, trie: Trie) -> list[Placement]:
        """`trace`, without the pauses."""
        return to_end(self.trace(trie))

    def spans(self, mask: int) -> bool:
        (top, bottom), (left, right) = self._sides
        return bool((mask & top and mask & bottom) or (mask & left and mask & right))

    def runs_across(self, first: int, last: int) -> bool:
        """Whether a path's two ends are on opposite sides, as most spangrams' are."""
        return self.spans(1 << first | 1 << last)

    def is_at_side(self, index: int) -> bool:
        return any(side >> index & 1 for sides in self._sides for side in sides)

    def crosses_itself(self, placement: Placement) -> bool:
        diagonals = sum(abs(a - b) not in (1, self.stride) for a, b in pairwise(placement.indexes))
        return diagonals > (placement.mask >> self.corner_shift).bit_count()

    def in_the_way(self, used: int) -> int:
        """`used` without the corners that no word could pass through anyway."""
        free, stride = self.everything & ~used, self.stride
        passable = free & free >> stride + 1 | free >> 1 & free >> stride
        return used & (self.everything | passable << self.corner_shift)

    def free_regions(self, used: int) -> list[int]:
        """The free cells, in groups that no word can pass between."""
        free, stride = self.everything & ~used, self.stride
        open_ = ~(used >> self.corner_shift)
        regions = []
        while free:
            region, before = free & -free, 0
            while region != before:
                before = region
                above = (region | region >> 1) & open_
                below = (region >> stride | region >> stride + 1) & open_
                # The cells round an open corner are all neighbours of one another.
                corners = above | below
                corners |= corners << 1
                straight = region << 1 | region >> 1 | region << stride | region >> stride
                region |= (straight | corners | corners << stride) & free
            regions.append(region)
            free ^= region
        return regions

    def trace(self, trie: Trie) -> Effort[list[Placement]]:
        """Every path of every word, with its corners. A space in a phrase takes no cell."""
        placements: list[Placement] = []
        stack: list[tuple[Node, tuple[int, ...], int]] = [
            (node, (index,), 1 << index)
            for index, tile in self.letters.items()
            if (node := trie.root.descend(tile))
        ]
        for step in range(MOST_STEPS):
            if not stack or len(placements) == MOST_PLACEMENTS:
                break
            if step % 100 == 0:
                yield 500
            node, indexes, mask = stack.pop()
            if node.word:
                placements.append(Placement(node.word, indexes, mask))
            children = node.expand()
            if " " in children:
                stack.append((children[" "], indexes, mask))
            for to, corner in self.steps(indexes[-1]):
                tile = self.letters[to]
                if tile[0] in children and not mask >> to & 1:
                    child = children[tile] if len(tile) == 1 else node.descend(tile)
                    if child:
                        stack.append((child, (*indexes, to), mask | 1 << to | corner))
        return placements
