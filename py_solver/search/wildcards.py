"""Boggle for a board with blanks or either/or tiles.

Trying each letter in turn would walk the same paths 26 times over for every blank. So this search
follows patterns such as C?T, each once, with all the prefixes that fit it (CAT, COT, CUT) and all
the paths that show it.
"""

from ..board import Path
from ..tile import ANY_LETTER
from ..trie import Node
from ..work import Work
from .boggle import Keep
from .grid import Square

_OpenPath = tuple[Path, list[Square]]  # With the squares that it may go on to.

_PATHS_AT_ONCE = 500  # A board of one letter has more than memory has room for.


def wild_boggle(
    root: Node, starts: list[Square], found: dict[str, Path], on_path: Keep | None, steps: int
) -> Work[bool]:
    """Put each new word in `found`, and tell `on_path` of all its paths. Returns True at the end.

    It pauses after about `steps` prefixes and paths.
    """
    patterns: list[tuple[list[Node], list[_OpenPath]]] = [([root], [((), starts)])]
    taken = 0
    while patterns:
        prefixes, paths = patterns.pop()
        branches, next_bits = [], 0  # The children of each prefix, and all their letters.
        for node in prefixes:
            if node.word and node.word not in found:
                found[node.word] = paths[0][0]
            if node.next_bits:
                branches.append(node.children or node.expand())
                next_bits |= node.next_bits
        if on_path:
            for word in [node.word for node in prefixes if node.word]:
                taken += len(paths)
                for path, _ in paths:
                    on_path(word, path)

        by_tile: dict[tuple[str, ...], list[_OpenPath]] = {}
        for path, squares in paths if next_bits else ():
            for square in squares:
                if square.bits & next_bits and square.step[0] not in path:
                    longer = path + square.step, square.neighbours
                    by_tile.setdefault(square.readings, []).append(longer)
        for readings, its_paths in by_tile.items():
            if reached := after(readings, branches):
                for at in range(0, len(its_paths), _PATHS_AT_ONCE):
                    patterns.append((reached, its_paths[at : at + _PATHS_AT_ONCE]))

        if (taken := taken + len(prefixes) + len(paths)) >= steps:
            taken = 0
            yield None
    return True


def after(readings: tuple[str, ...], branches: list[dict[str, Node]]) -> list[Node]:
    """Where a tile leads, from prefixes that have these children."""
    reached: list[Node] = []
    for reading in readings:
        if reading == ANY_LETTER:
            for children in branches:
                reached += children.values()
        elif len(reading) == 1:
            reached += [children[reading] for children in branches if reading in children]
        else:
            firsts = after((reading[0],), branches)
            reached += filter(None, [first.descend(reading[1:]) for first in firsts])
    return reached
