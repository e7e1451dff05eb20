"""Fuzz the readers: any bytes must give a sound result or a PuzzleError, and quickly.

pip install atheris
python -m tests.fuzz_readers -max_total_time=300 -max_len=400 -timeout=5
"""

import sys
from contextlib import suppress
from functools import partial

import atheris

with atheris.instrument_imports(include=["py_solver.reading"]):
    from py_solver import reading
    from py_solver.errors import PuzzleError
    from py_solver.games import GAMES
    from py_solver.letters import LANGUAGES
    from py_solver.solving.finder import BoardFinder


def check_puzzle(text, game, language):
    puzzle = reading.read_puzzle(text, game.layout, language, partial(BoardFinder, game, language))
    assert {len(row) for row in puzzle.board.rows} == {puzzle.board.width}
    assert all(tile == "?" or language.fold(tile) for _, tile in puzzle.board.faces())
    assert all(note.isprintable() for note in puzzle.notes)


def check_dictionary(text, language):
    found = reading.read_dictionary(text, language)
    assert all(word and "\n" not in word for word in found.words)
    assert all(note.isprintable() for note in found.notes)
    "".join(found.words).encode()  # Fails on half of a surrogate pair.


def check_bank(text):
    entries = reading.read_bank(text).words
    assert all(entry and "\n" not in entry for entry in entries)
    "".join(entries).encode()


def check(data):
    game = list(GAMES.values())[len(data) % len(GAMES)]
    language = list(LANGUAGES.values())[len(data) % len(LANGUAGES)]
    try:
        text, _ = reading.decode(data, "input", language)
    except PuzzleError:
        return
    with suppress(PuzzleError):
        check_puzzle(text, game, language)
    with suppress(PuzzleError):
        check_dictionary(text, language)
    with suppress(PuzzleError):
        check_bank(text)
    with suppress(PuzzleError):
        reading.read_grid(text)


if __name__ == "__main__":
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
