"""Cutting one line of a board into cells, and a board written on one line into rows."""

import re
from collections import Counter

from .text import split_letters

DICE_PAIRS = frozenset(("QU", "AN", "ER", "HE", "IN", "TH"))
_DELIMITERS = "|\t;,&/"
# Quotes, brackets and Markdown's bold are never tiles. Empty brackets draw a hole.
_WRAPPING = re.compile(r"""\*\*(?=\w{1,2}\*\*)|(?<=\w)\*\*(?![^\s|])|["'`]""")
_BRACKET = re.compile(r"[\[\]{}()]")
_BRACKETED_PAIR = re.compile(r"[(\[]\w\w[)\]]")  # As in (Qu)IT.
# From the strongest to the weakest.
_ROW_BREAKS = (r"[\])}],? *[\[({]", ";", r"\|", "\t", ",", " - ")
# Where these part a line unevenly, they are more likely slips or holes.
_WEAK_ROW_BREAKS = ("  +", r"\.(?: |$)", " ", "-", "[:+_>·•*]")


def bare(line: str) -> str:
    """A line without the quotes, brackets and borders around its cells."""
    if _BRACKETED_PAIR.search(line) and not re.search(r"[^\w()\[\].?]", line.strip()):
        line = " ".join(re.findall(rf"{_BRACKETED_PAIR.pattern}|\S", line))
    line = _BRACKET.sub(" ", _WRAPPING.sub("", line).replace("[ ]", " . "))
    inner = line.strip()
    if len(inner) > 1 and inner[0] == inner[-1] == "|":
        return inner[1:-1]
    return line


def split_cells(line: str, padded: bool = True) -> list[str]:
    """The cells of a bare line; an empty cell is an empty string, and a run is one cell.

    If the line may be `padded`, delimiters around a lone word are dropped: `CAT,,` is `CAT`.
    """
    for delimiter in _DELIMITERS:
        if delimiter not in line:
            continue
        parts = [part.strip() for part in line.split(delimiter)]
        filled = [part for part in parts if part]
        if not padded or len(filled) != 1 or size(filled[0]) < min(len(parts), 3):
            return [cell for part in parts for cell in part.split() or [""]]
        line = filled[0]
    return line.split()


def filled_cells(line: str) -> list[str]:
    return [cell for cell in split_cells(bare(line)) if cell]


def size(cell: str) -> int:
    """How many letters a cell has, each counted with its combining marks."""
    return len(cell) if cell.isascii() else len(split_letters(cell))


def are_tiles(cells: list[str]) -> bool:
    """Whether these cells look like separate tiles, rather than like words or a run of letters."""
    if len(cells) < 2:
        return False
    sizes = [size(cell) for cell in cells if cell] if max(map(len, cells)) > 2 else [1]
    if max(sizes) <= 2 or sizes.count(1) > len(sizes) / 2:
        return True
    return max(sizes) == 3 and 1 in sizes and "".join(cells).replace(".", "").isalpha()


def width(cells: list[str]) -> int:
    """How many tiles a row seems to have, at first sight."""
    if not are_tiles(cells):
        return size("".join(cells))
    return len(without_padding(cells))


def without_padding(cells: list[str]) -> list[str]:
    """`cells` without the empty ones at the end."""
    end = len(cells)
    while end and not cells[end - 1]:
        end -= 1
    return cells[:end]


def slashed_rows(line: str) -> list[str]:
    """The parts of a line between slashes, or between line breaks typed as `\\n`."""
    return [part for part in re.split(r"/|\\r\\n|\\n|\\", line) if part.strip()]


def rows_of_line(line: str) -> list[str] | None:
    """The rows of a board that is written on one line, or None if nothing marks them."""
    if "/" in line or "\\" in line:
        return [part.strip(" ") for part in slashed_rows(line)]
    uneven = None
    for row_break in _ROW_BREAKS + _WEAK_ROW_BREAKS:
        parts = [part.strip(" ") for part in re.split(row_break, line) if part.strip(" ")]
        widths = [_width_as_row(part, row_break) for part in parts]
        if len(parts) < 2 or widths.count(0) >= len(parts) / 2:
            continue
        with_qu = {n - part.lower().count("qu") for n, part in zip(widths, parts, strict=True)}
        if len(set(widths)) == 1 or len(with_qu) == 1:
            return parts
        if row_break in _ROW_BREAKS:
            uneven = uneven or parts
    return uneven


def _width_as_row(part: str, row_break: str) -> int:
    """The width of a part of a line, or 0 if it is too short to be taken for a row."""
    cells = split_cells(bare(part))
    if are_tiles(cells):
        return len(cells) if sum(map(bool, cells)) > 1 else 0
    shortest = 2 if row_break in (";", r"\|") else 3
    return width(cells) if len(cells) == 1 and width(cells) >= shortest else 0


def commonest(widths: list[int]) -> int:
    return widths[0] if len(widths) == 1 else Counter(widths).most_common(1)[0][0]
