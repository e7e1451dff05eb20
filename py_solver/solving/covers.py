"""Strands: the words on the board first, then the few of them that tile it."""

from typing import TYPE_CHECKING

from ..board import Path
from ..errors import PuzzleError
from ..tile import BLANK
from ..work import Work, part
from .paths import PathSolver
from .puzzle import Puzzle
from .solution import Match, Solution
from .solver import leftover

if TYPE_CHECKING:
    from ..strands import Cover, CoverSearch


class CoverSolver(PathSolver):
    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self._covers: CoverSearch | None = None
        for (row, column), face in puzzle.board.faces():
            if face == BLANK:
                raise PuzzleError(
                    f"Strands needs every letter, but row {row + 1}, column {column + 1} is blank."
                )

    def search(self) -> Work[None]:
        yield from part(super().search(), 0, 0.1)
        self._covers = self._cover_search()
        yield from part(self._covers.run(), 0.1, 1)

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

        puzzle = self.puzzle

        def keys(option: str) -> list[str]:
            folded = map(puzzle.language.fold, puzzle.options.get(option, ()))
            return [key for key in dict.fromkeys(folded) if key]

        return CoverSearch(
            puzzle.grid,
            sorted(key for key in self.found() if len(key) >= min(2, puzzle.shortest)),
            shortest=puzzle.shortest,
            english=puzzle.dictionary.words.bundled == "en",
            count=puzzle.options.get("count"),
            found=keys("found"),
            rejected=keys("rejected"),
            added=keys("added"),
        )

    def _cover(self, cover: "Cover") -> list[Match]:
        return [self._match(word, path, spangram) for word, path, spangram in cover]

    def _match(self, word: str, path: Path, spangram: bool) -> Match:
        index = self.puzzle.dictionary.words
        spelled = index.listing(word)[0][0] if word in index.trie else word
        return Match(spelled, path, 0, word.replace(" ", ""), (spelled,), spangram=spangram)


def most_agreed_first(covers: list[list[Match]]) -> list[Match]:
    """The best cover's words. Each cover votes for its own, the likelier with the louder voice."""

    def votes(match: Match) -> float:
        voters = [any(other.letters == match.letters for other in cover) for cover in covers]
        return sum([1 / rank for rank, agrees in enumerate(voters, 1) if agrees])

    return sorted(covers[0], key=votes, reverse=True) if covers else []
