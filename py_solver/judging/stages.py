"""The stages: ordinary cases, long walks, hard boards, then other characters or a failure."""

import json
from typing import NamedTuple

from ..board import Path
from ..errors import counted
from ..exact import find_path
from ..work import Work
from .attempt import FEW_LINES, MOST_LINES, Attempt, Runner
from .cases import Case, Problem, foreign_cases, long_walks, ordinary_cases
from .hard import hard_boards, plain_reads
from .judgement import Effort, Failure, Judgement
from .mistakes import Mistake, mistake_in
from .recording import Access, Recording
from .shrinking import cut_down, shrunk
from .submission import Submission

_LINES_A_STAGE = 6_000_000
_QUICK_ENOUGH = 20_000  # Lines, on a hard board.
_MOST_GROWTH = 400  # One more row or letter makes no search that ends this many times slower.
_ORDINARY_SHARE = 0.6  # Of the progress.


class Replay(NamedTuple):
    """What the page shows on the board."""

    case: Case
    accesses: list[Access]
    path: Path
    false_path: Path = ()


class Judge:
    """A task. `replays` has one for the failure, or else one for each hard board."""

    def __init__(self, submission: Submission, diagonal: bool) -> None:
        self.submission, self.problem = submission, Problem(submission.many, diagonal)
        self.runner = Runner(submission, self.problem)
        self.cases = ordinary_cases(self.problem)
        self.judgement = Judgement(notes=list(submission.notes))
        self.replays: list[Replay] = []

    def result(self) -> Judgement:
        return self.judgement

    def run(self) -> Work[None]:
        failed = yield from self._try_ordinary_cases()
        failed = failed or (yield from self._try_long_walks())
        failed = failed or (yield from self._try_hard_boards())
        if failed:
            yield from self._explain(failed)
        else:
            self._try_foreign_characters()
        self.judgement.ok, self.judgement.complete = not failed, True

    def _try_ordinary_cases(self) -> Work[Attempt | None]:
        for number, case in enumerate(self.cases):
            yield _ORDINARY_SHARE * number / len(self.cases)
            attempt = self.runner.attempt(case, MOST_LINES)
            if attempt.kind == "timeout":
                # Slow code ends on the smallest case that is slow at all. Stuck code does not.
                attempt = yield from self._shrink(attempt, MOST_LINES // _MOST_GROWTH)
            if attempt.kind:
                return attempt
            if attempt.case != case or self.runner.lines > _LINES_A_STAGE:
                self._note(
                    f"It is so slow that only the smallest {counted(number, 'case')} of "
                    f"{len(self.cases):,} were tried. Drop a path as soon as it begins no word."
                )
                break
            self.judgement.tried += 1
            if attempt.reply.returned is not (wanted := list if self.problem.many else bool):
                name = attempt.reply.returned.__name__
                self._note(f"It returns type {name} where a {wanted.__name__} is asked for.")
        return None

    def _try_long_walks(self) -> Work[Attempt | None]:
        """Right code may be slow on these, so running out of lines only ends the stage."""
        until = self.runner.lines + _LINES_A_STAGE // 2
        for case in long_walks(self.problem):
            yield None
            attempt = self.runner.attempt(case, MOST_LINES // 4)
            if attempt.kind == "timeout" or self.runner.lines > until:
                break
            if attempt.kind:
                return attempt
            self.judgement.tried += 1
        return None

    def _try_hard_boards(self) -> Work[Attempt | None]:
        boards = hard_boards(self.problem)
        for number, (name, case, advice) in enumerate(boards):
            yield _ORDINARY_SHARE + (1 - _ORDINARY_SHARE) * number / len(boards)
            recording, plain = Recording(case.rows), plain_reads(case, self.problem)
            attempt = self.runner.attempt(case, MOST_LINES, recording)
            finished, lines = attempt.kind != "timeout", attempt.reply.lines
            # The recording's rows are not quite lists, so a failure must be repeated without it.
            if finished and attempt.kind and (failed := self.runner.attempt(case, MOST_LINES)).kind:
                return None if failed.kind == "timeout" else failed
            if not self.submission.records:
                continue
            self.judgement.hard.append(Effort(name, recording.reads if finished else None, plain))
            self.replays.append(Replay(case, recording.accesses, self._right_path(attempt)))
            # Lines show the work done on any copy of the board too. A read takes several.
            if lines > max(plain, _QUICK_ENOUGH):
                self._note(f"{name}: {'slow' if finished else 'too slow to finish'}. {advice}")
                if finished and lines > 200 * recording.reads:
                    self._note("Reads from a copy that it made as text or numbers are not counted.")
        return None

    def _try_foreign_characters(self) -> None:
        for case in filter(self.submission.can_take, foreign_cases(self.problem)):
            if (kind := self.runner.attempt(case, FEW_LINES).kind) == "timeout":
                return
            if kind:
                self._note(
                    f"It relies on LeetCode's letters: {json.dumps(case.rows[0][-1])} is not one, "
                    f"and it fails on {self.problem.written(case)}."
                )
                return

    def _explain(self, failed: Attempt) -> Work[None]:
        if failed.kind == "timeout":
            self._report(failed, None)
        elif spoiled := self._spoiled_by_other_calls(failed):
            self._report(spoiled, Mistake("state-kept"))
        else:
            smallest = yield from self._shrink(failed, MOST_LINES // 10)
            failed = smallest if smallest.kind else failed
            self._report(failed, mistake_in(failed, self.runner, self.cases))

    def _spoiled_by_other_calls(self, failed: Attempt) -> Attempt | None:
        """A case that was both right and wrong. A bare function cannot be restarted to tell."""
        if not self.runner.first_attempt(failed.case, MOST_LINES).kind:
            return failed
        passed = self.cases[: min(self.judgement.tried, 20)]
        again = (self.runner.probe(case, MOST_LINES) for case in passed)
        return next((attempt for attempt in again if attempt.kind), None)

    def _shrink(self, failed: Attempt, most_lines: int) -> Work[Attempt]:
        """An attempt at the smallest case that fails in the same way within `most_lines`."""

        def fails(case: Case) -> bool:
            attempt = self.runner.probe(case, most_lines)
            return attempt.kind == failed.kind and _error_in(attempt) == _error_in(failed)

        smallest, until = failed.case, self.runner.lines + _LINES_A_STAGE
        shrink = cut_down if failed.kind == "timeout" else shrunk
        for smallest in shrink(failed.case, fails):  # noqa: B007
            yield _ORDINARY_SHARE
            if self.runner.lines > until:
                break
        if smallest == failed.case and failed.reply.lines > MOST_LINES:
            return failed  # It would only take as long again.
        return self.runner.first_attempt(smallest, MOST_LINES)

    def _report(self, failed: Attempt, mistake: Mistake | None) -> None:
        assert failed.kind
        many, case, reply = self.problem.many, failed.case, failed.reply
        recording, path = Recording(case.rows), self._right_path(failed)
        if self.submission.records:
            self.runner.probe(case, FEW_LINES, recording)
        self.replays = [Replay(case, recording.accesses, path, mistake.path if mistake else ())]
        self.judgement.hard = []
        self.judgement.notes = ([mistake.note] if mistake else []) + self.submission.notes
        self.judgement.failure = Failure(
            kind=failed.kind,
            board=case.board,
            word=None if many else case.words[0],
            words=list(case.words) if many else None,
            expected=self.runner.right_answer(failed),
            got=reply.got,
            message=self.runner.told(failed),
            path=path,
            reads=[cell for cell, wrote in recording.accesses if wrote is None],
            printed=reply.printed,
            line=reply.fault.line if reply.fault else None,
            code=reply.fault.code if reply.fault else None,
            mistake=mistake.name if mistake else None,
        )

    def _right_path(self, attempt: Attempt) -> Path:
        """Of a word that was missed, if there is one."""
        words = sorted(attempt.expected, key=lambda word: word in (attempt.claimed or []))
        return find_path(attempt.case.rows, words[0] if words else "", self.problem.diagonal) or ()

    def _note(self, note: str) -> None:
        if note not in self.judgement.notes:
            self.judgement.notes.append(note)


def _error_in(attempt: Attempt) -> str | None:
    return attempt.reply.fault.name if attempt.reply.fault else None
