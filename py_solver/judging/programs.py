"""Code that runs as a process of its own: a file and its language's driver, or any program."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from threading import Timer
from time import monotonic
from typing import NamedTuple

from ..errors import PuzzleError, printable, quoted
from .drivers import LINES_A_SECOND, Driven, Said, function_in, request
from .limits import MOST_PRINTED
from .submission import CodeError, as_typed, does_not_compile

_SPARE_SECONDS = 1  # For each call, on top of what its lines are worth.
_SECONDS_TO_START = 8
_SECONDS_TO_COMPILE = 120
_LONGEST_LINE = 1 << 20
_REPLY = "\x1e"  # Before a driver's reply, which may follow anything that the code printed.
_FLUSH = "The program must answer each case with a line, and flush it, before it reads the next."
_NOT_FOUND = (126, 127)  # What a shell exits with.


class Language(NamedTuple):
    """The commands run in a folder that has the drivers, and the code as `solution` + suffix."""

    name: str
    compile: str
    run: str
    first_line: str = ""  # What LeetCode puts before the code. It shares line 1.
    records: bool = False


LANGUAGES = {
    ".js": Language("JavaScript", "node --check solution.js", "node node.mjs {name}", records=True),
    ".rb": Language("Ruby", "ruby -c solution.rb", "ruby ruby.rb {name}"),
    ".java": Language(
        "Java",
        "javac -J-Duser.language=en -encoding UTF-8 -d . solution.java JavaDriver.java",
        "java -XX:+UseSerialGC -XX:-OmitStackTraceInFastThrow -cp . JavaDriver {name}",
        "import java.util.*; import java.util.function.*; import java.util.stream.*; ",
    ),
    ".cpp": Language(
        "C++",
        "g++ -std=c++20 -DNAME={name} -DMANY={many:d} -DIN_CLASS={in_class:d} cpp.cpp -o run.exe",
        os.path.join(os.curdir, "run.exe"),
    ),
}
SUFFIXES = {suffix: suffix for suffix in LANGUAGES} | {".cjs": ".js", ".mjs": ".js", ".cc": ".cpp"}
OTHER_SUFFIXES = (".c", ".cs", ".go", ".kt", ".php", ".rs", ".scala", ".swift", ".ts")
# Words that tie code to a project of the learner's own, and would keep it from compiling here.
_TIES = re.compile(
    r"^(package [\w.]+;|public (?=(final )?class )|export (default )?)", re.MULTILINE
)


class Program(Driven):
    """Any program that answers a line with a line. Its other lines are only what it printed."""

    records = restarts_quickly = False

    def __init__(self, command: str, many: bool, text: str = "", folder: str | None = None) -> None:
        super().__init__(text, many)
        self._command, self._folder = command, folder
        self._process: subprocess.Popen[bytes] | None = None
        self._has_answered = False
        self._errors = TemporaryFile("a+b")  # noqa: SIM115

    def close(self) -> None:
        self.restart()
        self._errors.close()

    def restart(self) -> None:
        if process := self._process:
            self._process = None
            with suppress(OSError), process:
                _kill(process)

    def ask(self, case: str, most_lines: int, record: bool) -> Said:
        seconds = _SPARE_SECONDS + most_lines / LINES_A_SECOND
        said = self._exchange(case, seconds if self._process else seconds + _SECONDS_TO_START)
        if said.get("status") in _NOT_FOUND:
            raise PuzzleError(f"The command {quoted(self._command)} could not be run.")
        self._has_answered |= "value" in said
        self.notes = [_FLUSH] if said.get("timeout") and not self._has_answered else []
        return said

    def _reply_in(self, line: str, case: str) -> tuple[str, Said | None]:
        """What a line printed, and what it answers."""
        if not self.many:
            value = {"true": True, "false": False}.get(line.strip().lower())
            return (line, None) if value is None else ("", {"value": value})
        # Wrong words are made of the case's letters too, which a remark seldom is.
        words = re.findall(r"[^,\s]+", line)
        is_answer = set(line.strip().replace(", ", ",")) <= {",", *case.replace(" ", "")}
        return ("", {"value": words}) if is_answer else (line, None)

    def _exchange(self, case: str, seconds: float) -> Said:
        """Send a case, if there is one, and read up to the reply."""
        process = self._process = self._process or self._started()
        assert process.stdin and process.stdout
        timer, printed, said = Timer(seconds, _kill, [process]), "", None
        deadline = monotonic() + seconds
        timer.start()
        try:
            with suppress(OSError):  # If it has ended, reading will show that.
                process.stdin.write(f"{case}\n".encode() if case else b"")
                process.stdin.flush()
            while said is None and (line := process.stdout.readline(_LONGEST_LINE)):
                text, said = self._reply_in(line.decode(errors="replace"), case)
                printed += text[: MOST_PRINTED - len(printed)]
            if said is None:
                status = process.wait()
                said = _ended(status) if monotonic() < deadline else {"timeout": True}
                self.restart()
        finally:
            timer.cancel()
        self._errors.seek(0)
        printed += self._errors.read(MOST_PRINTED).decode(errors="replace")
        self._errors.truncate(0)
        return said | {"printed": printed}

    def _started(self) -> "subprocess.Popen[bytes]":
        """In a group of its own, so that whatever it starts can be ended with it."""
        return subprocess.Popen(
            self._command,
            shell=True,
            env=os.environ | {"PYTHONUNBUFFERED": "1"},
            cwd=self._folder,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            start_new_session=True,
        )


class _Driver(Program):
    def ask(self, case: str, most_lines: int, record: bool) -> Said:
        if not self._process:
            self.check_loaded(self._exchange("", _SECONDS_TO_START))
        seconds = _SPARE_SECONDS + most_lines / LINES_A_SECOND
        return self._exchange(request(case, most_lines, record), seconds)

    def _reply_in(self, line: str, case: str) -> tuple[str, Said | None]:
        printed, is_reply, reply = line.partition(_REPLY + "{")
        return printed, json.loads("{" + reply, strict=False) if is_reply else None


@contextmanager
def compiled(text: str, suffix: str, preferred: str | None) -> Iterator[Program]:
    language, text = LANGUAGES[suffix], as_typed(text)
    name = function_in(text, preferred)
    many, in_class = name != "exist", bool(re.search(r"(class|struct)\s+Solution\b", text))
    with TemporaryDirectory(prefix="wordtrail-") as folder:
        shutil.copytree(Path(__file__).with_name("languages"), folder, dirs_exist_ok=True)
        code = language.first_line + _TIES.sub("", text)
        Path(folder, f"solution{suffix}").write_text(code, encoding="utf-8")
        command = language.compile.format(name=name, many=many, in_class=in_class)
        _compile(language, command.split(), folder)
        with closing(_Driver(language.run.format(name=name), many, text, folder)) as driver:
            driver.records = language.records
            yield driver


def _compile(language: Language, command: list[str], folder: str) -> None:
    if not shutil.which(command[0]):
        raise PuzzleError(f"Judging {language.name} needs {command[0]}, which is not installed.")
    try:
        done = subprocess.run(command, cwd=folder, capture_output=True, timeout=_SECONDS_TO_COMPILE)
    except subprocess.TimeoutExpired:
        raise CodeError("The code took too long to compile.") from None
    if done.returncode:
        output = done.stderr.decode(errors="replace")
        errors = re.findall(r".*(?:[eE]rror[:,]|undefined reference).*", output) or [output]
        line = re.search(r"solution\.\w+:(\d+)", errors[0] + output)
        cause = re.sub(r".*?(?:[eE]rror:|\.rb:\d+:) ", "", errors[0].strip(), count=1)
        raise does_not_compile(printable(cause[:200].rstrip(".")), int(line[1]) if line else None)


def _kill(process: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError):
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
        else:
            os.killpg(process.pid, signal.SIGKILL)


def _ended(status: int) -> Said:
    number = -status if status < 0 else status - 128  # A shell adds 128 to a signal's number.
    if number in list(signal.Signals):
        return {"crash": f"It crashed with {signal.Signals(number).name}."}
    return {"crash": f"It ended with status {status} before it answered.", "status": status}
