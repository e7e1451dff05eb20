"""A quick look for words on a board, to tell a bank from a title, or a phrase from a list.

It may miss a word, and knows no game's rules. The real searches are in `search/`.
"""

from functools import cached_property
from itertools import islice

from ..board import EIGHT_WAYS, Board, Cell, Path
from ..letters import Language

_SMALL_BOARD = 64
_MOST_WORDS = 12
_MOST_PATHS = 20


class Finder:
    def __init__(self, board: Board, language: Language) -> None:
        self.board, self.language = board, language

    def share(self, entries: list[str]) -> float:
        """Roughly what part of these entries is on the board."""
        sample = [self.language.fold(entry)[:30] for entry in entries[:_MOST_WORDS]]
        return sum(len(word) > 1 and self._finds(word) for word in sample) / (len(sample) or 1)

    def _finds(self, word: str) -> bool:
        # On a large board almost anything can be traced, so there a word must not turn.
        if self.board.height * self.board.width > _SMALL_BOARD:
            return word in self._straight_lines or word[::-1] in self._straight_lines
        paths: list[Path] = [()]
        for letter in word:
            cells = [cell for cell, tile in self.board.tiles() if self._letters[tile] == letter]
            longer = ((*path, cell) for path in paths for cell in cells if _extends(path, cell))
            if not (paths := list(islice(longer, _MOST_PATHS))):
                return False
        return True

    @cached_property
    def _letters(self) -> dict[str | None, str]:
        tiles = {tile for row in self.board.rows for tile in row}
        return {tile: self.language.fold(tile or "")[:1] or " " for tile in tiles}

    @cached_property
    def _straight_lines(self) -> str:
        """Every row, column and diagonal. Each is a slice of the rows written end to end."""
        text = " ".join("".join(map(self._letters.__getitem__, row)) for row in self.board.rows)
        steps = (1, self.board.width, self.board.width + 1, self.board.width + 2)
        return " ".join(text[start::step] for step in steps for start in range(step))


def _extends(path: Path, cell: Cell) -> bool:
    if not path:
        return True
    return cell not in path and (cell[0] - path[-1][0], cell[1] - path[-1][1]) in EIGHT_WAYS
