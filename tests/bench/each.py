"""The peak memory of `solve --each`, on a short file of boards and on a long one."""

import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

from web.tools.paths import ROOT

LETTERS = "aaabcddeeeefghiiijklmnnooopqrrsssttuuvwxyz"
COMMAND_AND_PEAK = """
import resource, sys, py_solver.cli
assert py_solver.cli.main() == 0
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, file=sys.stderr)
"""


def peak(count, *flags):
    chance = Random(1)
    with tempfile.TemporaryDirectory() as folder:
        with (file := Path(folder, "boards.txt")).open("w") as boards:
            for _ in range(count):
                print(
                    *("".join(chance.choices(LETTERS, k=4)) for _ in range(4)), sep="/", file=boards
                )
        arguments = ["solve", "--each", file, "--json", *flags]
        # A process's peak starts from its parent's size, so the parent is a shell.
        command = [
            "sh",
            "-c",
            '"$@" >/dev/null; exit',
            "sh",
            sys.executable,
            "-c",
            COMMAND_AND_PEAK,
        ]
        done = subprocess.run([*command, *arguments], cwd=ROOT, capture_output=True, check=True)
    return int(done.stderr.split()[-1]) * (1 if sys.platform == "darwin" else 1024)


def measure():
    """By case, the bytes for 100 boards and for many."""
    cases = {"A bank": (100_000, "--words", "rate,tone,seat"), "The English list": (10_000,)}
    return {
        f"{name}, {count:,} boards": (peak(100, *flags), peak(count, *flags))
        for name, (count, *flags) in cases.items()
    }
