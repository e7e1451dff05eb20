"""A puzzle written as plain lines: a grid, perhaps with headings, a title and a bank."""

from dataclasses import replace

from ..errors import quoted
from .blocks import Block, Line, find_grid
from .cells import bare, size, split_cells, without_padding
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
    if layout.shape_with_rows([size("".join(line.text.split())) for line in lines]):
        rows = ["".join(line.text.split()) for line in lines]
        return [], grid_of_rows(rows, layout, notes), []
    above, block, below = find_grid(lines)
    stated = _stated_size(above)
    if block[1:]:
        grid = _grid_within_headings(above, block, layout, notes)
    else:
        shapes = ("/".join(["X" * stated[1]] * stated[0]),) if stated else ()
        grid = grid_of_line(block[0].text, replace(layout, shapes=shapes + layout.shapes), notes)
    if stated and grid and sorted(stated) != sorted((len(grid), len(grid[0]))):
        notes.append(
            f"The size line says {stated[0]}×{stated[1]}, but the grid is {len(grid)}×{len(grid[0])}."
        )
    return above, grid, below


def _stated_size(above: list[Line]) -> tuple[int, int] | None:
    for line in above:
        if (
            (found := SIZE_LINE.fullmatch(line.text))
            and found[2]
            and not is_ruler(_cells(line.text))
        ):
            return int(found[1]), int(found[2])
    return None


def _grid_within_headings(
    above: list[Line], block: Block, layout: Layout, notes: list[str]
) -> Grid:
    heading = _cells(above[-1].text) if above else []
    if block[2:] and _heads_columns(block):
        heading = _cells(block[0].text)
        notes += skipped([block[0].given], "as column headings")
        block = block[1:]
    if counts_rows([line.label for line in block]):
        notes.append(f"Skipped the row labels, from {quoted(block[0].label)} on.")
        return grid_of_rows([row for line in block for row in line.rows], layout, notes)
    rows = [row for line in block for row in ([line.text] if line.label else line.rows)]
    grid = grid_of_rows(rows, layout, notes)
    headed = (
        (is_ruler(heading) or is_alphabet(heading)) and grid and len(heading) == len(grid[0]) - 1
    )
    if headed and is_alphabet([row[0] for row in grid]):
        notes.append(f"Skipped the row labels, from {quoted(grid[0][0])} on.")
        return [row[1:] for row in grid]
    return grid


def _heads_columns(block: Block) -> bool:
    """Whether a first line of A, B, C is a heading. It may as well be a row, so it takes a sign."""
    first, rest = block[0], block[1:]
    cells = _cells(first.text)
    if not first.label and counts_rows([line.label for line in rest]):
        return is_alphabet(cells) or is_alphabet(cells[1:])
    if not is_alphabet(cells):
        return False
    rows = [_cells(line.text) for line in rest]
    lettered = len(rows[0]) == len(cells) + 1 and is_alphabet([row[0] for row in rows if row])
    ruled_off = rest[0].before == "rule" != rest[1].before and len(rest) == len(cells)
    return lettered or ruled_off


def _cells(text: str) -> list[str]:
    return [cell for cell in without_padding(split_cells(bare(text))) if cell]
