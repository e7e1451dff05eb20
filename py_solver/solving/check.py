"""Does this word count, and if not, why?"""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from itertools import islice
from typing import Literal

from ..board import Path, Rows
from ..errors import counted, expected, printable
from ..search.grid import Grid
from ..search.routes import unpacked
from .puzzle import Puzzle
from .solution import Json
from .solvers import word_solver

Reason = Literal["too-short", "letters-missing", "tile-reused", "not-adjacent", "not-a-word"]

# How far a refused word gets is a courtesy, and must not turn into a hard search of its own.
_LONGEST_PREFIX = 200
_PAUSES_FOR_PREFIXES = 2_000


@dataclass(slots=True)
class Verdict:
    word: str
    board: Rows
    ok: bool
    reason: Reason | None
    message: str
    path: Path | None  # The whole word's, whether or not it counts.
    reached: Path  # As much of the word as can be traced.
    score: int
    complete: bool  # False if time ran out first; then there is no reason.
    warnings: list[str]

    def to_dict(self) -> Json:
        return asdict(self)


class Checker:
    def __init__(self, puzzle: Puzzle, word: str) -> None:
        self.puzzle, self.word = puzzle, expected(word, str, "The word")
        self.key = puzzle.language.fold(word)
        self._whole = word_solver(puzzle.asking([word]))
        ends = range(1, min(len(self.key), _LONGEST_PREFIX))
        self._prefixes = word_solver(puzzle.asking([self.key[:end] for end in ends], shortest=1))

    def run(self) -> Iterator[float]:
        yield from self._whole.run()
        if self.key not in self._whole.found():
            yield from islice(self._prefixes.run(), _PAUSES_FOR_PREFIXES)

    def result(self) -> Verdict:
        puzzle, route = self.puzzle, self._whole.found().get(self.key)
        path = unpacked(route) if route else None
        traced = self._prefixes.found()
        prefix = max(traced, key=len, default="")
        reason, why = self._objection(path, prefix)
        ok = path is not None and reason is None
        score = puzzle.scores([self.key], [route])[0] if ok and route else 0
        if ok:
            why = f"counts, for {counted(score, 'point')}" if puzzle.game.points else "counts"
        return Verdict(
            word=self.word,
            board=puzzle.board.rows,
            ok=ok,
            reason=reason,
            message=f"{printable(puzzle.language.upper(self.word)) or 'That'} {why}.",
            path=path,
            reached=path or (unpacked(traced[prefix]) if prefix else ()),
            score=score,
            complete=self._whole.complete or reason is not None,
            warnings=puzzle.warnings,
        )

    def _objection(self, path: Path | None, prefix: str) -> tuple[Reason | None, str]:
        puzzle, key, upper = self.puzzle, self.key, self.puzzle.language.upper
        if len(key) < puzzle.shortest:
            return "too-short", f"is too short: a word needs {counted(puzzle.shortest, 'letter')}"
        if path:
            listed = key in puzzle.index.trie
            return (None, "") if listed else ("not-a-word", "is on the board, but not in the list")
        if absent := _absent_letters(puzzle.grid, key):
            return "letters-missing", f"needs {upper(absent[0])}, which is not on the board"
        if not self._whole.ruled_out(key):
            return None, "was not settled in time"
        gets = f"gets as far as {upper(prefix)}" if prefix else "cannot start"
        following = upper(key[len(prefix)])
        if puzzle.game.search == "lines":
            return "not-adjacent", f"{gets}, but no straight line goes on to {following}"
        if _traceable_with_reuse(puzzle.grid, key):
            return "tile-reused", f"{gets}, but cannot be finished without using a tile twice"
        if not prefix:
            return "not-adjacent", f"{gets}: its {following} shares a tile with other letters"
        return "not-adjacent", f"{gets}, but no unused {following} tile touches that one"


def _absent_letters(grid: Grid, key: str) -> list[str]:
    """The letters that are on no tile, beyond the first few that blanks can stand for."""
    present = set("".join(grid.places))
    absent = [letter for letter in dict.fromkeys(key) if letter not in present]
    return absent[len(grid.places.get("", ())) :]


def _traceable_with_reuse(grid: Grid, key: str) -> bool:
    onward = {0: -1}  # For each number of letters spelled, the cells where the next tile may be.
    for start in range(len(key)):
        for end in [start + n for n in grid.tile_lengths if start + n <= len(key)]:
            if cells := onward.get(start, 0) & grid.holding(key[start:end]):
                onward[end] = onward.get(end, 0) | grid.around(cells)
    return len(key) in onward
