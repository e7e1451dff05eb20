"""Finding the grid among the lines of a sheet.

Neighbouring lines of one kind form a block, and the block most like a grid is the grid.
"""

from itertools import pairwise
from math import isqrt

from .cells import DICE_PAIRS, bare, commonest, filled_cells, rows_of_line, size, split_cells
from .labels import SIZE_LINE
from .lines import Kind, Line
from .text import has_digits, in_capitals

Block = list[Line]


def find_grid(lines: list[Line]) -> tuple[list[Line], Block, list[Line]]:
    """The lines above the grid, its own, and those below."""
    blocks = _merged([part for block in _blocks(lines) for part in _parted(block)])
    best = _likeliest(blocks)
    above = [line for block in blocks[:best] for line in block]
    below = [line for block in blocks[best + 1 :] for line in block]
    grid = blocks[best]
    if grid[2:] and _is_title(grid[0], grid[1:]):
        above.append(grid.pop(0))
    elif above and _is_first_row(above[-1], grid):
        grid.insert(0, above.pop())
    if below and _is_last_row(below, grid):
        grid.append(below.pop(0))
    return above, grid, below


def _blocks(lines: list[Line]) -> list[Block]:
    blocks = [lines[:1]]
    for line, following in zip(lines[1:], [*lines[2:], None], strict=True):
        if not line.before and _belongs(line, blocks[-1], following):
            blocks[-1].append(line)
        else:
            blocks.append([line])
    return blocks


def _belongs(line: Line, block: Block, following: Line | None) -> bool:
    kind = block[0].kind
    if kind == Kind.PROSE:
        return line.kind == kind and line.width == block[-1].width
    # An odd line between two rows is a row too, if a faulty one.
    between = following is not None and not following.before and following.kind == kind
    return line.kind == kind or (between and not _interrupts(line, block[-1]))


def _interrupts(line: Line, row: Line) -> bool:
    heading = line.heads_bank or line.text.rstrip().endswith(":")
    return line.kind == Kind.PROSE and (heading or abs(line.width - row.width) > 2)


def _parted(block: Block) -> list[Block]:
    """Even runs, parted from a list of words that starts right above or below them."""
    if block[0].kind != Kind.RUN or _width(block) < 3 or any("?" in line.text for line in block):
        return [block]
    if height := _rows_before_words(block):
        return [block[:height], block[height:]]
    if height := _rows_before_words(block[::-1]):
        return [block[:-height], block[-height:]]
    return [block]


def _rows_before_words(block: Block) -> int:
    first = (block[0].width, _style(block[0]))
    unlike = [(line.width, _style(line)) != first for line in block]
    height = unlike.index(True) if any(unlike) else 0
    # A single odd line is more likely a faulty row.
    listed = sum(unlike) > max(1, (len(block) - height) / 2)
    return height if listed and height >= max(3, min(block[0].width, 5)) else 0


def _merged(blocks: list[Block]) -> list[Block]:
    """Blocks joined across the blank lines and rules that may lie within a grid."""
    merged = [list(blocks[0])]
    for last, block in pairwise(blocks):
        if _continues(merged[-1], last, block):
            merged[-1] += block
        else:
            merged.append(list(block))
    return merged


def _continues(so_far: Block, last: Block, block: Block) -> bool:
    if last[0].kind != block[0].kind or block[0].kind == Kind.PROSE:
        return False
    usual = _width(last)
    difference = max(abs(line.width - usual) for line in block)
    if block[0].kind == Kind.SPACED:
        has_holes = any("" in split_cells(bare(line.rows[0])) for line in (last[-1], *block))
        return difference <= 1 or has_holes or block[0].before == "rule"
    # Runs are also what a bank of words looks like, so they need more in common.
    if _style(last[-1]) != _style(block[0]):
        return False
    if len(last) == len(block) == 1:
        return difference <= 1
    ruled_off = block[0].before == "rule" and len(last) > 1
    return not (difference or ruled_off or (usual > 2 and usual in (len(so_far), len(block))))


