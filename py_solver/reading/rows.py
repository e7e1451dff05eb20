"""From the text of rows to a rectangle of tiles.

A run of letters can be read in a few ways (is `qu` one tile?). The plainest is tried first, and
another is taken only if it evens the rows or fills a shape.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from itertools import pairwise

from ..board import HOLE
from ..errors import PuzzleError, counted, quoted
from .cells import are_tiles, bare, commonest, rows_of_line, size, split_cells, without_padding
from .limits import MAX_TILE_LETTERS
from .shapes import Grid, Layout, filled
from .text import split_letters

Readings = dict[int, list[str]]  # A row's tiles at each width it can have, the likeliest first.

_DASHED = re.compile(r"\s*[\w?]{1,2}(?: ?- ?[\w?]{1,2})+\s*")
_VIRAMA = 9  # The combining class of the marks that tie Indic consonants together.


def grid_of_rows(texts: list[str], layout: Layout, notes: list[str]) -> Grid:
    """The tiles of a board whose rows are known."""
    texts = [bare(text) for text in texts]
    if all(_DASHED.fullmatch(text) for text in texts):
        texts = [text.replace("-", " ") for text in texts]
    if not (rows := without_empty_edges([split_cells(text) for text in texts])):
        return []
    readings = _readings(rows)
    width = _likeliest_width(readings)
    layout.check_size(len(rows), width)
    grid = [row.get(width) or _first(row) for row in readings]
    if _even_width(readings):
        notes += _assumptions(rows, grid, readings)
        return grid
    if shape := layout.shape_with_rows([len(_first(row)) for row in readings]):
        return filled(shape, [tile for row in readings for tile in _first(row)])
    if aligned := _aligned(texts):
        notes.append("Read the gaps in the rows as holes.")
        return aligned
    raise uneven(grid, width)


def grid_of_line(line: str, layout: Layout, notes: list[str]) -> Grid:
    """The tiles of a board that is written on one line."""
    if (rows := rows_of_line(line)) is not None:
        return grid_of_rows(rows, layout, notes)
    text = bare(line).strip(" ")
    dashed = _DASHED.fullmatch(text) and text.count("-") > 2
    cells = without_padding(split_cells(text.replace("-", " ") if dashed else text))
    if len(cells) < 2 or min(map(size, cells)) < 2:
        return _folded(cells, layout, notes)
    if min(map(size, cells)) > 2 and _even_width(_readings([[cell] for cell in cells])):
        return grid_of_rows(cells, layout, notes)
    return _folded_groups(cells, layout, notes)


def _folded_groups(groups: list[str], layout: Layout, notes: list[str]) -> Grid:
    """Groups of letters that are too short or too uneven to be rows."""
    run, sizes = "".join(groups), list(map(size, groups))
    if len(set(sizes)) == 1 or layout.shape_with_rows(sizes):
        return _folded([run], layout, notes)
    if not layout.one_row and not any(map(layout.shape_for, _readings([[run]])[0])):
        fault = uneven(list(map(split_letters, groups)), commonest(sizes))
        raise PuzzleError(f"{fault} In all, the board has {counted(sum(sizes), 'letter')}.")
    notes.append("The groups of letters differ in length, so they were read as one run.")
    return _folded([run], layout, notes)


def _folded(cells: list[str], layout: Layout, notes: list[str]) -> Grid:
    """Tiles with no row breaks, folded into a shape."""
    readings = _readings([cells])[0]
    for count, tiles in readings.items():
        if shape := layout.shape_for(count):
            notes += _assumptions([cells], [tiles], [readings])
            return filled(shape, tiles)
    tiles = _first(readings)
    groups = "".join(tiles).split(HOLE)
    if groups[2:] and len(set(map(size, groups))) == 1 and size(groups[0]) >= 3:
        notes.append("Read the dots as breaks between rows.")
        return grid_of_rows(groups, layout, notes)
    if layout.one_row:
        notes += _assumptions([cells], [tiles], [readings])
        return [tiles]
    raise layout.misfit(tiles)


def without_empty_edges(rows: Grid) -> Grid:
    """Spreadsheets pad with empty rows, and with empty columns on the right."""
    rows = [row for row in rows if any(row)]
    width = max((len(without_padding(row)) for row in rows), default=0)
    # In a single column, one empty cell stays to show that `TH,,` is a tile and not a run.
    return [row[:width] if width > 1 or row[1:] == [] else [row[0], ""] for row in rows]


def uneven(grid: Grid, width: int) -> PuzzleError:
    """The error for the first row that is not `width` tiles wide."""
    odd = [number for number, row in enumerate(grid, 1) if len(row) != width]
    row = grid[odd[0] - 1]
    usual = next(number for number, row in enumerate(grid, 1) if len(row) == width)
    others = "the others have" if len(odd) == 1 and grid[2:] else f"row {usual} has"
    advice = (
        "If two of its letters share a tile, put spaces between the tiles."
        if len(row) > width
        else "Write . for a hole."
    )
    return PuzzleError(
        f"Row {odd[0]} has {counted(len(row), 'tile')}, but {others} {width:,}. {advice}"
    )


def _readings(rows: Grid) -> list[Readings]:
    """The case of the whole board shows whether `Th` is a tile or only the start of a row."""
    text = " ".join("".join(row) for row in rows) + " "
    pairs = lone = 0
    if not (text.isupper() or text.islower()):
        pairs = sum(_is_pair(*two) for two in pairwise(text))
        lone = sum(map(str.isupper, text)) - pairs
    readings: list[Readings] = [{} for _ in rows]
    for row, by_width in zip(rows, readings, strict=True):
        for tiles in _row_readings(row, lone > 0, lone > pairs):
            by_width.setdefault(len(tiles), tiles)
    return readings


def _row_readings(cells: list[str], among_capitals: bool, pairs_first: bool) -> list[list[str]]:
    """Each way to part one row into tiles, the likeliest first."""
    if are_tiles(cells):
        return [cells if cells[1:] != [""] else cells[:1], cells]
    run = "".join(cells)
    letters = split_letters(run)
    readings = [letters]
    if among_capitals and all(a.isupper() for a, b in pairwise(" " + run) if b.islower()):
        paired = _joined(letters, lambda a, b: _is_pair(a, b) and not _is_qu(a, b))
        readings.insert(0 if pairs_first else 1, paired)
    if "qu" in run.lower():
        readings += [_joined(tiles, _is_qu) for tiles in readings]
    if not (run.isascii() or run.isalpha()):
        readings.append(_joined(letters, lambda a, _: unicodedata.combining(a[-1]) == _VIRAMA))
    if cells[1:] and max(map(size, cells)) <= MAX_TILE_LETTERS:
        readings.append(cells)
    return readings


def _is_pair(first: str, second: str) -> bool:
    return first.isupper() and second.islower() and second != "ß"


def _is_qu(first: str, second: str) -> bool:
    return first in ("q", "Q") and second in ("u", "U")


def _joined(tiles: list[str], belong_together: Callable[[str, str], bool]) -> list[str]:
    joined = tiles[:1]
    for tile in tiles[1:]:
        if len(joined[-1]) < 4 * MAX_TILE_LETTERS and belong_together(joined[-1], tile):
            joined[-1] += tile
        else:
            joined.append(tile)
    return joined


def _likeliest_width(readings: list[Readings]) -> int:
    possible = Counter(width for row in readings for width in row)
    plainest = Counter(next(iter(row)) for row in readings)
    return max(possible, key=lambda n: (possible[n], plainest[n], n == len(readings)))


def _even_width(readings: list[Readings]) -> int | None:
    width = _likeliest_width(readings)
    return width if all(width in row for row in readings) else None


def _first(readings: Readings) -> list[str]:
    return next(iter(readings.values()))


def _assumptions(rows: Grid, grid: Grid, readings: list[Readings]) -> list[str]:
    """Notes on the runs whose tiles are not simply their letters, or not the pairs they show."""
    notes = set()
    for cells, tiles, others in zip(rows, grid, readings, strict=True):
        if are_tiles(cells):
            continue
        if cells[1:] and tiles != cells:
            notes.add("Ignored the spaces within the rows.")
        chosen = set(tiles)
        notes |= {f"Read {quoted(tile)} as one tile." for tile in chosen if size(tile) > 1}
        parted = (tile for tile in set(_first(others)) - chosen if size(tile) > 1)
        notes |= {f"Read {quoted(tile)} as two tiles, to even the rows." for tile in parted}
    return sorted(notes)


def _aligned(texts: list[str]) -> Grid | None:
    """Rows that draw their holes as gaps, if every tile lines up with one in a full row."""
    if any(delimiter in text for text in texts for delimiter in "|\t;,"):
        return None
    for tile in (r"\S+", r"\S"):
        rows = [{found.start(): found[0] for found in re.finditer(tile, text)} for text in texts]
        full = sorted(rows, key=len)[-1]
        columns = list(full)
        # A row that merely stops early is more likely short of a letter.
        has_gap = any(list(row) != columns[: len(row)] for row in rows)
        lined_up = all(row.keys() <= full.keys() for row in rows)
        if has_gap and lined_up and are_tiles(list(full.values())):
            return [[row.get(column, HOLE) for column in columns] for row in rows]
    return None
