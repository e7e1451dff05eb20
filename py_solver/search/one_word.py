"""One word on any board: plain Word Search first, and the shortcuts of `hard/` if that drags on."""

from ..board import Path
from ..work import to_end
from .budget import CALLED_OFF, Budget
from .cell_sets import BitGrid
from .grid import Grid
from .hard.backtracking import first_path
from .word_search import word_search

_PLAIN_STEPS = 500
_PLAIN_TILES = 2_500  # Linking more squares than this takes longer than the shortcuts do.


def one_word(grid: Grid, word: str) -> Path | None:
    """Any one path that spells `word`, on a grid without wildcards."""
    if len(grid.tiles) <= _PLAIN_TILES:
        try:
            return word_search(word, grid.squares, Budget(_PLAIN_STEPS).steps)
        except CALLED_OFF:
            grid.unmark()
    return to_end(first_path(BitGrid(grid), word))
