"""A puzzle written as code: which of its values is the board, and which the words."""

import re
from dataclasses import dataclass

from .cells import size
from .literals import Value, parse

_BOARD_NAME = re.compile(r"board|grid|matrix|rows|letters|tiles", re.IGNORECASE)
_BANK_NAME = re.compile(r"word|bank|dictionary|target", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Code:
    board: str | list[str | list[str]]  # As `read_puzzle` takes it from a caller.
    bank: list[str] | None
    skipped: list[str]  # The names of the other values.


def read_code(text: str) -> Code | None:
    """The board and words in a literal, or None if the brackets in `text` are only punctuation."""
    if not re.search(r"[\[{(]", text):
        return None
    top = parse(text)
    values = [value for value in top.walk() if value.label]
    bank = next(filter(_is_bank, values), None)
    board = next(filter(_is_board, values), None)
    if board is None:
        board, after = _unnamed_board(top, bank)
        bank = bank or after
        if board is None or not (board.items and (board.in_quotes or board.items[0].items)):
            return None
    used = {id(value) for part in (board, bank) if part for value in (part, *part.walk())}
    others = [v for v in values if id(v) not in used and not any(id(w) in used for w in v.walk())]
    words = [word.strip() for word in bank.strings() if word.strip()] if bank else None
    return Code(
        _rows(board), words, [value.label.split()[-1] for value in others if value.label.strip()]
    )


def _is_board(value: Value) -> bool:
    has_letters = value.in_quotes or bool(value.items and value.items[0].items)
    is_object = any(item.label and _BOARD_NAME.search(item.label) for item in value.items)
    return bool(_BOARD_NAME.search(value.label)) and has_letters and not is_object


def _is_bank(value: Value) -> bool:
    flat = not any(item.items[1:] for item in value.items)
    named = _BANK_NAME.search(value.label) and not _BOARD_NAME.search(value.label)
    return bool(named) and flat and not re.search(r"count|length|search *$", value.label, re.I)


def _unnamed_board(group: Value, bank: Value | None) -> tuple[Value | None, Value | None]:
    """The first value that has rows, and the value after it, which may be the words to find."""
    items = [item for item in group.items if item is not bank]
    for at, item in enumerate(items):
        if _depth(item) >= 2:
            board, after = _unnamed_board(item, bank) if _depth(item) > 2 else (item, None)
            following = next((value for value in items[at + 1 :] if not value.label), None)
            is_words = following and following.in_quotes and _depth(following) <= 2
            return board or item, after or (following if is_words else None)
    # Rows may stand one after another, with no brackets around them all.
    rows = [item for item in items if item.items]
    if len(rows) == 1:
        return rows[0], None
    return Value(items=rows, in_quotes=any(row.in_quotes for row in rows)), None


def _depth(value: Value) -> int:
    """0 for a tile, 1 for a row, 2 for a board. A long string is a row."""
    if value.text is not None:
        return int(size(value.text) > 2)
    inner = max(map(_depth, value.items), default=0)
    # Brackets around one string are a call, like `list("CAT")`.
    return inner if inner and len(value.items) == 1 and not value.items[0].items else inner + 1


def _rows(board: Value) -> str | list[str | list[str]]:
    while len(board.items) >= 1 and _depth(board.items[0]) >= 2 and _depth(board) > 2:
        board = board.items[0]
    items = [item for item in board.items if item.items or not item.label]
    if not any(item.items for item in items):
        strings = [item.text or "" for item in items] if items else board.strings()
        if len(strings) == 1 and not board.items:
            return strings[0]
        if sum(size(string) <= 1 for string in strings) > len(strings) / 2:
            return ",".join(string or "." for string in strings)
        return list(strings)
    rows = [item.strings() for item in items]
    runs = all(len(row) == 1 for row in rows) and any(size(row[0]) > 2 for row in rows)
    return [
        row[0] if runs or not item.items else row for item, row in zip(items, rows, strict=True)
    ]
