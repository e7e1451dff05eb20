"""A puzzle's grid, plain or with its answers."""

from math import atan2, cos, pi, sin

from ..board import Board, Cell, Path
from ..games import GAMES
from ..letters import LANGUAGES
from .marks import BLACK, GREY, PALE, Block, Line, Mark, Point, Text
from .sheet import Sheet, language_of
from .typeface import tidied, width_of

# Pale enough to read through, on a printer with or without colour.
COLOURS = ("#fde68a", "#bae6fd", "#fbcfe8", "#bbf7d0", "#ddd6fe", "#fed7aa", "#99f6e4", "#e2e8f0")
TYPE_PER_CELL = 0.66
BORDER = 0.2  # Round the cells, as a share of one.

_LIFT = {False: 0.36, True: 0.27}  # From the middle of a capital, or a small letter, to its base.
_STEPS_IN_AN_ARC = 6


def cell_size(sheet: Sheet, width: float, height: float) -> float:
    board = Board(sheet["board"])
    return min(width / (board.width + 2 * BORDER), height / (board.height + 2 * BORDER))


def grid_block(sheet: Sheet, cell: float, width: float, small: bool, is_key: bool) -> Block:
    """In the middle of `width`."""
    board, game = Board(sheet["board"]), GAMES[sheet["game"]]
    faces, height = dict(board.faces()), (board.height + 2 * BORDER) * cell

    def middle(at: Cell) -> Point:
        return width / 2 + (at[1] + (1 - board.width) / 2) * cell, (at[0] + 0.5 + BORDER) * cell

    marks: list[Mark] = []
    if game.scoring:
        marks += [_frame(middle(at), middle(at), 0.45 * cell, 0.12 * cell) for at in faces]
    elif len(faces) == board.height * board.width:
        corners = middle((0, 0)), middle((board.height - 1, board.width - 1))
        marks.append(_frame(*corners, (0.5 + BORDER) * cell, 0.25 * cell))

    answers: list[tuple[int, Path]] = [
        (number, path) for number, entry in enumerate(sheet["entries"]) for path in entry["paths"]
    ]
    trails = [(COLOURS[n % len(COLOURS)], list(map(middle, p))) for n, p in answers if is_key]
    marks += _loops(trails, cell) if game.search == "lines" else _trails(trails, cell)

    used = {(row, column) for _, path in answers for row, column in path}
    language, size = LANGUAGES[language_of(sheet)], TYPE_PER_CELL * cell
    for at, face in faces.items():
        text = tidied(language.lower(face) if small else face[0] + language.lower(face[1:]))
        fitted = size * min(1, 0.8 * cell / (width_of(text, size) or 1))
        colour = GREY if is_key and at not in used else BLACK
        x, y = middle(at)
        marks.append(Text(text, x, y + _LIFT[small] * size, fitted, "middle", colour=colour))
    return Block(height, marks)


def _loops(trails: list[tuple[str, list[Point]]], cell: float) -> list[Mark]:
    """An outline round each straight word, as a pencil would draw it."""
    radius = 0.39 * cell
    fills = [Line([points[0], points[-1]], 2 * radius, colour) for colour, points in trails]
    outlines = []
    for _, points in trails:
        (x0, y0), (x1, y1) = first, last = points[0], points[-1]
        angle = atan2(y1 - y0, x1 - x0)
        loop = _arc(last, radius, angle - pi / 2, pi) + _arc(first, radius, angle + pi / 2, pi)
        outlines.append(Line([*loop, loop[0]], max(0.4, 0.03 * cell), GREY))
    return [*fills, *outlines]


def _trails(trails: list[tuple[str, list[Point]]], cell: float) -> list[Mark]:
    """Each has an edge, so it can be followed across another, and a ring round its first letter."""
    marks: list[Mark] = []
    for number, (colour, points) in enumerate(trails):
        shared = any(point in other for _, other in trails[:number] for point in points)
        band = (0.2 if shared else 0.36) * cell  # So that the one beneath still shows.
        marks += [Line(points, band + 0.04 * cell, PALE), Line(points, band, colour)]
    for colour, points in trails:
        start = [points[0], points[0]]
        marks += [Line(start, 0.84 * cell, GREY), Line(start, 0.78 * cell, colour)]
    return marks


def _frame(top_left: Point, bottom_right: Point, beyond: float, radius: float) -> Line:
    inset = beyond - radius
    (left, top), (right, bottom) = top_left, bottom_right
    left, top, right, bottom = left - inset, top - inset, right + inset, bottom + inset
    corners = enumerate([(right, bottom), (left, bottom), (left, top), (right, top)])
    points = [p for turn, centre in corners for p in _arc(centre, radius, turn * pi / 2, pi / 2)]
    return Line([*points, points[0]], 1)


def _arc(centre: Point, radius: float, start: float, sweep: float) -> list[Point]:
    steps = round(_STEPS_IN_AN_ARC * sweep / (pi / 2))
    angles = [start + sweep * step / steps for step in range(steps + 1)]
    return [(centre[0] + radius * cos(a), centre[1] + radius * sin(a)) for a in angles]
