"""Running a learner's code. The page asks this only of a worker that it keeps for the purpose."""

from typing import Literal, NotRequired, TypedDict

from ..board import Path
from ..errors import PuzzleError
from ..judging.attempt import MOST_LINES, Runner
from ..judging.cases import Case, Problem
from ..judging.drivers import JavaScript, Load
from ..judging.judgement import Effort, Failure
from ..judging.python import Source
from ..judging.recording import Access
from ..judging.stages import Judge
from ..judging.submission import CodeError, Submission
from .ops import Sliced, finished, op

_load_javascript: Load | None = None


class JudgeRequest(TypedDict):
    source: str
    language: NotRequired[Literal["python", "javascript"]]
    problem: str  # The function to try, if it has two.
    diagonal: bool


class CaseRequest(TypedDict):
    """Taken literally, as on LeetCode."""

    board: list[list[str]]
    words: list[str]


class RunRequest(JudgeRequest, CaseRequest):
    pass


class Replay(TypedDict):
    board: list[list[str]]
    words: tuple[str, ...]
    written: str  # The case, as LeetCode shows one.
    accesses: list[Access]
    path: Path
    false_path: Path


class JudgementJson(TypedDict):
    ok: bool
    complete: bool
    tried: int
    failure: Failure | None
    notes: list[str]
    hard: list[Effort]
    replays: list[Replay]


class CodeFault(TypedDict):
    message: str
    line: int | None


class Judged(TypedDict, total=False):
    """A judgement, or else the fault that keeps the code from being tried."""

    judgement: JudgementJson
    fault: CodeFault


class Run(TypedDict):
    ok: bool
    message: str  # What it returned, and whether that is right; or what went wrong.
    printed: str
    line: int | None


def use_javascript(load: Load) -> None:
    """The page hands over `load` of judging/languages/javascript.mjs before it sends any."""
    global _load_javascript
    _load_javascript = load


def case_in(request: CaseRequest) -> tuple[list[list[str]], tuple[str, ...]]:
    board, words = request["board"], tuple(dict.fromkeys(filter(None, request["words"])))
    if not (board and board[0] and words):
        raise PuzzleError("Give a board, and a word to look for.")
    if any(len(row) != len(board[0]) for row in board):
        raise PuzzleError("The rows of the board must all be of one length.")
    return board, words


def _submission_in(request: JudgeRequest) -> Submission:
    if request.get("language", "python") == "python":
        return Source(request["source"], request["problem"])
    assert _load_javascript, "use_javascript comes first"
    return JavaScript(request["source"], request["problem"], _load_javascript)


@op
def run_case(request: RunRequest) -> Run:
    board, words = case_in(request)
    try:
        submission = _submission_in(request)
    except CodeError as error:
        return {"ok": False, "message": str(error), "printed": "", "line": error.line}
    case = Case(tuple(map("".join, board)), words if submission.many else words[:1])
    if case.board != board or not submission.can_take(case):
        raise PuzzleError("Your code can be tried only on a board with one letter in each cell.")
    runner = Runner(submission, Problem(submission.many, request["diagonal"]))
    attempt = runner.attempt(case, MOST_LINES)
    fault = attempt.reply.fault
    return {
        "ok": not attempt.kind,
        "message": runner.told(attempt),
        "printed": attempt.reply.printed,
        "line": fault.line if fault else None,
    }


@op
def judge(request: JudgeRequest) -> Sliced[Judged]:
    try:
        task = Judge(_submission_in(request), request["diagonal"])
    except CodeError as error:
        return {"fault": {"message": str(error), "line": error.line}}
    judgement = yield from finished(task)
    replays: list[Replay] = [
        {
            "board": case.board,
            "words": case.words,
            "written": task.problem.written(case),
            "accesses": accesses,
            "path": path,
            "false_path": false_path,
        }
        for case, accesses, path, false_path in task.replays
    ]
    return {
        "judgement": {
            "ok": judgement.ok,
            "complete": judgement.complete,
            "tried": judgement.tried,
            "failure": judgement.failure,
            "notes": judgement.notes,
            "hard": judgement.hard,
            "replays": replays,
        }
    }
