"""Backtracking along a plan, with a stack of its own so that any length is safe.

The path starts at the word's rarest position, be it an end or the middle, and grows outwards.
"""

from collections.abc import Hashable, Iterator
from itertools import count, islice
from typing import NamedTuple

from ...board import Path
from ...work import Work
from ..cell_sets import BitGrid, CellSet, members
from .blocks import bound
from .plans import Plan, confined, enough, plans, tilings, union

Trail = list[int]  # A path, as indexes.

_DEAD_ENDS_KEPT = 100_000


def first_path(grid: BitGrid, word: str) -> Work[Path | None]:
    """Any one path that spells `word`, or None."""
    trail = yield from first_trail(grid, tilings(grid, word))
    return grid.path(trail) if trail else None


def first_trail(grid: BitGrid, alternatives: Iterator[list[CellSet]]) -> Work[Trail | None]:
    """A trail with one cell from each set, for any of the alternative lists of sets."""
    undecided: list[_Backtracker] = []
    for number, pieces in enumerate(alternatives):
        if number:
            yield None
        for plan in plans(grid, pieces):
            hasty = _Backtracker(grid, plan)
            if trail := (yield from hasty.attempt(0)):
                return trail
            if not hasty.exhausted and (tighter := confined(grid, plan)):
                undecided.append(_CarefulBacktracker(grid, tighter))
    # An unlucky early choice can take for ever to undo, so start afresh with growing patience.
    for attempt in count():
        for careful in undecided:
            if trail := (yield from careful.attempt(attempt)):
                return trail
        undecided = [careful for careful in undecided if not careful.exhausted]
        if not undecided:
            break
    return None


class _Partial(NamedTuple):
    """A path that fills the positions from `low` to `high`, and leaves `free` unused."""

    low: int
    high: int
    free: CellSet


class _Backtracker:
    """Takes the tightest cell first, which is enough for most words."""

    steps_per_pause = 32

    def __init__(self, grid: BitGrid, plan: Plan) -> None:
        self.grid, self.plan = grid, plan
        self.length = len(plan.candidates)
        self.trail = [0] * self.length
        self.exhausted = False
        self.salt = 0

    def attempt(self, number: int) -> Work[Trail | None]:
        """Search for a while; each attempt is longer and breaks ties differently."""
        self.salt = number
        patience = int((2 * self.length + 40) * 1.3**number)
        for step, trail in enumerate(islice(self.trails(), patience), 1):
            if trail:
                return trail
            if step % self.steps_per_pause == 0:
                yield None
        return None

    def trails(self) -> Iterator[Trail | None]:
        """One item for each cell chosen: the trail if that completes one, else None."""
        candidates = self.plan.candidates
        sizes = [cells.bit_count() for cells in candidates]
        rarest = min((0, self.length - 1, sizes.index(min(sizes))), key=sizes.__getitem__)
        whole = _Partial(rarest, rarest, union(self.plan.pools))
        stack = [(rarest, self.starts(candidates[rarest], whole.free), whole)]
        while stack:
            position, options, (low, high, free) = stack[-1]
            index = next(options, None)
            if index is None:
                stack.pop()
                continue
            self.trail[position] = index
            if high - low + 1 == self.length:
                yield self.trail.copy()
                continue
            stack.append(self.extension(_Partial(low, high, free ^ (1 << index))))
            yield None
        self.exhausted = True

    def starts(self, cells: CellSet, free: CellSet) -> Iterator[int]:
        return members(cells)

    def extension(self, path: _Partial) -> tuple[int, Iterator[int], _Partial]:
        """The next position to fill, at whichever end has fewer options, and those options."""
        low, high, free = path
        ends = [(high, high + 1)] * (high + 1 < self.length) + [(low, low - 1)] * (low > 0)
        choices = [
            (self.grid.next_to(self.trail[head]) & self.plan.candidates[position] & free, position)
            for head, position in ends
        ]
        cells, position = min(choices, key=lambda choice: choice[0].bit_count())
        grown = _Partial(min(low, position), max(high, position), free)
        return position, self.options(cells, path), grown

    def options(self, cells: CellSet, path: _Partial) -> Iterator[int]:
        return self.tightest_first(cells, path.free)

    def tightest_first(self, cells: CellSet, free: CellSet) -> Iterator[int]:
        """Warnsdorff's rule: a cell with few free neighbours is stranded unless it is taken now."""
        if not cells & (cells - 1):
            return members(cells)

        def tightness(index: int) -> tuple[int, int]:
            ties = hash((index, self.salt)) if self.salt else index
            return (self.grid.next_to(index) & free).bit_count(), ties

        return iter(sorted(members(cells), key=tightness))


class _CarefulBacktracker(_Backtracker):
    """Checks at every step that the rest of the word still fits, and remembers dead ends."""

    steps_per_pause = 2  # Each may look at the whole board.

    def __init__(self, grid: BitGrid, plan: Plan) -> None:
        super().__init__(grid, plan)
        self.dead_ends: set[Hashable] = set()

    def starts(self, cells: CellSet, free: CellSet) -> Iterator[int]:
        return self.tightest_first(cells, free)

    def options(self, cells: CellSet, path: _Partial) -> Iterator[int]:
        outlook = self.outlook(path) if cells else None
        if outlook is None or outlook in self.dead_ends:
            return
        yield from self.tightest_first(cells, path.free)
        # The search stops at its first trail, so to be here is to have found none.
        if len(self.dead_ends) >= _DEAD_ENDS_KEPT:
            self.dead_ends.clear()
        self.dead_ends.add(outlook)

    def outlook(self, path: _Partial) -> Hashable | None:
        """All that the rest of the search depends on, or None if the rest cannot fit."""
        low, high, free = path
        before, after = self.plan.pools[:low], self.plan.pools[high + 1 :]
        # Only a word's first or last tile can be on a cell with no way out.
        candidates = self.plan.candidates
        ends = (candidates[0] if before else 0) | (candidates[-1] if after else 0)
        free &= ends | self.grid.around_twice(free | 1 << self.trail[low] | 1 << self.trail[high])
        needs = [([self.trail[low]], before), ([self.trail[high]], after)]
        needs = [(heads, pools) for heads, pools in needs if pools]
        if len(needs) == 2:
            needs.append(([self.trail[low], self.trail[high]], before + after))
        for heads, pools in needs:
            reach, size = bound(self.grid, heads, free & union(list(set(pools))))
            if size < len(pools) or not enough(pools, reach):
                return None
        return low, high, *heads, reach
