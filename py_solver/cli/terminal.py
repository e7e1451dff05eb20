"""Where a command's progress and answer go."""

import codecs
import io
import json
import os
import sys
from collections.abc import Callable, Iterable
from time import monotonic
from typing import TextIO

from ..errors import Message
from ..solving.solution import Json
from ..work import Result, Task, progress

BAD_INPUT = 2
INTERRUPTED = 130

_FIRST_PROGRESS_SECONDS = 0.5
_PROGRESS_SECONDS = 0.1
# What the command adds to a message that knows the option which would change its outcome.
_ADVICE = {
    "column": "To choose, give --column a heading, a number or all.",
    "each": "To solve several boards, use wordtrail solve --each FILE.",
    "encoding": "To name the file's encoding, use --encoding.",
    "keep_names": "To keep them, use --keep-names.",
}
_IN_ASCII = str.maketrans(dict(zip("→↓←↑↘↙↖↗×·…", [*">v<^\\/\\/x.", "..."], strict=True)))


def _in_ascii(error: UnicodeError) -> tuple[str, int]:
    """For a terminal that is not UTF-8. A question mark would pass for a blank."""
    assert isinstance(error, UnicodeEncodeError)
    text = error.object[error.start : error.end].translate(_IN_ASCII)
    return text.encode("ascii", "backslashreplace").decode(), error.end


def advised(message: str) -> str:
    return f"{message} {_ADVICE[message.option]}" if isinstance(message, Message) else message


class Terminal:
    def __init__(self) -> None:
        self.as_json = False
        self.interrupted = False
        self.is_heard = True  # Until the reader of the answer has had enough.
        codecs.register_error("wordtrail", _in_ascii)
        for stream in sys.stdout, sys.stderr:
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="wordtrail")

    def finish(self, task: Task[Result], time_limit: float | None) -> Result:
        """Run a task with its progress in view. Ctrl-C ends it and keeps what it has found."""
        watched, line = sys.stderr.isatty(), ""
        due = monotonic() + _FIRST_PROGRESS_SECONDS
        try:
            for done in progress(task, time_limit):
                if watched and monotonic() >= due:
                    line = f"Searching… {done:4.0%}  (Ctrl-C stops and keeps the results)"
                    print(f"\r{line}", end="", file=sys.stderr, flush=True)
                    due = monotonic() + _PROGRESS_SECONDS
        except KeyboardInterrupt:
            self.interrupted = True
        if line:
            print(f"\r{' ' * (len(line) + 4)}\r", end="", file=sys.stderr, flush=True)
        return task.result()

    def answer(self, fields: Callable[[], Json], lines: Iterable[str], warnings: list[str]) -> None:
        """Only the form that was asked for is worked out."""
        self.is_heard = _write([json.dumps(fields())] if self.as_json else lines, sys.stdout)
        if not self.as_json:
            _write([f"Note: {advised(warning)}" for warning in warnings], sys.stderr)

    def tell(self, problem: str) -> None:
        _write([advised(problem)], sys.stderr)


def _write(lines: Iterable[str], stream: TextIO) -> bool:
    """A reader that has had enough (`head`, say) is no failure, and changes no exit status."""
    try:
        stream.writelines(f"{line}\n" for line in lines)
        stream.flush()
    except OSError as error:
        # Keep Python from trying to write again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        if not isinstance(error, BrokenPipeError):
            raise
        return False
    return True
