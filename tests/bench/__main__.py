"""Prints the tables of docs/reference/performance.md."""

import json
import os
import platform
import subprocess
import sys
import sysconfig
from pathlib import Path
from statistics import median

from web.tools.paths import DATA, ROOT
from web.tools.site.packs import STOCK_STDLIB, pyodide_command

from . import each, lists, making, page, picture, release


def in_both_pythons(measurement):
    """Each runs in a process of its own, so that memory is its own too."""
    mounts = {"packages": Path(sysconfig.get_path("purelib")), "data": DATA}
    commands = {
        "CPython": [sys.executable, "-m", "tests.bench.search"],
        "Pyodide": pyodide_command(STOCK_STDLIB, "tests.bench.search", mounts, ["/packages"]),
    }
    return {
        python: json.loads(subprocess.check_output([*command, measurement], cwd=ROOT))
        for python, command in commands.items()
    }


def table(header, rows):
    lines = [header, ["---", *["--:"] * (len(header) - 1)], *rows]
    print("\n".join(f"| {' | '.join(line)} |" for line in lines), end="\n\n", flush=True)


def milliseconds(seconds):
    return f"{seconds * 1000:,.{1 if seconds < 0.1 else 0}f} ms"


def against_peers(times):
    ours = times["wordtrail"]
    return [milliseconds(ours), *(f"{times[peer] / ours:.1f}×" for peer in ("textbook", "pyggle"))]


def search():
    results = in_both_pythons("speed")

    def rows(part, cells):
        for case in results["CPython"][part]:
            yield [case, *(cell for found in results.values() for cell in cells(found[part][case]))]

    header = [cell for python in results for cell in (python, "vs textbook", "vs pyggle")]
    table(["Search", *header], rows("ratios", against_peers))
    table(["Time per cell", *results], rows("scaling", lambda time: [f"{time * 1e6:.0f} µs"]))
    table(["Hard board", *results], rows("hard", lambda time: [milliseconds(time)]))


def blanks():
    def row(case, words, *pairs):
        cells = [(milliseconds(now), f"{then / now:.1f}×") for now, then in pairs]
        return [case, f"{words:,}", *(cell for pair in cells for cell in pair)]

    header = ["The densest 4×4 with", "Words", "First solve", "vs release", "Again", "vs release"]
    table(header, [row(*found) for found in release.measure()])


def memory():
    results = in_both_pythons("memory")
    case = f"100×100, bundled list, {results['CPython']['words']:,} words found"
    peaks = [f"{found['bytes'] / 1e6:.0f} MB" for found in results.values()]
    table(["Peak memory", *results], [[case, *peaks]])
    rows = (
        [words, *(f"{n / 1e6:.0f} MB" for n in sizes)] for words, sizes in each.measure().items()
    )
    table(["`solve --each`", "The first 100", "All"], rows)


def in_the_page():
    found = page.measure()
    needed, in_all = zip(*found["bytes"], strict=True)

    def row(name, pair, form):
        return [name, *map(form.format, pair), f"{pair[0] / pair[1]:.2f}×"]

    rows = [
        row("Link to first painted answer", found["start"], "{:,.0f} ms"),
        row(
            "Against a stock `loadPyodide()`",
            [ms / found["stock"] for ms in found["start"]],
            "{:.2f}×",
        ),
        row("Gzipped, until the first answer", [size / 1e6 for size in needed], "{:.2f} MB"),
        row("Gzipped, with all that is kept offline", [size / 1e6 for size in in_all], "{:.2f} MB"),
        *(
            row(f"Keystroke to painted answer, {name} 4×4", list(map(median, times)), "{:.0f} ms")
            for name, times in found["keystrokes"].items()
        ),
    ]
    table(
        [f"The page, in Chromium {found['browser'].split('.')[0]}", "Now", "Release", "Ratio"], rows
    )


def bundled_lists():
    found = lists.measure()
    english = found["en"]

    def cells(code, place):
        seconds, peak = found[code][place]
        return [f"{seconds / english[place][0]:.1f}×", f"{peak / 1e6:.0f} MB"]

    header = [cell for place in english for cell in (f"{place}, vs English", "Memory")]
    rows = ([code, *(cell for place in english for cell in cells(code, place))] for code in found)
    table(["First answer", *header], rows)


def word_searches():
    header = ["Wordtrail fits", "Time (longest)", "word-search-generator fits", "Time (longest)"]
    table(["Making a 12×12, letters per cell", *header], list(making.measure()))
    table(["A book of 100, grid size", "Puzzles made", "Time to its PDF"], list(making.books()))


def screenshots():
    waits, stock = picture.measure()
    rows = ([case, f"{wait:,.0f} ms", f"{wait / stock:.2f}×"] for case, wait in waits.items())
    table(["Screenshot to first word", "Time", "vs stock `loadPyodide()`"], rows)


SECTIONS = {
    "memory": memory,
    "search": search,
    "blanks": blanks,
    "page": in_the_page,
    "lists": bundled_lists,
    "making": word_searches,
    "picture": screenshots,
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(SECTIONS):
        sys.exit(f"There is no section {min(unknown)}; choose from {', '.join(SECTIONS)}.")
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"{machine}, CPython {platform.python_version()}\n")
    for name, section in SECTIONS.items():
        if name in sys.argv[1:] or not sys.argv[1:]:
            section()
