"""The standard text of a board, as links, arguments and tests hold it: `Qu I T/E . S/N ? D`.

Spaces part the tiles, and line breaks or else slashes part the rows. Where every tile is one
letter, the spaces may be left out: `pers/latg/sine/ters`. Where lines could pass for something
else, such as a size, a title or a run of letters, each ends in a space and a slash.
"""

import unicodedata

from .board import Rows
from .letters import Language
from .tile import DICE_PAIRS, face_of, fault_of

HOLE = "."
_ROW_END = " /"


def text_of(rows: Rows) -> str:
    """The standard text, which reads back as the same board."""
    cells = [[tile or HOLE for tile in row] for row in rows]
    lines = list(map(" ".join, cells))
    # Without the slash, a single row of four or nine tiles would fold into a square.
    text = "\n".join(lines) + "/" * (len(lines) == 1)
    return text if _cells_in(text) == cells else "\n".join(line + _ROW_END for line in lines)


def rows_of(text: str, language: Language, special_tiles: bool = False) -> Rows | None:
    """The board that `text` spells, or None unless it is standard text and nothing else."""
    cells = _cells_in(text.strip())
    typed = set().union(*cells) - {HOLE}
    if not typed or len(set(map(len, cells))) > 1:
        return None
    if any(fault_of(cell, language, special_tiles) for cell in typed):
        return None
    faces = {cell: face_of(cell, language) for cell in typed}
    return tuple(tuple(map(faces.get, row)) for row in cells)


def _cells_in(text: str) -> list[list[str]]:
    lines = text.splitlines()
    if all(line.endswith(_ROW_END) and "/" not in line[:-1] for line in lines):
        return [line.removesuffix(_ROW_END).split() for line in lines]
    if not unicodedata.is_normalized("NFKC", text):
        return []
    if not lines[1:]:
        lines = text.removesuffix("/").split("/") if "/" in text else []
    elif _is_column(lines):
        return [[line] for line in lines]
    elif _is_mixed(text):
        return []
    return [_cells(line, spaced=" " in text) for line in lines]


def _is_column(lines: list[str]) -> bool:
    """A letter a line, with perhaps a pair such as Qu among them."""
    others = [line.upper() for line in lines if len(line) != 1 or line.isdigit()]
    return len(others) <= len(lines) / 2 and set(others) <= set(DICE_PAIRS)


def _is_mixed(text: str) -> bool:
    """Among lines, a number or a change of case may be a size, a label or a title."""
    chars = set(text.replace("Qu", "QU")) - {"ß"}
    has_digits, has_letters = any(map(str.isdigit, chars)), any(map(str.isalpha, chars))
    has_both_cases = any(map(str.isupper, chars)) and any(map(str.islower, chars))
    return has_both_cases or (has_digits and has_letters)


def _cells(line: str, spaced: bool) -> list[str]:
    """A row's cells, or none if they could as well be words, or a run with a tile like `Th`."""
    if spaced:
        cells = line.split()
        return cells if cells[1:] and len("".join(cells)) <= 2 * len(cells) else []
    is_plain = line.isascii() or line.isalpha()
    return list(line) if is_plain and line in (line.lower(), line.upper()) else []
