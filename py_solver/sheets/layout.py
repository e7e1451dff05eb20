"""Sheets, their keys and books, as pages."""

from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

from ..board import DIRECTIONS
from ..errors import some_of
from ..games import GAMES
from ..messages import say, say_of
from ..work import Work
from . import blocks
from .blocks import centred, space
from .extras import qr_code
from .grids import COLOURS, TYPE_PER_CELL, cell_size, grid_block
from .link import link_to
from .marks import GREY, Block, Page, Point
from .sheet import PAPERS, Sheet, Style, wording_of

_MARGIN = 42
_BINDING = 18  # More, at a book's inner edge.
_GAP = 14
_TYPE_SIZES = {False: (14, 12, 11, 10, 9), True: (19, 17)}  # By whether it is large print.
_SMALLEST_LETTERS = {False: 9, True: 16}
_GOOD_CELL = {False: 24, True: 32}  # The text round a grid shrinks to leave it this.
_LARGEST_CELL = {"lines": 44, "covers": 52, "paths": 76}
_QR_SQUARE = 1.05  # What a phone can read from an office printer's page.
_QR_SIDES = (64, 132)
_LINES_FOR_A_ROUND = 24
_MOST_OTHERS = 200

Placed = list[tuple[Point, Block]]


class Document(NamedTuple):
    pages: list[Page]
    warnings: list[str]


class Body(NamedTuple):
    """What there is of one puzzle or key, from top to bottom."""

    blocks: list[Block]
    cell: float
    qr_code: tuple[float, Block] | None = None  # Its side, and itself.


def lay_out(sheets: list[Sheet], style: Style, book: str | None = None) -> Work[Document]:
    """Each puzzle, then the keys. A `book` has that title, page numbers and room to be bound."""
    paper_width, paper_height = PAPERS[style["paper"]]
    width = paper_width - 2 * _MARGIN - (0 if book is None else _BINDING)
    height = paper_height - 2 * _MARGIN
    if book is not None:
        sheets = [s | {"title": _numbered(n, s["title"])} for n, s in enumerate(sheets, 1)]
    pages: list[Placed] = []
    if book is not None:
        pages += _stacked([space(height / 4), *centred(book, 32, width, bold=True)], height)
    troubles: dict[str, list[Sheet]] = {}
    for number, sheet in enumerate(sheets):
        body = _puzzle(sheet, style, width, height, with_name=book is None)
        own = _stacked(body.blocks, height)
        if body.qr_code:
            side, code = body.qr_code
            own[0].append(((width - side, height - code.height), code))
        for trouble in _troubles(sheet, style, body, len(own)):
            troubles.setdefault(trouble, []).append(sheet)
        pages += own
        yield number / len(sheets)
    if sheets[1:]:
        pages += yield from _keys_in_fours(sheets, style, width, height)
    else:
        pages += _stacked(_key(sheets[0], style, width, height).blocks, height)
    finished = []
    for number, placed in enumerate(pages, 1):
        left = _MARGIN + (_BINDING if book is not None and number % 2 else 0)
        if book is not None and number > 1:
            placed.append(((0, height + 4), centred(str(number), 10, width, colour=GREY)[0]))
        finished.append(Page(paper_width, paper_height, _moved(placed, left, _MARGIN)))
    return Document(finished, _warnings(troubles, len(sheets)))


def picture_of(sheet: Sheet, style: Style, is_key: bool = False) -> Page:
    """A puzzle or its key by itself, as tall as it needs to be."""
    width, height = (side - 2 * _MARGIN for side in PAPERS[style["paper"]])
    if is_key:
        body = _key(sheet, style, width, height)
    else:
        body = _puzzle(sheet, style | {"site": None}, width, height, with_name=False)
    height = _height(body.blocks)
    placed = _moved(_stacked(body.blocks, height)[0], _GAP, _GAP)
    return Page(width + 2 * _GAP, height + 2 * _GAP, placed)


