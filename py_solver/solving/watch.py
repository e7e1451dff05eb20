"""Watching the search: its steps, and how many there are with and without each trick."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple, TypedDict, cast

from ..board import EIGHT_WAYS, FOUR_WAYS
from ..errors import PuzzleError
from ..search.narration import Call, Narrator, Step, Tricks
from ..trie import Node, Trie
from ..work import Work, part
from .kinds import word_solver
from .paths import PathSolver
from .puzzle import Puzzle
from .solution import Json

MOST_STEPS_COUNTED = 100_000
_LONGEST_WORD = 100  # The narrated search recurses, and the browser's stack is shallow.
_STEPS_PER_PAUSE = 500
_NEAR = 6

Counts = dict[str, dict[str, int | None]]


class Switches(TypedDict, total=False):
    """All are on unless set, but for `diagonal`, which follows the puzzle."""

    count_letters: bool
    rarer_end: bool
    prune: bool
    trie: bool
    diagonal: bool


class Moment(NamedTuple):
    """A step, and where the code stood as it was taken."""

    step: Step
    calls: list[Call]

    def to_dict(self, trie: Trie) -> Json:
        """`spelled` is the prefix in hand, and `near` the words of the trie round about it."""
        step, spelled = self.step, ""
        fields: Json = {"stack": [call.prefix.text for call in self.calls if call.prefix]}
        if self.calls:
            fields["function"], fields["line"], prefix, longer = self.calls[-1]
            if prefix and longer:
                is_dropped = step.kind == "un-choose" or (
                    step.kind == "refuse" and step.cell in step.path
                )
                trie, spelled = prefix.wanted.trie, (prefix if is_dropped else longer).text
        near = sorted(islice(_words_near(trie.root, spelled), _NEAR))
        fields |= {"spelled": spelled, "near": near, "sought": trie.root.size}
        return step._asdict() | fields


def _words_near(node: Node, spelled: str) -> Iterator[str]:
    """A word from each branch that leaves the way to `spelled`, the deepest first."""
    if node.size <= _NEAR:
        yield from node.words()
        return
    children = node.expand()
    if spelled[:1] in children:
        yield from _words_near(children[spelled[0]], spelled[1:])
    if node.word:
        yield node.word
    for letter, child in children.items():
        if letter != spelled[:1]:
            while not child.word:
                child = next(iter(child.expand().values()))
            yield child.word


def narrate(puzzle: Puzzle, switches: Switches) -> tuple[Narrator, Iterator[Step]]:
    if not isinstance(word_solver(puzzle), PathSolver):
        raise PuzzleError("Straight lines need no backtracking, so there is nothing to watch.")
    trie, on = puzzle.dictionary.words.trie, _settings(puzzle, switches)
    if trie.longest > _LONGEST_WORD:
        raise PuzzleError(f"Only words of up to {_LONGEST_WORD} letters can be watched.")
    grid = puzzle.moving(EIGHT_WAYS if on["diagonal"] else FOUR_WAYS).grid
    narrator = Narrator(grid, Tricks(**{name: on[name] for name in Tricks._fields if name in on}))
    if puzzle.bank is None:
        return narrator, narrator.for_dictionary(trie, puzzle.shortest)
    keys = [key for key in dict.fromkeys(puzzle.bank.values()) if len(key) >= puzzle.shortest]
    return narrator, narrator.for_words(keys)


def _settings(puzzle: Puzzle, switches: Switches) -> dict[str, bool]:
    """The switches that apply: taking each word of a dictionary by itself would not pay."""
    settings = {"prune": True, "diagonal": puzzle.grid.moves == EIGHT_WAYS}
    if puzzle.bank is not None:
        settings = {"count_letters": True, "rarer_end": True} | settings
        settings |= {"trie": True} if len(puzzle.bank) > 1 else {}
    return {name: bool(switches.get(name, default)) for name, default in settings.items()}


class StepBatch:
    """The steps from `start` up to `stop`. Those before are made again, and thrown away."""

    def __init__(self, puzzle: Puzzle, switches: Switches, start: int, stop: int) -> None:
        self._narrator, self._steps = narrate(puzzle, switches)
        self._start, self._stop = start, stop
        self._batch: list[Moment] = []

    def run(self) -> Work[None]:
        for number, step in enumerate(islice(self._steps, self._stop)):
            if number >= self._start:
                self._batch.append(Moment(step, self._narrator.calls()))
            yield number / self._stop

    def result(self) -> list[Moment]:
        return self._batch


class StepCounter:
    """For each switch, the steps with it on and off, the others staying as they are."""

    def __init__(self, puzzle: Puzzle, switches: Switches) -> None:
        self.puzzle, self.settings = puzzle, _settings(puzzle, switches)
        self._counts: dict[str | None, int | None] = {}  # By the switch that is flipped.

    def run(self) -> Work[None]:
        for done, flipped in enumerate([None, *self.settings]):
            settings = {name: on != (name == flipped) for name, on in self.settings.items()}
            (_, steps), count = narrate(self.puzzle, cast(Switches, settings)), 0
            while count <= MOST_STEPS_COUNTED and (batch := list(islice(steps, _STEPS_PER_PAUSE))):
                count += len(batch)
                yield done / (len(self.settings) + 1)
            self._counts[flipped] = count if count <= MOST_STEPS_COUNTED else None

    def result(self) -> Counts:
        """None stands for more than `MOST_STEPS_COUNTED`."""
        return {
            name: {
                "with": self._counts[None if on else name],
                "without": self._counts[name if on else None],
            }
            for name, on in self.settings.items()
            if name in self._counts
        }


class Watcher:
    """The first steps, and then the counts, as one task that one time limit or Ctrl-C ends."""

    def __init__(self, puzzle: Puzzle, switches: Switches, steps: int) -> None:
        self._batch = StepBatch(puzzle, switches, 0, steps)
        self._counter = StepCounter(puzzle, switches)
        self.complete = False

    def run(self) -> Work[None]:
        yield from part(self._batch.run(), 0, 0.5)
        yield from part(self._counter.run(), 0.5, 1)
        self.complete = True

    def result(self) -> tuple[list[Step], Counts]:
        return [moment.step for moment in self._batch.result()], self._counter.result()
