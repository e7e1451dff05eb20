"""The board of the day: the same for everyone on one date, in one language."""

from ..board import Rows
from ..errors import PuzzleError
from ..solving.puzzle import rules_of
from ..work import Work, part
from .richness import richness
from .rolling import Roll

_ROLLS = 16


class Daily:
    """The richest of a few rolls. A fixed number of words would not suit every language."""

    def __init__(self, game: str, language: str, day: int) -> None:
        seeds = range(day * _ROLLS, (day + 1) * _ROLLS)
        self._rolls = [Roll(game, language, seed, clean=True) for seed in seeds]
        self._rules = rules_of({"game": game, "language": language})
        self._board: Rows | None = None

    def run(self) -> Work[None]:
        words = {}
        for roll in self._rolls:
            yield from part(roll.run())
            words[roll.result()] = yield from richness(roll.result(), self._rules)
        self._board = max(words, key=words.__getitem__)

    def result(self) -> Rows:
        if not self._board:
            raise PuzzleError("Stopped before the dice were rolled.")
        return self._board
