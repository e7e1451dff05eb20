"""Does this word count, and if not, why?"""

from dataclasses import asdict, dataclass
from typing import Literal

from ..board import DIRECTIONS, EIGHT_WAYS, Path, Rows
from ..errors import expected, printable, quoted
from ..messages import say, say_of
from ..tile import ANY_LETTER
from ..work import Work, at_most
from .puzzle import Puzzle
from .solution import Json
from .solver import Obstacle, direction_of, word_solver

Reason = Literal["too-short", "letters-missing", "tile-reused", "not-adjacent", "not-a-word"]

_ARROWS = dict(zip(DIRECTIONS, "→↓←↑↘↙↖↗", strict=True))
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
        self._shown = printable(puzzle.language.upper(word)) or quoted("")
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
        reason, message = self._objection(path, prefix)
        ok = path is not None and reason is None
        score = puzzle.scores([self.key], [path])[0] if ok and path else 0
        if ok and puzzle.game.scoring:
            message = say_of(
                "{word} counts, for {count} point.",
                "{word} counts, for {count} points.",
                score,
                word=self._shown,
            )
        elif ok:
            message = say("{word} counts.", word=self._shown)
        return Verdict(
            word=self.word,
            board=puzzle.board.rows,
            ok=ok,
            reason=reason,
            message=message,
            path=path,
            reached=path or traced.get(prefix, ()),
            score=score,
            complete=self._whole.complete or reason is not None,
            warnings=puzzle.warnings,
        )

    def _objection(self, path: Path | None, prefix: str) -> tuple[Reason | None, str]:
        puzzle, key, word = self.puzzle, self.key, self._shown
        if puzzle.is_too_short(key):
            return "too-short", say_of(
                "{word} is too short: a word needs {count} letter.",
                "{word} is too short: a word needs {count} letters.",
                puzzle.shortest,
                word=word,
            )
        if path and key in puzzle.dictionary.words.trie:
            return None, ""
        if path:
            return "not-a-word", self._unlisted()
        if absent := self._absent_letters():
            return "letters-missing", say(
                "{word} needs {letter}, which is not on the board.",
                word=word,
                letter=puzzle.language.upper(absent[0]),
            )
        if not self._whole.ruled_out(key):
            return None, say("{word} was not settled in time.", word=word)
        obstacle = self._whole.obstacle(key)
        reason: Reason = "tile-reused" if obstacle == "tile-reused" else "not-adjacent"
        if forbidden := self._any_way.found().get(key):
            return reason, self._switched_off(forbidden)
        return reason, self._stuck(obstacle, prefix)

    def _unlisted(self) -> str:
        word, language = self._shown, self.puzzle.language.name_in_messages
        match self.puzzle.dictionary.origin:
            case "bundled":
                return say(
                    "{word} is on the board, but not in the {language} list.",
                    word=word,
                    language=language,
                )
            case "own":
                return say("{word} is on the board, but not in your list.", word=word)
            case "given":
                return say("{word} is on the board, but not in the words given.", word=word)
            case "banned":
                return say("{word} is on the board, but you have banned it.", word=word)

    def _switched_off(self, path: Path) -> str:
        if self.puzzle.game.search != "lines":
            return say("{word} needs a diagonal step, and diagonals are off.", word=self._shown)
        name = direction_of(path, self.puzzle.grid.bits.size)
        return say(
            "{word} runs in a direction that is switched off: {direction}.",
            word=self._shown,
            direction=f"{_ARROWS[name]} ({name})",
        )

    def _stuck(self, obstacle: Obstacle, prefix: str) -> str:
        upper = self.puzzle.language.upper
        parts = {
            "word": self._shown,
            "start": upper(prefix),
            "letter": upper(self.key[len(prefix)]),
        }
        if obstacle == "dash":
            return say(
                "{word} cannot be traced: a tile with a dash only fits its own end of a word.",
                **parts,
            )
        if not prefix:
            return say(
                "{word} cannot start: no tile has its {letter} without other letters.", **parts
            )
        if obstacle == "tile-reused":
            return say(
                "{word} gets as far as {start}, but cannot be finished without using a tile twice.",
                **parts,
            )
        if obstacle == "no-line":
            return say(
                "{word} gets as far as {start}, but no straight line goes on to {letter}.", **parts
            )
        return say(
            "{word} gets as far as {start}, but no unused {letter} tile touches that one.", **parts
        )

    def _absent_letters(self) -> list[str]:
        """The letters that are on no tile, beyond the first few that blanks can stand for."""
        readings = [each for tile in self.puzzle.grid.tiles.values() for each in tile.readings]
        present = set("".join(readings))
        absent = [letter for letter in dict.fromkeys(self.key) if letter not in present]
        return absent[readings.count(ANY_LETTER) :]
