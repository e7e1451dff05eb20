"""Work that can be watched, and stopped at any pause without losing what it has found."""

from collections.abc import Iterator
from time import monotonic
from typing import Protocol, TypeVar

from ..errors import PuzzleError, quoted

Result = TypeVar("Result", covariant=True)

STOPPED_EARLY = "The search was stopped before it finished, so there may be more to find."


class Task(Protocol[Result]):
    def run(self) -> Iterator[float]:
        """Work, pausing every few milliseconds with the share that is done."""

    def result(self) -> Result:
        """What is known by now."""


def within(time_limit: float | None, work: Iterator[float]) -> Iterator[float]:
    """`work`, cut short once `time_limit` seconds have passed."""
    if time_limit is None:
        yield from work
        return
    if not (isinstance(time_limit, int | float) and time_limit >= 0):
        raise PuzzleError(
            f"The time limit must be 0 seconds or more, not {quoted(str(time_limit))}."
        )
    deadline = monotonic() + time_limit
    for done in work:
        yield done
        if monotonic() >= deadline:
            return


def finish(task: Task[Result], time_limit: float | None = None) -> Result:
    for _ in within(time_limit, task.run()):
        pass
    return task.result()
