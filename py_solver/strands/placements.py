"""Words on their paths, as masks, so that one `&` tells whether two of them collide.

A mask has a bit for each cell, and above those a bit for each corner where four cells meet. A
diagonal step takes the corner that it passes through, which keeps words from crossing.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property
from itertools import islice, pairwise
from typing import NamedTuple

from ..board import Path
from ..search.cell_sets import BitGrid, members
from ..search.grid import Grid
from ..search.many_words import every_path
from ..trie import Trie
from ..work import Work, at_most, to_end

USUAL_SHORTEST = 4
# A real puzzle needs under a fifth of these; a board of one letter would need billions.
MOST_STEPS, STEPS_PER_PAUSE = 100_000, 2_000
MOST_PLACEMENTS = 30_000


def letters(phrase: str) -> str:
    return phrase.replace(" ", "")


class Source(NamedTuple):
    """Words and phrases to look for. A space takes no cell, so the trie has none."""

    trie: Trie
    spaced: Mapping[str, str] = {}  # Each phrase, by its letters.

    @classmethod
    def of(cls, words: Iterable[str]) -> "Source":
        spaced = {letters(word): word for word in sorted(words, reverse=True)}
        return cls(Trie(sorted(spaced)), spaced)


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
        self._grid = grid
        self.steps = cache(self._steps)
        self._sides = [self._extremes(axis) for axis in (0, 1)]

    def _extremes(self, axis: int) -> tuple[int, int]:
        """The first and last row, or column, that hold a tile."""
        lines = {index: divmod(index, self.stride)[axis] for index in self.tiles}
        first, last = (
            sum(1 << index for index, line in lines.items() if line == extreme)
            for extreme in (min(lines.values(), default=0), max(lines.values(), default=0))
        )
        return first, last

    def _steps(self, index: int) -> dict[int, int]:
        """Each neighbour, with the bit of the corner on the way to it, or 0."""
        steps = {}
        for down, right in self.moves:
            if (to := self.onward((down, right))[index]) in self.tiles:
                top_left = self.onward((min(down, 0), min(right, 0)))[index]
                steps[to] = 1 << self.corner_shift + top_left if down and right else 0
        return steps

    def place(self, source: Source) -> Work[list[Placement]]:
        """Every path of every word."""
        found: dict[tuple[str, Path], None] = {}  # A set that keeps its order.

        def keep(key: str, path: Path) -> None:
            found[key, path] = None

        grid = self._grid
        search = every_path(grid, source.trie.root, grid.squares, keep, STEPS_PER_PAUSE)
        yield from at_most(MOST_STEPS // STEPS_PER_PAUSE, search)
        placements = []
        for key, path in islice(reversed(found), MOST_PLACEMENTS):
            indexes = tuple([row * self.stride + column for row, column in path])
            mask = 1 << indexes[0]
            for at, to in pairwise(indexes):
                mask |= 1 << to | self.steps(at)[to]
            placements.append(Placement(source.spaced.get(key, key), indexes, mask))
            if len(placements) % 100 == 0:
                yield None
        return placements

    def placements(self, source: Source) -> list[Placement]:
        """`place`, without the pauses."""
        return to_end(self.place(source))

    def spans(self, mask: int) -> bool:
        (top, bottom), (left, right) = self._sides
        return bool((mask & top and mask & bottom) or (mask & left and mask & right))

    def runs_across(self, first: int, last: int) -> bool:
        """Whether a path's two ends are on opposite sides, as most spangrams' are."""
        return self.spans(1 << first | 1 << last)

    def is_at_side(self, index: int) -> bool:
        return any(side >> index & 1 for sides in self._sides for side in sides)

    def crosses_itself(self, placement: Placement) -> bool:
        diagonals = sum(bool(self.steps(a)[b]) for a, b in pairwise(placement.indexes))
        return diagonals > (placement.mask >> self.corner_shift).bit_count()

    def in_the_way(self, used: int) -> int:
        """`used` without the corners that no word could pass through anyway."""
        free, kept = self.everything & ~used, self.everything
        for cells, offset, to_corner in self._forward_steps:
            if to_corner:
                kept |= (cells & free & free >> offset) << to_corner
        return used & kept

    def free_regions(self, used: int) -> list[int]:
        """The free cells, in groups that no word can pass between."""
        free = self.everything & ~used
        open_steps = [
            (cells & free & free >> offset & ~(to_corner and used >> to_corner), offset)
            for cells, offset, to_corner in self._forward_steps
        ]
        regions = []
        while free:
            region, before = free & -free, 0
            while region != before:
                before = region
                for cells, offset in open_steps:
                    region |= (region & cells) << offset | region >> offset & cells
            regions.append(region)
            free ^= region
        return regions

    @cached_property
    def _forward_steps(self) -> list[tuple[int, int, int]]:
        """Cells that step alike: how many bits on the neighbour is, and the corner if any."""
        alike: dict[tuple[int, int], int] = defaultdict(int)
        for index in self.tiles:
            for to, corner in self.steps(index).items():
                if to > index:
                    alike[to - index, corner and corner.bit_length() - 1 - index] |= 1 << index
        return [(cells, *offsets) for offsets, cells in alike.items()]


class PlacementIndex:
    """Sets of placements as the bits of one number, so that a few `&`s filter thousands."""

    def __init__(self, placements: Sequence[Placement]) -> None:
        self.everything = (1 << len(placements)) - 1
        self.through: dict[int, int] = defaultdict(int)  # By the bit of a cell or a corner.
        for number, placement in enumerate(placements):
            for bit in members(placement.mask):
                self.through[bit] |= 1 << number

    def clear_of(self, mask: int) -> int:
        """The placements that use none of the cells and corners in `mask`."""
        touching = 0
        for bit in members(mask):
            touching |= self.through[bit]
        return self.everything & ~touching
