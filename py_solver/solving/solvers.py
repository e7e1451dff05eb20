"""Turning what a search finds into a scored solution."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import repeat
from operator import attrgetter

from ..board import Board, Cell, Path
from ..errors import counted, quoted
from ..search.best_path import better_paths
from ..search.grid import ANY_LETTER
from ..search.lines import Lines, near_misses
from ..search.many_words import ManyWords
from ..search.routes import Route, packed, unpacked
from .lazy_list import LazyList
from .puzzle import Puzzle
from .solution import Match, Misprint, Solution, by_letters
from .task import STOPPED_EARLY


class Solver(ABC):
    """A task that finds a puzzle's words."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self._ended = False

    def run(self) -> Iterator[float]:
        yield from self.search()
        self._ended = True

    @property
    def complete(self) -> bool:
        return self._ended

    @abstractmethod
    def search(self) -> Iterator[float]: ...

    @abstractmethod
    def found(self) -> dict[str, Route]:
        """The path of each key found so far."""

    @abstractmethod
    def ruled_out(self, key: str) -> bool: ...

    def result(self) -> Solution:
        puzzle, found = self.puzzle, self.found().copy()
        if min(map(len, found), default=0) < puzzle.shortest:
            found = {key: route for key, route in found.items() if len(key) >= puzzle.shortest}
        solution = Solution(
            game=puzzle.game.name,
            board=puzzle.board.rows,
            words=LazyList(len(found), partial(_matches, puzzle, found)),
            score=sum(puzzle.scores(found, found.values())),
            missing=[],
            unfinished=[],
            complete=self.complete,
            warnings=puzzle.warnings + ([] if self.complete else [STOPPED_EARLY]),
            from_bank=puzzle.bank is not None,
        )
        if puzzle.bank is not None:
            self._account_for(puzzle.bank, solution)
        return solution

    def _account_for(self, bank: dict[str, str], solution: Solution) -> None:
        """Put each entry among the words, the missing or the unfinished."""
        by_key = by_letters(solution.words)
        words, too_short = [], []
        for entry, key in bank.items():
            if match := by_key.get(key):
                words.append(replace(match, word=entry, _other_spellings=()))
                match.score = 0  # Entries that fold alike score once.
            elif len(key) < self.puzzle.shortest:
                solution.missing.append(entry)
                too_short.append(entry)
            else:
                (solution.missing if self.ruled_out(key) else solution.unfinished).append(entry)
        solution.words = words
        if len(bank) == 1 and solution.missing and " " in solution.missing[0]:
            solution.warnings.append(
                f"{some_of(solution.missing)} was read as one phrase; put commas between words."
            )
        if too_short:
            solution.warnings.append(
                f"Too short, as a word needs {counted(self.puzzle.shortest, 'letter')}: "
                f"{some_of(too_short)}."
            )


class PathSolver(Solver):
    """Words that wind from tile to tile."""

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self._words = ManyWords(puzzle.grid, puzzle.index.trie)

    @property
    def complete(self) -> bool:
        """Time may have run out just as the last word of a bank was settled."""
        bank, game = self.puzzle.bank, self.puzzle.game
        if self._ended or bank is None or game.bonuses or game.search != "paths":
            return self._ended
        return all(key in self.found() or self.ruled_out(key) for key in bank.values() if key)

    def search(self) -> Iterator[float]:
        yield from self._words.run()
        bonuses, found = self.puzzle.bonuses, self._words.found
        # With no bonus and no blank, every path of a word earns the same.
        if bonuses and (bonuses.names or "" in self.puzzle.grid.places):
            for done, key in enumerate(found):
                ceiling = partial(bonuses.ceiling, key)
                for path in better_paths(self.puzzle.grid, key, unpacked(found[key]), ceiling):
                    found[key] = packed(path)
                    yield done / len(found)

    def found(self) -> dict[str, Route]:
        return self._words.found

    def ruled_out(self, key: str) -> bool:
        return self._words.ruled_out(key)


class LineSolver(Solver):
    """Words in straight lines, with the letters left over and the near misses."""

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self._lines = Lines(puzzle.grid, puzzle.index.trie, puzzle.shortest)
        self._swept = False
        self._near: dict[str, Path | None] = {}

    def search(self) -> Iterator[float]:
        yield from self._lines.run()
        self._swept = True
        keys = (self.puzzle.bank or {}).values()
        absent = [key for key in keys if len(key) >= self.puzzle.shortest and self.ruled_out(key)]
        for key, line in near_misses(self.puzzle.grid, absent):
            self._near[key] = line
            yield len(self._near) / len(absent)

    def found(self) -> dict[str, Route]:
        return {key: packed(paths[0]) for key, paths in self._lines.placements.items()}

    def ruled_out(self, key: str) -> bool:
        return self._swept and key not in self._lines.placements

    def result(self) -> Solution:
        puzzle, solution = self.puzzle, super().result()
        for match in solution.words:
            match.paths = tuple(self._lines.placements[match.letters])
        solution.leftover = leftover(puzzle.board, set(puzzle.grid.path(self._lines.used)))
        solution.near = {}
        for entry, key in (puzzle.bank or {}).items():
            if line := self._near.get(key):
                solution.near[entry] = line
                solution.misprints[entry] = _misprint(puzzle, key, line)
        if self._lines.overflowed:
            solution.warnings.append("There are too many placements to list them all.")
        return solution


def word_solver(puzzle: Puzzle) -> Solver:
    return LineSolver(puzzle) if puzzle.game.search == "lines" else PathSolver(puzzle)


def leftover(board: Board, used: set[Cell]) -> str:
    return "".join([tile for cell, tile in board.tiles() if cell not in used])


def some_of(words: list[str], most: int = 8) -> str:
    """Users' words for a message: `"a", "b" and 3 more`."""
    more = f" and {len(words) - most:,} more" if len(words) > most else ""
    return ", ".join(map(quoted, words[:most])) + more


def _matches(puzzle: Puzzle, found: dict[str, Route]) -> list[Match]:
    """Best first, then longest, then in the order of the alphabet."""
    keys = sorted(sorted(found), key=len, reverse=True)
    routes, everyday = [found[key] for key in keys], puzzle.index.common
    words, others = puzzle.index.spellings(keys)
    common = repeat(None) if everyday is None else [key in everyday for key in keys]
    matches = list(map(Match, words, routes, puzzle.scores(keys, routes), keys, common, others))
    if puzzle.bonuses:
        matches.sort(key=attrgetter("score"), reverse=True)
    if ANY_LETTER in puzzle.grid.readings.values():
        for match in matches:
            match.blanks = _blanks(puzzle, match.letters, match.path)
    return matches


def _misprint(puzzle: Puzzle, key: str, line: Path) -> Misprint:
    return next(
        Misprint(cell, puzzle.language.upper(letter))
        for cell, letter in zip(line, key, strict=True)
        if puzzle.grid.readings_at(cell)[0] not in (letter, "")
    )


def _blanks(puzzle: Puzzle, key: str, path: Path) -> tuple[tuple[Cell, str], ...]:
    """Lay the word along its path. Only a Q that may be Qu leaves more than one way to try."""
    ways: dict[int, tuple[tuple[Cell, str], ...]] = {0: ()}  # By the letters spelled so far.
    for cell in path:
        ways = {
            start + (len(reading) or 1): blanks
            + (() if reading else ((cell, puzzle.language.upper(key[start : start + 1])),))
            for start, blanks in ways.items()
            for reading in puzzle.grid.readings_at(cell)
            if key.startswith(reading, start)
        }
    return ways[len(key)]
