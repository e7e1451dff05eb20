"""A puzzle written as code: which of its values are the board, and which the words."""

import re
from itertools import chain, groupby, pairwise
from typing import NamedTuple

from ...errors import PuzzleError, quoted, with_option
from ...messages import say
from ...notation import HOLE
from ..literals import Literal, literals_in
from ..remarks import WORD_NAMES
from ..text import one_line
from .cells import size

_ROLES = (
    ("board", re.compile(r"board|grid|matrix|rows|letters|tiles", re.IGNORECASE)),
    ("bank", re.compile(r"^(?!.*(?:count|length|search$)).*(?:word|bank|dictionary|target)", re.I)),
)


class Code(NamedTuple):
    board: str | list[str] | list[list[str]]  # As `read_puzzle` takes it from a caller.
    bank: list[str]
    notes: list[str]
    is_test_case: bool  # As on LeetCode: rows called the board or nothing, then plain words.

    @property
    def minds_case(self) -> bool:
        """Whether it is a case of problem 79, with its one word, in which letter case tells."""
        letters = "".join(chain(*self.board, self.bank))
        is_mixed = letters not in (letters.lower(), letters.upper())
        return self.is_test_case and len(self.bank) == 1 and is_mixed


def read_code(text: str) -> Code | None:
    """The board and words in some code, or None if the brackets in `text` are only punctuation."""
    if re.match(r'\s*"[\[{]+\\"', text):  # JSON that was itself written into a JSON string.
        text = text.strip().strip('"').replace('\\"', '"')
    values = literals_in(text) if re.search(r"[\[{(]", text) else []
    arrays = (list(array) for _, array in groupby(values, lambda value: (value.array, value.names)))
    boards = list(filter(_may_be_board, arrays))
    if not boards or _has_bare_rows(values):
        return None
    board = next((array for array in boards if _role(*array[0].names) == "board"), boards[0])
    rows = [list(row) for _, row in groupby(board, lambda value: value.row)]
    runs = [value for value in rows[0] if size(value.text) > 2 and value.text.isalpha()]
    if len(runs) > len(rows[0]) / 2 >= 1:
        rows = rows[:1]  # These strings are the rows, so what follows is something else.
    more = [other for other in boards if other is not board and _is_another(other, board)]
    used = set(chain(*rows, *([] if board[0].name else more)))
    rest = [value for value in values if value.text and value not in used]
    bank = _bank(rest, board[0])
    are_plain = bool(bank) and all(len(value.names) < len(board[0].names) for value in bank)
    is_test_case = are_plain and (board[0].name or "board").endswith("board")
    others = (value for value in set(rest) - set(bank) if value.in_quotes or value.names[-1])
    skipped = sorted({quoted((value.name.split() or [value.text])[-1]) for value in others})
    notes = (
        [say("Skipped {names} beside the board.", names=", ".join(skipped[:5]))] if skipped else []
    )
    if is_test_case:
        notes = []  # Its output and explanation are no surprise.
    lengths = [len(value.text) for value in bank if not value.name]
    is_twin = lengths[2:] and lengths == [len(value.text) for value in chain(*rows)]
    if is_twin or (more and not re.search(r"(?i)example|output", text)):
        raise PuzzleError(
            with_option("each", say("The text holds several puzzles; give one at a time."))
        )
    if more:  # A problem's page has its examples.
        notes = [say("The text holds several examples, and only the first was read.")]
    return Code(_board(rows), _words(bank), notes, is_test_case)


def _has_bare_rows(values: list[Literal]) -> bool:
    """Whether rows stand outside all the brackets, which then belong to a title or a bank."""
    outside = (value for value in values if not (value.in_brackets or value.in_quotes))
    texts = (v.text for v in outside if not v.name or (v.text[2:] and _role(v.name) == "board"))
    rows = [text for text in texts if re.fullmatch(r"[\w.?|][\w\s|/.?-]*", text)]
    return any("/" in row for row in rows) or any(len(a) == len(b) for a, b in pairwise(rows))


def _role(*names: str) -> str | None:
    """What the innermost name that tells anything says of a value."""
    return next((role for n in names[::-1] for role, words in _ROLES if words.search(n)), None)


def _may_be_board(array: list[Literal]) -> bool:
    first = array[0]
    is_bank = _role(*first.names) == "bank"
    if not any(value.in_quotes and value.text for value in array):
        return first.in_inner_array and not is_bank
    if first.names[-1] or not first.in_brackets:  # A lone string must be called the board.
        return _role(first.names[-1]) == "board"
    return not is_bank or first.row != array[-1].row


def _is_another(array: list[Literal], board: list[Literal]) -> bool:
    """Whether an array has the board's name; or if that has none, is rows of tiles as well."""
    name = board[0].name.split()[-1:]
    return name == array[0].name.split()[-1:] and bool(name or array[0].row != array[-1].row)


def _bank(values: list[Literal], board_start: Literal) -> list[Literal]:
    """The values that are called words; or where the board has no name, the strings after it."""
    by_role = groupby(values, lambda value: _role(*value.names))
    named = next((list(alike) for role, alike in by_role if role == "bank"), [])
    if named or _role(*board_start.names):
        return named
    after = [v for v in values if v.in_quotes and v.row > board_start.row and not v.name]
    return [value for value in after if value.row == after[0].row]


def _words(bank: list[Literal]) -> list[str]:
    """Of `{"word": "cat", "clue": "pet"}` or `{"cat": [0, 2]}`, only the word."""
    fields = [
        value.text for value in bank if value.names[-1].lower() in (*WORD_NAMES, "text", "name")
    ]
    keys = [*dict.fromkeys(value.name for value in bank if value.name and not _role(value.name))]
    return list(filter(None, map(one_line, fields or keys or [value.text for value in bank])))


def _board(rows: list[list[Literal]]) -> str | list[str] | list[list[str]]:
    # A null is a hole that was meant, where an empty string may be padding.
    cells = [[value.text or ("" if value.in_quotes else HOLE) for value in row] for row in rows]
    first, strings = rows[0][0], list(chain(*cells))
    if len(strings) == 1 and (first.names[-1] or re.search("[/\n]", strings[0])):
        return strings[0]
    if len(strings) == len(rows) and max(map(size, strings)) > 2:
        return strings  # Each row is in a call, like `list("CAT")`.
    are_tiles = sum(size(string) <= 1 for string in strings) > len(strings) / 2
    if rows[1:] or (first.in_inner_array and (are_tiles or not strings[1:])):
        return cells
    return ",".join(string or HOLE for string in strings) if are_tiles else strings
