"""The flags that name a puzzle, and the puzzle that they name: typed out, in files or piped in."""

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from collections.abc import Iterator
from contextlib import nullcontext
from io import BufferedReader
from typing import Any, cast

from ..errors import PuzzleError, quoted
from ..games import GAMES
from ..letters import Language, language_named
from ..lexicon import Lexicon
from ..options import OPTIONS, Entries
from ..reading import (
    MAX_FILE_BYTES,
    check_one_board,
    decode,
    decode_lines,
    opened,
    read_bank,
    read_file,
)
from ..solving.puzzle import Puzzle, Words, prepare

_CONTROLS: dict[str, dict[str, Any]] = {
    "switch": {"action": BooleanOptionalAction},
    "number": {"metavar": "N"},
    "words": {"action": "append", "metavar": "W,W"},
}


def add_game_flag(parser: ArgumentParser, default: str = "boggle") -> None:
    parser.add_argument("--game", default=default, help=f"{', '.join(GAMES)} (default: {default})")


def add_option_flag(parser: ArgumentParser, keyword: str) -> None:
    option = OPTIONS[keyword]
    games = [name for name, game in GAMES.items() if keyword in game.options]
    text = f"{', '.join(games)}: {option.help}" if len(games) < len(GAMES) / 2 else option.help
    text += f" ({', '.join(option.choices)})" if option.choices else ""
    parser.add_argument(option.flag, dest=keyword, help=text, **_CONTROLS.get(option.control, {}))


def add_puzzle_flags(parser: ArgumentParser, solving: bool = False) -> None:
    add = parser.add_argument
    add("board", nargs="?", metavar="BOARD", help="such as pers/latg/sine/ters")
    add("--file", metavar="PUZZLE", help="read the board from a file, or - for standard input")
    add("--time-limit", type=float, metavar="SECONDS", help="stop then, keeping the results")
    add_game_flag(parser)
    for keyword, option in OPTIONS.items():
        if solving or not option.solve_only:
            add_option_flag(parser, keyword)

    add = parser.add_argument_group("words (by default, the language's bundled list)").add_argument
    add("--words", action="append", metavar="W,W", help="a bank: where is each of these?")
    add("--bank", metavar="FILE", help="a bank in a file")
    add("--dictionary", metavar="FILE", help="your own list: which of these are on the board?")
    add("--keep-names", action="store_true", help="keep a dictionary's names and possessives")
    add_reading_flags(parser)


def add_reading_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("how to read files and lists").add_argument
    add("--column", metavar="NAME_OR_NUMBER", help="the column that holds the words, or all")
    add("--encoding", metavar="NAME", help="such as koi8-r, if not Unicode or Windows' own")


def at_least_zero(text: str) -> int:
    try:
        if int(text) >= 0:
            return min(int(text), sys.maxsize)
    except ValueError:
        pass
    raise ArgumentTypeError(f"must be a number from 0 up, not {quoted(text)}")


def puzzle_asked(asked: Namespace) -> Puzzle:
    language = language_named(asked.language or "en")
    (board, board_notes), (words, word_notes) = _board(asked, language), _words(asked, language)
    puzzle = prepare(board, words, _options(asked))
    if asked.board is None and (puzzle.bank is None or words is not None):
        check_one_board(puzzle.board.rows, board, puzzle.game.layout)
    puzzle.warnings[:0] = board_notes + word_notes
    if puzzle.bank == {}:
        source = quoted(asked.bank) if asked.bank else "--words"
        raise PuzzleError(f"There are no words in {source}.")
    return puzzle


def puzzles_asked(asked: Namespace) -> Iterator[tuple[int, Puzzle | PuzzleError]]:
    """Those of `--each`, with their lines."""
    from ..solving.each import puzzles_in  # One board should not wait for its patterns.

    if asked.board is not None or asked.file is not None:
        raise PuzzleError("Give only one of a board, --file and --each.")
    language = language_named(asked.language or "en")
    words, notes = _words(asked, language)
    is_piped = asked.each == "-" and sys.stdin is not None
    name = "standard input" if is_piped else asked.each
    with nullcontext(cast(BufferedReader, sys.stdin.buffer)) if is_piped else opened(name) as file:
        lines = decode_lines(file, name, language, asked.encoding, notes)
        yield from puzzles_in(lines, words, _options(asked), notes)


def _options(asked: Namespace) -> dict[str, Any]:
    options = {"game": asked.game, "column": None if asked.dictionary else asked.column}
    for keyword, option in OPTIONS.items():
        value = getattr(asked, keyword, None)
        options[keyword] = entries_of(value) if option.control == "words" else value
    return options


def entries_of(texts: list[str] | None) -> list[str]:
    """The words of a flag that may be given more than once."""
    return [entry for text in texts or [] for entry in read_bank(text).words]


def _board(asked: Namespace, language: Language) -> tuple[str, list[str]]:
    if asked.board is not None and asked.file is not None:
        raise PuzzleError("Give the board or --file, not both.")
    if asked.board is not None:
        return _typed(asked.board, instead="--file"), []
    if asked.file not in (None, "-"):
        return read_file(asked.file, language, asked.encoding)
    if sys.stdin is None or (asked.file is None and sys.stdin.isatty()):
        raise PuzzleError("Give a board, such as pers/latg/sine/ters, or --file.")
    return decode(
        sys.stdin.buffer.read(MAX_FILE_BYTES + 1), "standard input", language, asked.encoding
    )


def _words(asked: Namespace, language: Language) -> tuple[Words, list[str]]:
    """A bank is handed on as text, to be read once the board is known."""
    if sum(source is not None for source in (asked.words, asked.bank, asked.dictionary)) > 1:
        raise PuzzleError("Give only one of --words, --bank and --dictionary.")
    if asked.dictionary is not None:
        how = {name: getattr(asked, name) for name in ("keep_names", "column", "encoding")}
        return Lexicon.from_file(asked.dictionary, language=language.code, **how), []
    return bank_of(asked, language)


def bank_of(asked: Namespace, language: Language) -> tuple[Entries | None, list[str]]:
    if asked.bank is not None:
        return read_file(asked.bank, language, asked.encoding)
    if asked.words is None:
        return None, []
    texts = [_typed(text, instead="--bank or --dictionary") for text in asked.words]
    banks = [read_bank(text) for text in texts if texts[1:]]
    return {w: bank.clues.get(w) for bank in banks for w in bank.words} if banks else texts[0], []


def _typed(text: str, instead: str) -> str:
    """`board.txt` would pass for nine tiles with a hole."""
    if os.path.splitext(text)[1] and os.path.isfile(text):
        raise PuzzleError(f"{quoted(text, 200)} is a file; to read it, use {instead}.")
    return text
