"""Boards with blanks, solved by today's package and by the release's, taking turns."""

import gc
import shutil
import subprocess
import sys
import tempfile
import time
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

from web.tools.paths import ROOT

RELEASE = "1e8dc4f"
BOARDS = {
    "One blank": "pers/l?tg/sine/ters",
    "Four blanks, apart": "?ers/la?g/s?ne/ter?",
    "Four blanks, together": "pers/l??g/s??e/ters",
}


def unpack(folder):
    """The release's source, from git's history."""
    archive = Path(folder, "release.tar")
    subprocess.run(["git", "archive", "-o", archive, RELEASE], cwd=ROOT, check=True)
    shutil.unpack_archive(archive, folder)


def first_and_again(root, board):
    """CPU seconds for two solves in a row, by a fresh copy of the package, and what they found."""
    spec = spec_from_file_location("fresh", Path(root, "py_solver/__init__.py"))
    package = sys.modules["fresh"] = module_from_spec(spec)
    spec.loader.exec_module(package)
    package.solve("ab/cd")
    seconds = []
    for _ in range(2):
        gc.collect()
        start = time.process_time()
        read = [(match.word, match.path, match.score) for match in package.solve(board).words]
        seconds.append(time.process_time() - start)
        found = [(word, score) for word, _, score in read]
        del read
    for name in [name for name in sys.modules if name.split(".")[0] == "fresh"]:
        del sys.modules[name]
    return seconds, found


def measure(rounds=3):
    """For each board: its words, and for a first solve and a second, today's and the release's."""
    with tempfile.TemporaryDirectory() as release:
        unpack(release)
        for case, board in BOARDS.items():
            times = {ROOT: [], release: []}
            answers = set()
            for root in [*times] * rounds:
                seconds, found = first_and_again(root, board)
                times[root].append(seconds)
                answers.add((len(found), hash(tuple(found))))
            ((words, _),) = answers  # The two must agree.
            best = [map(min, zip(*each, strict=True)) for each in times.values()]
            yield case, words, *zip(*best, strict=True)
