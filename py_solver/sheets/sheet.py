"""What there is to print of a puzzle, and how it is to look. Both pass through JSON unchanged."""

import json
from collections.abc import Mapping
from functools import cache
from typing import Any, Literal, TypedDict, cast

from .. import data
from ..board import Path, Rows
from ..errors import PuzzleError, expected, quoted
from ..messages import say

# Width and height, in points.
PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0), "6x9": (432.0, 648.0)}
CHOICES = {"list": ("words", "clues", "none"), "letters": ("capital", "small"), "paper": (*PAPERS,)}


class Entry(TypedDict):
    word: str
    clue: str
    paths: list[Path]


class Sheet(TypedDict):
    game: str
    options: dict[str, str]  # By their names in a link.
    title: str
    board: Rows
    entries: list[Entry]  # A spangram comes first.
    message: list[tuple[str, int]]  # Each word that the leftover letters spell, and its cells.
    others: list[str]  # In a game that is scored, the board's common words, best first.
    version: int  # From 1 in a set of versions, and else 0.


class Style(TypedDict, total=False):
    list: Literal["words", "clues", "none"]  # What stands under the grid.
    letters: Literal["capital", "small"]
    large_print: bool
    paper: Literal["a4", "letter", "6x9"]
    instruction: str | None  # None is the usual one.
    site: str | None  # Where the page is. With it, a sheet has a QR code to play the puzzle there.


def style_of(given: Mapping[str, Any]) -> Style:
    """Those of `given` that are about style, checked, with the first choice for any not made."""
    style: dict[str, Any] = {"large_print": bool(given.get("large_print"))}
    for name, choices in CHOICES.items():
        style[name] = str(given.get(name) or choices[0]).strip().lower().replace("×", "x")
        if style[name] not in choices:
            raise PuzzleError(
                f"For {name}, choose from {', '.join(choices)}, not {quoted(style[name])}."
            )
    for name in "instruction", "site":
        style[name] = expected(given.get(name), str | None, f"The {name}")
    if style["site"] and not style["site"].lower().startswith(("https://", "http://")):
        raise PuzzleError(
            say("The site {given} should start with https://.", given=quoted(style["site"]))
        )
    return cast(Style, style)


def language_of(sheet: Sheet) -> str:
    return sheet["options"].get("language", "en")


def wording_of(sheet: Sheet) -> dict[str, str]:
    """The sheet's fixed words, in the puzzle's language if they have been put into it."""
    return _wordings().get(language_of(sheet), _wordings()["en"])


@cache
def _wordings() -> dict[str, dict[str, str]]:
    return cast(dict[str, dict[str, str]], json.loads(data.read("sheet-wording.json")))
