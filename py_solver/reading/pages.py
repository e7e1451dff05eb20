"""A puzzle written as plain lines: a grid, perhaps with headings, a title and a bank."""

from dataclasses import replace

from ..errors import quoted
from .blocks import Block, Line, find_grid
from .cells import filled_cells, size
from .headers import SIZE_LINE, counts_rows, is_alphabet, is_ruler
from .rows import grid_of_line, grid_of_rows
from .shapes import Grid, Layout
from .text import skipped


def read_page(
    lines: list[Line], layout: Layout, notes: list[str]
) -> tuple[list[Line], Grid, list[Line]]:
    """The lines above the grid, its tiles, and the lines below."""
    if len(lines) < 2:
        return [], grid_of_line(lines[0].text, layout, notes) if lines else [], []
    runs = ["".join(line.text.split()) for line in lines]
    if layout.shape_with_rows(list(map(size, runs))):
        return [], grid_of_rows(runs, layout, notes), []
    above, block, below = find_grid(lines)
    height, width = _stated_size(above)
    if block[1:]:
        grid = _grid_within_headings(above, block, layout, notes)
    else:
        stated = ("/".join(["X" * width] * height),) if height else ()
        grid = grid_of_line(block[0].text, replace(layout, shapes=stated + layout.shapes), notes)
    if height and grid and {height, width} != {len(grid), len(grid[0])}:
        found = f"{len(grid)}×{len(grid[0])}"
        notes.append(f"The size line says {height}×{width}, but the grid is {found}.")
    return above, grid, below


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
    notes += _stacked_grids(block)
    if counts_rows([line.label for line in block]):
        notes.append(f"Skipped the row labels, from {quoted(block[0].label)} on.")
        return grid_of_rows([row for line in block for row in line.rows], layout, notes)
    rows = [row for line in block for row in ([line.text] if line.label else line.rows)]
    grid = grid_of_rows(rows, layout, notes)
    if _has_lettered_rows(grid, headings or above[-1:]):
        notes.append(f"Skipped the row labels, from {quoted(grid[0][0])} on.")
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


def _stacked_grids(block: Block) -> list[str]:
    """A note if one gap parts the rows just where a square ends, as between two boards."""
    gaps = [at for at, line in enumerate(block) if at and line.before == "blank"]
    if gaps[:1] == [block[0].width] and block[0].width > 1:
        return [f"Read on past the blank line after row {gaps[0]}, as one board."]
    return []
