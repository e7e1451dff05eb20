"""The lines of a sheet, each with the signs of whether it is a row of the board."""

import re
from itertools import islice, pairwise
from typing import Literal, NamedTuple

from ...errors import PuzzleError, with_option
from ...messages import say, say_of
from ...tile import DICE_PAIRS
from ..limits import MAX_PUZZLE_LINES
from ..remarks import ANSWERS_HEADING, BANK_HEADING, BARE_HEADING
from ..text import plain, skipped
from .cells import are_tiles, cuts_of, size, split_cells, trimmed
from .context import Context
from .labels import is_alphabet, is_ruler, sides_in, split_label
from .rows import slashed_rows

_PREFIX = re.compile(
    r"^\s*+(?:(?:input: *|const |let |var )?(?:board|grid|letters|puzzle) *[:=] *(?=\S)|> )", re.I
)
_FENCE = re.compile(r"""\s*+(?:(?:```|~~~)[a-z]*|</?\w+>|(?:"{3}|'{3})(?:[.);].*)?)\s*""")
_COMMENT = re.compile(r"\s*+(?:# |//) *+\S*[^\W\d]{3}")
_ROW_OF_DOTS = re.compile(r"[\s,;|/]*+\.[\s,;|/.]*")
_ROW_OF_OTHER_HOLES = re.compile(r"\s*+(?:#+|[-_*#](?:[ ,;\t]+[-_*#])+)\s*")
# A wide gap before a word or a comment; and any gap before a line's last word.
_BEFORE_ASIDE = re.compile(
    r"(?<=[^ \t,;])(?: {2,}+|[\t,;]{2,}+|(?<=\w{5})[\t,;](?=[^\t,;]*+$)| (?=# |// ))"
    r"(?=(?:#|//|\d+\.)? ?[^\W\d]{3})"
)
_BEFORE_LAST_WORD = re.compile(r"""(?<=\w) ?[\t,; |] ?(?="?[^\W\d]{3}[^\t,;|]{0,40}+[\t,; |]*+$)""")
_HEADINGS = (BANK_HEADING, BARE_HEADING, ANSWERS_HEADING)
_DICE_PAIR = re.compile("|".join(DICE_PAIRS), re.IGNORECASE)

Gap = list[Literal["blank", "rule", "comment"]]  # What stands between a line and the last.
# As in `CAT`, in `C A T` or `C,A,T`, in `CAT/ORE/DOG`, and in `CAT ORE DOG` or anything else.
Spacing = Literal["run", "tiles", "slashes", "words"]


class Line(NamedTuple):
    given: str
    text: str  # In plain characters.
    gap: Gap
    label: str  # Its row number or bullet.
    rows: list[str]  # Without the label or the aside; several if it has slashes.
    aside: str  # Words set apart at its side.
    spacing: Spacing
    in_capitals: bool
    widths: list[int]  # Those that it can have as a row, the likeliest first. A heading has none.
    is_measure: bool  # Whether it gives a size or a count, or heads the columns.
    is_board: bool  # Whether it has all the rows of a board.

    @property
    def cells(self) -> list[str]:
        return [cell for cell in split_cells(self.text) if cell]

    @property
    def look(self) -> tuple[Spacing, bool, bool]:
        """What the rows of one board have in common, and a title or a bank may not."""
        return self.spacing, self.in_capitals, bool(self.label)

    @property
    def heads_bank(self) -> bool:
        return bool(BANK_HEADING.match(self.text) or BARE_HEADING.fullmatch(self.text))


def read_lines(text: str, context: Context) -> list[Line]:
    """The lines that say something. Blank lines, rules, fences and comments only part them."""
    if text.count("\n") > MAX_PUZZLE_LINES:
        fault = say_of(
            "The puzzle is too long: the limit is {count} line.",
            "The puzzle is too long: the limit is {count} lines.",
            MAX_PUZZLE_LINES,
        )
        raise PuzzleError(with_option("each", fault))
    if re.search(r"</td>|<br ?/?>", text):
        text = re.sub(r"</tr>|<br ?/?>", "\n", re.sub(r">\s+<", "><", text))
        text = re.sub(r"</?\w[^<>]*+>|&nbsp;", "", re.sub(r"</t[dh]>", "\t", text))
    lines, comments, texts = [], [], text.split("\n")
    letters = "".join(islice(filter(str.isalpha, text), 200))
    gap: Gap = []
    for last, given, following in zip(["", *texts], texts, [*texts[1:], ""], strict=False):
        line = _PREFIX.sub("", plain(given))
        if not _says_something(line, amid_its_like=len(last) == len(given) == len(following)):
            gap.append("rule" if line.strip(' \t,;"') else "blank")
        elif _COMMENT.match(line) and not any(heading.match(line) for heading in _HEADINGS):
            comments.append(given)
            gap.append("comment")
        else:
            lines.append(_line(given, line, gap, letters, context))
            gap = []
            _refuse_endless_rows(lines, context.layout.max_side)
    context.notes.extend(skipped(comments))
    for at in range(len(lines)):
        if _letters_the_columns(lines, at):
            lines[at] = lines[at]._replace(spacing="words", widths=[], is_measure=True)
    return _single_spaced(lines)


def _refuse_endless_rows(lines: list[Line], side: int) -> None:
    """A bank may be thousands of lines long, but not even a board and its key have this many."""
    if len(lines) == 4 * side and sum(line.spacing == "tiles" for line in lines) > 3 * side:
        raise PuzzleError(
            with_option(
                "each", say("The board is too large: the limit is {side}×{side}.", side=side)
            )
        )


