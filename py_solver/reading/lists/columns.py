"""Which row of a table heads it, which column holds the words, and which their clues.

The words are in the column that is headed so, or else in the first that has about as many
different words as any: sentences, numbers, links and labels that repeat are not words.
"""

import re
from itertools import chain, zip_longest

from ...errors import PuzzleError, quoted, some_of, with_option
from ...messages import say, say_of
from ..layout import Cells, OnBoard
from ..remarks import CLUE_NAME, WORD_NAMES, names_a_column
from ..text import has_letters
from ..word_list import Choice, Column, Table
from .cells import entry_in

_LABEL = re.compile(r"\W*(?:[a-z]|adj|adv|noun|verb|adjective|adverb|true|false)\W*", re.IGNORECASE)
_LINK = re.compile(r"://|\w@\w|\w\.(?:png|jpe?g|gif|svg|mp3|ogg|wav)\b|^/.*/$|^\[.*\]$")
_MOST = 2 / 3
_ASKED = 12  # The board is asked about this many cells of a column.


class Headings(list[str]):
    """A row that is known to name the columns."""


def table_of(rows: Cells, choice: Choice, fewest_pairs: int = 2) -> tuple[Table, int]:
    """The table with its columns chosen, and the number of rows that stand above its entries."""
    wide = [at for at, row in enumerate(rows[:10]) if any(row[1:]) or type(row) is Headings] or [0]
    top = next((at for at in wide[1:2] if "word" in rows[at]), wide[0])  # Under a wide title.
    start = top + 1 if rows[top + 1 :] and _is_heading(rows[top:], choice.words) else 0
    table = Table(rows[start:], rows[start - 1] if start else [], None, None)
    words, clues = None, None
    if choice.words is None:
        words = _word_column(table, fewest_pairs, choice.on_board)
    elif choice.words != "all":
        words = _column_named(choice.words, table)
    if words is not None and str(choice.clues) != "0":
        clues = _column_named(choice.clues, table) if choice.clues else _clue_column(table, words)
    return table._replace(word_column=words, clue_column=clues), start


def note_on_choice(table: Table) -> list[str]:
    """Each column is shown by its heading, or else by its first cell."""
    firsts = [next(filter(None, cells), "") for cells in _columns([table.headings, *table.rows])]
    chosen = (at for at in (table.word_column, table.clue_column) if at is not None)
    shown = [f"{at + 1} ({quoted(firsts[at])})" for at in chosen]
    if sum(map(bool, firsts)) < 2:
        return []
    if not shown:
        note = say("Read every column as words.")
    elif not shown[1:]:
        note = say("Read only column {column} as the words.", column=shown[0])
    else:
        note = say(
            "Read column {column} as the words, and column {other} as their clues.",
            column=shown[0],
            other=shown[1],
        )
    return [with_option("column", note)]


def _is_heading(rows: Cells, asked: Column | None) -> bool:
    """A cell heads its column if it has a known name, or is unlike all that stands under it."""
    names = list(filter(None, map(_name, rows[0])))
    if type(rows[0]) is Headings or (_name(str(asked or "")) in names and has_letters(str(asked))):
        return True
    if not rows[0][1:] or any(name[0].isdigit() or name.count(" ") > 3 for name in names):
        return False
    columns = ([*map(_look, filter(None, cells))] for cells in _columns(rows) if cells[0])
    unlike = [{*under} for top, *under in columns if under and top not in under]
    signs = sum(map(names_a_column, names)) + len(unlike) * bool(rows[2:])
    return signs > len(names) / 2 or {"number"} in unlike or {"link"} in unlike


def _word_column(table: Table, fewest_pairs: int, on_board: OnBoard | None) -> int | None:
    """None if the columns are all alike, as when a list is set in columns to save room."""
    names, filled = list(map(_name, table.headings)), [sum(map(bool, row)) for row in table.rows]
    if named := [names.index(name) for name in WORD_NAMES if name in names]:
        return named[0]
    columns = {at: [*filter(None, c)] for at, c in enumerate(_columns(table.rows)) if any(c)}
    are_pairs = len(columns) == 2 == filled[-1] and len(filled) >= fewest_pairs
    if len(columns) < 2 or (not (names or are_pairs) and _are_alike([*columns.values()])):
        return None
    words = {at: _words(cells) for at, cells in columns.items()}
    most = max(map(len, words.values()))
    likely = [at for at in words if len(words[at]) >= most * _MOST]
    if on_board and most and likely[1:]:
        asked = {at: words[at][:_ASKED] for at in likely[:_ASKED]}
        shown = [at for at in asked if len(on_board(asked[at])) >= len(asked[at]) / 2]
        return None if len(shown) == len(columns) else (shown or likely)[0]
    return next((at for at in likely if has_letters("".join(columns[at]))), None)


def _clue_column(table: Table, words: int) -> int | None:
    """The column that is headed so, or else the first with different text for most words."""
    named = [at for at, name in enumerate(table.headings) if CLUE_NAME.fullmatch(_name(name))]
    columns = enumerate([*filter(None, cells)] for cells in _columns(table.rows))
    telling = [at for at, cells in columns if len({*filter(_is_text, cells)}) > len(cells) * _MOST]
    return next((at for at in named + telling if at != words), None)


def _column_named(column: Column, table: Table) -> int:
    names, name = list(map(_name, table.headings)), _name(str(column))
    numbers = [str(number) for number, _ in enumerate(_columns([names, *table.rows]), 1)]
    if name not in numbers and not (name and name in names):
        given, headings = quoted(str(column)), some_of(table.headings)
        if headings:
            raise PuzzleError(
                say(
                    "The list has no column {given}; it has {headings}.",
                    given=given,
                    headings=headings,
                )
            )
        raise PuzzleError(
            say_of(
                "The list has no column {given}; it has {count} column.",
                "The list has no column {given}; it has {count} columns.",
                len(numbers),
                given=given,
            )
        )
    return (numbers if name in numbers else names).index(name)


def _are_alike(columns: Cells) -> bool:
    if columns[3:] and not has_letters("".join(chain(*columns[::2]))):  # Each has its numbers.
        columns = columns[1::2]
    usual = set(map(_look, columns[0]))
    are_words = all(len(_words(cells, longest=3)) >= len(cells) * _MOST for cells in columns)
    return are_words and all(usual & {*map(_look, cells)} for cells in columns if cells[1:])


def _columns(rows: Cells) -> list[tuple[str, ...]]:
    return list(zip_longest(*(row[:100] for row in rows), fillvalue=""))


def _name(cell: str) -> str:
    return cell.strip(' "*:').casefold()


def _words(cells: list[str], longest: int = 2) -> list[str]:
    """The different cells that could be a word to find, or a short phrase."""
    words = filter(_is_text, dict.fromkeys(entry_in(cell[:200])[0] for cell in cells))
    return [w for w in words if w.count(" ") < longest and not re.search(r"[\d,;]| .*[.?!]$", w)]


def _is_text(cell: str) -> bool:
    return has_letters(cell) and not (_LABEL.fullmatch(cell) or _LINK.search(cell[:300]))


def _look(cell: str) -> object:
    """What sets a cell apart: its letter case, its being a phrase, and its script."""
    if not has_letters(cell) or _LINK.search(cell[:300]):
        return "link" if has_letters(cell) else "number"
    word = entry_in(cell[:200])[0] or cell
    return word.isupper(), word[0].isupper(), " " in word, max(word) < "ɐ"
