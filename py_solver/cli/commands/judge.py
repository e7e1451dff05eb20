"""Test your own Word Search solution. This runs the file, so give it only code that you trust.

The file has exist(board, word) or findWords(board, words), as on LeetCode, in Python, JavaScript,
Ruby, Java or C++. For any other language, --run takes a program that reads a line for each case,
CAT/ORE/DOG RATE, and answers with a line, true or false. With --many, the words asked and the
words found are joined by commas.
The exit status is 0 if it is right, and 1 if not.
"""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, nullcontext
from pathlib import Path
from textwrap import wrap
from typing import TYPE_CHECKING

from ...errors import PuzzleError, counted, printable
from ...letters import LANGUAGES
from ...reading import read_file
from ..printing import listing, table, with_arrows
from ..terminal import Terminal

if TYPE_CHECKING:
    from ...judging.judgement import Failure, Judgement
    from ...judging.submission import Submission

ARGUMENTS = "[FILE]"
EXAMPLES = ["judge solution.py", "judge Boggle.java --diagonal", "judge --run ./solution"]

_WRONG = 1
_READS_SHOWN = 40


def add_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", nargs="?", help=".py, .js, .rb, .java or .cpp, which will be run")
    add("--run", dest="program", metavar="COMMAND", help="a program to test, in place of a file")
    add("--many", action="store_true", help="test findWords, not exist")
    add("--diagonal", action=BooleanOptionalAction, help="8 neighbours, not 4")


def run(asked: Namespace, terminal: Terminal) -> int:
    from ...judging.stages import Judge  # Here, so that the other commands do not wait for it.

    with _submission(asked) as submission:
        judgement = terminal.finish(Judge(submission, bool(asked.diagonal)), None)
    terminal.answer(judgement.to_dict, _report(judgement), [])
    return 0 if judgement.ok else _WRONG


def _submission(asked: Namespace) -> "AbstractContextManager[Submission]":
    from ...judging import programs, python

    if bool(asked.file) == bool(asked.program):
        raise PuzzleError("Give either a file or --run with a command.")
    if asked.program:
        return closing(programs.Program(asked.program, asked.many))
    text, _ = read_file(asked.file, LANGUAGES["en"])
    preferred, suffix = "findWords" if asked.many else None, Path(asked.file).suffix.lower()
    if suffix in programs.SUFFIXES:
        return programs.compiled(text, programs.SUFFIXES[suffix], preferred)
    if suffix in programs.OTHER_SUFFIXES:
        raise PuzzleError(f"A {suffix} file cannot be judged as it is; test it with --run.")
    return nullcontext(python.Source(text, preferred))


def _report(judgement: "Judgement") -> Iterator[str]:
    if judgement.failure:
        yield from _failure(judgement.failure)
    else:
        verdict = "Right" if judgement.ok else "Stopped early. So far, right"
        yield f"{verdict} on {counted(judgement.tried, 'case')}."
    if judgement.hard:
        rows = [
            [hard.name, _count(hard.reads), _count(hard.plain_reads)] for hard in judgement.hard
        ]
        yield ""
        yield from table([["Cells read", "Yours", "Plain search"], *rows])
    for note in judgement.notes:
        yield ""
        yield from wrap(printable(note), 100)


def _count(reads: int | None) -> str:
    return "unfinished" if reads is None else f"{reads:,}"


def _failure(failure: "Failure") -> Iterator[str]:
    yield from with_arrows(tuple(map(tuple, failure.board)), [failure.path])
    yield ""
    yield from listing("Words" if failure.words else "Word", failure.words or [str(failure.word)])
    yield failure.message
    if failure.code:
        yield f"  {printable(failure.code)}"
    reads = [f"[{row}][{column}]" for row, column in failure.reads]
    yield from listing("It read", reads[:_READS_SHOWN] + ["…"] * (len(reads) > _READS_SHOWN))
    if failure.printed:
        yield "It printed:"
        yield from (f"  {printable(line)}" for line in failure.printed.splitlines()[:20])
