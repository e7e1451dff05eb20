"""Guessing from their looks which lines of a sheet are a board.

A span is a range of lines. It starts even, and then grows over the odd or faulty rows around it.
"""

import re
from itertools import takewhile
from math import isqrt

from ..text import has_digits
from .cells import commonest, split_cells
from .lines import Line

_NEARBY = 30  # A line is judged by this many on either side.


def likely_spans(lines: list[Line]) -> list[range]:
    """The span that is most like a board, and the likeliest one outside it."""
    start = int(lines[0].spacing != "tiles" and lines[0].text.istitle())  # After any title.
    if _is_drawn_with_blanks([line.text for line in lines[start:]]):
        return [range(start, len(lines))]
    likeness: dict[range, float] = {}
    after_board = headed = False
    for span in _even_spans(lines):
        rows = lines[span.start : span.stop]
        headed = is_headed(lines, span.start) or (headed and not rows[0].gap)
        likeness[span] = _likeness(rows)
        # Runs are also what a bank looks like, and it tends to follow its board or a heading.
        if rows[0].spacing != "tiles" and (headed or after_board):
            likeness[span] /= 1000 if headed and after_board else 2
        after_board |= likeness[span] >= 8 and not headed and _height(rows) > 1
    ranked = sorted(likeness, key=likeness.__getitem__, reverse=True)
    best = _grown(ranked[0], lines, range(len(lines)))
    sides = range(best.start), range(best.stop, len(lines))
    others = (_grown(span, lines, side) for span in ranked for side in sides if span.start in side)
    return [best, other] if (other := next(others, None)) else [best]


def is_headed(lines: list[Line], at: int) -> bool:
    """Whether a line stands under a heading such as `Words:`, which has no words after it."""
    return at > 0 and lines[at - 1].heads_bank and not re.search(r"[:=] *\w", lines[at - 1].text)


def _is_drawn_with_blanks(texts: list[str]) -> bool:
    """Whether these are letters padded with spaces to one length, as answer grids are."""
    is_padded = len(set(map(len, texts))) == 1 and "   " in "".join(texts)
    return is_padded and len(texts) > 2 and "".join(texts).replace(" ", "").isalpha()


def _even_spans(lines: list[Line]) -> list[range]:
    """Stretches of touching lines that have one look and one width."""
    spans, widths = [range(1)], set(lines[0].widths)
    for at, line in enumerate(lines[1:], 1):
        widths.intersection_update(line.widths)
        is_alike = line.look == lines[at - 1].look and not (line.is_board or lines[at - 1].is_board)
        if widths and not line.gap and is_alike:
            spans[-1] = range(spans[-1].start, at + 1)
        else:
            spans.append(range(at, at + 1))
            widths = set(line.widths)
    return spans


def _likeness(rows: list[Line]) -> float:
    """How much even lines look like a board: their tiles, weighed by the other signs."""
    first, width, height = rows[0], _width(rows), _height(rows)
    tiles: float = width * height - sum(len(re.findall("[._*#]", line.rows[0])) for line in rows)
    if first.spacing == "words" and not first.is_board:
        in_groups = first.widths[1:] and first.widths[0] > 2 * first.widths[1]  # `cat ore dog`
        return sum(line.widths[0] for line in rows) / 3 if in_groups or rows[1:] else 0
    if first.spacing == "tiles" or first.is_board:
        tiles *= 4  # No list of words is written so.
    elif first.label:
        tiles /= 2
    if height == 1:
        return tiles if isqrt(width) ** 2 == width > 4 else tiles / 8
    return tiles * 2 if height == width else tiles


def _grown(span: range, lines: list[Line], bounds: range) -> range:
    rows, start, stop = lines[span.start : span.stop], span.start, span.stop
    width = _width(rows)
    while ahead := lines[stop : min(bounds.stop, stop + _NEARBY)]:
        if not _Edge(rows, width, ahead).has_row():
            break
        rows.append(lines[stop])
        stop += 1
    while start > bounds.start:
        # Going up, the gap that comes before a line is the one under it.
        places = range(start - 1, bounds.start - 1, -1)[:_NEARBY]
        ahead = [lines[at]._replace(gap=lines[at + 1].gap) for at in places]
        if (edge := _Edge(rows, width, ahead)).has_title() or not edge.has_row():
            break
        start -= 1
        rows.append(lines[start])
    return range(start, stop)


