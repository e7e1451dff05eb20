"""A roll of the dice with at least so many common words."""

from itertools import chain
from typing import NamedTuple

from ..board import Rows
from ..errors import PuzzleError, counted, quoted
from ..games.dice import rolled
from ..solving.puzzle import rules_of
from ..work import Work
from .chance import Chance
from .richness import richness

_FRESH_THROWS = 60
_CELLS_SOLVED = 24_000  # In all: 1,500 boards of 4×4.


class Throw(NamedTuple):
    numbers: list[float]  # What the dice are rolled with,
    places: list[int]  # and which die then stands on each cell.


class Roll:
    """It rolls again and again, and then turns and swaps the dice of the best roll.

    So every board is one that the dice could have shown, and the first is the seed's plain roll.
    """

    def __init__(self, game: str, language: str, seed: int | None, min_words: int) -> None:
        if not isinstance(min_words, int) or min_words < 0:
            raise PuzzleError(
                f"The least number of words is 0 or more, not {quoted(str(min_words))}."
            )
        self._rules = rules_of({"game": game, "language": language})
        self._chance, self._wanted, self._most = Chance(seed), min_words, 0
        self._best = self._fresh()

    def run(self) -> Work[None]:
        return self._search()

    def result(self) -> Rows:
        if self._most < self._wanted:
            raise PuzzleError(
                f"No roll with {counted(self._wanted, 'common word')} was found; "
                f"the richest had {self._most:,}."
            )
        return self._rows(self._best)

    def _search(self) -> Work[None]:
        throw = self._best
        for tried in range(_CELLS_SOLVED // len(throw.places)):
            if self._most >= self._wanted:
                return
            if (words := (yield from richness(self._rows(throw), self._rules))) >= self._most:
                self._best, self._most = throw, words
            throw = self._fresh() if tried < _FRESH_THROWS else self._changed(self._best)

    def _fresh(self) -> Throw:
        height, width = self._rules.game.size
        places = list(range(height * width))
        return Throw([self._chance.fraction() for _ in places * 2], places)

    def _changed(self, throw: Throw) -> Throw:
        chance, (numbers, places) = self._chance, (throw.numbers[:], throw.places[:])
        if chance.below(3):
            numbers[chance.below(len(numbers))] = chance.fraction()
        else:
            one, other = chance.below(len(places)), chance.below(len(places))
            places[one], places[other] = places[other], places[one]
        return Throw(numbers, places)

    def _rows(self, throw: Throw) -> Rows:
        game, language, _ = self._rules
        rows = rolled(game, language, iter(throw.numbers).__next__)
        dice = list(chain(*rows))
        placed = map(dice.__getitem__, throw.places)
        return tuple(tuple(next(placed) for _ in row) for row in rows)
