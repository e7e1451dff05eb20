"""What was asked for, checked and folded."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..board import Size
from ..errors import PuzzleError, expected, quoted, some_of
from ..messages import say, say_of
from ..options import Entries, bank_in
from ..reading import BoardSource, Column
from ..sheets.sheet import Style, style_of
from ..solving.puzzle import Rules, rules_of
from .frames import SHAPES, Frame, frame_drawn, frame_like, frame_of

MOST_WORDS = 1_000
LONGEST_SIDE = 100

LEVELS = {"easy": "E,S", "medium": "E,S,SE,NE", "hard": "E,S,W,N,SE,SW,NW,NE"}

GivenSize = int | str | Sequence[int]


class Wishes(Style, total=False):
    """The keywords of `make`. docs/reference/making.md says what each means."""

    game: str | None
    language: str | None
    directions: Entries | None
    diagonal: bool | None
    size: GivenSize | None
    shape: BoardSource | None
    accents: bool | None
    message: str | None
    title: str | None
    seed: int | None
    column: Column | None


class Order(NamedTuple):
    rules: Rules
    words: list[str]  # As they were typed.
    clues: dict[str, str]
    title: str
    frame: Frame | None  # None leaves the size to the maker.
    shape: str | None  # One of `SHAPES`, which comes in any size.
    drawn: bool  # Whether the frame is the user's own board, which comes in one size.
    accents: bool
    message: str
    seed: int | None
    style: Style
    notes: list[str]  # What was skipped or assumed in reading the words.


def order_of(words: Entries, wishes: Mapping[str, Any]) -> Order:
    wish = wishes.get
    rules = rules_of(
        {
            "game": wish("game") or "straight-line",
            "language": wish("language"),
            "diagonal": wish("diagonal"),
            "directions": LEVELS.get(str(wish("directions")).strip().lower(), wish("directions")),
        }
    )
    seed = expected(wish("seed"), int | None, "The seed")
    message = expected(wish("message") or "", str, "The message").strip()
    title = expected(wish("title") or "", str, "The title").strip()
    given, clues, notes, _ = bank_in(words, wish("column"))
    listed = [word.strip() for word in given if word.strip()]
    if len(listed) > MOST_WORDS:
        raise PuzzleError(
            say_of(
                "The list has {count} word, and the limit is {limit}.",
                "The list has {count} words, and the limit is {limit}.",
                len(listed),
                limit=MOST_WORDS,
            )
        )
    if empty := [text for text in [*listed, message] if text and not _has_letters(rules, text)]:
        raise PuzzleError(say("There are no letters in {words}.", words=some_of(empty)))
    style = style_of(wishes)
    if style["list"] == "clues" and listed and not clues:
        raise PuzzleError(
            say("The list has no clues to print. Put each after its word and a colon.")
        )
    # Other games share their tiles with the words of a list, which is folded.
    accents = rules.game.from_bank and wish("accents") in (None, True)
    clues = {word.strip(): clue for word, clue in clues.items()}
    outline = _outline(wish("size"), wish("shape"), rules)
    return Order(rules, listed, clues, title, *outline, accents, message, seed, style, notes)


def _outline(
    size: GivenSize | None, shape: BoardSource | None, rules: Rules
) -> tuple[Frame | None, str | None, bool]:
    """The frame, the shape's name, and whether it was drawn."""
    name = shape.strip().lower() if isinstance(shape, str) else None
    sides = None if size is None else size_of(size)
    if not shape or name == "" or name in SHAPES:
        return frame_of(sides, name or None) if sides else None, name or None, False
    if name and name.isalpha() and len(set(name)) > 1:
        raise PuzzleError(
            say(
                "There is no shape {given}; choose from {choices}, or draw one like .XX./XXXX/.XX.",
                given=quoted(name),
                choices=", ".join(SHAPES),
            )
        )
    drawn = frame_drawn(shape) if isinstance(shape, str) else None
    frame = drawn or frame_like(rules.read(shape).board)
    if size_of(frame[:2]) != (sides or frame[:2]):
        raise PuzzleError(say("The shape is {size}, so leave out the size.", size=frame))
    return frame, None, True


def _has_letters(rules: Rules, text: str) -> bool:
    letters = len(rules.language.fold(text))
    if letters > LONGEST_SIDE**2:
        raise PuzzleError(
            say_of(
                "{word} has {count} letter: no board is so large.",
                "{word} has {count} letters: no board is so large.",
                letters,
                word=quoted(text),
            )
        )
    return letters > 0


def size_of(size: GivenSize) -> Size:
    """From 12, "12", "12x15" or (12, 15)."""
    text = "x".join(map(str, size)) if isinstance(size, tuple | list) else str(size)
    sides = re.fullmatch(r"\s*([0-9]{1,9})\s*(?:[x×*,]\s*([0-9]{1,9})\s*)?", text.lower())
    if not sides:
        raise PuzzleError(
            say("The size {given} should be rows × columns, such as 12x15.", given=quoted(text))
        )
    height, width = int(sides[1]), int(sides[2] or sides[1])
    if min(height, width) < 1 or max(height, width) > LONGEST_SIDE:
        raise PuzzleError(
            say_of(
                "A side can be from 1 to {count} cell, not {size}.",
                "A side can be from 1 to {count} cells, not {size}.",
                LONGEST_SIDE,
                size=f"{height}×{width}",
            )
        )
    return height, width
