"""An upper bound on how many more cells a path can take.

Free cells fall into blocks, joined at single cells like rooms joined by doors. A path that goes
through a door cannot come back, so it can fill at most one chain of blocks.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ..cell_sets import BitGrid, CellSet, cell_set, members

_PATH = -1  # Stands for the path so far, as the root of the walk.


class Bound(NamedTuple):
    reach: CellSet  # The free cells that the path can get to.
    size: int  # It can gain no more cells than this.


def bound(grid: BitGrid, heads: list[int], free: CellSet) -> Bound:
    """The bound for a path that grows into `free` from one open end, or from both."""
    entrances = (grid.next_to(heads[0]) | grid.next_to(heads[-1])) & free
    beyond: dict[int, int] = {}  # The longest chain behind each door.
    reached: list[int] = []
    chains, best = [0], 0
    for door, block in _blocks(grid, set(members(entrances)), set(members(free))):
        reached += block
        exits = sorted([beyond.get(index, 0) for index in block])
        chain = len(block) + exits[-1]
        if door == _PATH:
            # Two ends may share a block next to the path, and leave it by a door each.
            best = max(best, len(block) + sum(exits[-len(heads) :]))
            chains.append(chain)
        else:
            beyond[door] = max(beyond.get(door, 0), chain)
    return Bound(cell_set(reached), max(best, sum(sorted(chains)[-len(heads) :])))


def _blocks(grid: BitGrid, entrances: set[int], free: set[int]) -> Iterator[tuple[int, list[int]]]:
    """Each biconnected block with the door into it, farthest first (Hopcroft and Tarjan)."""
    order, earliest = {_PATH: 0}, {_PATH: 0}
    unassigned: list[int] = []
    ways = list(map(grid.onward, grid.moves))
    stack = [(_PATH, iter(entrances), 0)]
    while True:
        index, neighbours, first = stack[-1]
        for other in neighbours:
            if other not in order:
                order[other] = len(order)
                earliest[other] = 0 if other in entrances else order[other]
                onward = [way[other] for way in ways if way[other] in free]
                stack.append((other, iter(onward), len(unassigned)))
                unassigned.append(other)
                break
            earliest[index] = min(earliest[index], order[other])
        else:
            stack.pop()
            if not stack:
                return
            parent = stack[-1][0]
            earliest[parent] = min(earliest[parent], earliest[index])
            if earliest[index] >= order[parent]:
                yield parent, unassigned[first:]
                del unassigned[first:]
