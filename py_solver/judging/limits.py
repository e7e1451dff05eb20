"""Running Python that may never end, may print without end, or may wait for input.

The browser's Python has no signals and no threads, so a trace function counts the lines that run.
That also makes a verdict the same on a slow machine as on a fast one. This is no sandbox.
"""

import io
import sys
from collections.abc import Callable
from time import monotonic
from types import FrameType
from typing import Any, NamedTuple

_DEEPEST = 400  # Calls. Far more than any case needs, and less than a browser's stack holds.
MOST_PRINTED = 2000
# The clock is only for lines that sleep, or do a great deal each. Every line that runs earns more
# time than it needs on a slow and busy machine.
_SECONDS_A_LINE = 20e-6
_SECONDS_TO_OBSERVE = 60
# Python 3.11 makes `while True: pass` a jump to itself, which starts no line.
_JUMP_TO_ITSELF = b"\x8c\x01"

# Is told of each call, line and return, as a trace function is.
Observer = Callable[[FrameType, str, Any], None]


class OutOfLines(BaseException):
    """Not an `Exception`, so that most handlers let it by."""


class Outcome(NamedTuple):
    value: Any
    error: BaseException | None
    lines: int
    printed: str = ""


def run(action: Callable[[], object], most_lines: int, observer: Observer | None = None) -> Outcome:
    """Whatever the action raises or prints is kept, and its input is empty."""
    streams, output = (sys.stdin, sys.stdout, sys.stderr), _Output()
    sys.stdin, sys.stdout, sys.stderr = io.StringIO(), output, output
    try:
        return traced(action, most_lines, observer)._replace(printed=output.text)
    finally:
        sys.stdin, sys.stdout, sys.stderr = streams


def traced(action: Callable[[], object], most_lines: int, observer: Observer | None) -> Outcome:
    tracer, value, error = _Tracer(most_lines, observer), None, None
    old_tracer, recursion_limit = sys.gettrace(), sys.getrecursionlimit()
    try:
        sys.settrace(tracer.on_call)
        value = action()
    except KeyboardInterrupt:
        raise
    except BaseException as raised:  # Even `sys.exit` is only a wrong answer.
        error = raised
    finally:
        sys.settrace(old_tracer)
        sys.setrecursionlimit(recursion_limit)
    return Outcome(value, error, tracer.lines)


def is_ours(frame: FrameType) -> bool:
    """The model answers stand for a learner's code, so they are not."""
    package = str(frame.f_globals.get("__package__"))
    return package.partition(".")[0] == "py_solver" and package != "py_solver.answers"


def _is_standard(frame: FrameType) -> bool:
    return str(frame.f_globals.get("__name__")).partition(".")[0] in sys.stdlib_module_names


class _Tracer:
    """Counts the lines and the depth of calls, and raises inside code that passes a limit."""

    def __init__(self, most_lines: int, observer: Observer | None) -> None:
        self.observer = observer
        self.lines = self.depth = self.next_check = 0
        self.most_lines, self.deadline = most_lines, monotonic() + 1 + most_lines / 500_000
        if observer:
            self.deadline += _SECONDS_TO_OBSERVE

    def on_call(self, frame: FrameType, event: str, _: object) -> Any:
        if is_ours(frame):
            return None
        if sys.version_info < (3, 12):
            frame.f_trace_opcodes = _JUMP_TO_ITSELF in frame.f_code.co_code
        self.depth += 1
        if self.depth > _DEEPEST:
            self.next_check = 0
        self.on_event(frame, event, None)
        return self.on_event

    def on_event(self, frame: FrameType, event: str, value: object) -> Any:
        if self.observer:
            self.observer(frame, event, value)
        if event == "line" or (event == "opcode" and frame.f_lineno):
            self.lines += 1
            if self.lines > self.next_check:
                self.check(frame)
        elif event == "return":
            self.depth -= 1

    def check(self, frame: FrameType) -> None:
        is_late = monotonic() > self.deadline + self.lines * _SECONDS_A_LINE
        spent = is_late or self.lines > self.most_lines
        if spent and _is_standard(frame) and self.lines < 2 * self.most_lines:
            return  # It may hold a lock, so wait for a line of the learner's.
        if spent or self.depth > _DEEPEST:
            frame.f_trace = _Retracer(self, frame)  # type: ignore[assignment]
            raise OutOfLines if spent else RecursionError("maximum recursion depth exceeded")
        self.next_check = min(2 * self.lines, self.lines + 1000, self.most_lines)


class _Retracer:
    """Turns tracing on again, so that a bare `except:` cannot keep an endless loop alive.

    When a trace function raises, Python turns tracing off and then drops the frame's `f_trace`.
    Being dropped is this object's cue.
    """

    def __init__(self, tracer: _Tracer, frame: FrameType) -> None:
        self.tracer, self.frame = tracer, frame

    def __del__(self) -> None:
        self.frame.f_trace = self.tracer.on_event
        sys.settrace(self.tracer.on_call)


class _Output(io.TextIOBase):
    """Keeps the start of what is printed."""

    text = ""

    def write(self, text: str) -> int:
        if len(self.text) < MOST_PRINTED:
            self.text += text[: MOST_PRINTED - len(self.text)]
        return len(text)
