"""Chain words into phrases. A spangram is seldom in any list, but its words are."""

import heapq
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence

from ..search.cell_sets import members
from ..work import Work
from .placements import CornerGrid, Placement, PlacementIndex

LONGEST_PHRASE = 20  # Cells.
JOIN_COST = 1.5  # Without it, most chains are strings of IN, A and TO.
# About the least that finishing a phrase can add. A chain with less to spare is given up.
LEAST_COST, LEAST_PER_CELL = 2.7, 0.3
FILLINGS_KEPT = 12
MOST_FILLING_STEPS = 600
MOST_SPANNING_STEPS = 40_000
START = -1  # The "cell" before a phrase, which any word can follow.

# Its cost, its mask, and its words.
Chain = tuple[float, int, tuple[Placement, ...]]
# A word that can come next: its cost, its mask with the corner on the way to it, and itself.
Link = tuple[float, int, Placement]


def most_cost(cells: int) -> float:
    """A longer phrase may have more words, or rarer ones."""
    return max(13.0, 9.5 + 0.6 * cells)


def joined(chain: Chain) -> Placement:
    _, mask, parts = chain
    indexes = tuple(index for part in parts for index in part.indexes)
    return Placement(" ".join(part.word for part in parts), indexes, mask)


class PhraseFinder:
    """`costs` says how hard each word is to believe as part of a phrase."""

    def __init__(
        self, grid: CornerGrid, parts: Sequence[Placement], costs: Mapping[str, float]
    ) -> None:
        self._grid, self._costs = grid, costs
        self._parts = sorted(parts, key=lambda part: costs[part.word], reverse=True)
        self._index = PlacementIndex(self._parts)
        self._fillings: dict[int, list[Placement]] = {}

    def filling(self, used: int) -> Work[list[Placement]]:
        """The easiest phrases that take exactly the cells that are not `used`."""
        if used not in self._fillings:
            chains = yield from self._filling_chains(used)
            easiest = map(joined, heapq.nsmallest(3 * FILLINGS_KEPT, chains))
            distinct = {(each.word, each.indexes[0]): each for each in easiest}
            self._fillings[used] = list(distinct.values())[:FILLINGS_KEPT]
        return self._fillings[used]

    def _filling_chains(self, used: int) -> Work[list[Chain]]:
        free = self._grid.everything & ~used
        if free.bit_count() > LONGEST_PHRASE or len(self._grid.free_regions(used)) > 1:
            return []
        inside = self._index.clear_of(used)
        yield None
        if not all(inside & self._index.through[index] for index in members(free)):
            return []

        def cells_missing(mask: int) -> int:
            return (free & ~mask).bit_count()

        limit = most_cost(free.bit_count())
        return (yield from self._chains(used, limit, cells_missing, MOST_FILLING_STEPS))

    def spanning(self, used: int, limit: float, most: int) -> Work[list[Placement]]:
        """The likeliest spangrams that keep clear of `used`, with a cost of up to `limit`."""
        grid = self._grid

        def doubt(chain: Chain) -> float:
            cost, mask, parts = chain
            across = grid.runs_across(parts[0].indexes[0], parts[-1].indexes[-1])
            return cost + (len(parts) - (mask & grid.everything).bit_count()) / 2 - 1.5 * across

        chains = yield from self._chains(
            used, limit, lambda mask: not grid.spans(mask), MOST_SPANNING_STEPS
        )
        return list(map(joined, sorted(chains, key=doubt)[:most]))

    def _chains(
        self, used: int, limit: float, cells_missing: Callable[[int], int], steps: int
    ) -> Work[list[Chain]]:
        """Chains of words, each starting next to where the last ends, that miss no cells."""
        parts = [self._parts[number] for number in members(self._index.clear_of(used))]
        parts.reverse()  # The easiest come first.
        after = self._links(parts, used)
        yield None
        # Those that have spent least for each cell go first, in case the steps run out.
        queue: list[tuple[float, Chain]] = [(0.0, (0.0, 0, ()))]
        complete = []
        while queue and steps > 0:
            _, (so_far, taken, before) = heapq.heappop(queue)
            taken_cells = taken & self._grid.everything
            for cost, mask, part in after[before[-1].indexes[-1] if before else START]:
                if so_far + cost > limit:
                    break
                if not mask & taken_cells:
                    missing = cells_missing(taken | mask)
                    if not missing:
                        complete.append((so_far + cost, taken | mask, (*before, part)))
                    if so_far + cost + LEAST_COST + LEAST_PER_CELL * missing <= limit:
                        chain = so_far + cost, taken | mask, (*before, part)
                        heapq.heappush(queue, (chain[0] + missing, chain))
            steps -= 1
            if steps % 20 == 0:
                yield None
        return complete

    def _links(self, parts: Sequence[Placement], used: int) -> dict[int, list[Link]]:
        """The words that can follow each cell, in the order of `parts`: easiest first."""
        after = defaultdict(list)
        for part in parts:
            cost = self._costs[part.word] + JOIN_COST
            after[START].append((cost, part.mask, part))
            for index, corner in self._grid.steps(part.indexes[0]).items():
                if not (corner & used or used >> index & 1):
                    after[index].append((cost, part.mask | corner, part))
        return after
