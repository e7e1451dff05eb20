"""The best path of a word that has too many to list, by branch and bound."""

from collections.abc import Callable

from ...board import Path
from ...work import Work
from ..cell_sets import BitGrid, members
from .plans import plans, tilings

Worth = Callable[[str, Path], int]

_STATES_KEPT = 500_000


def improve(
    grid: BitGrid, word: str, found: dict[str, Path], score: Worth, ceiling: Worth
) -> Work[None]:
    """Put better and better paths in `found[word]`, until it has the best of all.

    `ceiling` gives the start of a path no less than it can come to `score`. Both must depend on
    which cells the path has, not on their order.
    """
    record = score(word, found[word])
    for pieces in tilings(grid, word):
        for candidates, _ in plans(grid, pieces):
            # Each entry is a path's ceiling, its cells, the cells that may follow, and those used.
            stack: list[tuple[int, Path, int, int]] = [(record + 1, (), -1, 0)]
            seen: set[tuple[int, int]] = set()
            while stack:
                hope, path, onward, used = stack.pop()
                if hope > record and len(path) == len(candidates):
                    found[word], record = path, hope
                elif hope > record and (onward, used) not in seen:
                    if len(seen) < _STATES_KEPT:
                        seen.add((onward, used))
                    longer = {
                        index: (*path, grid.cells[index])
                        for index in members(onward & candidates[len(path)] & ~used)
                    }
                    worth = score if len(path) + 1 == len(candidates) else ceiling
                    stack += sorted(
                        (worth(word, cells), cells, grid.next_to(index), used | 1 << index)
                        for index, cells in longer.items()
                    )
                    yield None
        yield None
