"""What stands on a page. Lengths are in points, and y runs down."""

from typing import Literal, NamedTuple

Point = tuple[float, float]

BLACK, GREY, PALE = "#000000", "#666666", "#999999"


class Text(NamedTuple):
    text: str
    x: float
    y: float  # Of its baseline.
    size: float
    anchor: Literal["start", "middle", "end"] = "start"
    bold: bool = False
    colour: str = BLACK


class Line(NamedTuple):
    """Its ends and corners are round, so a line from a point to itself is a disc."""

    points: list[Point]
    width: float
    colour: str = BLACK


class Bars(NamedTuple):
    """Black rectangles: each one's left, top, width and height."""

    boxes: list[tuple[float, float, float, float]]


Mark = Text | Line | Bars


class Block(NamedTuple):
    """Marks that stay together, measured from their own top left corner."""

    height: float
    marks: list[Mark]


class Page(NamedTuple):
    width: float
    height: float
    blocks: list[tuple[Point, Block]]
