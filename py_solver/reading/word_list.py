"""A list of words as it was read: a table, and what its chosen columns hold."""

from typing import NamedTuple

from .layout import OnBoard

Column = int | str  # As a user names it: by its heading, by its number from 1, or "all".


class Choice(NamedTuple):
    """What settles the columns, beside their looks."""

    words: Column | None = None
    clues: Column | None = None
    on_board: OnBoard | None = None


class Table(NamedTuple):
    rows: list[list[str]]  # The first rows under the headings, which are enough to show its form.
    headings: list[str]  # Empty if it has none.
    word_column: int | None  # From 0. With None, every cell is a word.
    clue_column: int | None


class WordList(NamedTuple):
    words: list[str]  # As the list spells them, in its order.
    clues: dict[str, str]  # By word, for those that have one.
    notes: list[str]
    table: Table


def plain_list(words: list[str]) -> WordList:
    return WordList(words, {}, [], Table([], [], None, None))
