"""Strands: the words fill a rectangle exactly, and the first reaches from side to side."""

from collections.abc import Iterable

from ..errors import PuzzleError, some_of
from ..messages import say, say_of
from .covering import Cover
from .covers import CoverMaker
from .frames import Frame, frame_of
from .maker import named
from .order import Order
from .spelling import Word

_MOST_CELLS = 200  # The work grows with the square of this.
_LONGEST_SUGGESTED = 10


class StrandsMaker(CoverMaker):
    def __init__(self, order: Order) -> None:
        super().__init__(order)
        self._frame = order.frame or frame_of(self.rules.game.size, None)
        self._spangram, *self._theme = self.words
        self._check()

    def worth_trying(self, frame: Frame) -> bool:
        return frame == self._frame

    def is_allowed(self, frame: Frame, cover: Cover) -> bool:
        return frame.is_spanned_by(cover[0])

    def _check(self) -> None:
        frame, shortest = self._frame, self.rules.game.shortest
        if len(frame.cells) > _MOST_CELLS:
            raise PuzzleError(
                say_of(
                    "A Strands can have at most {count} cell, and {size} has {cells}.",
                    "A Strands can have at most {count} cells, and {size} has {cells}.",
                    _MOST_CELLS,
                    size=frame,
                    cells=len(frame.cells),
                )
            )
        if len(self._spangram.tiles) < (across := min(frame.height, frame.width)):
            raise PuzzleError(
                say_of(
                    "The spangram {word} must reach from side to side, which takes {count} "
                    "letter. It is the first word: put a longer one there.",
                    "The spangram {word} must reach from side to side, which takes {count} "
                    "letters. It is the first word: put a longer one there.",
                    across,
                    word=named([self._spangram]),
                )
            )
        if short := [word for word in self._theme if len(word.key) < shortest]:
            raise PuzzleError(
                say_of(
                    "Too short, as a theme word needs {count} letter: {words}.",
                    "Too short, as a theme word needs {count} letters: {words}.",
                    shortest,
                    words=named(short),
                )
            )
        letters = sum([len(word.tiles) for word in self.words])
        if letters != len(frame.cells):
            notes = [
                say_of(
                    "Strands needs {count} letter, and these words have {letters}.",
                    "Strands needs {count} letters, and these words have {letters}.",
                    len(frame.cells),
                    letters=letters,
                )
            ]
            if len(self.words) < len(self.order.words):
                notes.append(say("Each word is counted once."))
            raise PuzzleError(" ".join([*notes, self._remedy(letters - len(frame.cells))]))
        if not self._theme:
            raise PuzzleError(say("Strands needs theme words as well as the spangram."))

    def _remedy(self, excess: int) -> str:
        """The least change that makes the count right."""
        shortest = self.rules.game.shortest
        if excess < 0:
            if -excess < shortest:
                return say_of(
                    "Swap a word for one that is {count} letter longer.",
                    "Swap a word for one that is {count} letters longer.",
                    -excess,
                )
            if -excess <= _LONGEST_SUGGESTED:
                return say_of(
                    "Add a word of {count} letter.", "Add a word of {count} letters.", -excess
                )
            return say_of(
                "Add words of {count} letter in all.",
                "Add words of {count} letters in all.",
                -excess,
            )
        subsets = _subsets(reversed(self._theme))
        if excess in subsets and len(subsets[excess]) < len(self._theme):
            return say("Leave out {words}.", words=some_of([word.text for word in subsets[excess]]))
        longest = max(self._theme, key=lambda word: len(word.tiles), default=None)
        if longest and (length := len(longest.tiles) - excess) >= shortest:
            return say_of(
                "Swap {word} for a word of {count} letter, say.",
                "Swap {word} for a word of {count} letters, say.",
                length,
                word=named([longest]),
            )
        return say_of("Take out {count} letter.", "Take out {count} letters.", excess)


def _subsets(words: Iterable[Word]) -> dict[int, list[Word]]:
    """For each number of letters that some of the words add up to, the fewest such words."""
    subsets: dict[int, list[Word]] = {0: []}
    for word in words:
        for total, subset in list(subsets.items()):
            known = subsets.get(total + len(word.tiles))
            if known is None or len(subset) + 1 < len(known):
                subsets[total + len(word.tiles)] = [*subset, word]
    return subsets
