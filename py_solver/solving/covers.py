"""Strands: the words on the board first, then the few of them that tile it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, TypedDict

from ..board import BLANK, Board, Path
from ..errors import PuzzleError, quoted
from ..search.routes import packed
from .puzzle import Entries, Puzzle, entries, no_such_setting
from .solution import Match, Solution
from .solvers import PathSolver, Solver, leftover, word_solver

if TYPE_CHECKING:
    from ..strands import Cover, CoverSearch


class Clues(TypedDict, total=False):
    """What a Strands player knows."""

    count: int | None
    found: Entries | None
    rejected: Entries | None
    added: Entries | None


class CoverSolver(PathSolver):
    def __init__(self, puzzle: Puzzle, clues: Clues) -> None:
        super().__init__(puzzle)
        self._clues = clues
        self._covers: CoverSearch | None = None
        if not isinstance(count := clues.get("count"), int | None):
            raise PuzzleError(f"The count of words must be a number, not {quoted(str(count))}.")
        for (row, column), tile in puzzle.board.tiles():
            if tile == BLANK:
                raise PuzzleError(
                    f"Strands needs every letter, but row {row + 1}, column {column + 1} is blank."
                )

    def search(self) -> Iterator[float]:
        for done in super().search():
            yield done / 10
        self._covers = self._cover_search()
        for done in self._covers.run():
            yield (1 + 9 * done) / 10

    def result(self) -> Solution:
        solution, search = super().result(), self._covers
        solution.covers = [self._cover(cover) for cover in search.covers()] if search else []
        if not solution.covers:
            solution.partial = self._cover(search.partial()) if search else []
            used = {cell for match in solution.partial for cell in match.path}
            solution.leftover = leftover(self.puzzle.board, used)
        return solution

    def _cover_search(self) -> "CoverSearch":
        from ..strands import CoverSearch  # No other game should wait for this to load.

        puzzle, clues = self.puzzle, self._clues
        fold = puzzle.language.fold

        def keys(words: Entries | None) -> list[str]:
            return [key for key in dict.fromkeys(map(fold, entries(words or ()))) if key]

        return CoverSearch(
            Board(tuple(tuple(tile and fold(tile) for tile in row) for row in puzzle.board.rows)),
            sorted(key for key in self.found() if len(key) > 1),
            english=puzzle.index.common is not None,
            count=clues.get("count"),
            found=keys(clues.get("found")),
            rejected=keys(clues.get("rejected")),
            added=keys(clues.get("added")),
        )

    def _cover(self, cover: "Cover") -> list[Match]:
        return [self._match(word, path, spangram) for word, path, spangram in cover]

    def _match(self, word: str, path: Path, spangram: bool) -> Match:
        index = self.puzzle.index
        spelled = index.spellings([word])[0][0] if word in index.trie else word
        return Match(spelled, packed(path), 0, word.replace(" ", ""), spangram=spangram)


def solver(puzzle: Puzzle, clues: Clues) -> Solver:
    """The task that solves a puzzle of any game."""
    if puzzle.game.search == "covers":
        return CoverSolver(puzzle, clues)
    for name, value in clues.items():
        if value:
            raise no_such_setting(puzzle.game, name)
    return word_solver(puzzle)
