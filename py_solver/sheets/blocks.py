"""What stands above and below a grid. Each line is a block, so a page can end after any."""

from itertools import groupby
from math import ceil, hypot

from ..board import DIRECTIONS
from .marks import BLACK, GREY, PALE, Bars, Block, Line, Mark, Text
from .typeface import tidied, width_of, wrapped

LEADING = 1.4

_MOST_COLUMNS = 5
_NARROWEST_CLUE = 19  # In the size of its type.


def space(height: float) -> Block:
    return Block(height, [])


def centred(
    text: str, size: float, width: float, bold: bool = False, colour: str = BLACK
) -> list[Block]:
    return [
        Block(LEADING * size, [Text(line, width / 2, size, size, "middle", bold, colour)])
        for line in wrapped(text, size, width, bold)
    ]


def paragraph(text: str, size: float, width: float) -> list[Block]:
    lines = wrapped(text, size, width)
    return [Block(LEADING * size, [Text(line, 0, size, size)]) for line in lines]


def byline(name: str, version: str, size: float, width: float) -> Block:
    start = width_of(name, size) + size / 2
    rule = Line([(start, size + 1), (0.55 * width, size + 1)], 0.5)
    label = Text(version, width, size, size, "end", colour=GREY)
    return Block(2.4 * size, [Text(name, 0, size, size), rule, label])


def arrows(directions: list[str], size: float, width: float) -> Block:
    marks: list[Mark] = []
    for number, name in enumerate(directions):
        down, right = DIRECTIONS[name]
        dx, dy = (0.45 * size * step / hypot(down, right) for step in (right, down))
        x, y = width / 2 + 1.6 * size * (number - (len(directions) - 1) / 2), 0.8 * size
        barbs = [(x + 0.3 * dx + side * dy, y + 0.3 * dy - side * dx) for side in (0.6, -0.6)]
        tip = x + dx, y + dy
        marks += [Line([(x - dx, y - dy), tip], 0.8), Line([barbs[0], tip, barbs[1]], 0.8)]
    return Block(LEADING * size, marks)


def word_columns(words: list[str], size: float, width: float, colours: list[str]) -> list[Block]:
    """Read downwards. Each word has a box to tick or, given `colours`, a dot in its own."""
    words, indent = list(map(tidied, words)), 1.3 * size
    widest = max([width_of(word, size) for word in words]) + indent + size
    depth = ceil(len(words) / max(1, min(_MOST_COLUMNS, int((width + size) / widest))))
    columns = ceil(len(words) / depth)
    step = min(width / columns, widest + 2.5 * size) if columns > 1 else min(width, widest)
    left = max(0, (width - step * (columns - 1) - widest + size) / 2)
    blocks = []
    for row in range(depth):
        marks: list[Mark] = []
        lines = 1
        for column, number in enumerate(range(row, len(words), depth)):
            x, y, half = left + column * step + 0.35 * size, 0.68 * size, 0.33 * size
            if colours:
                marks.append(Line([(x, y), (x, y)], 0.9 * size, colours[number % len(colours)]))
            else:
                corners = [(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)]
                marks.append(Line([(x + a * half, y + b * half) for a, b in corners], 0.5, GREY))
            texts = wrapped(words[number], size, width - indent)
            marks += _lines(texts, left + column * step + indent, size)
            lines = max(lines, len(texts))
        blocks.append(Block((lines * LEADING + 0.15) * size, marks))
    return blocks


def clue_columns(clues: list[str], size: float, width: float) -> list[Block]:
    """Numbered, each with a line for its answer."""
    indent, gap = width_of(f"{len(clues)}. ", size) + size / 4, 1.5 * size
    columns = 2 if len(clues) > 5 and width > 2 * _NARROWEST_CLUE * size else 1
    step, depth = (width + gap) / columns, ceil(len(clues) / columns)
    blocks = []
    for row in range(depth):
        marks: list[Mark] = []
        lines = 1
        for column, number in enumerate(range(row, len(clues), depth)):
            x, room = column * step + indent, step - gap - indent
            texts = wrapped(clues[number], size, room) or [""]
            if room - width_of(texts[-1], size) < 6 * size:
                texts.append("")
            start = x + width_of(f"{texts[-1]}  " if texts[-1] else "", size)
            y = size * (1.1 + LEADING * (len(texts) - 1))
            marks.append(Text(f"{number + 1}.", x - size / 2, size, size, "end"))
            marks += [*_lines(texts, x, size), Line([(start, y), (x + room, y)], 0.5, PALE)]
            lines = max(lines, len(texts))
        blocks.append(Block((lines * LEADING + 0.45) * size, marks))
    return blocks


def ruled(count: int, size: float, width: float) -> list[Block]:
    """Lines to write words on."""
    columns, height = max(1, int(width / (11 * size))), 2 * size
    step = (width + size) / columns
    rules: list[Mark] = [
        Line([(n * step, height - 2), ((n + 1) * step - size, height - 2)], 0.5, PALE)
        for n in range(columns)
    ]
    return [Block(height, rules[: count - start]) for start in range(0, count, columns)]


def dashes(lengths: list[int], size: float, width: float) -> list[Block]:
    """One for each letter of each word."""
    step, height = 1.5 * size, 2 * size
    most, lines = int(width / step), [""]
    for length in lengths:
        if lines[-1] and len(lines[-1]) + 1 + length <= most:
            lines[-1] += " " + "_" * length
        else:
            lines += ["_" * min(most, length - done) for done in range(0, length, most)]
    blocks = []
    for line in filter(None, lines):
        left, y = (width - len(line) * step) / 2, height - 2
        starts = [left + place * step for place, char in enumerate(line) if char == "_"]
        blocks.append(Block(height, [Line([(x + 2, y), (x + step - 2, y)], 0.6) for x in starts]))
    return blocks


def qr_block(code: list[list[bool]], side: float, caption: str) -> Block:
    square, boxes = side / len(code), []
    for y, row in enumerate(code):
        x = 0
        for is_dark, run in groupby(row):
            length = len(list(run))
            if is_dark:
                boxes.append((x * square, y * square, length * square, square))
            x += length
    label = Text(caption, side / 2, side + 12, 8, "middle", colour=GREY)
    return Block(side + 14, [Bars(boxes), label])


def _lines(texts: list[str], x: float, size: float) -> list[Text]:
    return [Text(t, x, size * (1 + LEADING * n), size) for n, t in enumerate(texts) if t]
