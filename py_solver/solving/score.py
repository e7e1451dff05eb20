"""Settling a round at the table: a word on two lists scores for neither."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field

from ..board import Rows
from ..errors import PuzzleError, expected, quoted
from ..messages import say
from ..options import Entries
from ..work import Work, note_if_stopped, part
from .check import Checker
from .puzzle import Puzzle
from .solution import Json, Match, by_letters, to_dicts
from .solver import word_solver

Players = Mapping[str, Entries] | Iterable[tuple[str, Entries]]

_UNFOUND_SHOWN = 10


@dataclass(slots=True)
class Player:
    """Each word of a player's list, once and as they spelled it, is in one of four places."""

    score: int = 0
    words: list[str] = field(default_factory=list)
    cancelled: list[str] = field(default_factory=list)
    refused: list[str] = field(default_factory=list)
    unfinished: list[str] = field(default_factory=list)
    reasons: dict[str, str] = field(default_factory=dict)  # For each refused word, as in `check`.


@dataclass(slots=True)
class Scores:
    board: Rows
    players: dict[str, Player]
    unfound: list[Match]  # The best words that nobody had.
    complete: bool
    warnings: list[str]

    def to_dict(self) -> Json:
        players = {name: asdict(player) for name, player in self.players.items()}
        fields = {"board": self.board, "players": players, "unfound": to_dicts(self.unfound)}
        return fields | {"complete": self.complete, "warnings": self.warnings}


class Scorer:
    def __init__(self, puzzle: Puzzle, players: Players) -> None:
        self.puzzle = puzzle
        self._lists = {name: puzzle.entered(words) for name, words in _named(players).items()}
        self._claims = Counter(key for words in self._lists.values() for key in words)
        self._solver = word_solver(puzzle)
        self._reasons: dict[str, str] = {}
        self._complete = False

    def run(self) -> Work[None]:
        yield from self._solver.run()
        found = self._solver.found()
        for key in self._claims:
            if key not in found or self.puzzle.is_too_short(key):
                checker = Checker(self.puzzle, key)
                yield from part(checker.run())
                self._reasons[key] = checker.result().reason or ""
        self._complete = True

    def result(self) -> Scores:
        solution = self._solver.result()
        matches = by_letters(solution.words)
        unfound = [match for key, match in matches.items() if key not in self._claims]
        unfound.sort(key=lambda match: (-match.score, -len(match.letters), match.letters))
        return Scores(
            board=solution.board,
            players={name: self._tally(words, matches) for name, words in self._lists.items()},
            unfound=unfound[:_UNFOUND_SHOWN],
            complete=self._complete,
            warnings=self.puzzle.warnings + note_if_stopped(self._complete),
        )

    def _tally(self, words: dict[str, str], matches: dict[str, Match]) -> Player:
        player = Player()
        for key, word in words.items():
            if key in self._reasons:
                player.refused.append(word)
                player.reasons[word] = self._reasons[key]
            elif key not in matches:
                player.unfinished.append(word)
            elif self._claims[key] > 1:
                player.cancelled.append(word)
            else:
                player.words.append(word)
                player.score += matches[key].score
        return player


def _named(players: Players) -> dict[str, Entries]:
    named: dict[str, Entries] = {}
    pairs = players.items() if isinstance(players, Mapping) else players
    for place, pair in enumerate(pairs, 1):
        expected(pair, tuple | list, "A player's name and words")
        if len(pair) != 2:
            raise PuzzleError(f"Player {place} must be a pair: a name, and a list of words.")
        name, words = pair
        if not expected(name, str, "A player's name").strip():
            raise PuzzleError(say("Player {number} has no name.", number=place))
        if name.strip().casefold() in map(str.casefold, named):
            raise PuzzleError(say("The player {name} is given twice.", name=quoted(name)))
        named[name.strip()] = words
    if not named:
        raise PuzzleError(say("There are no players to score."))
    return named
