"""Help without spoilers: how many words are left, and where."""

from collections import Counter
from dataclasses import dataclass

from ..board import Cell, Path, Rows
from ..errors import some_of
from ..messages import say
from ..options import Entries
from ..search.coverage import Coverage
from ..work import Work, note_if_stopped, part
from .puzzle import Puzzle
from .solution import Json, Match, Solution, by_letters
from .solver import solver, word_solver


@dataclass(slots=True)
class Hints:
    board: Rows
    remaining: dict[int, int]  # How many words are left, by length.
    starts: list[list[int]]  # How many of them can start on each cell.
    uses: list[list[int]]  # How many of them can pass through each cell.
    words: list[Match]  # The words themselves, shortest first. Not in `to_dict`: they are spoilers.
    found: list[Match]
    refused: list[str]  # Given as found, but not among the board's words.
    complete: bool
    warnings: list[str]

    def to_dict(self) -> Json:
        names = "board remaining starts uses refused complete warnings"
        found = [match.word for match in self.found]
        return {name: getattr(self, name) for name in names.split()} | {"found": found}


class Hinter:
    def __init__(
        self, puzzle: Puzzle, found: Entries, common_only: bool = False, skip_rare: bool = False
    ) -> None:
        self.puzzle = puzzle
        self._skipped_tiers = ("likely", "rare") if common_only else ("rare",) * skip_rare
        self._entered = puzzle.entered(found)
        # In Strands other words earn the game's hints. In Wend and Fillwords they earn nothing.
        self._solver = word_solver(puzzle) if puzzle.game.spangram else solver(puzzle)
        self._coverage = Coverage()
        self._complete = False

    def run(self) -> Work[None]:
        yield from part(self._solver.run(), 0, 0.5)
        solution = self._solver.result()
        left = self._left(self._sought(solution))
        if solution.covers is None:
            exploring = self._solver.explore([match.letters for match in left], self._coverage)
            yield from part(exploring, 0.5, 1)
        else:
            for match in left:
                self._coverage.add(match.letters, match.path)
        self._complete = True

    def result(self) -> Hints:
        solution = self._solver.result()
        by_key = self._sought(solution)
        left = self._left(by_key)
        refused = [word for key, word in self._entered.items() if key not in by_key]
        refused = refused if solution.complete else []
        warnings = solution.warnings
        if refused:
            warnings.append(say("Not among this board's words: {words}.", words=some_of(refused)))
        if solution.complete:
            warnings += note_if_stopped(self._complete)
        return Hints(
            board=solution.board,
            remaining=dict(Counter(len(match.letters) for match in left)),
            starts=self._tally(self._coverage.starts),
            uses=self._tally(self._coverage.uses),
            words=left,
            found=[by_key[key] for key in self._entered if key in by_key],
            refused=refused,
            complete=self._complete,
            warnings=warnings,
        )

    def _sought(self, solution: Solution) -> dict[str, Match]:
        """Of covers, the likeliest of those that have most of the player's words."""
        if solution.covers is None:
            return by_letters(solution.words)
        covers = map(by_letters, solution.covers or [solution.partial or []])
        return max(covers, key=lambda cover: len(cover.keys() & self._entered.keys()))

    def _left(self, by_key: dict[str, Match]) -> list[Match]:
        keys = sorted(sorted(by_key.keys() - self._entered.keys()), key=len)
        left = [by_key[key] for key in keys]
        return [match for match in left if match.tier not in self._skipped_tiers]

    def _tally(self, cells_by_word: dict[str, dict[Cell, Path]]) -> list[list[int]]:
        board = self.puzzle.board
        counts = Counter(cell for cells in cells_by_word.values() for cell in cells)
        return [[counts[row, col] for col in range(board.width)] for row in range(board.height)]


class Touching:
    """The words that can start on one cell, or pass through it, by any of their paths."""

    def __init__(self, puzzle: Puzzle, cell: Cell, through: bool) -> None:
        self._solver, self._coverage, self._cell = word_solver(puzzle), Coverage(), cell
        self._paths = self._coverage.uses if through else self._coverage.starts

    def run(self) -> Work[None]:
        yield from part(self._solver.run(), 0, 0.5)
        keys = [key for key in self._solver.found() if not self._solver.puzzle.is_too_short(key)]
        yield from part(self._solver.explore(keys, self._coverage), 0.5, 1)

    def result(self) -> dict[str, Path]:
        """Such a path for each word's key."""
        return {key: paths[self._cell] for key, paths in self._paths.items() if self._cell in paths}
