"""A puzzle written as code: which of its values is the board, and which the words."""

import re
from dataclasses import dataclass
from itertools import pairwise

from ..board import HOLE
from .arrays import WORD_NAMES
from .cells import size
from .literals import Value, group_of, parse
from .text import one_line

_BOARD_NAME = re.compile(r"board|grid|matrix|rows|letters|tiles", re.IGNORECASE)
_BANK_NAME = re.compile(r"word|bank|dictionary|target", re.IGNORECASE)
_NOT_A_BANK = re.compile(r"count|length|search *$", re.IGNORECASE)
_BARE_ROW = re.compile(r"[\s|,]*+[\w.?][\w\s|,;/.?-]*+")


@dataclass(frozen=True, slots=True)
class Code:
    board: str | list[str | list[str]]  # As `read_puzzle` takes it from a caller.
    bank: list[str] | None
    skipped: list[str]  # The names of the other values.


def read_code(text: str) -> Code | None:
    """The board and words in a literal, or None if the brackets in `text` are only punctuation."""
    if not re.search(r"[\[{(]", text) or _has_bare_grid(text):
        return None
    if re.match(r'\s*"[\[{]+\\"', text):  # JSON that was itself written into a JSON string.
        text = text.strip().strip('"').replace('\\"', '"')
    top = parse(text)
    named = [value for value in top.walk() if value.label.strip()]
    bank = next(filter(_is_bank, named), None)
    board = next(filter(_is_board, named), None)
    if board is None:
        board, after = _unnamed_board(top, bank)
        bank = bank or after
        if not (board.items and (board.in_quotes or board.items[0].items)):
            return None
    return Code(_rows(board), _words(bank) if bank else None, _unused(top, board, bank))


def _has_bare_grid(text: str) -> bool:
    """Whether rows stand outside all the brackets, which then belong to a title or a bank."""
    before = re.split(r"[\[{(]", text, maxsplit=1)[0].split("\n")[:-1]
    after = re.split(r"[\]})]", text[::-1], maxsplit=1)[0][::-1].split("\n")[1:]
    if not re.search(r"[\]})]", text):
        after = []
    rows = [line.strip() for line in before + after if _BARE_ROW.fullmatch(line)]
    return any("/" in row for row in rows) or any(len(a) == len(b) for a, b in pairwise(rows))


def _words(bank: Value) -> list[str]:
    """The strings in `bank`; of records such as `{"word": "cat", "clue": "pet"}`, the word."""
    values = [value for value in (bank, *bank.walk()) if value.text]
    fields = [value for value in values if value.label.strip().lower() in WORD_NAMES]
    return [word for value in fields or values if (word := one_line(value.text or ""))]


def _unused(top: Value, *parts: Value | None) -> list[str]:
    used = {id(value) for part in parts if part for value in (part, *part.walk())}
    rest = (value for value in top.walk() if id(value) not in used)
    data = (value for value in rest if value.text and (value.in_quotes or value.label))
    return list(dict.fromkeys((value.label.split() or [value.text or ""])[-1] for value in data))


def _is_board(value: Value) -> bool:
    has_letters = value.in_quotes or bool(value.items and value.items[0].items)
    is_object = any(item.label and _BOARD_NAME.search(item.label) for item in value.items)
    return bool(_BOARD_NAME.search(value.label)) and has_letters and not is_object


def _is_bank(value: Value) -> bool:
    has_rows = any(item.items[1:] and not item.items[0].label for item in value.items)
    named = _BANK_NAME.search(value.label) and not _BOARD_NAME.search(value.label)
    return bool(named) and not has_rows and not _NOT_A_BANK.search(value.label)


def _unnamed_board(group: Value, bank: Value | None) -> tuple[Value, Value | None]:
    """The first value that has rows, and the strings after it, which are the words to find."""
    items = [item for item in group.items if item is not bank]
    for at, item in enumerate(items):
        if _depth(item) >= 2:
            board, words = _unnamed_board(item, bank) if _depth(item) > 2 else (item, None)
            after = (value for value in items[at + 1 :] if value.in_quotes and not value.label)
            return board, words or next(filter(_is_flat, after), None)
    # Rows may stand one after another, with no brackets around them all.
    rows = [item for item in items if item.items]
    return rows[0] if len(rows) == 1 else group_of(rows), None


def _is_flat(value: Value) -> bool:
    return not any(item.items for item in value.items)


def _depth(value: Value) -> int:
    """0 for a tile, 1 for a row, 2 for a board. A long string is a row."""
    if value.text is not None:
        return int(size(value.text) > 2)
    inner = max(map(_depth, value.items), default=0)
    # Brackets around one string are a call, like `list("CAT")`.
    return inner if inner and len(value.items) == 1 and not value.items[0].items else inner + 1


def _rows(board: Value) -> str | list[str | list[str]]:
    while _depth(board) > 2 and _depth(board.items[0]) >= 2:
        board = board.items[0]  # Out of a call, like `np.array(...)`.
    items = [item for item in board.items if item.items or not item.label] or [board]
    rows = [_cells(item) for item in items]
    if any(item.items for item in items):
        runs = all(len(row) == 1 for row in rows) and any(size(row[0]) > 2 for row in rows)
        pairs = zip(items, rows, strict=True)
        return [row[0] if runs or not item.items else row for item, row in pairs]
    strings = [row[0] for row in rows]
    if len(strings) == 1 and (not board.items or re.search("[/\n]", strings[0])):
        return strings[0]
    if sum(size(string) <= 1 for string in strings) > len(strings) / 2:
        return ",".join(string or HOLE for string in strings)
    return list(strings)


def _cells(row: Value) -> list[str]:
    """A null is a hole that was meant, where an empty string may be padding."""
    leaves = [value for value in (row, *row.walk()) if value.text is not None]
    return [leaf.text or ("" if leaf.in_quotes else HOLE) for leaf in leaves]
