"""Each line that a search runs, with the calls, the marks and the trie as that line leaves them."""

import reprlib
from collections.abc import Container
from dataclasses import dataclass, field
from types import FrameType
from typing import Any

from ..board import Cell
from ..judging import limits, python
from ..judging.recording import Recording
from ..solving.puzzle import Puzzle
from . import puzzles
from .variables import Branch, branches_near, is_cell, marked, variables_of

MOST_LINES = 1_000_000

Board = list[list[str]]  # A hole is "", which is also what the model answers mark a cell with.


@dataclass
class Call:
    function: str
    arguments: dict[str, str]  # Anything as large as a board or a node is "…".
    caller: int | None  # Its place among the calls.


@dataclass
class Moment:
    line: int  # From 1.
    call: int  # Its place among the calls.
    cell: Cell | None = None  # The last that this call looked at.
    marks: list[Cell] = field(default_factory=list)  # In the order that they were made.
    spelled: str = ""
    trie: list[Branch] = field(default_factory=list)
    returned: str | None = None  # If the call ends here.


@dataclass
class Trace:
    moments: list[Moment] = field(default_factory=list)  # The first ones,
    calls: list[Call] = field(default_factory=list)  # and their calls.
    lines: int = 0  # How many moments there are in all,
    steps: int = 0  # and how many calls.
    returned: str | None = None  # None if it raised or was stopped,
    fault: str | None = None  # which this then tells,
    line: int | None = None  # with the place.
    printed: str = ""


def trace_code(code: python.Source, board: Board, words: tuple[str, ...], most: int) -> Trace:
    """Run it to its end, and keep its first `most` moments."""
    recording = Recording(board)
    recorder = _Recorder(python.FILE, board, recording, most)
    reply, trace = code.run(recording.board, words, MOST_LINES, recorder), recorder.trace
    trace.printed = reply.printed
    if reply.fault:
        trace.fault, trace.line = reply.fault.message, reply.fault.line
    else:
        trace.returned = code.written(reply.got)
    return trace


def trace_puzzle(puzzle: Puzzle, most: int, unlisted: Container[str] = ()) -> Trace:
    """`unlisted` words are left out of the trie that is shown, and of what is returned."""
    puzzles.check_watchable(puzzle)
    board = [[face or "" for face in row] for row in puzzle.board.rows]
    recorder = _Recorder(puzzles.FILE, board, Recording(board), most)
    search = puzzles.search_for(puzzle.dictionary.words.trie, puzzle)
    outcome, trace = limits.traced(search, MOST_LINES, recorder), recorder.trace
    if isinstance(outcome.error, limits.OutOfLines):
        trace.fault = "The search is too long to follow to its end."
    elif outcome.error:
        raise outcome.error
    else:
        trace.returned = repr([word for word in outcome.value if word not in unlisted])
    for moment in trace.moments:
        moment.trie = [branch for branch in moment.trie if branch.letters not in unlisted]
        if moment.returned and not moment.call:
            moment.returned = trace.returned
    return trace


@dataclass
class _Running:
    frame: FrameType
    call: int
    cell: Cell | None = None


class _Recorder:
    """Observes the named functions of one file. A comprehension is part of its line."""

    def __init__(self, file: str, letters: Board, recording: Recording, most: int) -> None:
        self.trace = Trace()
        self._file, self._letters, self._recording, self._most = file, letters, recording, most
        self._stack: list[_Running] = []
        self._open: Moment | None = None  # Its line is still running.
        self._last: FrameType | None = None  # The frame of the last moment, unless it has ended.
        self._marks: list[Cell] = []
        self._is_raising = False  # Python reports a frame that an error ends as returning None.

    def __call__(self, frame: FrameType, event: str, value: Any) -> None:
        code, trace = frame.f_code, self.trace
        if code.co_filename != self._file or code.co_name[0] == "<" or code.co_name == "__init__":
            return
        # A call that returns what another gave it has no new line to end on, so it gets one.
        is_new = event == "line" or (event == "return" and frame is not self._last)
        trace.steps += event == "call"
        trace.lines += is_new
        if event in ("line", "return"):
            self._last = frame if event == "line" else None
        if self._open or len(trace.moments) < self._most:
            self._record(frame, event, value, is_new)

    def _record(self, frame: FrameType, event: str, value: Any, is_new: bool) -> None:
        trace, stack = self.trace, self._stack
        if is_new or event == "call":
            self._close()
        if event != "return":
            self._is_raising = event == "exception"
        if event == "call":
            caller = stack[-1].call if stack else None
            stack.append(_Running(frame, len(trace.calls)))
            trace.calls.append(Call(frame.f_code.co_name, _arguments(frame), caller))
        if is_new and len(trace.moments) < self._most:
            self._open = Moment(frame.f_lineno, stack[-1].call)
            trace.moments.append(self._open)
        if event == "return":
            if self._open and not self._is_raising:
                self._open.returned = _shown(value) or "…"
            self._close()
            stack.pop()

    def _close(self) -> None:
        """Fill in the open moment, now that its line has done its work."""
        if not (moment := self._open):
            return
        running, recording, self._open = self._stack[-1], self._recording, None
        names = running.frame.f_locals
        variables = variables_of(running.frame, self._stack[0].frame)
        cells = marked(variables, recording.board, self._letters)
        kept = [cell for cell in self._marks if cell in cells]
        moment.marks = self._marks = kept + sorted(cells.difference(kept))
        named = names["cell"] if is_cell(names.get("cell")) else None
        moment.cell = named or recording.last or running.cell
        running.cell, recording.last = moment.cell, None
        if isinstance(names.get("prefix"), str):
            moment.spelled = str(names["prefix"])
        else:
            moment.spelled = "".join(self._letters[r][c] for r, c in moment.marks)
        moment.trie = branches_near(variables, moment.spelled)


def _arguments(frame: FrameType) -> dict[str, str]:
    code, values = frame.f_code, frame.f_locals
    names = [name for name in code.co_varnames[: code.co_argcount] if name != "self"]
    return {name: _shown(values.get(name)) or "…" for name in names}


def _shown(value: object) -> str | None:
    """Only what is small and plain: to print anything else could run the learner's code."""
    items = list.copy(value) if isinstance(value, list) else value
    parts = items if isinstance(items, list | tuple | set) else [items]
    if all(part is None or isinstance(part, int | str) or is_cell(part) for part in parts):
        return reprlib.repr(items)
    return None