def instruction_for(sheet: Sheet, listed: str) -> str:
    """The usual one."""
    game, wording = GAMES[sheet["game"]], wording_of(sheet)
    names = ["boggle"]
    if game.search == "covers":
        names = ["cover", "spangram"] if game.spangram else ["cover", "winding", "no-diagonals"]
    if game.from_bank:
        names = [listed, "winding"] if game.search == "paths" else [listed]
        if "winding" in names and sheet["options"].get("diagonal", str(+game.diagonal)) == "0":
            names.append("no-diagonals")
    return " ".join(map(wording.__getitem__, names))


def _puzzle(sheet: Sheet, style: Style, width: float, height: float, with_name: bool) -> Body:
    game, wording, entries = GAMES[sheet["game"]], wording_of(sheet), sheet["entries"]
    instruction = style["instruction"]
    if instruction is None:
        instruction = instruction_for(sheet, style["list"])
    code = _qr_code(sheet, style)
    beside_code = width - (code[0] + _GAP if code else 0)

    def above(size: float) -> Iterator[Block]:
        if with_name:
            yield blocks.byline(wording["name"], _version(sheet), size - 1, width)
        yield from centred(sheet["title"], 1.9 * size, width, bold=True)
        yield from centred(instruction, size - 1, width)
        if game.search == "lines":
            names = sheet["options"].get("directions", ",".join(DIRECTIONS)).split(",")
            yield blocks.arrows(names, size, width)

    def below(size: float) -> Iterator[Block]:
        if style["list"] == "clues":
            yield from blocks.clue_columns([entry["clue"] for entry in entries], size, beside_code)
        elif style["list"] == "words" and game.from_bank:
            yield from blocks.word_columns([e["word"] for e in entries], size, beside_code, [])
        elif lengths := sheet["options"].get("lengths"):
            yield from blocks.dashes(list(map(int, lengths.split(","))), size, beside_code)
        else:
            yield from centred(wording["count"].format(len(entries)), size, beside_code)
            lines = _LINES_FOR_A_ROUND if game.scoring else len(entries)
            yield from blocks.ruled(min(lines, _LINES_FOR_A_ROUND), size, beside_code)
        if sheet["message"]:
            yield space(size / 2)
            yield from centred(wording["message"], size - 1, beside_code)
            yield from blocks.dashes([cells for _, cells in sheet["message"]], size, beside_code)

    sizes, least_below = _TYPE_SIZES[style["large_print"]], code[1].height if code else 0
    body = _fitted(sheet, style, (width, height), sizes, above, below, least_below)
    return body._replace(qr_code=code)


def _key(sheet: Sheet, style: Style, width: float, height: float, small: bool = False) -> Body:
    wording, words = wording_of(sheet), [entry["word"] for entry in sheet["entries"]]
    if style["list"] == "clues":
        words = [f"{number}. {word}" for number, word in enumerate(words, 1)]

    def above(size: float) -> Iterator[Block]:
        label = " · ".join(filter(None, [wording["key"], _version(sheet)]))
        yield from centred(label, size, width, colour=GREY)
        yield from centred(sheet["title"], (1.3 if small else 1.9) * size, width, bold=True)

    def below(size: float) -> Iterator[Block]:
        if small:
            yield from centred(", ".join(words), size, width)
        else:
            yield from blocks.word_columns(words, size, width, list(COLOURS))
        if message := " ".join([word for word, _ in sheet["message"]]):
            yield space(size / 2)
            yield from centred(message, size, width, bold=True)
        if others := sheet["others"][: 0 if small else _MOST_OTHERS]:
            yield space(size)
            yield from blocks.paragraph(wording["also"].format(", ".join(others)), size - 3, width)

    sizes = (9, 8, 7, 6) if small else _TYPE_SIZES[style["large_print"]]
    return _fitted(sheet, style, (width, height), sizes, above, below, is_key=True)


