"""Running a learner's code. The page asks this only of a worker that it keeps for the purpose."""

from typing import TypedDict

from ..board import Path
from ..judging.judgement import Effort, Failure
from ..judging.recording import Access
from ..judging.stages import Judge
from ..judging.submission import CodeError, Source
from .ops import Sliced, finished, op


class JudgeRequest(TypedDict):
    source: str
    problem: str
    diagonal: bool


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


@op
def judge(request: JudgeRequest) -> Sliced[Judged]:
    try:
        task = Judge(Source(request["source"], request["problem"]), request["diagonal"])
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
