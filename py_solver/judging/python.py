"""A learner's Python: found in the text of a file, or handed over as a function."""

import builtins
import copy
import inspect
import io
import linecache
import re
import reprlib
import sys
import textwrap
import warnings
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache, partial
from importlib import import_module
from itertools import product
from types import CodeType, ModuleType
from typing import Any, NamedTuple, cast

from ..errors import expected, printable
from . import limits
from .cases import Case
from .recording import Recording
from .submission import (
    NAMES,
    CodeError,
    Fault,
    Reply,
    Submission,
    as_typed,
    does_not_compile,
    has_no_function,
    not_loaded,
)

Function = Callable[..., Any]

# LeetCode imports these, and every name in them. Where two have a name, the later one wins.
PRELUDE = (
    *("typing", "string", "re", "datetime", "collections", "heapq", "bisect", "copy", "math"),
    *("random", "statistics", "itertools", "functools", "operator", "io", "sys", "json"),
)
FILE = "<your code>"
_LINES_TO_LOAD = 2_000_000
_LINES_TO_RELOAD = 10_000  # The file is run again some thousands of times, to shrink a failure.
# How Python 3 refuses what Python 2 took.
_PYTHON_2 = re.compile(
    r"name '(xrange|unichr|unicode|basestring|long|raw_input|cmp)' is not defined"
    r"|no attribute '(has_key|iter(items|keys|values)|maxint)'|parentheses in call to 'print'"
)
_PYTHON_2_NOTE = "This is Python 2, and only Python 3 is run here."


class _Target(NamedTuple):
    """Where the function to try is, in a module, a class or an instance."""

    name: str
    in_solution: bool

    def function_in(self, holder: Any) -> Function:
        home = holder.Solution if self.in_solution else holder
        if inspect.isclass(home):
            return cast(Function, getattr(home(), self.name))
        return _copied(getattr(home, self.name))


class Python(Submission):
    """`function()` is what to call for one case. As on LeetCode, each has a new `Solution`."""

    def __init__(self, given: Function) -> None:
        self.notes = []
        self.function: Callable[[], Function]
        if targets := _targets_in(given):
            self.function = partial(targets[0].function_in, given)
            self.many = targets[0].name != "exist"
        elif _takes(expected(given, Callable, "The solution"), 2):
            self.function = partial(_copied, given)
            self.many = _wants_words(self.function)
        else:
            raise CodeError("The solution must take a board, and a word or words.")

    def restart(self) -> None:
        """A function's globals are not ours to clear."""

    def call(self, case: Case, most_lines: int, recording: Recording | None = None) -> Reply:
        return self.run(recording.board if recording else case.board, case.words, most_lines)

    def run(
        self,
        board: list[list[str]],
        words: tuple[str, ...],
        most_lines: int,
        observer: limits.Observer | None = None,
    ) -> Reply:
        def call() -> tuple[Any, type]:
            value = self.function()(board, list(words) if self.many else words[0])
            return _plain(value, self.many), type(value)

        value, error, lines, printed = limits.run(call, most_lines, observer)
        got, returned = value or (None, type(None))
        return Reply(got, returned, self._fault(error) if error else None, lines, printed, board)

    def _fault(self, error: BaseException) -> Fault:
        """With the last of the learner's own lines that the error came through."""
        places, traceback = [], error.__traceback__
        while traceback:
            if not limits.is_ours(traceback.tb_frame):
                places.append((traceback.tb_frame.f_code.co_filename, traceback.tb_lineno))
            traceback = traceback.tb_next
        own = [(file, number) for file, number in places if file == places[0][0] and number]
        line, code = (own[-1][1], self._text_at(*own[-1]).strip()) if own else (None, None)
        if isinstance(error, limits.OutOfLines):
            return Fault.timeout(line, code)
        fault = Fault.raised(_named(error), line, code)
        return fault._replace(message=_naming_python_2(fault.message))

    def _text_at(self, file: str, number: int) -> str:
        return linecache.getline(file, number)


