"""Naming a classic mistake, on evidence.

One failure proves little: many faults give a wrong answer on the same small board. So the code is
asked about some hundreds of words, and a mistake is named only if a search that makes it on
purpose accounts for every wrong answer of that sort.
"""

from collections.abc import Iterator
from itertools import permutations
from operator import itemgetter
from string import ascii_lowercase
from typing import NamedTuple

from ..board import EIGHT_WAYS, Move, Moves, Path
from ..exact import find_path
from .attempt import FEW_LINES, MOST_LINES, Attempt, Runner
from .cases import Case
from .flawed import Careless, NeverUnmarks
from .recording import Recording

_MOST_QUESTIONS = 700
_FEWEST_ERRORS = 3
_WAYS = ["right", "down", "left", "up", "down-right", "down-left", "up-left", "up-right"]
_WAY_OF = dict(zip(EIGHT_WAYS, _WAYS, strict=True))
_A_TO_Y = tuple(ascii_lowercase[at : at + 5] for at in range(0, 25, 5))  # With m in the middle.
_ROUND_AN_EDGE = ("ko", "ok", "cw", "wc")  # Of that board.
_NOTES = {
    "cell-reused": "A cell is used twice. Mark each cell while it is in the path, and refuse "
    "marked ones.",
    "direction-missing": "A direction is missing: it never moves {}.",
    "extra-direction": "It moves diagonally, but only up, down, left and right count.",
    "index-wraps": "An index wraps round to the opposite edge. In Python and Ruby -1 means the "
    "last row or column, so check both ends of each index.",
    "mark-kept": "A mark is never taken back: {}. Unmark each cell as the search leaves it.",
    "one-start": "It gives up after the first cell that has the word's first letter. Try the "
    "others too.",
    "repeat": "A word with two paths is returned twice. Return each word once.",
    "returns-none": "A function that ends without a return gives no answer. Return one on every "
    "way out.",
    "state-kept": "Something is kept from one call to the next: this case is right as a first "
    "call, and wrong after others. Look for a global, a class attribute, a cache or a default "
    "argument.",
}

Answers = dict[Case, bool]


class Mistake(NamedTuple):
    name: str
    detail: str = ""
    path: Path = ()  # For a word that is not there, a path that the mistake allows.

    @property
    def note(self) -> str:
        return _NOTES[self.name].format(self.detail)


def mistake_in(failed: Attempt, runner: Runner, cases: list[Case]) -> Mistake | None:
    rows, claimed = failed.case.rows, failed.claimed
    if claimed is None:
        return (
            Mistake("returns-none") if failed.kind == "wrong" and failed.reply.got is None else None
        )
    if extra := [word for word in claimed if word not in failed.expected]:
        was_asked = extra[0] in failed.case.words
        return _why_found(Case(rows, (extra[0],)), runner, cases) if was_asked else None
    if missed := [word for word in failed.expected if word not in claimed]:
        case = Case(rows, (missed[0],))
        return _mark_left(case, failed, runner) or _why_missed(case, runner, cases)
    return Mistake("repeat")


def _why_found(case: Case, runner: Runner, cases: list[Case]) -> Mistake | None:
    """It finds a word that is not there."""
    moves = runner.problem.moves
    errors = {other: True for other, said in _answers(runner, cases, there=False).items() if said}
    suspects = {
        "cell-reused": Careless(moves, reuses_cells=True),
        "extra-direction": Careless(EIGHT_WAYS),
    }
    if any(_finds(runner, Case(_A_TO_Y, (word,))) for word in _ROUND_AN_EDGE):
        suspects["index-wraps"] = Careless(moves, wraps=True)
    fitting = [name for name, search in suspects.items() if _agrees(search, errors | {case: True})]
    if len(fitting) != 1 or len(errors) < _FEWEST_ERRORS:
        return None
    return Mistake(fitting[0], path=suspects[fitting[0]].path(case))


