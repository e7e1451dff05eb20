"""Notes on a board that is valid, but may not be the one that was meant."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import chain

from ..board import Rows
from ..errors import PuzzleError, quoted, with_option
from ..letters import Language
from ..messages import say, say_of
from ..tile import DICE_PAIRS
from .layout import Layout

_CONFUSABLE = ("LATIN", "GREEK", "CYRILLIC", "DIGIT")


def doubts_about(rows: Rows, layout: Layout, language: Language) -> list[str]:
    faces = [face for face in dict.fromkeys(chain(*rows)) if face and face.isalnum()]
    usual = DICE_PAIRS + language.digraphs
    unusual = [
        face for face in faces if face[1:] and face not in usual and not layout.special_tiles
    ]
    notes = [say("Read {letters} as one tile.", letters=quoted(face)) for face in unusual[:3]]
    height, width = len(rows), len(rows[0])
    if width == 1 and height > 8 and layout.shape_for(height):
        notes.append(say("Read the letters as one column. To fill a board, put them on one line."))
    if _may_be_boards(rows) and (height <= 4 or not layout.one_row):
        notes.append(
            with_option("each", say("Read the lines as one board, and not as a board each."))
        )
    if height - 1 == width > 2 and rows[0][:3] == ("A", "B", "C") and rows[1][0] not in ("D", "E"):
        notes.append(say("Read A, B, C as the first row; delete it if it only heads the columns."))
    return notes + _odd_one_out(faces, rows)


def check_one_board(rows: Rows, text: str, layout: Layout) -> None:
    """In a file for a game of small boards, lines of 16 letters are a list of boards."""
    if _may_be_boards(rows) and not layout.one_row and not re.search(r"[/\[]", text):
        fault = say_of(
            "The file holds several puzzles: {count} board of {letters} letters. If they "
            "are the rows of one board, put / after each line.",
            "The file holds several puzzles: {count} boards of {letters} letters. If they "
            "are the rows of one board, put / after each line.",
            len(rows),
            letters=len(rows[0]),
        )
        raise PuzzleError(with_option("each", fault))


def _may_be_boards(rows: Rows) -> bool:
    height, width = len(rows), len(rows[0])
    return 1 < height != width in (16, 25, 36) or (width == 9 and height > 12)


def place_of(cell: str, rows: Sequence[Sequence[str | None]]) -> dict[str, int]:
    """Where it first stands, as the parts of a message."""
    number, row = next((number, row) for number, row in enumerate(rows, 1) if cell in row)
    return {"row": number, "column": row.index(cell) + 1}


def _odd_one_out(faces: list[str], rows: Rows) -> list[str]:
    """A 0 among letters, or a Cyrillic А among Latin ones: both look right and fail."""
    if (text := "".join(faces)).isascii() and text.isalpha():
        return []
    scripts = {face: unicodedata.name(face[0], "?").split()[0] for face in faces}
    confusable = Counter(script for script in scripts.values() if script in _CONFUSABLE)
    if len(confusable) < 2:
        return []
    rarest = confusable.most_common()[-1][0]
    face = next(face for face in faces if scripts[face] == rarest)
    parts = {"tile": quoted(face), **place_of(face, rows)}
    notes = {
        "DIGIT": say(
            "Row {row}, column {column} has the digit {tile}, unlike most of the board.", **parts
        ),
        "LATIN": say(
            "Row {row}, column {column} has the Latin letter {tile}, unlike most of the board.",
            **parts,
        ),
        "CYRILLIC": say(
            "Row {row}, column {column} has the Cyrillic letter {tile}, unlike most of the board.",
            **parts,
        ),
        "GREEK": say(
            "Row {row}, column {column} has the Greek letter {tile}, unlike most of the board.",
            **parts,
        ),
    }
    return [notes[rarest]]
