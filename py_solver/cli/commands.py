"""What each command does with its flags. Each returns the exit status."""

import sys
from argparse import Namespace
from collections.abc import Callable
from itertools import islice
from typing import cast

from ..board import Board
from ..errors import PuzzleError, quoted
from ..games import roll
from ..solving.check import Checker
from ..solving.covers import Clues, solver
from ..solving.hints import Hinter
from ..solving.play_order import play_order
from ..solving.puzzle import Puzzle
from ..solving.score import Scorer
from ..solving.solution import Match, Solution, to_dicts
from ..solving.watch import StepCounter, Switches, narrate
from . import reports
from .arguments import SWITCHES
from .inputs import entries_of, players_of, puzzle_of
from .terminal import Terminal

WORD_REFUSED = 1

_ORDERS: dict[str, Callable[[Match], tuple[int, str]]] = {
    "score": lambda match: (-match.score, match.letters),
    "length": lambda match: (-len(match.letters), match.letters),
    "alphabet": lambda match: (0, match.letters),
}


def _solve(asked: Namespace, terminal: Terminal) -> int:
    puzzle = puzzle_of(asked)
    clues = Clues(count=asked.count, found=entries_of(asked.found))
    clues |= Clues(rejected=entries_of(asked.reject), added=entries_of(asked.add))
    solution = terminal.finish(solver(puzzle, clues), asked.time_limit)
    listed, shown = _listed(solution, asked), _shown(puzzle, solution, asked.show)
    terminal.answer(
        lambda: solution.to_dict() | {"words": to_dicts(listed)},
        reports.solution(puzzle.game, solution, listed, shown),
        solution.warnings,
    )
    return 0


def _check(asked: Namespace, terminal: Terminal) -> int:
    if asked.word is None and asked.file:
        asked.board, asked.word = None, asked.board
    if asked.word is None:
        raise PuzzleError("Give a board and a word, as in: wordtrail check CAT/ORE/DOG rate")
    verdict = terminal.finish(Checker(puzzle_of(asked), asked.word), asked.time_limit)
    terminal.answer(verdict.to_dict, reports.verdict(verdict), verdict.warnings)
    return 0 if verdict.ok else WORD_REFUSED


def _hints(asked: Namespace, terminal: Terminal) -> int:
    hinter = Hinter(puzzle_of(asked), entries_of(asked.found), asked.common)
    hints = terminal.finish(hinter, asked.time_limit)
    shown = _at_least_zero(asked.reveal, "--reveal")
    revealed = [m.letters[:shown].ljust(len(m.letters), "_") for m in hints.words if shown]
    terminal.answer(
        lambda: hints.to_dict() | ({"revealed": revealed} if shown else {}),
        reports.hints(hints, revealed),
        hints.warnings,
    )
    return 0


def _score(asked: Namespace, terminal: Terminal) -> int:
    if asked.board is None and asked.player and "=" not in asked.player[-1]:
        asked.board = asked.player.pop()  # --player takes all that follows it.
    players = players_of(asked.player)
    scores = terminal.finish(Scorer(puzzle_of(asked), players), asked.time_limit)
    terminal.answer(scores.to_dict, reports.scores(scores), scores.warnings)
    return 0


def _roll(asked: Namespace, terminal: Terminal) -> int:
    rows = roll(asked.game, seed=asked.seed)
    terminal.answer(lambda: {"board": rows}, [str(Board(rows))], [])
    return 0


def _watch(asked: Namespace, terminal: Terminal) -> int:
    puzzle = puzzle_of(asked)
    flags = {name: on for name in SWITCHES if (on := getattr(asked, name)) is not None}
    switches = cast(Switches, flags)
    steps = list(islice(narrate(puzzle, switches), _at_least_zero(asked.steps, "--steps")))
    counts = terminal.finish(StepCounter(puzzle, switches), asked.time_limit)
    terminal.answer(
        lambda: {"steps": [step._asdict() for step in steps], "counts": counts},
        reports.steps(steps, counts),
        puzzle.warnings,
    )
    return 0


COMMANDS = {
    "solve": _solve,
    "check": _check,
    "hints": _hints,
    "score": _score,
    "roll": _roll,
    "watch": _watch,
}


def _at_least_zero(number: int | None, flag: str) -> int | None:
    if number is not None and number < 0:
        raise PuzzleError(f"{flag} must be 0 or more, not {number}.")
    return number and min(number, sys.maxsize)


def _listed(solution: Solution, asked: Namespace) -> list[Match]:
    matches = play_order(solution) if asked.sort == "play" else list(solution.words)
    if asked.sort in _ORDERS:
        matches = sorted(matches, key=_ORDERS[asked.sort])
    if asked.common:
        matches = [match for match in matches if match.common is not False]
    return matches[: _at_least_zero(asked.top, "--top")]


def _shown(puzzle: Puzzle, solution: Solution, word: str | None) -> Match | None:
    if word is None:
        return None
    key = puzzle.language.fold(word)
    match = next((match for match in solution.words if match.letters == key), None)
    if match is None:
        solution.warnings.append(f"{quoted(word)} was not found; wordtrail check says why.")
    return match
