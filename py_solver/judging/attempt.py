"""One call of a submission on one case, and whether its answer was right."""

from typing import Literal, NamedTuple

from ..errors import printable
from .cases import Case, Problem
from .recording import Recording
from .submission import Reply, Submission

Kind = Literal["wrong", "raised", "timeout"]

MOST_LINES = 2_000_000  # For one call,
FEW_LINES = 50_000  # and for one whose answer can be done without.


class Attempt(NamedTuple):
    case: Case
    kind: Kind | None  # None if it was right.
    expected: list[str]  # The words that are there,
    claimed: list[str] | None  # and those that it says are. None if it gave no such answer.
    reply: Reply


class Runner:
    """Makes attempts with one submission, and counts the lines that they take in all."""

    def __init__(self, submission: Submission, problem: Problem) -> None:
        self.submission, self.problem = submission, problem
        self.lines = 0

    def attempt(self, case: Case, most_lines: int, recording: Recording | None = None) -> Attempt:
        reply = self.submission.call(case, most_lines, recording)
        self.lines += reply.lines
        expected, claimed = self.problem.found(case), _claimed(reply.got, case, self.problem.many)
        kind: Kind | None = None
        if reply.fault:
            kind = reply.fault.kind
        elif claimed is None or sorted(claimed) != sorted(expected):
            kind = "wrong"
        return Attempt(case, kind, expected, claimed, reply)

    def first_attempt(self, case: Case, most_lines: int) -> Attempt:
        """With nothing left over from earlier calls, so that the learner can repeat it."""
        self.submission.restart()
        return self.attempt(case, most_lines)

    def probe(self, case: Case, most_lines: int, recording: Recording | None = None) -> Attempt:
        """One of thousands, so it is a first attempt only if that costs little."""
        if self.submission.restarts_quickly:
            self.submission.restart()
        return self.attempt(case, most_lines, recording)

    def right_answer(self, attempt: Attempt) -> bool | list[str]:
        return attempt.expected if self.problem.many else bool(attempt.expected)

    def told(self, attempt: Attempt) -> str:
        """What happened, in a sentence."""
        if attempt.reply.fault:
            return attempt.reply.fault.message
        answers = attempt.reply.got, self.right_answer(attempt)
        got, right = (printable(self.submission.written(answer)[:200]) for answer in answers)
        if attempt.kind:
            return f"It returned {got}, but the answer is {right}."
        return f"It returned {got}, which is right."


def _claimed(got: object, case: Case, many: bool) -> list[str] | None:
    if many:
        return list(map(str, got)) if isinstance(got, list) else None
    if got in (True, False):
        return list(case.words) if got else []
    return None
