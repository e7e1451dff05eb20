"""Where a command's progress and answer go."""

import json
import sys
from collections.abc import Callable, Iterable
from time import monotonic

from ..solving.solution import Json
from ..solving.task import Result, Task, within

INTERRUPTED = 130

_FIRST_PROGRESS_SECONDS = 0.5
_PROGRESS_SECONDS = 0.1


class Terminal:
    def __init__(self, as_json: bool) -> None:
        self.as_json = as_json
        self.interrupted = False

    def finish(self, task: Task[Result], time_limit: float | None) -> Result:
        """Run a task with its progress in view. Ctrl-C ends it and keeps what it has found."""
        watched, line = sys.stderr.isatty(), ""
        due = monotonic() + _FIRST_PROGRESS_SECONDS
        try:
            for done in within(time_limit, task.run()):
                if watched and monotonic() >= due:
                    line = f"Searching… {done:4.0%}  (Ctrl-C stops and keeps the results)"
                    print(f"\r{line}", end="", file=sys.stderr, flush=True)
                    due = monotonic() + _PROGRESS_SECONDS
        except KeyboardInterrupt:
            self.interrupted = True
        if line:
            print(f"\r{' ' * (len(line) + 2)}\r", end="", file=sys.stderr, flush=True)
        return task.result()

    def answer(self, fields: Callable[[], Json], lines: Iterable[str], warnings: list[str]) -> None:
        """Only the form that was asked for is worked out."""
        if self.as_json:
            print(json.dumps(fields()))
            return
        for line in lines:
            print(line)
        sys.stdout.flush()
        for warning in warnings:
            print(f"Note: {warning}", file=sys.stderr)
