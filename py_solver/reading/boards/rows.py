"""From the text of rows, or of a whole board on one line, to a rectangle of cells.

The plainest cut is tried first, and another is taken only if it evens the rows or fills a shape.
"""

import re
from collections import Counter
from itertools import chain
from math import gcd, isqrt

from ...errors import PuzzleError, quoted
from ...messages import say, say_of
from ...notation import HOLE
from ...tile import DICE_PAIRS, split_letters
from ..layout import Cells
from .cells import Cuts, are_tiles, bare, commonest, cuts_of, size, split_cells, trimmed
from .context import Context

_DASHED = re.compile(r"\s*[\w?]{1,2}(?: ?- ?[\w?]{1,2})+\s*")
# From the strongest to the weakest.
_ROW_BREAKS = (r"[\])}],? *[\[({]", ";", r"\|", "\t", ",", " - ")
# Where these part a line unevenly, they are more likely slips or holes.
_WEAK_ROW_BREAKS = ("  +", r"\.(?: |$)", " ", "-", "[:+_>·•*]", r"\.")


def cut_rows(texts: list[str], context: Context) -> Cells:
    """The cells of a board whose rows are known."""
    if all(_DASHED.fullmatch(bare(text)) for text in texts if text):
        texts = [text.replace("-", " ") for text in texts]
    typed = [split_cells(text) for text in texts]
    rows = trimmed(typed)
    if all(len(row) == 1 for row in rows) and all(row[1:] for row in typed if any(row)):
        return rows  # `TH,,` is a tile in a single column, and not a run.
    rows = _rewrapped(rows)
    cuts = _cuts(rows, context)
    # The width that most rows can have, and then the one that most of them plainly have.
    plain_widths = [len(_plainest(row)) for row in cuts]
    possible, plainest = Counter(chain(*cuts)), Counter(plain_widths)
    width = max(possible, key=lambda n: (possible[n], plainest[n], n == len(rows)))
    context.layout.check_size(len(rows), width)
    cells = [row.get(width) or _plainest(row) for row in cuts]
    is_even = possible[width] == len(rows)
    if not is_even and (shape := context.layout.shape_with_rows(plain_widths)):
        return _filled(shape, list(chain(*map(_plainest, cuts))))
    if aligned := _aligned(list(map(bare, texts)), is_even):
        context.notes.append(say("Read the gaps in the rows as holes."))
        return aligned
    context.check_rectangle(cells, width)
    _note_cuts(rows, cells, cuts, context)
    return cells


def _rewrapped(lines: Cells) -> Cells:
    """Lines may break anywhere in a board whose size is evident."""
    groups, runs = list(chain(*lines)), list(map("".join, lines))
    side = size(groups[0])
    if side > 2 and all(size(group) == side for group in groups):
        are_rows = len(groups) == side or len(set(map(len, lines))) > 1
        return [[group] for group in groups] if are_rows else lines
    side = isqrt(len(run := "".join(runs)))
    if side * side == len(run) and len(runs[-1]) < len(runs[0]) > 2 * side and run.isalpha():
        return [[run[start : start + side]] for start in range(0, len(run), side)]
    return lines


def cut_line(line: str, context: Context) -> Cells:
    """The cells of a board that is written on one line."""
    if (rows := _rows_of_line(line)) is not None:
        return cut_rows(rows, context)
    dashed = _DASHED.fullmatch(bare(line)) and line.count("-") > 2
    groups = list(chain(*trimmed([split_cells(line.replace("-", " ") if dashed else line)])))
    sizes, layout = list(map(size, groups)), context.layout
    if len(groups) < 2 or min(sizes) < 2:
        return _folded(groups, context)
    run = ["".join(groups)]
    if len(set(sizes)) > 1 and not layout.shape_with_rows(sizes):
        if not layout.one_row and not any(map(layout.shape_for, _cuts([run], context)[0])):
            total = say_of(
                "In all, the board has {count} letter.",
                "In all, the board has {count} letters.",
                sum(sizes),
            )
            context.check_rectangle(list(map(split_letters, groups)), commonest(sizes), total)
        context.notes.append(
            say("The groups of letters differ in length, and were read as one run.")
        )
    return _folded(run, context)


