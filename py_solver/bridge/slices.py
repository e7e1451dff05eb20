"""Running a task in slices, between which the worker can hear from the page."""

from collections.abc import Callable, Generator
from time import monotonic
from typing import Any, TypeVar

from ..solving.solution import Json
from ..work import Task, progress

Result = TypeVar("Result")
Sliced = Generator[Json, bool | None, Result]  # Sending True asks it to finish with what it has.

_SLICE_SECONDS = 0.03
_FIRST_PARTIAL_SECONDS = 0.6  # Sooner, it would hold up a first answer that is nearly there.


def finished(task: Task[Result], partial: Callable[[Result], Any] | None = None) -> Sliced[Result]:
    """With `partial`, a long task now and then sends what it has so far."""
    reply_at, partial_at = monotonic() + _SLICE_SECONDS, monotonic() + _FIRST_PARTIAL_SECONDS
    for done in progress(task):
        if (now := monotonic()) < reply_at:
            continue
        reply: Json = {"progress": done}
        if partial and now >= partial_at:
            reply["partial"] = partial(task.result())
        if (yield reply):
            break
        reply_at = monotonic() + _SLICE_SECONDS
        if "partial" in reply:
            # A long list is slow to send, so leave most of the time to the search.
            partial_at = monotonic() + max(_FIRST_PARTIAL_SECONDS, 4 * (monotonic() - now))
    return task.result()
