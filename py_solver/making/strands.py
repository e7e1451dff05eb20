"""Strands: the words fill a rectangle exactly, and the first reaches from side to side."""

from collections.abc import Iterable

from ..errors import PuzzleError, counted, quoted
from .covering import Cover
from .covers import CoverMaker
from .frames import Frame, frame_of
from .maker import named
from .order import Order
from .spelling import Word

MOST_CELLS = 200  # The work grows with the square of this.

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
        if len(frame.cells) > MOST_CELLS:
            raise PuzzleError(
                f"A Strands can have at most {MOST_CELLS} cells, "
                f"and {frame} has {len(frame.cells):,}."
            )
        if len(self._spangram.tiles) < (across := min(frame.height, frame.width)):
            raise PuzzleError(
                f"The spangram {named([self._spangram])} must reach from side to side, "
                f"which takes {across} letters. It is the first word: put a longer one there."
            )
        if short := [word for word in self._theme if len(word.key) < shortest]:
            raise PuzzleError(
                f"Too short, as a theme word needs {shortest} letters: {named(short)}."
            )
        letters = sum([len(word.tiles) for word in self.words])
        if letters != len(frame.cells):
            repeats = " with each word counted once" * (len(self.words) < len(self.order.words))
            raise PuzzleError(
                f"Strands needs {len(frame.cells)} letters, and these words have {letters}"
                f"{repeats}: {self._remedy(letters - len(frame.cells))}."
            )
        if not self._theme:
            raise PuzzleError("Strands needs theme words as well as the spangram.")

    def _remedy(self, excess: int) -> str:
        """The least change that makes the count right."""
        shortest, amount = self.rules.game.shortest, counted(abs(excess), "letter")
        if excess < 0:
            if -excess < shortest:
                return f"swap a word for one that is {amount} longer"
            return f"add {'a word' if -excess <= _LONGEST_SUGGESTED else 'words'} of {amount}"
        subsets = _subsets(reversed(self._theme))
        if excess in subsets and len(subsets[excess]) < len(self._theme):
            return f"leave out {' and '.join(quoted(word.text) for word in subsets[excess])}"
        longest = max(self._theme, key=lambda word: len(word.tiles), default=None)
        if longest and (length := len(longest.tiles) - excess) >= shortest:
            return f"swap {named([longest])} for a word of {length} letters, say"
        return f"take out {amount}"


def _subsets(words: Iterable[Word]) -> dict[int, list[Word]]:
    """For each number of letters that some of the words add up to, the fewest such words."""
    subsets: dict[int, list[Word]] = {0: []}
    for word in words:
        for total, subset in list(subsets.items()):
            known = subsets.get(total + len(word.tiles))
            if known is None or len(subset) + 1 < len(known):
                subsets[total + len(word.tiles)] = [*subset, word]
    return subsets