def _folded(cells: list[str], context: Context) -> Cells:
    """Cells with no row breaks, cut into tiles that fill a square or one of the game's shapes."""
    layout, cuts = context.layout, _cuts([cells], context)[0]
    tiles = _plainest(cuts)
    shapes = list(map(layout.shape_for, cuts))
    if shape := next(filter(None, shapes), ["X" * len(tiles)] if layout.one_row else None):
        tiles = cuts["".join(shape).count("X")]
        _note_cuts([cells], [tiles], [cuts], context)
        return _filled(shape, tiles)
    if not tiles:
        return []
    if stray := next((tile for tile in tiles if re.match(r"[^\w.?#-]", tile)), None):
        raise PuzzleError(say("The board has {sign}, which is not a letter.", sign=quoted(stray)))
    count, side = len(tiles), isqrt(len(tiles))
    layout.check_size(side, side)
    fits = {side**2, (side + 1) ** 2, *(shape.count("X") for shape in layout.shapes)}
    fewer, more = max(n for n in fits if n < count), min(n for n in fits if n > count)
    raise PuzzleError(
        say_of(
            "The board has {count} letter, but it takes {fewer} or {more} to fill one. "
            "For another shape, put / between the rows.",
            "The board has {count} letters, but it takes {fewer} or {more} to fill one. "
            "For another shape, put / between the rows.",
            count,
            fewer=fewer,
            more=more,
        )
    )


def slashed_rows(line: str) -> list[str]:
    """The parts of a line between slashes, or between line breaks typed as `\\n`."""
    return [part.strip(" ") for part in re.split(r"/|\\r\\n|\\n|\\", line) if part.strip()]


def _rows_of_line(line: str) -> list[str] | None:
    """The rows of a board that is written on one line, or None if nothing marks them."""
    if "/" in line or "\\" in line:
        return slashed_rows(line)
    uneven = None
    for row_break in _ROW_BREAKS + _WEAK_ROW_BREAKS:
        parts = [part.strip(" ") for part in re.split(row_break, line) if part.strip(" ")]
        rows, shortest = list(map(split_cells, parts)), 2 if row_break in (";", r"\|") else 3
        are_runs = [len(row) == 1 and size(row[0]) >= shortest for row in rows]
        are_rows = sum(are_runs) + sum(are_tiles(row) and sum(map(bool, row)) > 1 for row in rows)
        if len(parts) < (3 if row_break == r"\." else 2) or are_rows <= len(parts) / 2:
            continue
        if are_rows == len(rows) and set.intersection(*(set(cuts_of(row, ())) for row in rows)):
            return parts
        uneven = uneven or (parts if row_break in _ROW_BREAKS else None)
    return uneven


def _cuts(rows: Cells, context: Context) -> list[Cuts]:
    # The case of the whole board shows whether `Th` is a tile or only the start of a row.
    text = "".join(chain(*rows))
    pairs_first = sum(map(str.isupper, text)) > 2 * sum(map(str.islower, text))
    return [cuts_of(row, context.language.digraphs, pairs_first) for row in rows]


def _plainest(cuts: Cuts) -> list[str]:
    return next(iter(cuts.values()))


def _filled(shape: list[str], tiles: list[str]) -> Cells:
    supply = iter(tiles)
    return [[next(supply) if place == "X" else HOLE for place in row] for row in shape]


def _note_cuts(typed: Cells, chosen: Cells, cuts: list[Cuts], context: Context) -> None:
    notes = set()
    usual = DICE_PAIRS + context.language.digraphs  # Other tiles get their note from `doubts`.
    for cells, tiles, others in zip(typed, chosen, cuts, strict=True):
        if cells[1:] and tiles != cells:
            notes.add(say("Ignored the spaces within the rows."))
        elif not cells[1:]:
            notes |= {
                say("Read {letters} as one tile.", letters=quoted(t))
                for t in set(tiles)
                if t.upper() in usual
            }
            parted = (tile for tile in set(_plainest(others)) - set(tiles) if size(tile) > 1)
            notes |= {
                say("Read {letters} as two tiles, to even the rows.", letters=quoted(tile))
                for tile in parted
            }
    context.notes.extend(sorted(notes))


def _aligned(texts: list[str], is_even: bool) -> Cells | None:
    """Rows that draw their holes as gaps, if their tiles line up in columns."""
    text = "\n".join(texts)
    if re.search(r"[|\t;,]", text) or (is_even and not re.search(r"\S {3,}\S", text)):
        return None
    for tile in (r"\S+", r"\S"):
        rows = [{found.start(): found[0] for found in re.finditer(tile, text)} for text in texts]
        starts, tiles = sorted(set(chain(*rows))), re.findall(tile, text)
        pitch = gcd(*(start - starts[0] for start in starts)) or 1
        has_full_row = len(starts) == max(map(len, rows))
        is_irregular = has_full_row and pitch == 1 and tile == r"\S+"  # Wide tiles take more room.
        columns = starts if is_irregular else list(range(starts[0], starts[-1] + 1, pitch))
        is_padded = len(set(map(len, filter(None, texts)))) == 1
        lined_up = has_full_row or pitch >= max(1 if is_padded else 2, *map(size, tiles))
        # A row that merely stops early is more likely short of a letter, unless it is padded.
        has_gap = any(list(row) != columns[: len(row)] for row in rows)
        if lined_up and (has_gap or (is_padded and not is_even)) and are_tiles(tiles):
            return [[row.get(column, HOLE) for column in columns] for row in rows]
    return None
