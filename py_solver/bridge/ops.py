"""What an op is: a function from a request to a result, which may work in slices."""

from collections.abc import Callable, Generator
from time import monotonic
from typing import Any, NotRequired, TypedDict, TypeVar

from ..work import Task, progress

_SLICE_SECONDS = 0.03
_FIRST_PARTIAL_SECONDS = 0.6  # Sooner, it would hold up a first answer that is nearly there.


class Progress(TypedDict):
    progress: float  # From 0 to 1.
    partial: NotRequired[object]  # The result so far.


Op = TypeVar("Op", bound=Callable[[Any], object])
Result = TypeVar("Result")
# Sending True asks it to finish with what it has.
Sliced = Generator[Progress, bool | None, Result]

OPS: dict[str, Callable[[Any], object]] = {}


def op(function: Op) -> Op:
    """The page may ask for this by its name. It takes a TypedDict, and its result is annotated."""
    OPS[function.__name__] = function
    return function


def finished(
    task: Task[Result], partial: Callable[[Result], object] | None = None
) -> Sliced[Result]:
    """Run a task in slices, between which the worker can hear from the page.

    With `partial`, a long task now and then sends what it has so far.
    """
    reply_at, partial_at = monotonic() + _SLICE_SECONDS, monotonic() + _FIRST_PARTIAL_SECONDS
    for done in progress(task):
        if (now := monotonic()) < reply_at:
            continue
        reply: Progress = {"progress": done}
        if partial and now >= partial_at:
            reply["partial"] = partial(task.result())
        if (yield reply):
            break
        reply_at = monotonic() + _SLICE_SECONDS
        if "partial" in reply:
            # A long list is slow to send, so leave most of the time to the search.
            partial_at = monotonic() + max(_FIRST_PARTIAL_SECONDS, 4 * (monotonic() - now))
    return task.result()