def _style(line: Line) -> tuple[bool, bool]:
    """What the rows of one grid have in common, and a bank beside it may not."""
    return in_capitals(line.text), bool(line.label)


def _likeness(block: Block) -> float:
    """How much a block looks like a grid: its area, weighed by the other signs."""
    kind, across = block[0].kind, _width(block)
    if kind == Kind.PROSE:
        return _prose_likeness(block)
    height = sum(len(line.rows) for line in block)
    even = sum(len(line.rows) for line in block if line.width == across)
    area = across * even * even / height
    if height == 1:
        return area if isqrt(across) ** 2 == across > 4 else area / 4
    if kind == Kind.SPACED or (kind == Kind.SLASHED and height > 2):
        area *= 4  # No list of words is written so.
    elif block[0].label:
        area /= 2
    return area * 2 if height == across else area


def _likeliest(blocks: list[Block]) -> int:
    """Which block is the grid. One that follows `Words:` or a fair grid is more likely a bank."""
    scores = list(map(_likeness, blocks))
    for at, last in enumerate(blocks[:-1], 1):
        is_grid = last[1:] and len({line.width for line in last}) == 1
        if is_grid or last[-1].heads_bank:
            scores[at] /= 2
    return scores.index(max(scores))


def _prose_likeness(block: Block) -> float:
    """Words can still be a board: `cat ore dog`, or rows in groups of five letters."""
    if len({line.width for line in block}) == 1 < len(block):
        return block[0].width * len(block) / 4
    return block[0].width / 2 if len(block) == 1 and _is_whole_board(block[0]) else 0


def _is_whole_board(line: Line) -> bool:
    rows = [] if has_digits(line.text) else rows_of_line(line.text) or []
    return len(rows) > 2 and len(set(map(len, rows))) == 1


def _width(block: Block) -> int:
    return commonest([line.width for line in block])


def _is_title(line: Line, rows: Block) -> bool:
    """Whether a line that is spaced like the rows below it is plainly not one of them."""
    across, text, below = _width(rows), line.rows[0], rows[0].rows[0]
    difference = abs(line.width - across)
    if SIZE_LINE.fullmatch(line.text) or (has_digits(text) and not has_digits(below)):
        return difference > 0
    if difference > 1 and (len(rows) == across or in_capitals(text) != in_capitals(below)):
        return line.kind == Kind.RUN or line.width > across
    # Short words pass for tiles, as in `A to Z`.
    words = [c for c in filled_cells(text) if size(c) > 1 and c.upper() not in DICE_PAIRS]
    wordy = any(map(str.islower, words)) or (len(words) > 1 and difference > 0)
    return line.kind == Kind.SPACED and wordy and below.isupper()


def _is_first_row(line: Line, grid: Block) -> bool:
    """A row may be spaced unlike the rest to show a tile of two letters, or have one tile only."""
    if grid[0].before or line.kind == Kind.PROSE or has_digits(line.rows[0]):
        return False
    cells = split_cells(bare(line.rows[0]))
    if line.kind == Kind.SPACED:
        return line.width == _width(grid) and max(map(size, cells)) > 1 == min(map(size, cells))
    return line.width == 1 and line.kind != grid[0].kind


def _is_last_row(below: list[Line], grid: Block) -> bool:
    """Whether one line just under an unfinished grid is its last row, spaced differently."""
    line = below[0]
    alone = not line.before and (not below[1:] or bool(below[1].before))
    if not alone or has_digits(line.rows[0]) or ":" in line.text or line.heads_bank:
        return False
    letters = size("".join(split_cells(bare(line.rows[0]))))
    unfinished = sum(len(row.rows) for row in grid) < _width(grid)
    alike = in_capitals(line.text) == in_capitals(grid[-1].text)
    return letters == 1 or (unfinished and alike and abs(letters - _width(grid)) <= 1)
