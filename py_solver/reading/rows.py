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
from .cells import are_tiles, bare, rows_of_line, size, split_cells, without_padding
from .limits import MAX_TILE_LETTERS
from .shapes import Grid, Layout, filled
from .text import split_letters

_DASHED = re.compile(r"\s*[\w?]{1,2}(?: ?- ?[\w?]{1,2})+\s*")
_VIRAMA = 9  # The combining class of the marks that tie Indic consonants together.


def grid_of_rows(texts: list[str], layout: Layout, notes: list[str]) -> Grid:
    """The tiles of a board whose rows are known."""
    texts = [bare(text) for text in texts]
    if all(_DASHED.fullmatch(text) for text in texts):
        texts = [text.replace("-", " ") for text in texts]
    rows = without_empty_edges([split_cells(text) for text in texts])
    if not rows:
        return []
    layout.check_size(len(rows), min(map(len, rows)))
    readings = _readings(rows)
    width = _likeliest_width(readings)
    if all(width in row for row in readings):
        return _chosen(rows, [row[width] for row in readings], notes)
    first = [next(iter(row.values())) for row in readings]
    if shape := layout.shape_with_rows(list(map(len, first))):
        return filled(shape, [tile for row in first for tile in row])
    if aligned := _aligned(texts):
        notes.append("Read the gaps in the rows as holes.")
        return aligned
    grid = [row.get(width, tiles) for row, tiles in zip(readings, first, strict=True)]
    layout.check_size(len(grid), width)
    raise uneven(grid, width)


def grid_of_line(line: str, layout: Layout, notes: list[str]) -> Grid:
    """The tiles of a board that is written on one line."""
    if (rows := rows_of_line(line)) is not None:
        return grid_of_rows(rows, layout, notes)
    text = bare(line).strip(" ")
    cells = without_padding(split_cells(text.replace("-", " ") if _is_dashed(text) else text))
    sizes = list(map(size, cells))
    if cells[1:] and min(sizes) >= 3 and _can_be_even([[cell] for cell in cells]):
        return grid_of_rows(cells, layout, notes)
    if cells[1:] and min(sizes) >= 2:
        if len(set(sizes)) > 1:
            notes.append("The groups of letters differ in length, so they were read as one run.")
        cells = ["".join(cells)]
    return grid_of_sequence(cells, layout, notes)


def grid_of_sequence(cells: list[str], layout: Layout, notes: list[str]) -> Grid:
    """Tiles with no row breaks, folded into a shape."""
    readings = _readings([cells])[0]
    for count, tiles in readings.items():
        if shape := layout.shape_for(count):
            return filled(shape, _chosen([cells], [tiles], notes)[0])
    count, tiles = next(iter(readings.items()))
    groups = "".join(tiles).split(HOLE)
    if groups[2:] and len(set(map(size, groups))) == 1 and size(groups[0]) >= 3:
        notes.append("Read the dots as breaks between rows.")
        return grid_of_rows(groups, layout, notes)
    if layout.one_row or not all(tile[:1].isalnum() or tile in ".?" for tile in tiles):
        return _chosen([cells], [tiles], notes) if layout.one_row else _stray(tiles, layout)
    raise layout.misfit(count)


def _stray(tiles: list[str], layout: Layout) -> Grid:
    stray = next(tile for tile in tiles if not tile[:1].isalnum() and tile not in ".?")
    raise PuzzleError(
        f"The board has {quoted(stray)} among its {len(tiles):,} characters, which fill no "
        "square. Write only letters, with / between the rows."
    )


def without_empty_edges(rows: Grid) -> Grid:
    """Spreadsheets pad with empty rows, and with empty columns on the right."""
    rows = [row for row in rows if any(row)]
    width = max((len(without_padding(row)) for row in rows), default=0)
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


def _is_dashed(text: str) -> bool:
    return bool(_DASHED.fullmatch(text)) and text.count("-") > 2


def _readings(rows: Grid) -> list[dict[int, list[str]]]:
    """For each row, its tiles at each width that it can have, the likeliest first."""
    text = " ".join("".join(row) for row in rows) + " "
    pairs = lone = 0
    if not (text.isupper() or text.islower()):
        pairs = sum(_is_pair(*two) for two in pairwise(text))
        lone = sum(map(str.isupper, text)) - pairs
    readings: list[dict[int, list[str]]] = [{} for _ in rows]
    for row, by_width in zip(rows, readings, strict=True):
        for tiles in _row_readings(row, lone > 0, lone > pairs):
            by_width.setdefault(len(tiles), tiles)
    return readings


def _row_readings(cells: list[str], among_capitals: bool, pairs_first: bool) -> Grid:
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


def _likeliest_width(readings: list[dict[int, list[str]]]) -> int:
    possible = Counter(width for row in readings for width in row)
    plainest = Counter(next(iter(row)) for row in readings)
    return max(possible, key=lambda n: (possible[n], plainest[n], n == len(readings)))


def _can_be_even(rows: Grid) -> bool:
    readings = _readings(rows)
    width = _likeliest_width(readings)
    return all(width in row for row in readings)


def _chosen(rows: Grid, grid: Grid, notes: list[str]) -> Grid:
    """`grid`, with a note wherever its tiles are not simply the cells or the letters given."""
    joined: dict[str, None] = {}
    for number, (cells, tiles) in enumerate(zip(rows, grid, strict=True), 1):
        if tiles == cells or are_tiles(cells):
            continue
        if cells[1:]:
            notes.append(f"Ignored the spacing in row {number}.")
        joined |= dict.fromkeys(tile for tile in set(tiles) if size(tile) > 1)
    notes.extend(f"Read {quoted(tile)} as one tile." for tile in sorted(joined))
    return grid


def _aligned(texts: list[str]) -> Grid | None:
    """Rows that draw their holes as gaps, if every tile lines up with one in a full row."""
    if any(delimiter in text for text in texts for delimiter in "|\t;,"):
        return None
    for tile in (r"\S+", r"\S"):
        rows = [{found.start(): found[0] for found in re.finditer(tile, text)} for text in texts]
        columns = list(max(rows, key=len))
        if not are_tiles(list(max(rows, key=len).values())):
            continue
        # A row that merely stops early is more likely short of a letter.
        has_gap = any(list(row) != columns[: len(row)] for row in rows)
        if has_gap and all(row.keys() <= set(columns) for row in rows):
            return [[row.get(column, HOLE) for column in columns] for row in rows]
    return None
