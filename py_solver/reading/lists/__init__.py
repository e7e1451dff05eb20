"""Guessing at a list of words. Every list is a table, even if it has only one column.

`arrays` finds the rows of a list that is written as code. In any other, `asides` leaves out the
lines that are no rows, and `cells` parts the rest. Then `columns` chooses the words and the clues.
"""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from ...errors import quoted
from ...messages import say_of
from ..limits import MAX_WORDS, SAMPLE_LINES, check_word_count
from ..text import skipped, tidy
from ..word_list import Choice, Table, WordList
from .arrays import rows_of_array
from .asides import lines_of_rows
from .cells import entries_in, entry_in, separator_of, without_ordinals
from .columns import note_on_choice, table_of
from .phrases import split_at_spaces

Entries = Iterator[tuple[str, str]]  # Each word, with its clue or nothing.


def guess_list(text: str, choice: Choice) -> WordList:
    text, notes = tidy(text).strip("\n "), list[str]()
    if (rows := rows_of_array(text)) is None:
        lines = lines_of_rows(text, choice.on_board, notes)
        if len(lines) != 1 or (rows := rows_of_array(lines[0])) is None:
            return _read_lines(lines, choice, notes)
    # Code has said where each cell ends, so its cells are taken whole.
    table, start = table_of(rows[:SAMPLE_LINES], choice)
    if table.word_column is None:
        return _word_list(((cell, "") for cell in chain(*rows[start:])), table, notes)
    return _word_list(_chosen_cells(rows[start:], table), table, notes)


def _read_lines(lines: list[str], choice: Choice, notes: list[str]) -> WordList:
    separator = separator_of(lines, has_columns=choice.words not in (None, "all"))
    top = [separator.split(line) for line in lines[:SAMPLE_LINES]]
    table, start = table_of(top, choice, separator.fewest_pairs)
    notes += skipped(lines[: start - 1] if start else [])
    if table.word_column is None:
        read = _word_list(chain.from_iterable(map(entries_in, lines[start:])), table, notes)
        words = without_ordinals(read.words)
        return read._replace(words=split_at_spaces(words, lines, choice.on_board, notes))
    cells = _chosen_cells(map(separator.split, lines[start:]), table)
    entries = ((entry_in(cell), clue) for cell, clue in cells)
    return _word_list(((word, clue or gloss) for (word, gloss), clue in entries), table, notes)


def _chosen_cells(rows: Iterable[list[str]], table: Table) -> Entries:
    word, clue = table.word_column or 0, table.clue_column
    width = len(table.headings) or min((len(row) for row in table.rows if row[1:]), default=0)
    # Past the last column, a clue goes on: it has commas of its own.
    clues = slice(0) if clue is None else slice(clue, clue + 1 if clue + 1 < width else None)
    return ((row[word], ", ".join(filter(None, row[clues]))) for row in rows if row[word:])


def _word_list(entries: Entries, table: Table, notes: list[str]) -> WordList:
    words, clues = [], dict[str, str]()
    for word, clue in islice((entry for entry in entries if entry[0]), MAX_WORDS + 1):
        words.append(word)
        if clue:
            clues.setdefault(word, clue[1:-1] if clue.rfind("(") == 0 and clue[-1] == ")" else clue)
    check_word_count(len(words))
    notes += note_on_choice(table)
    if clues and table.clue_column is None:
        notes.append(
            say_of(
                "Read {count} clue, such as {clue}.",
                "Read {count} clues, such as {clue}.",
                len(clues),
                clue=quoted(min(clues.values())),
            )
        )
    return WordList(words, clues, notes, table)
