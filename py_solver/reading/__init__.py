"""Reading what people type, paste and save. docs/reference/inputs.md lists the forms.

Each reader here tries the strict form, and only then imports the guesses in `boards/` or `lists/`,
whose patterns take longer to compile than a board takes to solve.

Ordinary input gives the same result as clean input. Whatever is skipped or assumed is told in a
note, and what cannot be settled is a `PuzzleError` that names the cause and the place.
"""

from ..board import Board
from ..letters import Language
from ..notation import rows_of
from .doubts import check_one_board, doubts_about
from .files import FileName, decode, decode_lines, opened, read_file
from .layout import BoardSource, Cells, Finder, GivenPuzzle, Layout, OnBoard
from .limits import MAX_FILE_BYTES, MAX_WORDS, within_word_limit
from .word_list import Choice, Column, Table, WordList, plain_list

__all__ = [
    "MAX_FILE_BYTES",
    "MAX_WORDS",
    "BoardSource",
    "Column",
    "FileName",
    "GivenPuzzle",
    "Layout",
    "OnBoard",
    "Table",
    "WordList",
    "check_one_board",
    "decode",
    "decode_lines",
    "opened",
    "plain_list",
    "read_bank",
    "read_dictionary",
    "read_file",
    "read_grid",
    "read_puzzle",
]


def read_puzzle(
    source: BoardSource, layout: Layout, language: Language, finder: Finder
) -> GivenPuzzle:
    """The puzzle in a text, in a sequence of rows, or in rows of tiles with None for a hole."""
    text = source if isinstance(source, str) else ""
    layout.check_length(len(text))
    if rows := rows_of(text, language, layout.special_tiles):
        layout.check_size(len(rows), len(rows[0]))
        given = GivenPuzzle(Board(rows), None, [])
    else:
        from .boards import Context, guess_puzzle

        given = guess_puzzle(source, Context(layout, language, finder, []))
    given.notes.extend(doubts_about(given.board.rows, layout, language))
    return given


def read_grid(text: str) -> Cells:
    """Rows of cells as they are written, for a grid that holds something other than letters."""
    if not text:
        return []
    from .boards import guess_cells

    return guess_cells(text)


def read_bank(
    text: str,
    on_board: OnBoard | None = None,
    column: Column | None = None,
    clue_column: Column | None = None,
) -> WordList:
    """The words that someone wants found or hidden, as they were spelled."""
    entries = [entry.strip(" ") for entry in text.split(",", 1000)]
    if column is None and all(map(str.isalpha, entries)):
        return plain_list(within_word_limit(entries))
    from .lists import guess_list

    return guess_list(text, Choice(column, clue_column, on_board))


def read_dictionary(
    text: str,
    language: Language,
    keep_names: bool = False,
    column: Column | None = None,
) -> WordList:
    """The words that count. Names and possessives are left out unless `keep_names`."""
    from .lists.dictionaries import guess_dictionary

    keep_names = keep_names or language.capitalises_nouns
    return guess_dictionary(text, keep_names, Choice(column))
