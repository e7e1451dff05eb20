"""A sheet is a puzzle written as plain lines: a grid, perhaps with labels, a title and a bank."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from .blocks import Block, find_grid
from .cells import filled_cells, size
from .labels import SIZE_LINE, counts_rows, is_alphabet, is_ruler
from .lines import Line, read_lines
from .rows import grid_of_line, grid_of_rows
from .shapes import Grid, Layout
from .text import skipped

_COMMENT = re.compile(r"\s*+(?:# |//).*[^\W\d]{3}")
_TITLED = re.compile(r"([^:]{1,80}:) ++([^:]{4,})")


@dataclass(frozen=True, slots=True)
class Sheet:
    grid: Grid
    above: Sequence[Line] = ()
    below: Sequence[Line] = ()
    beside: Sequence[str] = ()


def read_sheet(text: str, layout: Layout, notes: list[str]) -> Sheet:
    """The tiles of the grid, and whatever is written around it."""
    lines = _without_comments(read_lines(_without_html(text)), notes)
    if len(lines) < 2:
        return Sheet(_grid_after_title(lines[0].text, layout, notes) if lines else [])
    if runs := _loosely_spaced_rows(lines, layout):
        return Sheet(grid_of_rows(runs, layout, notes))
    above, block, below = find_grid(lines)
    height, width = _stated_size(above)
    if not block[1:]:
        stated = ("/".join(["X" * width] * height),) if height else ()
        layout = replace(layout, shapes=stated + layout.shapes)
        sheet = Sheet(grid_of_line(block[0].text, layout, notes), above, below)
    else:
        grid = _grid_within_headings(above, block, layout, notes)
        sheet = Sheet(grid, above, below, [line.aside for line in block if line.aside])
    if height and sheet.grid and {height, width} != {len(sheet.grid), len(sheet.grid[0])}:
        found = f"{len(sheet.grid)}×{len(sheet.grid[0])}"
        notes.append(f"The size line says {height}×{width}, but the grid is {found}.")
    return sheet


def _grid_after_title(line: str, layout: Layout, notes: list[str]) -> Grid:
    """A board on one line, perhaps after a title: `Puzzle 12: cat/ore/dog`."""
    if titled := _TITLED.fullmatch(line):
        notes += skipped([titled[1]], "before the grid")
        line = titled[2]
    return grid_of_line(line, layout, notes)


def _without_html(text: str) -> str:
    if not re.search(r"</td>|<br ?/?>", text):
        return text
    text = re.sub(r"</tr>|<br ?/?>", "\n", re.sub(r">\s+<", "><", text))
    return re.sub(r"</?\w[^<>]*+>|&nbsp;", "", re.sub(r"</t[dh]>", "\t", text))


def _without_comments(lines: list[Line], notes: list[str]) -> list[Line]:
    """Drop comments that interrupt the grid. Those around it are met later, as titles."""
    comments = {
        line: line.given
        for last, line, following in zip(lines, lines[1:], lines[2:], strict=False)
        if _COMMENT.match(line.text)
        and last.kind == following.kind
        and last.width == following.width
    }
    notes += skipped(list(comments.values()), "within the grid")
    return [line for line in lines if line not in comments]


def _loosely_spaced_rows(lines: list[Line], layout: Layout) -> list[str] | None:
    """The lines as runs, if they make exactly a shape, or a square whose spacing wavers."""
    runs = ["".join(line.text.split()) for line in lines]
    widths = list(map(size, runs))
    wavers = len({line.kind for line in lines[1:]}) > 1 and "".join(runs).isalpha()
    is_square = set(widths) == {len(lines)} and not any(line.before for line in lines[1:])
    return runs if layout.shape_with_rows(widths) or (wavers and is_square) else None


def _stated_size(above: list[Line]) -> tuple[int, int]:
    """The two numbers of a size line, or zeros."""
    for line in above:
        found = SIZE_LINE.fullmatch(line.text)
        if found and found[2] and not is_ruler(filled_cells(line.text)):
            return int(found[1]), int(found[2])
    return 0, 0


def _grid_within_headings(
    above: list[Line], block: Block, layout: Layout, notes: list[str]
) -> Grid:
    headings = [line for line in (block[0], block[-1]) if block[2:] and _is_heading(line, block)]
    notes += skipped([line.given for line in headings], "as column headings")
    block = [line for line in block if line not in headings]
    notes += _doubts(block)
    if all(line.label for line in block):
        order = "" if counts_rows([line.label for line in block]) else ", which are out of order"
        notes.append(f"Skipped the row labels{order}.")
        return grid_of_rows([row for line in block for row in line.rows], layout, notes)
    rows = [row for line in block for row in ([line.text] if line.label else line.rows)]
    grid = grid_of_rows(rows, layout, notes)
    if _has_lettered_rows(grid, headings or above[-1:]):
        notes.append("Skipped the row labels.")
        return [row[1:] for row in grid]
    return grid


def _is_heading(line: Line, block: Block) -> bool:
    """Whether a line of A, B, C heads the columns. It may as well be a row, so it takes a sign."""
    cells, inner = filled_cells(line.text), block[1:-1]
    numbers = [row.label for row in block if row.label]
    if not line.label and all(row.label for row in inner) and counts_rows(numbers):
        return is_alphabet(cells) or is_alphabet(cells[1:])
    if line is not block[0] or not is_alphabet(cells):
        return False
    rows = [filled_cells(row.text) for row in block[1:]]
    lettered = len(rows[0]) == len(cells) + 1 and is_alphabet([row[0] for row in rows if row])
    ruled_off = block[1].before == "rule" != block[2].before and len(rows) == len(cells)
    return lettered or ruled_off


def _has_lettered_rows(grid: Grid, headings: list[Line]) -> bool:
    """Whether the first column is A, B, C, and the headings of the columns leave it out."""
    cells = filled_cells(headings[0].text) if headings else []
    headed = (is_ruler(cells) or is_alphabet(cells)) and is_alphabet([row[0] for row in grid])
    return headed and len(cells) == len(grid[0]) - 1


def _doubts(block: Block) -> list[str]:
    """A note if the grid may be two boards, or a square under the headings of a spreadsheet."""
    gaps = [at for at, line in enumerate(block) if at and line.before == "blank"]
    across = block[0].width
    if gaps[:1] == [across] and across > 1:
        return [f"Read on past the blank line after row {across}, as one board."]
    if len(block) - 1 == across > 2 and is_alphabet(filled_cells(block[0].text)):
        return ["Read A, B, C as the first row; delete it if it only heads the columns."]
    return []
