"""A learner's code as the judge sees it, whatever its language."""

import re
from abc import ABC, abstractmethod
from difflib import get_close_matches
from typing import Any, Literal, NamedTuple

from ..errors import PuzzleError, quoted
from .cases import Case
from .recording import Recording

NAMES = ("exist", "findWords", "find_words")
# Code that is copied from a web page or a chat comes with these.
_PASTED_MARKS = re.compile(r"[\ufeff\u200b]|^```[\w+]*$", re.MULTILINE)


class CodeError(PuzzleError):
    """Code that cannot be tried at all."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


class Fault(NamedTuple):
    """Why a call gave no answer."""

    kind: Literal["raised", "timeout"]
    name: str  # Of the error. Two faults with one name are taken for the same.
    message: str
    line: int | None = None
    code: str | None = None  # What stands on that line.

    @classmethod
    def raised(cls, error: str, line: int | None = None, code: str | None = None) -> "Fault":
        """`error` is like `IndexError: list index out of range`."""
        message = f"It raised {error}, at line {line}." if line else f"It raised {error}."
        return cls("raised", error.partition(":")[0], message, line, code)

    @classmethod
    def timeout(cls, line: int | None = None, code: str | None = None) -> "Fault":
        message = (
            f"It did not finish, and was stopped at line {line}."
            if line
            else "It did not finish, and was stopped."
        )
        return cls("timeout", "", message, line, code)


class Reply(NamedTuple):
    """What came of one call."""

    got: Any  # What it returned, as plain data,
    returned: type  # and of what type.
    fault: Fault | None
    lines: int  # The work that it took, as lines of Python.
    printed: str
    board: list[list[Any]]  # As the call left it, if that is known.


class Submission(ABC):
    many: bool  # Whether it is `findWords`, and not `exist`.
    notes: list[str]
    records = True  # Whether its reads of the board can be seen.
    restarts_quickly = True

    @abstractmethod
    def call(self, case: Case, most_lines: int, recording: Recording | None = None) -> Reply: ...

    @abstractmethod
    def restart(self) -> None:
        """Forget what earlier calls left behind, if that can be done."""

    def can_take(self, case: Case) -> bool:
        return True

    def written(self, value: object) -> str:
        """As its language would write an answer."""
        return repr(value)


def as_typed(text: str) -> str:
    """Code without the marks that pasting adds. Its lines keep their numbers."""
    return _PASTED_MARKS.sub("", re.sub(r"\r\n?", "\n", text).replace("\xa0", " "))


def does_not_compile(cause: str, line: int | None) -> CodeError:
    if line:
        return CodeError(f"The code does not compile at line {line}: {cause}.", line)
    return CodeError(f"The code does not compile: {cause}.")


def not_loaded(fault: Fault) -> CodeError:
    return CodeError(f"The code could not be loaded. {fault.message}", fault.line)


def has_no_function(text: str) -> CodeError:
    functions = re.findall(r"(\w+)\s*(?:=\s*function\s*|=\s*)?\(", text)
    for name in NAMES:
        for near in get_close_matches(name, functions, 1, cutoff=0.8):
            if near not in NAMES:
                return CodeError(f"The code has {quoted(near)}, but the name must be {name}.")
    return CodeError(
        "The code has no exist(board, word) or findWords(board, words), "
        "as a function or in class Solution."
    )
