"""A roll of the dice that spells nothing offensive, and has at least so many common words."""

from typing import NamedTuple

from ..board import Rows
from ..errors import PuzzleError, quoted
from ..games.dice import rolled
from ..games.records import NAMED_SHAPES
from ..messages import say, say_of
from ..solving.puzzle import rules_of
from ..work import Work
from .chance import Chance
from .frames import Frame, frame_drawn, frame_of
from .inspection import Inspector
from .maker import no_clean_board
from .order import GivenSize, size_of
from .richness import richness

_LONGEST_SIDE = 10
_FRESH_THROWS = 60
_MOST_CHANGES = 5_000
_CELLS_SOLVED = 24_000  # In all: 1,500 boards of 4×4.


class Throw(NamedTuple):
    numbers: list[float]  # What the dice are rolled with,
    places: list[int]  # and which die then stands on each cell.


class Roll:
    """It rolls again and again, and then turns and swaps the dice of the best roll.

    So every board is one that the dice could have shown, and the first is the seed's plain roll.
    A seed stands for that very roll in every release, so it is kept `clean` only if that is asked.
    """

    def __init__(
        self,
        game: str,
        language: str,
        seed: int | None,
        min_words: int = 0,
        clean: bool = False,
        size: GivenSize | None = None,
    ) -> None:
        if not isinstance(min_words, int) or min_words < 0:
            raise PuzzleError(
                f"The least number of words is 0 or more, not {quoted(str(min_words))}."
            )
        self._rules = rules_of({"game": game, "language": language})
        self._frame = _frame(self._rules.game.size if size is None else size)
        self._chance, self._wanted, self._most = Chance(seed), min_words, 0
        self._inspector = Inspector(self._rules) if clean or seed is None else None
        self._best: Throw | None = None

    def run(self) -> Work[None]:
        throw = self._best = yield from self._cleaned(self._fresh())
        for tried in range(_CELLS_SOLVED // len(throw.places)):
            if not (yield from self._offences(throw)):
                words = (yield from richness(self._rows(throw), self._rules)) if self._wanted else 0
                if words >= self._most:
                    self._best, self._most = throw, words
                if words >= self._wanted:
                    return
            yield None
            throw = self._fresh() if tried < _FRESH_THROWS else self._changed(self._best)

    def result(self) -> Rows:
        if not self._best:
            raise PuzzleError(say("Stopped before the dice were rolled."))
        if self._most < self._wanted:
            raise PuzzleError(
                say_of(
                    "No roll with {count} common word was found; the richest had {most}.",
                    "No roll with {count} common words was found; the richest had {most}.",
                    self._wanted,
                    most=self._most,
                )
            )
        return self._rows(self._best)

    def _cleaned(self, throw: Throw) -> Work[Throw]:
        fewest = yield from self._offences(throw)
        for _ in range(_MOST_CHANGES):
            if not fewest:
                return throw
            yield None
            changed = self._changed(throw)
            if (offences := (yield from self._offences(changed))) <= fewest:
                throw, fewest = changed, offences
        raise PuzzleError(no_clean_board())

    def _offences(self, throw: Throw) -> Work[int]:
        if not self._inspector:
            return 0
        return len((yield from self._inspector.inspect(self._rows(throw))).offences)

    def _fresh(self) -> Throw:
        places = list(range(len(self._frame.cells)))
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
        faces = rolled(game, language, len(throw.places), iter(throw.numbers).__next__)
        placed = zip(self._frame.cells, map(faces.__getitem__, throw.places), strict=True)
        return self._frame.rows({cell: face for cell, face in placed if face != "#"})


def _frame(size: GivenSize) -> Frame:
    """From a size, the name of a shape, or a shape like .X./XXX/.X."""
    shape = NAMED_SHAPES.get(str(size).strip().lower(), str(size))
    frame = ("/" in shape and frame_drawn(shape)) or frame_of(size_of(size), None)
    if max(frame.height, frame.width) > _LONGEST_SIDE:
        raise PuzzleError(
            say("A roll can be at most {side}x{side}, not {size}.", side=_LONGEST_SIDE, size=frame)
        )
    return frame
