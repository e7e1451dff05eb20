"""Wend and Fillwords: the board is cut to fit the words, which should be its only answer."""

from itertools import chain
from math import isqrt

from ..board import Board, Size
from ..errors import PuzzleError, some_of
from ..messages import say, say_of
from ..reading import GivenPuzzle
from ..solving.puzzle import puzzle_of
from ..solving.solver import solver
from ..work import Work, part
from .chance import Chance
from .covering import Cover
from .covers import CoverMaker
from .frames import Frame, frame_of
from .inspection import Findings
from .made import MadePuzzle
from .maker import Draft, NoRoomError, named
from .order import Order

_CELLS_SOLVED = 600  # In all, in the search for a board with one answer: 24 boards of 5×5.


class TilingMaker(CoverMaker):
    def __init__(self, order: Order) -> None:
        super().__init__(order)
        game, self._letters = self.rules.game, sum(self.lengths)
        self._lengths_shown = sorted(self.lengths) if "lengths" in game.options else []
        self._keys = [word.key for word in self.words]
        self._rival: list[str] = []  # The words that another answer has in place of ours.
        frame = order.frame or frame_of(self._size(), None)
        self._frame = self.frame_asked = self.frame_made = frame
        if short := [word for word in self.words if len(word.key) < game.shortest]:
            raise PuzzleError(
                say_of(
                    "Too short, as a word needs {count} letter: {words}.",
                    "Too short, as a word needs {count} letters: {words}.",
                    game.shortest,
                    words=named(short),
                )
            )
        if max(frame.height, frame.width) > (side := game.layout.max_side):
            raise PuzzleError(
                say(
                    "{game} can be at most {side}x{side}, and this is {size}.",
                    game=game.title,
                    side=side,
                    size=frame,
                )
            )
        if len(frame.cells) > 2 * self._letters + 1:
            raise PuzzleError(
                say_of(
                    "With {count} letter, {size} would be mostly holes; add words, or leave out "
                    "the size.",
                    "With {count} letters, {size} would be mostly holes; add words, or leave out "
                    "the size.",
                    self._letters,
                    size=frame,
                )
            )

    def worth_trying(self, frame: Frame) -> bool:
        return len(frame.cells) >= self._letters

    def is_allowed(self, frame: Frame, cover: Cover) -> bool:
        """No row or column is all holes."""
        rows, columns = map(set, zip(*chain(*cover[: len(self.words)]), strict=True))
        return (len(rows), len(columns)) == (frame.height, frame.width)

    def arrange(self, frame: Frame, chance: Chance) -> Work[Draft]:
        if not self.worth_trying(frame):
            raise NoRoomError(
                say_of(
                    "These words have {count} letter, too many for {size}.",
                    "These words have {count} letters, too many for {size}.",
                    self._letters,
                    size=frame,
                )
            )
        return (yield from super().arrange(frame, chance))

    def improve(self, draft: Draft) -> Work[None]:
        """Lay the words afresh while the board has another sensible answer."""
        frame, chance = self._frame, Chance(self.order.seed)
        fewest = yield from self._rivals(draft)
        for _ in range(_CELLS_SOLVED // len(frame.cells)):
            # A word that is another one backwards is so however it lies.
            if all(word[::-1] in self._keys for word in chain(*fewest)):
                break
            other = yield from part(self.arrange(frame, Chance(chance.below(2**32))))
            self.draft = draft  # Until the other has proved better.
            is_clean = not (yield from self.inspector.inspect(other.rows)).offences
            if is_clean and len(rivals := (yield from self._rivals(other))) < len(fewest):
                self.draft, draft, fewest = other, other, rivals
        self._rival = fewest[0] if fewest else []

    def finish(self, made: MadePuzzle, draft: Draft, findings: Findings) -> None:
        super().finish(made, draft, findings)
        if self._lengths_shown:
            made.options["lengths"] = ",".join(map(str, self._lengths_shown))
        if self._rival:
            made.warnings.append(
                say(
                    "Another answer has {words}, but only your words count.",
                    words=some_of(self._rival, 4),
                )
            )

    def _size(self) -> Size:
        """Wend is a square with holes. Fillwords has none, if a squat rectangle is exact."""
        letters, side = self._letters, isqrt(self._letters)
        if self._lengths_shown:
            return side + 1, side + 1
        exact = [(letters // width, width) for width in range(side, 1, -1) if letters % width == 0]
        if exact and 2 * exact[0][0] <= 3 * exact[0][1]:
            return exact[0]
        return side + 1, -(-letters // (side + 1))

    def _rivals(self, draft: Draft) -> Work[list[list[str]]]:
        """The new words of each other answer in common words, and no more of them than ours."""
        if not self.language.bundled:
            return []
        rules = self.rules._replace(options={"lengths": self._lengths_shown, "added": self._keys})
        task = solver(puzzle_of(rules, GivenPuzzle(Board(draft.rows), None, []), None))
        yield from part(task.run())
        solution, ours = task.result(), set(self._keys)
        sensible = {match.letters for match in solution.words if match.common is not False}
        covers = [[match.letters for match in cover] for cover in solution.covers or []]
        others = [sorted(set(cover) - ours) for cover in covers if len(cover) <= len(ours)]
        return [words for words in others if words and sensible.issuperset(words)]
