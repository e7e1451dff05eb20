"""The board as bits, so that one `&` tells whether two words collide.

A mask has a bit for each cell, and above those a bit for each corner where four cells meet. A
diagonal step takes the corner that it passes through, which keeps words from crossing.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from ..board import EIGHT_WAYS, Board, Path
from ..trie import Node, Trie
from .effort import Work, finish

SHORTEST_WORD = 4
# A real puzzle needs under a fifth of these; a board of one letter would need billions.
MOST_STEPS = 200_000
MOST_PLACEMENTS = 30_000


def letters(phrase: str) -> str:
    return phrase.replace(" ", "")


def bits(mask: int) -> Iterator[int]:
    """The numbers of the bits that are set."""
    while mask:
        top = mask.bit_length() - 1
        yield top
        mask ^= 1 << top


class Placement(NamedTuple):
    word: str
    spots: tuple[int, ...]  # The cells, as bit numbers.
    mask: int


class Layout:
    def __init__(self, board: Board) -> None:
        # The spare column keeps a shifted mask from wrapping round to the next row.
        self.stride = board.width + 1
        self.corner_shift = self.stride * board.height
        self.tiles = {row * self.stride + column: tile for (row, column), tile in board.tiles()}
        self.cells = sum(1 << spot for spot in self.tiles)
        self.longest_tile = max(map(len, self.tiles.values()), default=1)
        self._steps: dict[int, list[tuple[int, int]]] = {}
        self._sides = [self._extremes(axis) for axis in (0, 1)]

    def _extremes(self, axis: int) -> tuple[int, int]:
        """The first and last row, or column, that hold a tile."""
        lines = {spot: divmod(spot, self.stride)[axis] for spot in self.tiles}
        first, last = (
            sum(1 << spot for spot, line in lines.items() if line == extreme)
            for extreme in (min(lines.values(), default=0), max(lines.values(), default=0))
        )
        return first, last

    def steps(self, spot: int) -> list[tuple[int, int]]:
        """Each neighbour, with the bit of the corner on the way to it, or 0."""
        if spot not in self._steps:
            self._steps[spot] = [
                (to, self._corner(spot, down, right))
                for down, right in EIGHT_WAYS
                if (to := spot + down * self.stride + right) in self.tiles
            ]
        return self._steps[spot]

    def _corner(self, spot: int, down: int, right: int) -> int:
        top_left = spot + min(down, 0) * self.stride + min(right, 0)
        return 1 << self.corner_shift + top_left if down and right else 0

    def placements(self, trie: Trie) -> list[Placement]:
        """`trace`, without the pauses."""
        return finish(self.trace(trie))

    def path(self, spots: tuple[int, ...]) -> Path:
        return tuple(divmod(spot, self.stride) for spot in spots)

    def spans(self, mask: int) -> bool:
        (top, bottom), (left, right) = self._sides
        return bool((mask & top and mask & bottom) or (mask & left and mask & right))

    def runs_across(self, first: int, last: int) -> bool:
        """Whether a path's two ends are on opposite sides, as most spangrams' are."""
        return self.spans(1 << first | 1 << last)

    def is_at_side(self, spot: int) -> bool:
        return any(side >> spot & 1 for sides in self._sides for side in sides)

    def crosses_itself(self, placement: Placement) -> bool:
        diagonals = sum(abs(a - b) not in (1, self.stride) for a, b in pairwise(placement.spots))
        return diagonals > (placement.mask >> self.corner_shift).bit_count()

    def in_the_way(self, used: int) -> int:
        """`used` without the corners that no word could pass through anyway."""
        free, stride = self.cells & ~used, self.stride
        passable = free & free >> stride + 1 | free >> 1 & free >> stride
        return used & (self.cells | passable << self.corner_shift)

    def regions(self, used: int) -> list[int]:
        """The free cells, in groups that no word can pass between."""
        free, stride = self.cells & ~used, self.stride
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

    def trace(self, trie: Trie) -> Work[list[Placement]]:
        """Every path of every entry. A space in an entry takes no cell."""
        placements: list[Placement] = []
        stack: list[tuple[Node, tuple[int, ...], int]] = [
            (node, (spot,), 1 << spot)
            for spot, tile in self.tiles.items()
            if (node := trie.root.descend(tile))
        ]
        for step in range(MOST_STEPS):
            if not stack or len(placements) == MOST_PLACEMENTS:
                break
            if step % 100 == 0:
                yield 500
            node, spots, mask = stack.pop()
            if node.word:
                placements.append(Placement(node.word, spots, mask))
            children = node.expand()
            if " " in children:
                stack.append((children[" "], spots, mask))
            for to, corner in self.steps(spots[-1]):
                tile = self.tiles[to]
                if tile[0] in children and not mask >> to & 1:
                    child = children[tile] if len(tile) == 1 else node.descend(tile)
                    if child:
                        stack.append((child, (*spots, to), mask | 1 << to | corner))
        return placements
