"""What can be known about a word before any backtracking.

A plan has one position for each tile of a path, and the cells that could fill it. Most words
that are not on the board have no plan at all.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from ..cell_sets import BitGrid, CellSet


class Plan(NamedTuple):
    candidates: list[CellSet]  # For each position, the cells that can fill it.
    pools: list[CellSet]  # For each position, the cells it competes for with others like it.


def union(cell_sets: Sequence[CellSet]) -> CellSet:
    return reduce(or_, cell_sets, 0)


def enough(pools: Sequence[CellSet], available: CellSet) -> bool:
    """Whether `available` has a cell for everything that is asked of each pool, and of all."""
    demands = Counter(pools)
    return (union(list(demands)) & available).bit_count() >= len(pools) and all(
        (pool & available).bit_count() >= demand for pool, demand in demands.items()
    )


def tilings(grid: BitGrid, word: str) -> Iterator[list[CellSet]]:
    """For each way to cut `word` into tiles (QU-I-T, Q-U-I-T), the cells holding each piece.

    Where tiles overlap a lot there are very many ways, so an empty list marks each dead end
    as a place to pause.
    """
    if grid.tile_lengths == [1]:
        if _blanks_needed(grid, word) <= len(grid.blanks):
            yield [grid.fitting(word, start, start + 1) for start in range(len(word))]
        return
    pieces: list[CellSet] = []
    tried_in_vain: set[tuple[int, CellSet]] = set()
    stack = [(0, -1, iter(grid.tile_lengths), False)]
    while stack:
        start, reachable, lengths, fruitful = stack[-1]
        end = start + next(lengths, len(word) + 1)
        if end > len(word):
            stack.pop()
            del pieces[len(stack) - 1 :]
            if not fruitful:
                tried_in_vain.add((start, reachable))
            yield []
            continue
        holding = grid.fitting(word, start, end)
        onward = grid.around(holding & reachable)
        if holding & reachable and end == len(word):
            stack = [(*frame[:3], True) for frame in stack]
            yield [*pieces, holding]
        elif onward and (end, onward) not in tried_in_vain:
            pieces.append(holding)
            stack.append((end, onward, iter(grid.tile_lengths), False))


def _blanks_needed(grid: BitGrid, word: str) -> int:
    return sum([max(0, word.count(char) - len(grid.places.get(char, ()))) for char in set(word)])


def plans(grid: BitGrid, pieces: list[CellSet]) -> list[Plan]:
    """The plans for one tiling. Every path that spells it follows exactly one of them."""
    if not pieces or not all(pieces):
        return []
    colourings = [pieces]
    if colours := grid.colours:
        # The first cell's colour fixes all the others, and each colour must suffice alone.
        colourings = [
            [cells & colours[(first + position) % 2] for position, cells in enumerate(pieces)]
            for first in (0, 1)
        ]
    return [plan for coloured in colourings if (plan := _narrowed(grid, coloured, coloured))]


def confined(grid: BitGrid, plan: Plan) -> Plan | None:
    """The plan without the cells that the board's shape rules out. Too slow to do for every word.

    A path lies in one region, and only its two ends can be on a cell with a single neighbour.
    """
    while True:
        usable = union(plan.pools)
        roomy = union([region for region in grid.regions(usable) if enough(plan.pools, region)])
        inner = roomy & grid.around_twice(usable)
        ends = (0, len(plan.candidates) - 1)
        kept = [cells & (roomy if n in ends else inner) for n, cells in enumerate(plan.candidates)]
        if kept == plan.candidates:
            return plan
        if not (narrower := _narrowed(grid, kept, plan.pools)):
            return None
        plan = narrower


def _narrowed(grid: BitGrid, cells: list[CellSet], pieces: list[CellSet]) -> Plan | None:
    """Keep the cells that touch a candidate for the position before, and one for the next.

    Positions with equal `pieces` share a pool.
    """
    candidates = cells.copy()
    for position in range(1, len(pieces)):
        candidates[position] &= grid.around(candidates[position - 1])
        if not candidates[position]:
            return None
    for position in reversed(range(len(pieces) - 1)):
        candidates[position] &= grid.around(candidates[position + 1])
    pool_of: dict[CellSet, CellSet] = {}
    for piece, kept in zip(pieces, candidates, strict=True):
        pool_of[piece] = pool_of.get(piece, 0) | kept
    pools = [pool_of[piece] for piece in pieces]
    return Plan(candidates, pools) if enough(pools, available=-1) else None
