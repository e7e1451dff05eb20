"""The one way to pause: long work is a generator that yields every few milliseconds.

It yields the share that is done if it knows that, or else None, and it returns its result.
Time limits, progress, Ctrl-C and the page's Stop are all just a caller that stops asking for more,
with no threads and no signals.
"""

from collections.abc import Generator, Iterator
from time import monotonic
from typing import Generic, Protocol, TypeVar

from .errors import PuzzleError, quoted
from .messages import say

Result = TypeVar("Result")
Known = TypeVar("Known", covariant=True)
Work = Generator[float | None, None, Result]


_USUAL_PAUSES = 500


class Task(Protocol[Known]):
    """Work that can be stopped at any pause without losing what it has found."""

    def run(self) -> Work[None]: ...

    def result(self) -> Known:
        """What is known by now."""


def part(work: Work[Result], start: float = 0, end: float = 0) -> Work[Result]:
    """`work` as the stretch from `start` to `end` of a longer one. With none, it only pauses."""
    while True:
        try:
            share = next(work)
        except StopIteration as ended:
            result: Result = ended.value
            return result
        yield start + share * (end - start) if share is not None and end else None


def at_most(pauses: int, work: Work[Result]) -> Work[Result | None]:
    """Give up after so many pauses. Unlike a clock, that gives one answer on every machine."""
    for _ in range(pauses):
        try:
            next(work)
        except StopIteration as ended:
            result: Result = ended.value
            return result
        yield None
    return None


def to_end(work: Work[Result]) -> Result:
    try:
        while True:
            next(work)
    except StopIteration as ended:
        result: Result = ended.value
        return result


def progress(task: Task[object], time_limit: float | None = None) -> Iterator[float]:
    """Run `task` for up to `time_limit` seconds, and tell at each pause how much is done.

    Until the task gives a share of its own, this one grows towards 1 and never gets there.
    """
    if not (time_limit is None or (isinstance(time_limit, int | float) and time_limit >= 0)):
        raise PuzzleError(
            f"The time limit must be 0 seconds or more, not {quoted(str(time_limit))}."
        )
    deadline = None if time_limit is None else monotonic() + time_limit
    done, is_told = 0.0, False
    for pauses, share in enumerate(task.run()):
        is_told = is_told or share is not None
        done = max(done, share or 0) if is_told else pauses / (pauses + _USUAL_PAUSES)
        yield done
        if deadline is not None and monotonic() >= deadline:
            return


def note_if_stopped(is_complete: bool) -> list[str]:
    if is_complete:
        return []
    return [say("The search was stopped before it finished, so there may be more to find.")]


def finish(task: Task[Result], time_limit: float | None = None) -> Result:
    for _ in progress(task, time_limit):
        pass
    return task.result()


class Returning(Generic[Result]):
    """Any work as a task, which has nothing to show unless it is run to its end."""

    def __init__(self, work: Work[Result]) -> None:
        self._work = work
        self._results: list[Result] = []

    def run(self) -> Work[None]:
        self._results.append((yield from self._work))

    def result(self) -> Result:
        if not self._results:
            raise PuzzleError(say("Stopped before it was done."))
        return self._results[0]