class Source(Python):
    """The text of a file, which is run as LeetCode would run it."""

    def __init__(self, text: str, preferred: str | None = None) -> None:
        """`preferred` is the function to try, if the text has several."""
        self._text = textwrap.dedent(as_typed(text))
        self._code = _compiled(self._text)
        _, error, lines, _ = self._load()
        fault = self._fault(error) if error else None
        if not (targets := _targets_in(self._module)):
            raise not_loaded(fault) if fault else _why_no_function(self._text)
        wanted = [t for t in targets if (t.name == "exist") == (preferred in (None, "exist"))]
        target = (wanted or targets)[0]
        self.function = lambda: target.function_in(self._module)
        self.many = target.name != "exist"
        self.notes = [f"Only part of the code was loaded. {fault.message}"] if fault else []
        if others := [name for name, _ in targets if (name != "exist") != self.many]:
            self.notes.append(f"Only {target.name} was tried, and not {others[0]}.")
        self.restarts_quickly = lines < _LINES_TO_RELOAD and not (fault and fault.kind == "timeout")

    def restart(self) -> None:
        self._load()

    def _load(self) -> limits.Outcome:
        self._module = sys.modules[FILE] = ModuleType(FILE)  # Where `dataclass` looks for it.
        vars(self._module)["__builtins__"] = _prelude()
        return limits.run(partial(exec, self._code, vars(self._module)), _LINES_TO_LOAD)

    def _text_at(self, file: str, number: int) -> str:
        return self._text.split("\n")[number - 1] if file == FILE else ""


def _plain(value: Any, many: bool) -> Any:
    """Fit for JSON. Words may come in a set or from a generator."""
    if value is None or type(value) in (bool, str) or (type(value) is int and abs(value) < 1e9):
        return value
    if many and isinstance(value, Iterable):
        words = [word if isinstance(word, str) else reprlib.repr(word) for word in value]
        return sorted(words) if isinstance(value, set | frozenset) else words
    return reprlib.repr(value)


def _named(error: BaseException) -> str:
    """`IndexError: list index out of range`."""
    text = printable((limits.run(partial(str, error), 10_000).value or "")[:200].rstrip("."))
    return type(error).__name__ + (f": {text}" if text else "")


def _naming_python_2(message: str) -> str:
    return f"{message} {_PYTHON_2_NOTE}" if _PYTHON_2.search(message) else message


def _compiled(text: str) -> CodeType:
    try:
        with warnings.catch_warnings(action="ignore"):
            return compile(text, FILE, "exec", dont_inherit=True, optimize=0)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        line, cause = getattr(error, "lineno", None), getattr(error, "msg", "it is not Python")
        message = str(does_not_compile(printable(cause).rstrip("?"), line))
        raise CodeError(_naming_python_2(message), line) from None


@cache
def _prelude() -> dict[str, Any]:
    modules = {name: import_module(name) for name in PRELUDE}
    names = {
        name: getattr(module, name)
        for module in modules.values()
        for name in getattr(module, "__all__", vars(module))
        if not name.startswith("_")
    }
    streams = {name: io.StringIO() for name in ("stdin", "stdout", "stderr")}  # Not the real ones.
    return names | streams | modules | vars(builtins)


def _targets_in(holder: Any) -> list[_Target]:
    """Those that take a word, if any do: a helper may be called `exist(row, column)`."""
    targets, with_word = [], []
    for name, in_solution in product(NAMES, (True, False)):
        home = getattr(holder, "Solution", None) if in_solution else holder
        function = getattr(home, name, None)
        if _takes(function, 2) or (inspect.isclass(home) and _takes(function, 3)):
            targets.append(_Target(name, in_solution))
            if "word" in "".join(_parameters(function)).lower():
                with_word.append(targets[-1])
    return with_word or targets


def _why_no_function(text: str) -> CodeError:
    for name in NAMES:
        if f"def {name}(" in text:
            asked = "word" if name == "exist" else "words"
            return CodeError(
                f"{name} must take (board, {asked}), with self first only in class Solution."
            )
    return has_no_function(text)


def _copied(function: Function) -> Function:
    """A method comes with a copy of its object, as that was before any call."""
    with suppress(TypeError):
        return copy.deepcopy(function) if inspect.ismethod(function) else function
    return function


def _takes(function: Any, arguments: int) -> bool:
    try:
        inspect.signature(function).bind(*range(arguments))
    except (TypeError, ValueError):
        return False
    return True


def _parameters(function: Any) -> list[str]:
    return list(inspect.signature(function).parameters)


def _wants_words(make: Callable[[], Function]) -> bool:
    """A bare function shows it by its name, its second parameter, or what it returns."""
    for name in getattr(make(), "__name__", ""), *_parameters(make())[1:2]:
        if name in (*NAMES, "word", "words"):
            return name not in ("exist", "word")
    answer = limits.run(lambda: make()([["a"]], ["a"]), 100_000).value
    return isinstance(answer, list | set | tuple)
