"""The lines of a sheet, each sorted into one of a few kinds by its spacing."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from ..errors import PuzzleError
from .banks import HEADING
from .cells import are_tiles, bare, commonest, filled_cells, size, slashed_rows, split_cells, width
from .labels import SIZE_LINE, is_ruler, split_label
from .limits import MAX_PUZZLE_LINES
from .text import has_digits, has_letters, in_capitals, plain

BARE_HEADING = re.compile(r"[\s#*]*+(?:words|mots|palabras|wörter)[\s*,;]*", re.IGNORECASE)
_PREFIX = re.compile(
    r"^\s*+(?:(?:input: *|const |let |var )?(?:board|grid|letters|puzzle) *[:=] *(?=\S)|> )", re.I
)
_FENCE = re.compile(r"""\s*+(?:(?:```|~~~)[a-z]*|(?:"{3}|'{3})(?:[.);].*)?)\s*""")
_ROW_OF_DOTS = re.compile(r"[\s,;|/]*+\.[\s,;|/.]*")
_ROW_OF_OTHER_HOLES = re.compile(r"\s*+(?:#+|[-_*#](?:[ ,;\t]+[-_*#])+)\s*")
_ASIDE = re.compile(
    r"(?<=[^ \t,;])(?: {2,}+|[\t,;]{2,}+| (?=# |// ))(?=(?:#|//|\d+\.)? ?[^\W\d]{3})"
)


class Kind(Enum):
    RUN = auto()  # CAT
    SPACED = auto()  # C A T, or C,A,T
    SLASHED = auto()  # CAT/ORE/DOG
    PROSE = auto()


@dataclass(slots=True, eq=False)
class Line:
    given: str
    text: str  # In plain characters.
    before: str  # What parts it from the last line: nothing, "blank" or "rule".
    label: str  # Its row number or bullet.
    rows: list[str]  # Without the label or the aside; several if it has slashes.
    aside: str  # Words set apart on its right.
    kind: Kind
    width: int

    @property
    def heads_bank(self) -> bool:
        return bool(HEADING.match(self.text) or BARE_HEADING.fullmatch(self.text))


def read_lines(text: str) -> list[Line]:
    """The lines that say something. Blank lines, rules and code fences only part them."""
    if text.count("\n") > MAX_PUZZLE_LINES:
        raise PuzzleError(f"The puzzle is too long: the limit is {MAX_PUZZLE_LINES:,} lines.")
    lines, before, lettered = [], "", has_letters(text)
    texts = text.split("\n")
    for last, given, following in zip(["", *texts], texts, [*texts[1:], ""], strict=False):
        line = _PREFIX.sub("", plain(given))
        if _says_something(line, amid_its_like=len(last) == len(given) == len(following)):
            lines.append(_classified(given, line, before, lettered))
            before = ""
        elif before != "rule":
            before = "rule" if line.strip(' \t,;"') else "blank"
    return lines


def _says_something(line: str, amid_its_like: bool) -> bool:
    if re.search(r"[^\W_]|\?", line):
        return not _FENCE.fullmatch(line)
    # `- - -` is a rule, unless it lies in a grid as a row would.
    return bool(
        _ROW_OF_DOTS.fullmatch(line) or (amid_its_like and _ROW_OF_OTHER_HOLES.fullmatch(line))
    )


def _classified(given: str, text: str, before: str, lettered: bool) -> Line:
    label, row = split_label(text)
    row, aside = _split_aside(row)
    parts = slashed_rows(row)
    rows = parts if any(size(part.strip()) > 1 for part in parts) else [row]
    cells = [split_cells(bare(row)) for row in rows]
    prose = sum(len(row) > 1 and not are_tiles(row) for row in cells) > len(cells) / 3
    numbers = SIZE_LINE.fullmatch(text) or is_ruler(cells[0]) or (rows[1:] and has_digits(row))
    heading = ":" in row or "=" in row or (row.istitle() and BARE_HEADING.fullmatch(row))
    if prose or heading or (numbers and lettered):
        kind = Kind.PROSE
    else:
        kind = Kind.SLASHED if rows[1:] else Kind.SPACED if are_tiles(cells[0]) else Kind.RUN
    return Line(given, text, before, label, rows, aside, kind, commonest(list(map(width, cells))))


def _split_aside(line: str) -> tuple[str, str]:
    """A row, and the words that a worksheet or a spreadsheet has in a column beside it."""
    if gap := _ASIDE.search(line):
        row, aside = line[: gap.start()], line[gap.end() :]
        cells = filled_cells(row)
        apart = len(gap[0]) != 2 or in_capitals(row) != in_capitals(aside)
        if are_tiles(cells) or (len(cells) == 1 and size(cells[0]) > 2 and apart):
            return row, aside
    return line, ""
