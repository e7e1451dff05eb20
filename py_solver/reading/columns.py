"""Word lists written as tables: which column holds the words."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from ..errors import quoted
from .structured import WORD_NAMES
from .text import has_letters

_SAMPLE = 200
_OTHER_NAMES = re.compile(
    r"#|id|rank|index|count|freq\w*|score|points|length|pos|part.of.speech|def\w*|meaning|clue",
    re.I,
)
_WORD_CLASS = re.compile(r"n|v|a|adj|adv|noun|verb|adjective|adverb|true|false", re.IGNORECASE)


def delimiter_of(lines: list[str]) -> str | None:
    """What parts the columns, if most lines have it and it is not just a definition's comma."""
    sample = lines[:_SAMPLE]
    found = {}
    for delimiter in "\t|;,":
        heads = [line.partition(delimiter)[0] for line in sample if delimiter in line]
        wordy = sum(head.strip().count(" ") > 1 or ": " in head for head in heads)
        if len(heads) >= len(sample) / 2 and (delimiter == "\t" or wordy < len(heads) / 2):
            found[delimiter] = sum(map(len, heads)) / len(heads)
    return "\t" if "\t" in found else min(found, key=found.__getitem__, default=None)


def column_of_words(lines: list[str], delimiter: str, notes: list[str]) -> Iterable[str]:
    rows = _rows(lines, delimiter)
    sample = [[cell.strip() for cell in row] for row in islice(rows, _SAMPLE)]
    names = [cell.lower() for cell in sample[0]]
    named = next((names.index(name) for name in WORD_NAMES if name in names), None)
    if sample[1:] and _is_header(sample, named is not None):
        notes.append(f"Skipped the headings {quoted(lines[0].strip())}.")
        sample = sample[1:]
    elif _are_all_words(sample, delimiter):
        if sample[1:]:
            notes.append("Read every column as words.")
        return (cell for row in chain(sample, rows) for cell in row)
    else:
        named = None
    column = _first_with_words(sample) if named is None else named
    if any(sum(map(bool, row)) > 1 for row in sample):
        notes.append(f"Read the words in column {column + 1}, and skipped the other columns.")
    return (row[min(column, len(row) - 1)] for row in chain(sample, rows) if row)


def _rows(lines: list[str], delimiter: str) -> Iterator[list[str]]:
    def reader() -> Iterator[list[str]]:
        return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)

    try:
        if any('"' in line for line in lines) and sum(1 for _ in reader()):
            return reader()
    except csv.Error:
        pass  # The quotes are part of the text.
    return (line.split(delimiter) for line in lines)


def _is_header(sample: list[list[str]], names_words: bool) -> bool:
    first, rest = sample[0], sample[1:]
    if any(map(_is_number, first)):
        return False
    over_numbers = any(
        cell and all(_is_number(row[at]) for row in rest if row[at:]) and rest[0][at:]
        for at, cell in enumerate(first[:50])
    )
    known = any(_OTHER_NAMES.fullmatch(cell) for cell in first)
    short = all(cell.count(" ") < 3 for cell in first)
    return over_numbers or (names_words and short and (known or not _are_all_words(sample, ",")))


def _are_all_words(sample: list[list[str]], delimiter: str) -> bool:
    """Whether the delimiter parts words from each other, rather than from facts about them."""
    rows = [[cell for cell in row if cell] for row in sample]
    later = [cell for row in rows for cell in row[1:]]
    facts = sum(
        " " in cell or not has_letters(cell) or bool(_WORD_CLASS.fullmatch(cell)) for cell in later
    )
    if len(rows) == 1:
        return not any(map(_is_number, rows[0])) or len(rows[0]) > 3
    numbered = all(_is_number(row[0]) for row in rows if row)
    pairs = all(len(row) == 2 for row in rows) and delimiter == "\t"
    return facts <= len(later) / 5 and not numbered and not pairs


def _first_with_words(sample: list[list[str]]) -> int:
    for column in range(min(max(map(len, sample)), 50)):
        if sum(has_letters(row[column]) for row in sample if row[column:]) > len(sample) / 2:
            return column
    return 0


def _is_number(cell: str) -> bool:
    return bool(re.fullmatch(r"[-+]?[\d.][\d., ]*+(?:e[-+]?\d+|%)?", cell, re.IGNORECASE))