class _Edge:
    """Where the rows found so far end, and the lines `ahead` begin.

    A faulty row is taken in, so that it is reported: to skip it would give a wrong board.
    """

    def __init__(self, rows: list[Line], width: int, ahead: list[Line]) -> None:
        self.line, self.row, self.width = ahead[0], rows[0], width
        self.height = len(rows) - 1 + len(rows[0].rows)
        touching = [self.line, *takewhile(lambda line: not line.gap, ahead[1:])]
        # The lines ahead that are spaced like the first, and how many of them cannot be rows.
        self.alike = list(takewhile(lambda line: line.spacing == self.line.spacing, touching))
        self.misfits = sum(width not in line.widths for line in self.alike)
        self.tiles_off = min((abs(width - each) for each in self.line.widths), default=0)
        self.row_follows = any(
            line.look == self.row.look and width in line.widths for line in touching[1:2]
        )
        self.rows_differ = len({row.look for row in rows[-_NEARBY:]}) > 1
        self.are_tiles = self.line.spacing == self.row.spacing == "tiles"
        self.is_sparse = self.are_tiles and _has_holes(rows[-_NEARBY:] + self.alike[1:])

    def has_title(self) -> bool:
        """Whether the line on top is plainly not a row, even a faulty one."""
        line, row, off = self.line, self.row, self.tiles_off
        if self.row_follows or self.is_sparse or line.widths[:1] == [1]:
            return False
        if not off:  # It may be spaced unlike the rest to show a tile of two letters.
            has_pair = line.spacing == "tiles" and re.search(r"\w\w", line.rows[0])
            return line.spacing != row.spacing and not (self.rows_differ or has_pair)
        is_unlike = line.look != row.look or has_digits(line.rows[0]) > has_digits(row.rows[0])
        tops_square = self.height == self.width > 2 and off > (1 if self.are_tiles else 0)
        is_far = self.height > 2 and (off > 2 or bool(line.gap))
        return not self.alike[1:] and (is_unlike or tops_square or is_far)

    def has_row(self) -> bool:
        line, row, off = self.line, self.row, self.tiles_off
        height, width, is_alike = self.height, self.width, line.look == row.look
        if not line.widths or line.is_board or row.is_board:
            return False
        if line.gap:
            return (is_alike or self.is_sparse) and self._spans_gap()
        if line.spacing == "run" and self.misfits > max(1, len(self.alike) / 2):
            # A list of words, unless there are too few rows to make a board without it.
            return is_alike and (width < 3 or height < min(width, 5))
        if self.row_follows or self.are_tiles or line.widths[0] == 1:
            return line.spacing != "words" or (off <= 2 and height != width)
        if row.spacing == "words":  # The last of several rows to a line may stand alone.
            return row.widths[1:] == line.widths[:1] and width < line.widths[0] ** 2
        if is_alike:  # Under a square, only a near miss, and not NO_WRAP.
            return height != width or not off or (off == 1 and "_" not in line.text)
        if line.spacing == row.spacing:  # In another case, or with no label.
            return not self.misfits and height != width
        # An outermost line that is spaced unlike the rest is a row only if one is lacking.
        is_lacking = height < width or (height > width and self.rows_differ)
        fits = not self.misfits or (off == 1 == len(self.alike) and line.spacing != "words")
        return is_lacking and fits and line.in_capitals == row.in_capitals

    def _spans_gap(self) -> bool:
        """Neither side of a gap may be a board without the other."""
        near, far, width = self.height, len(self.alike), self.width
        if self.are_tiles:
            smallest = max(3, width) if self.is_sparse else 3
            are_two_boards = min(near, far) >= smallest and near + far > width
            return (self.tiles_off <= 1 or self.is_sparse) and not are_two_boards
        return not (self.misfits or "rule" in self.line.gap or width in (near, far))


def _has_holes(lines: list[Line]) -> bool:
    """Whether rows of tiles leave cells empty, or start in different columns."""
    indents = {len(line.text) - len(line.text.lstrip(" ")) for line in lines if not line.label}
    return len(indents) > 1 or any("" in split_cells(line.rows[0])[:-1] for line in lines)


def _width(rows: list[Line]) -> int:
    return commonest([width for row in rows for width in dict.fromkeys(row.widths)] or [0])


def _height(rows: list[Line]) -> int:
    return sum(len(line.rows) for line in rows)
