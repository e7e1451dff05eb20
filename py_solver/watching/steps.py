"""The steps of `watch`: the lines of `any_board` that a comment names, put into words."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache, reduce
from itertools import islice
from operator import or_
from sys import maxsize
from types import FrameType
from typing import Literal, NamedTuple, cast

from ..answers.files import text_of
from ..board import EIGHT_WAYS, FOUR_WAYS, Cell, Path
from ..errors import counted
from ..judging import limits
from ..solving.puzzle import Puzzle
from ..tile import ANY_LETTER, Tile
from ..trie import Trie
from ..work import Work
from .puzzles import FILE, check_watchable, search_for

MOST_STEPS_COUNTED = 100_000
_FIRST_STOPS = 500

Kind = Literal["prepare", "choose", "explore", "refuse", "found", "un-choose", "done"]
Counts = dict[str, dict[str, int | None]]


class Step(NamedTuple):
    kind: Kind
    why: str
    path: Path = ()  # As it stands after this step.
    cell: Cell | None = None  # The tile that this step is about.
    word: str | None = None  # The word that this step completes.


class Tricks(NamedTuple):
    count_letters: bool = True
    rarer_end: bool = True
    prune: bool = True
    trie: bool = True  # All the words in one search, not a search for each.


def steps(puzzle: Puzzle, tricks: Tricks) -> Iterator[Step]:
    """Bad input is refused at once, and the steps are made as they are asked for."""
    check_watchable(puzzle)
    return _steps(puzzle, tricks)


def _steps(puzzle: Puzzle, tricks: Tricks) -> Iterator[Step]:
    meant: dict[str, list[str]] = {}  # The words that a spelling stands for.
    tries = [puzzle.dictionary.words.trie]
    if puzzle.bank is not None:
        yield from _prepare(puzzle, tricks, meant)
        tries = [Trie(sorted(meant))] if tricks.trie else [Trie([key]) for key in meant]
    found, missing = 0, 0
    for trie in tries:
        left, stops = trie.root.size, _stops(search_for(trie, puzzle, tricks.prune))
        told = _told(stops, tricks.prune)
        while left and (step := next(told, None)):
            if step.word:
                left -= 1
                for word in meant.get(step.word, [step.word]):
                    found += 1
                    yield step._replace(word=word, why=f"The path spells {word.upper()}.")
            else:
                yield step
        missing += left
    ending = "Every start has been tried" if missing else "Nothing is left to look for"
    yield Step("done", f"{ending}: {counted(found, 'word')} found.")


def _prepare(puzzle: Puzzle, tricks: Tricks, meant: dict[str, list[str]]) -> Iterator[Step]:
    """Given words can be vetted, and turned round, before any search."""
    tiles = puzzle.grid.tiles.values()
    have = sum((reduce(or_, map(Counter, tile.readings)) for tile in tiles), Counter[str]())
    blanks = sum(ANY_LETTER in tile.readings for tile in tiles)
    may_turn = tricks.rarer_end and all(map(_reads_both_ways, tiles))
    for word in dict.fromkeys((puzzle.bank or {}).values()):
        if len(word) < puzzle.shortest:
            continue
        lacking, first, last = Counter(word) - have, word[0], word[-1]
        if tricks.count_letters and lacking.total() > blanks:
            letter = next(iter(lacking))
            yield Step(
                "prepare",
                f"{word.upper()} needs {word.count(letter)} of {letter.upper()} and the board has "
                f"{have[letter] or 'none'}, so it is not searched for.",
            )
        elif may_turn and have[last] < have[first]:
            yield Step(
                "prepare",
                f"The board has {have[first]} of {first.upper()} but {have[last]} of "
                f"{last.upper()}, so {word.upper()} is spelled from its end.",
            )
            meant.setdefault(word[::-1], []).append(word)
        else:
            meant.setdefault(word, []).append(word)


def _reads_both_ways(tile: Tile) -> bool:
    return not (tile.first or tile.last or max(map(len, tile.readings)) > 1)


class _Stop(NamedTuple):
    """A line that a comment names, as it is about to run."""

    kind: Kind
    cell: Cell
    prefix: str
    neighbours: int


def _stops(search: Callable[[], object]) -> Iterator[_Stop]:
    """Traced code cannot pause, so for more stops it is run again, each time twice as far."""
    start, end = 0, _FIRST_STOPS
    while True:
        stops = _stops_between(search, start, end)
        yield from stops
        if len(stops) < end - start:
            return
        start, end = end, 2 * end


def _stops_between(search: Callable[[], object], start: int, end: int) -> list[_Stop]:
    kinds, stops, passed = _kinds_by_line(), list[_Stop](), 0

    def observe(frame: FrameType, event: str, _: object) -> None:
        nonlocal passed
        if event == "line" and frame.f_lineno in kinds and frame.f_code.co_filename == FILE:
            if passed == end:
                raise limits.OutOfLines
            if passed >= start:
                names = frame.f_locals
                cell, prefix = names["cell"], names.get("prefix", "")
                near = len(names["neighbours"][cell])
                stops.append(_Stop(kinds[frame.f_lineno], cell, prefix, near))
            passed += 1

    error = limits.traced(search, maxsize, observe).error
    if error and not isinstance(error, limits.OutOfLines):
        raise error
    return stops


@cache
def _kinds_by_line() -> dict[int, Kind]:
    lines = enumerate(text_of("any_board.py").splitlines(), 1)
    return {at: cast(Kind, tag[1]) for at, line in lines if (tag := re.search(r"# (\S+)$", line))}


def _told(stops: Iterator[_Stop], prune: bool) -> Iterator[Step]:
    path: Path = ()
    for kind, cell, prefix, neighbours in stops:
        text, why = prefix.upper(), ""
        match kind:
            case "refuse" if cell in path:
                why = "That tile is already in the path."
            case "refuse":
                why = f"No word begins with {text}."
            case "choose" if prune:
                path, why = (*path, cell), f"Take this tile: a word begins with {text}."
            case "choose":
                path, why = (*path, cell), f"Take this tile: {text} may be a word."
            case "explore":
                why = f"Try its {counted(neighbours, 'neighbour')}."
            case "un-choose":
                path = path[:-1]
                why = f"Nothing more follows {text}, so this tile is freed for other paths."
        yield Step(kind, why, path, cell, prefix if kind == "found" else None)


class Watcher:
    """For the command: the first steps, and then how many there are with and without each trick."""

    def __init__(self, puzzle: Puzzle, tricks: Tricks, most: int) -> None:
        self._puzzle, self._tricks, self._most = puzzle, tricks, most
        self._unread = steps(puzzle, tricks)
        self._steps: list[Step] = []
        self._counts: Counts = {}
        self.complete = False

    def run(self) -> Work[None]:
        for step in islice(self._unread, self._most):
            self._steps.append(step)
            yield None
        as_asked = yield from _count(self._puzzle, self._tricks)
        for name, is_on, puzzle, tricks in self._flipped():
            flipped = yield from _count(puzzle, tricks)
            on, off = (as_asked, flipped) if is_on else (flipped, as_asked)
            self._counts[name] = {"with": on, "without": off}
        self.complete = True

    def result(self) -> tuple[list[Step], Counts]:
        """None stands for more than `MOST_STEPS_COUNTED`."""
        return self._steps, self._counts

    def _flipped(self) -> Iterator[tuple[str, bool, Puzzle, Tricks]]:
        """The switches that apply: taking each word of a dictionary by itself would not pay."""
        puzzle, switches, given = self._puzzle, self._tricks._asdict(), len(self._puzzle.bank or ())
        applies = {"count_letters": given, "rarer_end": given, "prune": True, "trie": given > 1}
        for name, is_on in switches.items():
            if applies[name]:
                yield name, is_on, puzzle, Tricks(**switches | {name: not is_on})
        is_on = puzzle.grid.moves == EIGHT_WAYS
        yield "diagonal", is_on, puzzle.moving(FOUR_WAYS if is_on else EIGHT_WAYS), self._tricks


def _count(puzzle: Puzzle, tricks: Tricks) -> Work[int | None]:
    count = 0
    for count, _ in enumerate(_steps(puzzle, tricks), 1):
        if count > MOST_STEPS_COUNTED:
            return None
        yield None
    return count
