"""A text of many lists, each under its title, as for a book."""

import csv
import re
from itertools import groupby
from typing import NamedTuple

from ..messages import say

# Each is a way to mark a line as a title. A text is read by the first that it uses.
_TITLE_LINES = [
    r"#+ *(?P<title>\S.*?)[ #]*",
    r"(?P<title>\S.*)\n *(?:={3,}|-{3,})",
    r"(?:\[|\*\*|==+) *(?P<title>\S.*?) *(?:\]|\*\*|==+):?",
    r"(?:title|theme|topic) *: *(?P<title>\S.*)",
    r"(?P<title>[^:\n]*\w[^:\n]*):",
]
_LIST_ON_A_LINE = re.compile(r"([^:,]+): *((?:[^,]+,){2}.+)")
_LONGEST_TITLE = 200


class TitledLists(NamedTuple):
    title: str  # Of them all.
    lists: list[tuple[str, str]]  # Each one's title, and its text.
    notes: list[str]


def read_titled_lists(text: str) -> TitledLists:
    lines = [line.rstrip() for line in text.strip().splitlines()]
    text = "\n".join(lines)
    for form in _TITLE_LINES:
        title_line = rf"^(?=.{{1,{_LONGEST_TITLE}}}$) *{form}$"
        before, *parts = re.split(title_line, text, flags=re.MULTILINE | re.IGNORECASE)
        if parts:
            return _under_titles(before.strip(), list(zip(parts[::2], parts[1::2], strict=True)))
    filled = list(filter(None, lines))
    if filled[1:] and all(matches := list(map(_LIST_ON_A_LINE.fullmatch, filled))):
        return TitledLists("", [(match[1].strip(), match[2]) for match in matches if match], [])
    if by_theme := _rows_by_theme(filled):
        return by_theme
    blocks = [list(block) for is_filled, block in groupby(lines, bool) if is_filled]
    if not blocks[1:]:
        return TitledLists("", [("", text)] if text else [], [])
    if all(len(block) == 1 for block in blocks):
        return TitledLists("", [("", block[0]) for block in blocks], [])
    note = say(
        "The first line of each list was taken as its title; to be sure, start a title with #."
    )
    lists = [(block[0].strip(), "\n".join(block[1:])) for block in blocks]
    return _under_titles("", lists)._replace(notes=[note])


def _under_titles(before: str, lists: list[tuple[str, str]]) -> TitledLists:
    """A line above the first list, or a first title with no words, is the title of them all."""
    if not before and lists[1:] and not lists[0][1].strip():
        (before, _), *lists = lists
    if "\n" in before or before.count(",") > 1:
        before, lists = "", [("", before), *lists]
    return TitledLists(before, [(title, words.strip("\n")) for title, words in lists], [])


def _rows_by_theme(lines: list[str]) -> TitledLists | None:
    """A table whose first column has the same title row after row, perhaps under headings."""
    if not lines[1:]:
        return None
    try:
        rows = list(csv.reader(lines, delimiter=max("\t;,", key=lines[0].count)))
    except csv.Error:
        return None
    themes: dict[str, list[str]] = {}
    for theme, *cells in rows:
        themes.setdefault(theme.strip(), []).append("\t".join(cells))
    if min(map(len, rows)) < 2 or 2 * len(themes) > len(rows) + 1 or not rows[1:]:
        return None
    heading = themes.pop(rows[0][0].strip()) if rows[0][0] != rows[1][0] else []
    heading = heading if rows[0][2:] else []  # Over one column, it would pass for a word.
    return TitledLists("", [(t, "\n".join(heading + rest)) for t, rest in themes.items()], [])
