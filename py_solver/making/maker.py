"""What all makers share: finding a size that fits, and handing the board to the solver."""

from abc import ABC, abstractmethod
from collections import Counter
from functools import cached_property

from ..board import Board, Rows
from ..errors import PuzzleError, some_of
from ..frequencies import letter_frequencies
from ..lexicon import offensive_keys
from ..reading import GivenPuzzle
from ..solving.kinds import word_solver
from ..solving.puzzle import Puzzle, puzzle_of
from ..solving.solution import Solution, by_letters
from ..work import Work, part
from .chance import Chance
from .frames import Frame, Size, frame_of
from .order import LONGEST_SIDE, Order

_MOST_SIZES_TRIED = 12
_SMALLEST_SHAPE = 9  # A smaller heart does not look like one.
# Ordinary words, which the page does not mask, but which nobody wants to find on a child's sheet.
_UNWELCOME = ("anal", "anus", "boob", "cock", "dick", "nazi", "penis", "porn", "rape", "sex")


class NoRoomError(Exception):
    """The words were not fitted into a frame. The text is a sentence, less its end."""

    def __init__(self, clause: str, cells_short: int = 0) -> None:
        super().__init__(clause)
        self.cells_short = cells_short


class Maker(ABC):
    """A task that makes a puzzle. It counts its effort, so a slow machine makes the same one."""

    uses_every_cell = False  # Whether the words must leave no room for filler.

    def __init__(self, order: Order) -> None:
        self.order, self.rules, self.language = order, order.rules, order.rules.language
        self.warnings: list[str] = []
        self.set_words(order.words)
        self.offensive = sorted({*offensive_keys(self.language), *_UNWELCOME} - self.words.keys())
        self.frame_that_fits: Frame | None = None  # Found when the one asked for is too small.
        self._solution: Solution | None = None

    def run(self) -> Work[None]:
        return self._make()

    def result(self) -> Solution:
        if self._solution is None:
            raise PuzzleError("Stopped before the puzzle was made.")
        return self._solution

    def set_words(self, entries: list[str]) -> None:
        self.entries = entries
        self.words: dict[str, str] = {}  # Each key, and the entry that first had it.
        for entry in entries:
            self.words.setdefault(self.language.fold(entry), entry)
        if not self.words:
            raise PuzzleError("Give at least one word to hide.")

    @abstractmethod
    def worth_trying(self, frame: Frame) -> bool:
        """False of a frame that is plainly too small."""

    @abstractmethod
    def arrange(self, frame: Frame, chance: Chance, patient: bool) -> Work[Rows]:
        """Hide the words or raise `NoRoomError`. Patience only adds more tries."""

    def complete(self, rows: Rows) -> Work[Solution]:
        """Solve an arrangement: the hidden words, among the list's if the game has one."""
        hidden = yield from self.solved(self.puzzle(rows))
        assert not hidden.missing, "A maker has lost a word."
        game = self.rules.game
        if game.from_bank:
            return hidden
        if short := [match for match in hidden.words if len(match.letters) < game.shortest]:
            hidden.warnings.append(
                f"Hidden, but too short to count: {self.named([m.letters for m in short])}."
            )
        for match in short:
            hidden.score, match.score = hidden.score - match.score, 0
        if not self.language.bundled:
            return hidden
        solution = yield from self.solved(self._puzzle_with(rows, None))
        listed = by_letters(solution.words)
        for match in hidden.words:
            if same := listed.pop(match.letters, None):
                same.word = match.word
            else:
                solution.words.append(match)
        solution.words.sort(key=lambda match: (-match.score, -len(match.letters), match.letters))
        solution.score = sum([match.score for match in solution.words])
        solution.warnings = hidden.warnings
        return solution

    def puzzle(self, rows: Rows) -> Puzzle:
        """The board with the hidden words as its bank, however short they are."""
        return self._puzzle_with(rows, self.entries)._replace(shortest=1)

    def solved(self, puzzle: Puzzle) -> Work[Solution]:
        solver = word_solver(puzzle)
        yield from part(solver.run())
        return solver.result()

    def named(self, keys: list[str]) -> str:
        return some_of([self.words[key] for key in keys], 4)

    @cached_property
    def filler(self) -> str:
        """Letters to pick from, each as often as the language uses it."""
        usual = letter_frequencies(self.language)
        given = Counter([letter for letter in "".join(self.words) if letter not in self.words])
        if 2 * sum([given[letter] for letter in usual]) < given.total():
            usual = given  # Among Latin letters, words in another script would stand out.
        return "".join([letter * weight for letter, weight in usual.items()])

    def _puzzle_with(self, rows: Rows, bank: list[str] | None) -> Puzzle:
        return puzzle_of(self.rules, GivenPuzzle(Board(rows), None, []), bank)

    def _make(self) -> Work[None]:
        order, game = self.order, self.rules.game
        frame = order.frame or (None if game.from_bank else frame_of(game.size, order.shape))
        try:
            if frame:
                rows = yield from self.arrange(frame, Chance(order.seed), patient=True)
            else:
                too_small = _SMALLEST_SHAPE - 1 if order.shape else 0
                _, rows = yield from self._smallest_above((too_small, too_small))
        except NoRoomError as error:
            advice = (yield from self._advice(frame)) if frame else ""
            raise PuzzleError(f"{error}{advice}.") from None
        solution = yield from self.complete(rows)
        counts = Counter(map(self.language.fold, self.entries))
        if repeats := [key for key in counts if counts[key] > 1]:
            self.warnings.append(f"Given more than once, and hidden once: {self.named(repeats)}.")
        solution.warnings[:0] = order.notes + self.warnings
        self._solution = solution

    def _advice(self, frame: Frame) -> Work[str]:
        if self.order.drawn:
            return "; draw a larger shape"
        try:
            self.frame_that_fits, _ = yield from self._smallest_above((frame.height, frame.width))
        except NoRoomError:
            return ""
        return f"; a size of {self.frame_that_fits} would do"

    def _smallest_above(self, size: Size) -> Work[tuple[Frame, Rows]]:
        """Each size starts from the seed, so asking for the one found makes the same puzzle."""
        failure = NoRoomError(f"A side can have at most {LONGEST_SIDE} cells")
        fewest_cells = tried = 0
        limit = min(LONGEST_SIDE, self.rules.game.layout.max_side)
        for more in range(1, limit + 1 - min(size)):
            yield None
            sides = min(size[0] + more, limit), min(size[1] + more, limit)
            frame = frame_of(sides, self.order.shape)
            is_blunt = self.order.shape and frame.width % 2 == 0  # A point needs a middle column.
            is_small = len(frame.cells) < fewest_cells or not self.worth_trying(frame)
            if (is_blunt or is_small) and min(sides) < limit:
                continue
            try:
                return frame, (yield from self.arrange(frame, Chance(self.order.seed), False))
            except NoRoomError as error:
                failure, fewest_cells = error, len(frame.cells) + error.cells_short
            if (tried := tried + 1) == _MOST_SIZES_TRIED:
                break
        raise failure
