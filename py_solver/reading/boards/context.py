"""What every guess needs to know, and the last step of each: from cells to a checked board."""

import unicodedata
from itertools import chain
from typing import NamedTuple

from ...board import Board
from ...errors import PuzzleError, quoted
from ...letters import Language
from ...messages import say, say_of
from ...notation import HOLE
from ...tile import MAX_LETTERS, face_of, fault_of
from ..doubts import place_of
from ..layout import Cells, Finder, Layout
from .cells import AS_TYPED, commonest

# Boggle's blocked face, and what people draw for a gap.
_OTHER_HOLES = frozenset("#-_*+·•■□▪▫█⬛⬜")


class Context(NamedTuple):
    layout: Layout
    language: Language
    finder: Finder
    notes: list[str]

    def board_of(self, rows: Cells) -> Board:
        if rows:
            self.check_rectangle(rows, commonest(list(map(len, rows))))
        # A large board has few distinct cells, so each is judged once.
        faces = {cell: self._face(cell, rows) for cell in dict.fromkeys(chain(*rows))}
        if not any(faces.values()):
            raise PuzzleError(say("The board is empty: it has no letters."))
        return Board(tuple(tuple(map(faces.__getitem__, row)) for row in rows))

    def check_rectangle(self, rows: Cells, width: int, more: str = "") -> None:
        self.layout.check_size(len(rows), width)
        widths = list(map(len, rows))
        odd = [at for at, tiles in enumerate(widths) if tiles != width]
        if not odd:
            return
        for sign in (cell for cell in rows[odd[0]] if len(cell) == 1):
            self._face(sign, rows)  # One that is no letter is the likelier fault.
        advice = say("Write . for a hole.")
        if widths[odd[0]] > width:
            advice = say("If two of its letters share a tile, put spaces between the tiles.")
            advice = (
                say("Each … or ... is three holes.") if "..." in "".join(rows[odd[0]]) else advice
            )
        row, usual, tiles = odd[0] + 1, widths.index(width) + 1, widths[odd[0]]
        if len(odd) == 1 and rows[2:]:
            fault = say_of(
                "Row {row} has {count} tile, but the others have {width}.",
                "Row {row} has {count} tiles, but the others have {width}.",
                tiles,
                row=row,
                width=width,
            )
        else:
            fault = say_of(
                "Row {row} has {count} tile, but row {other} has {width}.",
                "Row {row} has {count} tiles, but row {other} has {width}.",
                tiles,
                row=row,
                other=usual,
                width=width,
            )
        raise PuzzleError(f"{fault} {advice} {more}".strip())

    def _face(self, cell: str, rows: Cells) -> str | None:
        if cell in _OTHER_HOLES:
            self.notes.append(say("Read {sign} as a hole.", sign=quoted(cell)))
        if cell in ("", HOLE) or cell in _OTHER_HOLES:
            return None
        text = cell.translate(AS_TYPED) if self.layout.special_tiles else cell
        if fault := fault_of(text, self.language, self.layout.special_tiles):
            explain = _too_long if fault == "too-long" else _no_letter
            raise PuzzleError(explain(text, place_of(cell, rows)))
        return face_of(text, self.language)


def _too_long(text: str, place: dict[str, int]) -> str:
    return say_of(
        "Row {row}, column {column} has {tile}, but a tile holds at most {count} letter.",
        "Row {row}, column {column} has {tile}, but a tile holds at most {count} letters.",
        MAX_LETTERS,
        tile=quoted(text),
        **place,
    )


def _no_letter(text: str, place: dict[str, int]) -> str:
    """What stands where a tile should is quoted, or named if quoting would show nothing."""
    if "\ufffd" in text:
        return say("Row {row}, column {column} has a damaged character.", **place)
    if unseen := [char for char in text if unicodedata.category(char).startswith("C")]:
        return say(
            "Row {row}, column {column} has a control character ({code}), or one that "
            "cannot be shown.",
            code=f"U+{ord(unseen[0]):04X}",
            **place,
        )
    if unicodedata.category(text[0]).startswith("M"):
        return say("Row {row}, column {column} has an accent on its own.", **place)
    return say(
        "Row {row}, column {column} has {tile}, which is not a letter. Write . for a "
        "hole and ? for a blank.",
        tile=quoted(text),
        **place,
    )