def _letters_the_columns(lines: list[Line], at: int) -> bool:
    """A line of A, B, C may as well be a row, so it takes another sign to head the columns."""
    if len(lines) < 3 or lines[at].label or "B" not in lines[at].text[:40].upper():
        return False
    cells, under = lines[at].cells, lines[at + 1 : at + 3]
    if not (is_alphabet(cells) or (is_alphabet(cells[1:]) and len(cells[0]) > 1)):
        return False
    if any(line.label for line in lines[max(0, at - 1) : at + 2]):
        return True
    if is_alphabet([cell for line in under for cell in line.cells[:1]]):  # The rows are lettered.
        return len(under[0].cells) == len(cells) + 1
    is_ruled_off = ["rule" in line.gap for line in under] == [True, False]
    return is_ruled_off and not is_alphabet(cells + under[0].cells)


def _single_spaced(lines: list[Line]) -> list[Line]:
    """Gaps mean nothing between like lines that each stand alone."""
    touch = [False, *(not b.gap and a.look == b.look for a, b in pairwise(lines)), False]
    for at, (last, line) in enumerate(pairwise(lines), 1):
        is_alone = not (touch[at - 1] or touch[at + 1])
        is_sparse = line.spacing == "tiles" and line.widths != last.widths and "   " in line.text
        if is_alone and line.look == last.look and line.spacing != "words" and not is_sparse:
            lines[at] = line._replace(gap=[])
    return lines


def _says_something(line: str, amid_its_like: bool) -> bool:
    if re.search(r"[^\W_]|\?", line):
        return not _FENCE.fullmatch(line)
    # `- - -` is a rule, unless it lies in a board as a row would.
    return bool(
        _ROW_OF_DOTS.fullmatch(line) or (amid_its_like and _ROW_OF_OTHER_HOLES.fullmatch(line))
    )


def _line(given: str, text: str, gap: Gap, letters: str, context: Context) -> Line:
    """`letters` are the first of the whole sheet, of which a sheet of digits has none."""
    label, whole = split_label(text)
    row, aside = _split_aside(whole)
    parts = slashed_rows(row)
    rows = parts if parts != [row.strip(" ")] and any(size(part) > 1 for part in parts) else [row]
    cells = split_cells(rows[0])
    # Its last cells may be padding; its label and its aside may be tiles after all.
    ways = [*(trimmed([cells]) if cells[-1:] == [""] else []), cells]
    ways += [split_cells(text)] if label or aside else []
    widths = [width for way in ways for width in cuts_of(way, context.language.digraphs)]
    spacing = _spacing(rows)
    if spacing == "words":  # Equal groups of letters may be one row, or each a row.
        is_grouped = len(set(map(size, cells))) == 1 and "".join(row.split()).isalpha()
        widths = [widths[0], size(cells[0])] if is_grouped else widths[:1]
    is_measure = bool(letters) and bool(sides_in(text) or is_ruler(cells))
    # WORD may be a row, but not `Words`, nor WORDS after a gap.
    is_heading = (row.istitle() or (gap and row == "WORDS")) and BARE_HEADING.fullmatch(row)
    if is_measure or is_heading or BANK_HEADING.match(row) or re.search(r"[:=]|www\.", row):
        spacing, widths = "words", []
    is_board = bool(widths) and len(rows) >= max(3, widths[0])
    capitals = _in_capitals(row if row.lower() != row.upper() else letters)
    signs = spacing, capitals, widths, is_measure, is_board
    return Line(given, text, gap, label, rows, aside, *signs)


def _spacing(rows: list[str]) -> Spacing:
    cells = list(map(split_cells, rows))
    if sum(map(_are_words, cells)) > len(rows) / 3:
        return "words"
    if rows[1:]:
        return "slashes"
    return (
        "tiles" if are_tiles(cells[0]) or size("".join(cells[0]).replace("Qu", "Q")) < 2 else "run"
    )


def _are_words(cells: list[str]) -> bool:
    """Short words pass for tiles, but not in small letters among capitals: `A to Z`."""
    small = (cell for cell in set(cells) if cell[1:] and cell.islower())
    wordy = any(cell.upper() not in DICE_PAIRS for cell in small) and not "".join(cells).islower()
    return len(cells) > 1 and (wordy or not are_tiles(cells))


def _in_capitals(text: str) -> bool:
    """Mostly, and not counting tiles such as Qu."""
    rest = text if text.isupper() else _DICE_PAIR.sub("", text)
    return rest.isupper() or sum(map(str.isupper, rest)) > sum(map(str.islower, rest))


def _split_aside(line: str) -> tuple[str, str]:
    """A row, and the words that a worksheet or a spreadsheet has in a column beside it."""
    if gap := _BEFORE_ASIDE.search(line):
        row, aside = line[: gap.start()], line[gap.end() :]
        cells = [cell for cell in split_cells(row) if cell]
        apart = len(gap[0]) != 2 or _in_capitals(row) != _in_capitals(aside)
        if are_tiles(cells) or (len(cells) == 1 and size(cells[0]) > 2 and apart):
            return row, aside
    if gap := _BEFORE_LAST_WORD.search(line):
        cells = split_cells(line[: gap.start()])
        if cells[2:] and set(map(size, cells)) <= {1, 2} and "/" not in line:
            return line[: gap.start()], line[gap.end() :]
    if word := re.fullmatch(r"([^\W\d]{3,})((?:[\t,;]++\w){3,}+[\t,;]*+)", line):
        return word[2], word[1]  # The column is on the left.
    return line, ""