def _mark_left(case: Case, failed: Attempt, runner: Runner) -> Mistake | None:
    """The call left a mark on the board, on the path of the word that it missed."""
    letters, left = case.letters(), dict(enumerate(failed.reply.board))
    if failed.claimed and not _finds(runner, case):
        return None  # It misses the word alone too, so another word's marks are not the cause.
    for row, column in find_path(case.rows, case.words[0], runner.problem.diagonal) or ():
        is_whole = isinstance(left.get(row), list) and len(left[row]) == len(case.rows[row])
        if is_whole and left[row][column] != letters[row, column]:
            return Mistake("mark-kept", f"board[{row}][{column}] was still overwritten at the end")
    return None


def _why_missed(case: Case, runner: Runner, cases: list[Case]) -> Mistake | None:
    """It misses a word that is there. It may have begun each word at its rarer end."""
    answers = _answers(runner, cases, there=True) | {case: _finds(runner, case)}
    if sum(not said for said in answers.values()) < _FEWEST_ERRORS:
        return None
    answers = dict(sorted(answers.items(), key=itemgetter(1)))  # Its misses clear most suspects.
    turned = {_from_rarer_end(other): said for other, said in answers.items()}
    for search, mistake in _suspects_of_missing(runner):
        if _agrees(search, answers) or _agrees(search, turned):
            # Of these mistakes, only a mark can make one word hide another.
            return mistake if not answers[case] or mistake.name == "mark-kept" else None
    return None


def _suspects_of_missing(runner: Runner) -> Iterator[tuple[Careless | NeverUnmarks, Mistake]]:
    moves = runner.problem.moves
    taken = tuple(move for move in EIGHT_WAYS if _finds(runner, _one_step(move)))
    missing = [_WAY_OF[move] for move in moves if move not in taken]
    # Rows of marks that are all one list, as `[[0] * n] * m` makes, also stop it going up and down.
    if taken and missing and taken != ((0, 1), (0, -1)):
        yield Careless(taken), Mistake("direction-missing", " or ".join(missing))
    yield Careless(moves, tries_one_start=True), Mistake("one-start")
    orders = _orders_read(runner) if runner.problem.diagonal else list(permutations(moves))
    for search in NeverUnmarks.variants(orders):
        yield search, Mistake("mark-kept", "a cell that a dead end used stays blocked")


def _orders_read(runner: Runner) -> list[Moves]:
    """Eight moves have too many orders to try, so see how it reads round the middle of a board."""
    recording = Recording(_A_TO_Y)
    runner.probe(Case(_A_TO_Y, ("my",)), FEW_LINES, recording)
    offsets = [(row - 2, column - 2) for (row, column), _ in recording.accesses]
    middles = [at for at, offset in enumerate(offsets) if offset == (0, 0)]
    runs = (tuple(dict.fromkeys(offsets[at:]))[1:9] for at in middles)
    order = next((run for run in runs if set(run) == set(EIGHT_WAYS)), EIGHT_WAYS)
    return [order, order[::-1]]  # A stack takes them last first.


def _one_step(move: Move) -> Case:
    return Case(_A_TO_Y, ("m" + _A_TO_Y[2 + move[0]][2 + move[1]],))


def _from_rarer_end(case: Case) -> Case:
    letters, (word,) = "".join(case.rows), case.words
    is_rarer = letters.count(word[-1]) < letters.count(word[0])
    return Case(case.rows, (word[::-1],)) if is_rarer else case


def _finds(runner: Runner, case: Case) -> bool:
    return bool(runner.probe(case, FEW_LINES).claimed)


def _agrees(search: Careless | NeverUnmarks, answers: Answers) -> bool:
    return all(bool(search.path(case)) == said for case, said in answers.items())


def _answers(runner: Runner, cases: list[Case], there: bool) -> Answers:
    """What it says of single words that are there, or of ones that are not."""
    singles = dict.fromkeys(Case(case.rows, (word,)) for case in cases for word in case.words)
    small = [case for case in singles if case.size[0] <= 12]
    questions = [case for case in small if bool(runner.problem.found(case)) == there]
    answers, until = {}, runner.lines + MOST_LINES
    for case in questions[:: len(questions) // _MOST_QUESTIONS + 1]:
        if runner.lines > until:
            break
        attempt = runner.probe(case, FEW_LINES)
        if not attempt.reply.fault:
            answers[case] = bool(attempt.claimed)
    return answers