def _fitted(
    sheet: Sheet,
    style: Style,
    room: Point,
    sizes: tuple[int, ...],
    above: Callable[[float], Iterator[Block]],
    below: Callable[[float], Iterator[Block]],
    least_below: float = 0,
    is_key: bool = False,
) -> Body:
    """In the largest type that leaves a good grid. The list spills before the grid is tiny."""
    (width, height), large = room, style["large_print"]
    largest = min(cell_size(sheet, width, height), _LARGEST_CELL[GAMES[sheet["game"]].search])
    for size in sizes:
        top, bottom = [*above(size), space(0.7 * size)], [space(size), *below(size)]
        left = height - _height(top)
        cell = cell_size(sheet, width, left - max(_height(bottom), least_below + size))
        if cell >= min(0.8 * largest, _GOOD_CELL[large]):
            break
    if cell < min(0.6 * largest, _SMALLEST_LETTERS[large] / TYPE_PER_CELL):
        cell = cell_size(sheet, width, max(left - least_below - size, height / 4))
    cell = min(cell, largest)
    grid = grid_block(sheet, cell, width, style["letters"] == "small", is_key)
    return Body([*top, grid, *bottom], cell)


def _keys_in_fours(
    sheets: list[Sheet], style: Style, width: float, height: float
) -> Work[list[Placed]]:
    """A key that is too long for a quarter has a page to itself."""
    quarter = (width - 2 * _GAP) / 2, (height - _GAP) / 2
    pages: list[Placed] = []
    places = count()
    for sheet in sheets:
        body = _key(sheet, style | {"large_print": False}, *quarter, small=True)
        stacked = _stacked(body.blocks, quarter[1])
        if stacked[1:]:
            pages += _stacked(_key(sheet, style, width, height).blocks, height)
            places = count()
            continue
        row, column = divmod(next(places) % 4, 2)
        if not (row or column):
            pages.append([])
        pages[-1] += _moved(stacked[0], column * (width - quarter[0]), row * (height - quarter[1]))
        yield None
    return pages


def _qr_code(sheet: Sheet, style: Style) -> tuple[float, Block] | None:
    code = qr_code(link_to(sheet, style["list"], site)) if (site := style["site"]) else None
    if not code or (side := max(_QR_SIDES[0], _QR_SQUARE * len(code))) > _QR_SIDES[1]:
        return None
    return side, blocks.qr_block(code, side, wording_of(sheet)["scan"])


def _troubles(sheet: Sheet, style: Style, body: Body, pages: int) -> Iterator[str]:
    if (size := round(TYPE_PER_CELL * body.cell)) < _SMALLEST_LETTERS[style["large_print"]]:
        yield say_of(
            "The grid's letters would print at only {count} point.",
            "The grid's letters would print at only {count} points.",
            size,
        )
    if pages > 1:
        yield say("The list runs on to another page.")
    if style["site"] and not body.qr_code:
        yield say(
            "The QR code is left off, as the puzzle is too large for one that a phone could read."
        )
    unclued = [entry["word"] for entry in sheet["entries"] if not entry["clue"]]
    if style["list"] == "clues" and unclued:
        yield say("There is no clue for {words}.", words=some_of(unclued, 4))


def _warnings(troubles: dict[str, list[Sheet]], sheets: int) -> list[str]:
    return [
        trouble if len(some) == sheets else f"{some_of([s['title'] for s in some], 4)}: {trouble}"
        for trouble, some in troubles.items()
    ]


def _version(sheet: Sheet) -> str:
    return wording_of(sheet)["version"].format(sheet["version"]) if sheet["version"] else ""


def _numbered(number: int, title: str) -> str:
    """A title that has its number already needs no other."""
    if str(number) in title.replace(".", " ").replace(":", " ").split():
        return title
    return f"{number}. {title}" if title else str(number)


def _stacked(column: list[Block], height: float) -> list[Placed]:
    """One under another, on as many pages as that takes."""
    pages: list[Placed] = [[]]
    y = 0.0
    for block in column:
        if y and block.marks and round(y + block.height - height, 2) > 0:
            pages.append([])
            y = 0
        pages[-1].append(((0, y), block))
        y += block.height
    return pages


def _moved(placed: Placed, right: float, down: float) -> Placed:
    return [((x + right, y + down), block) for (x, y), block in placed]


def _height(column: list[Block]) -> float:
    return sum([block.height for block in column])
