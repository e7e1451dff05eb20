"""Code in another language, which a small driver calls for us. They are in `languages/`.

A driver reads a line for each case: `CAT/ORE/DOG RATE`, with several words joined by commas. Two
more fields follow, which it may ignore: how often the code may read the board, and 1 to have those
reads listed. It answers with an object in JSON: the `value` returned and the `board` as it was
left, or an `error` and its `line`. Before the first case it says `{}`, or why loading failed.
"""

import json
import re
from abc import abstractmethod
from collections.abc import Callable
from time import monotonic
from typing import Any

from ..errors import printable
from .cases import Case
from .limits import MOST_PRINTED
from .recording import Access, Recording
from .submission import NAMES, Fault, Reply, Submission, as_typed, has_no_function, not_loaded

Said = dict[str, Any]
# `load` of languages/javascript.mjs: from code and a function's name to what answers its cases.
Load = Callable[[str, str], Callable[[str], str]]

LINES_A_SECOND = 1_000_000  # Lines cannot be counted here, so time stands for them.
_FREE_SECONDS = 0.05  # A busy machine can add this much to any call.
_LINES_A_READ = 4
_COMMENT = re.compile(r"(?<!\S)(?://|#).*|/\*[\s\S]*?\*/")


class Driven(Submission):
    def __init__(self, text: str, many: bool) -> None:
        self.text, self.many, self.notes = text, many, []

    @abstractmethod
    def ask(self, case: str, most_lines: int, record: bool) -> Said:
        """What the driver said of a case."""

    def call(self, case: Case, most_lines: int, recording: Recording | None = None) -> Reply:
        line, start = f"{'/'.join(case.rows)} {','.join(case.words)}", monotonic()
        said = self.ask(line, most_lines, bool(recording))
        lines = int(max(monotonic() - start - _FREE_SECONDS, 0) * LINES_A_SECOND)
        if "value" in said:  # The time may have gone on starting the program.
            lines = min(lines, most_lines)
        lines = max(lines, _LINES_A_READ * said.get("reads", 0))
        if recording:
            recording.reads = said.get("reads", 0)
            recording.accesses = [Access((r, c), mark) for r, c, mark in said.get("accesses", [])]
        got, printed = said.get("value"), said.get("printed", "")[:MOST_PRINTED]
        return Reply(got, type(got), self.fault_in(said), lines, printed, said.get("board") or [])

    def fault_in(self, said: Said) -> Fault | None:
        line, lines = said.get("line"), self.text.split("\n")
        place = (line, lines[line - 1].strip()) if line and line <= len(lines) else (None, None)
        if said.get("timeout"):
            return Fault.timeout(*place)
        if "crash" in said:
            return Fault("raised", said["crash"], said["crash"])
        return Fault.raised(_error_in(said), *place) if "error" in said else None

    def check_loaded(self, said: Said) -> None:
        if fault := self.fault_in(said):
            raise not_loaded(fault)

    def can_take(self, case: Case) -> bool:
        return set("/, ").isdisjoint("".join(case.rows + case.words))

    def written(self, value: object) -> str:
        return "nothing" if value is None else json.dumps(value)


class JavaScript(Driven):
    """For the page, whose worker runs it in between two lines of Python."""

    def __init__(self, text: str, preferred: str | None, load: Load) -> None:
        self._name, self._load = function_in(text, preferred), load
        super().__init__(as_typed(text), self._name != "exist")
        self.restart()
        self.check_loaded(json.loads(self._answer("")))

    def restart(self) -> None:
        self._answer = self._load(self.text, self._name)

    def ask(self, case: str, most_lines: int, record: bool) -> Said:
        said: Said = json.loads(self._answer(request(case, most_lines, record)))
        return said


def request(case: str, most_lines: int, record: bool) -> str:
    return f"{case} {most_lines // _LINES_A_READ} {record:d}"


def function_in(text: str, preferred: str | None) -> str:
    """Of two, `findWords` is the answer and `exist` its helper, unless the learner has said."""
    code = _COMMENT.sub("", text)
    names = [name for name in NAMES[::-1] if re.search(rf"\b{name}\s*[=(]|def {name}\b", code)]
    if not names:
        raise has_no_function(code)
    return "exist" if preferred == "exist" and "exist" in names else names[0]


def _error_in(said: Said) -> str:
    return printable(said["error"].partition("\n")[0][:200].rstrip("."))
