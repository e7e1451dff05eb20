"""The one typeface of every sheet, and how much room a text takes in it."""

import json
import unicodedata
from functools import cache
from typing import cast

from .. import data

FAMILY = "Wordtrail Sheet"
WEIGHTS = ("regular", "bold")
UNITS = 1000  # In the size of the type.


def font_file(bold: bool) -> bytes:
    return data.read(f"sheet-{WEIGHTS[bold]}.ttf")


@cache
def glyphs(bold: bool) -> dict[str, tuple[int, int]]:
    """Each character's number in the font, and its width."""
    metrics = json.loads(data.read("sheet-metrics.json.gz"))
    return cast(dict[str, tuple[int, int]], metrics[WEIGHTS[bold]])


def tidied(text: str) -> str:
    """On one line, with accents composed, and nothing that a font could not show."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join([char for char in text if char.isprintable()])


def width_of(text: str, size: float, bold: bool = False) -> float:
    known = glyphs(bold)
    return sum([known[c][1] if c in known else _guessed_width(c) for c in text]) * size / UNITS


def wrapped(text: str, size: float, width: float, bold: bool = False) -> list[str]:
    """Broken at spaces, and within a word only if it is longer than a line."""
    lines: list[str] = []
    for word in tidied(text).split():
        if lines and width_of(f"{lines[-1]} {word}", size, bold) <= width:
            lines[-1] += f" {word}"
            continue
        lines.append("")
        for char in word:
            if lines[-1] and width_of(lines[-1] + char, size, bold) > width:
                lines.append("")
            lines[-1] += char
    return lines


def _guessed_width(char: str) -> int:
    """In SVG, the viewer finds another font for it."""
    if unicodedata.category(char) == "Mn":
        return 0
    return UNITS if unicodedata.east_asian_width(char) in "WF" else UNITS * 2 // 3
