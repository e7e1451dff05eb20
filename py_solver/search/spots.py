"""The board as a linked graph of single letters, so that a trie walk needs no arithmetic.

A tile of several letters is a chain of spots; a blank is one spot for each letter of the alphabet.
"""

from typing import NamedTuple

from ..board import Path
from ..trie import Trie
from .grid import ANY_LETTER, Grid

# The letter; a number to mark it as used by; what it adds to a path (nothing until the tile's
# last letter, so that no word ends inside QU); and the spots that can follow.
Spot = tuple[str, int, Path, list["Spot"]]

_MOST_SPOTS = 300_000


class Spots(NamedTuple):
    starts: dict[str, list[Spot]]  # The first spot of every tile, by letter.
    marks: int  # No spot's mark is as high as this.


def spots_on(grid: Grid, trie: Trie) -> Spots | None:
    """None if blanks would make too many."""
    tiles = grid.readings
    if ANY_LETTER in tiles.values():
        tiles = {i: trie.alphabet if tile == ANY_LETTER else tile for i, tile in tiles.items()}
        if sum(map(len, tiles.values())) > _MOST_SPOTS:
            return None
    marks = max(tiles, default=0) + 1
    starts: dict[str, list[Spot]] = {}
    exits: dict[int, list[Spot]] = {index: [] for index in tiles}
    for index, readings in tiles.items():
        entries = []
        for letters in readings:
            step: Path = (grid.cells[index],)
            onward = exits[index]
            for letter in letters[:0:-1]:
                step, onward = (), [(letter, marks, step, onward)]
                marks += 1
            entries.append((letters[0], index, step, onward))
            starts.setdefault(letters[0], []).append(entries[-1])
        for offset in grid.offsets:
            if index - offset in exits:
                exits[index - offset] += entries
    return Spots(starts, marks)
