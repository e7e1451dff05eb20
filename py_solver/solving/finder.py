"""The real searches, lent to the reader: the board tells a bank from a title."""

from functools import cached_property

from ..board import EIGHT_WAYS, Board
from ..games import Game
from ..letters import Language
from ..search.grid import Grid
from ..search.lines import has_line
from ..search.many_words import ManyWords
from ..tile import tile_showing
from ..trie import Trie
from ..work import at_most, to_end

_SMALL_BOARD = 64  # On a larger one almost anything can be traced, so there a word must not turn.
_MOST_PAUSES = 300


class BoardFinder:
    """It is asked many times about one board, or not at all, so it makes its grid on first use."""

    def __init__(self, game: Game, language: Language, board: Board) -> None:
        self._game, self._language, self._board = game, language, board

    def __call__(self, entries: list[str]) -> list[str]:
        """Those of `entries` that can be found quickly, moving any way."""
        keys = {entry: key for entry in entries if len(key := self._language.fold(entry)) > 1}
        if self._game.search == "lines" or len(self._grid.tiles) > _SMALL_BOARD:
            return [entry for entry, key in keys.items() if has_line(self._grid.bits, key)]
        search = ManyWords(self._grid, Trie(sorted(keys.values())).root)
        to_end(at_most(_MOST_PAUSES, search.run()))
        return [entry for entry, key in keys.items() if key in search.found]

    @cached_property
    def _grid(self) -> Grid:
        language = self._language
        return Grid.of(self._board.rows, lambda face: tile_showing(face, language), EIGHT_WAYS)
