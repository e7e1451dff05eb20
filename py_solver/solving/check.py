"""Does this word count, and if not, why?"""

from dataclasses import asdict, dataclass

from ..board import EIGHT_WAYS, Path, Rows
from ..errors import counted, expected, printable
from ..tile import ANY_LETTER
from ..work import Work, at_most
from .puzzle import Puzzle
from .solution import Json
from .solver import Reason, word_solver

# Explaining a refusal is a courtesy, and must not turn into a hard search of its own.
_LONGEST_PREFIX = 200
_PAUSES_FOR_EXPLAINING = 2_000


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
        self._any_way = word_solver(puzzle.asking([word]).moving(EIGHT_WAYS))

    def run(self) -> Work[None]:
        yield from self._whole.run()
        if self.key not in self._whole.found():
            yield from at_most(_PAUSES_FOR_EXPLAINING, self._prefixes.run())
            if self.puzzle.grid.moves != EIGHT_WAYS:
                yield from at_most(_PAUSES_FOR_EXPLAINING, self._any_way.run())

    def result(self) -> Verdict:
        puzzle, path = self.puzzle, self._whole.found().get(self.key)
        traced = self._prefixes.found()
        prefix = max(traced, key=len, default="")
        reason, why = self._objection(path, prefix)
        ok = path is not None and reason is None
        score = puzzle.scores([self.key], [path])[0] if ok and path else 0
        if ok:
            why = f"counts, for {counted(score, 'point')}" if puzzle.game.scoring else "counts"
        return Verdict(
            word=self.word,
            board=puzzle.board.rows,
            ok=ok,
            reason=reason,
            message=f"{printable(puzzle.language.upper(self.word)) or 'That'} {why}.",
            path=path,
            reached=path or traced.get(prefix, ()),
            score=score,
            complete=self._whole.complete or reason is not None,
            warnings=puzzle.warnings,
        )

    def _objection(self, path: Path | None, prefix: str) -> tuple[Reason | None, str]:
        puzzle, key, upper = self.puzzle, self.key, self.puzzle.language.upper
        if puzzle.is_too_short(key):
            return "too-short", f"is too short: a word needs {counted(puzzle.shortest, 'letter')}"
        if path and key in puzzle.dictionary.words.trie:
            return None, ""
        if path:
            return "not-a-word", f"is on the board, but not in {puzzle.dictionary.name}"
        if absent := self._absent_letters():
            return "letters-missing", f"needs {upper(absent[0])}, which is not on the board"
        if not self._whole.ruled_out(key):
            return None, "was not settled in time"
        reason, obstacle = self._whole.obstacle(key, prefix)
        if forbidden := self._any_way.found().get(key):
            return reason, self._whole.switched_off(forbidden)
        if not prefix:
            return reason, f"cannot start: {obstacle}"
        return reason, f"gets as far as {upper(prefix)}, but {obstacle}"

    def _absent_letters(self) -> list[str]:
        """The letters that are on no tile, beyond the first few that blanks can stand for."""
        readings = [each for tile in self.puzzle.grid.tiles.values() for each in tile.readings]
        present = set("".join(readings))
        absent = [letter for letter in dict.fromkeys(self.key) if letter not in present]
        return absent[readings.count(ANY_LETTER) :]
