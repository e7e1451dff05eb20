"""The board and the words that the flags name: typed out, in files, or on standard input."""

import os
import sys
from argparse import Namespace
from typing import cast

from ..errors import PuzzleError, quoted
from ..lexicon import Lexicon
from ..reading import MAX_FILE_BYTES, decode, read_bank, read_file
from ..solving.puzzle import Options, Puzzle, Words, prepare


def puzzle_of(asked: Namespace) -> Puzzle:
    options = cast(Options, {name: getattr(asked, name) for name in Options.__optional_keys__})
    puzzle = prepare(_board(asked), _words(asked), options)
    if puzzle.bank == {}:
        source = "--words" if asked.words else quoted(asked.bank)
        raise PuzzleError(f"There are no words in {source}.")
    return puzzle


def entries_of(texts: list[str] | None) -> list[str]:
    """The words of a flag that may be given more than once."""
    return [entry for text in texts or [] for entry in read_bank(text)]


def players_of(texts: list[str] | None) -> list[tuple[str, str]]:
    players = []
    for text in texts or []:
        name, equals, words = text.partition("=")
        if not equals:
            raise PuzzleError(f"The player {quoted(text)} should look like NAME=word,word.")
        players.append((name, words))
    return players


def _board(asked: Namespace) -> str:
    if asked.board is not None and asked.file is not None:
        raise PuzzleError("Give the board or --file, not both.")
    if asked.board is not None:
        return _typed(asked.board, instead="--file")
    if asked.file not in (None, "-"):
        return read_file(asked.file)
    if sys.stdin is None or (asked.file is None and sys.stdin.isatty()):
        raise PuzzleError("Give a board, such as pers/latg/sine/ters, or --file.")
    return decode(sys.stdin.buffer.read(MAX_FILE_BYTES + 1), "standard input")


def _words(asked: Namespace) -> Words:
    """A bank is handed on as text, to be read once the board is known."""
    if sum(source is not None for source in (asked.words, asked.bank, asked.dictionary)) > 1:
        raise PuzzleError("Give only one of --words, --bank and --dictionary.")
    if asked.dictionary is not None:
        language = asked.language or "en"
        return Lexicon.from_file(asked.dictionary, language=language, keep_names=asked.keep_names)
    if asked.bank is not None:
        return read_file(asked.bank)
    if asked.words is None:
        return None
    texts = [_typed(text, instead="--bank or --dictionary") for text in asked.words]
    return entries_of(texts) if texts[1:] else texts[0]


def _typed(text: str, instead: str) -> str:
    """`board.txt` would pass for nine tiles with a hole."""
    if os.path.splitext(text)[1] and os.path.isfile(text):
        raise PuzzleError(f"{quoted(text, 200)} is a file; to read it, use {instead}.")
    return text
