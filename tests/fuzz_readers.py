"""Fuzz the readers: any bytes must give a sound result or a PuzzleError, and quickly.

pip install atheris
python -m tests.fuzz_readers -max_total_time=300 -max_len=400 -timeout=5
"""

import sys
from contextlib import suppress

import atheris

with atheris.instrument_imports(include=["py_solver.reading"]):
    from py_solver import reading
    from py_solver.errors import PuzzleError
    from py_solver.letters import LANGUAGES

LAYOUTS = [reading.Layout(), reading.Layout(one_row=True), reading.Layout(shapes=(".X./XXX/.X.",))]


def check_puzzle(text, layout, language):
    puzzle = reading.read_puzzle(text, layout, language)
    assert {len(row) for row in puzzle.board.rows} == {puzzle.board.width}
    assert all(tile == "?" or language.fold(tile) for _, tile in puzzle.board.tiles())
    assert all(note.isprintable() for note in puzzle.notes)


def check_dictionary(text, language):
    found = reading.read_dictionary(text, language)
    assert all(word and "\n" not in word for word in found.words)
    assert all(note.isprintable() for note in found.notes)
    "".join(found.words).encode()  # Fails on half of a surrogate pair.


def check_bank(text):
    entries = reading.read_bank(text)
    assert all(entry and "\n" not in entry for entry in entries)
    "".join(entries).encode()


def check(data):
    try:
        text = reading.decode(data, "input")
    except PuzzleError:
        return
    layout = LAYOUTS[len(data) % len(LAYOUTS)]
    language = list(LANGUAGES.values())[len(data) % len(LANGUAGES)]
    with suppress(PuzzleError):
        check_puzzle(text, layout, language)
    with suppress(PuzzleError):
        check_dictionary(text, language)
    with suppress(PuzzleError):
        check_bank(text)
    with suppress(PuzzleError):
        reading.read_grid(text)


if __name__ == "__main__":
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
