"""The path of a word that is worth most, by branch and bound."""

from collections.abc import Callable, Iterator

from ..board import Path
from .grid import Grid, members
from .plans import plans, spellings

_STATES_KEPT = 500_000


def better_paths(
    grid: Grid, word: str, known: Path, ceiling: Callable[[Path], int]
) -> Iterator[Path]:
    """The best path so far, whenever the search can be paused. The last is the best of all.

    `ceiling` gives a whole path's worth, and for part of one no less than it can come to. It
    must depend on which cells the path has, not on their order.
    """
    best, record = known, ceiling(known)
    for pieces in spellings(grid, word):
        for candidates, _ in plans(grid, pieces):
            # Each entry is a path's ceiling, its cells, the cells that may follow, and those used.
            stack: list[tuple[int, Path, int, int]] = [(record + 1, (), -1, 0)]
            seen: set[tuple[int, int]] = set()
            while stack:
                hope, path, onward, used = stack.pop()
                if hope > record and len(path) == len(candidates):
                    best, record = path, hope
                elif hope > record and (onward, used) not in seen:
                    if len(seen) < _STATES_KEPT:
                        seen.add((onward, used))
                    longer = {
                        index: (*path, grid.cells[index])
                        for index in members(onward & candidates[len(path)] & ~used)
                    }
                    stack += sorted(
                        (ceiling(cells), cells, grid.next_to(index), used | 1 << index)
                        for index, cells in longer.items()
                    )
                    yield best
        yield best
