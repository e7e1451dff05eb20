"""A tile: what it shows, and the letters that it can stand for in a word.

A      one letter          ?      a blank: any one letter
QU     several, together   A|E    either letter
RE-    only starts a word  -ED    only ends one

What a Q means is a game's choice, `q`: "q", "qu", or "either" of those.
"""

import unicodedata
from functools import lru_cache
from typing import Literal, NamedTuple

from .letters import Language

BLANK = "?"
ANY_LETTER = ""  # How a blank reads.
MAX_LETTERS = 4
DICE_PAIRS = ("QU", "AN", "ER", "HE", "IN", "TH")


class Tile(NamedTuple):
    readings: tuple[str, ...]  # Folded. Each use of the tile spells one of them.
    first: bool = False  # Whether it must start its word,
    last: bool = False  # or end it.


@lru_cache(maxsize=1024)
def tile_showing(face: str, language: Language, q: str = "q") -> Tile:
    face = "QU|Q" if face == "Q" and q == "either" else as_played(face, q)
    if face == BLANK:
        return Tile((ANY_LETTER,))
    readings = tuple(dict.fromkeys(map(language.fold, face.split("|"))))
    return Tile(readings, first=face.endswith("-"), last=face.startswith("-"))


def as_played(face: str, q: str) -> str:
    return "QU" if face == "Q" and q == "qu" else face


def pieces(key: str, q: str) -> tuple[str, ...]:
    """The letters of each tile that it takes to spell `key`."""
    letters = " ".join(split_letters(key))
    return tuple((letters.replace("q u", "qu") if q == "qu" else letters).split())


def can_spell(key: str, q: str) -> bool:
    """IRAQ has a Q that no Qu tile can spell."""
    return q != "qu" or "q" not in pieces(key, q)


@lru_cache(maxsize=1024)
def face_of(text: str, language: Language) -> str:
    """What a tile that is typed as `text` shows."""
    return unicodedata.normalize("NFC", language.upper(text)).replace("/", "|")


@lru_cache(maxsize=1024)
def fault_of(
    text: str, language: Language, special: bool = False
) -> Literal["no-letter", "too-long"] | None:
    """Why `text` is not a tile, if it is not. The `special` tiles are `A|E`, `RE-` and `-ED`."""
    parts = [text]
    if special:
        parts = text.replace("/", "|").split("|", 1)
        if not parts[1:]:
            parts = [text[1:] if text.startswith("-") else text.removesuffix("-")]
    for part in parts:
        kinds = map(unicodedata.category, part.upper().replace("L·L", "LL"))
        is_lettered = all(kind.startswith(("L", "M", "Nd", "Nl")) for kind in kinds)
        if text != BLANK and not (is_lettered and language.fold(part)):
            return "no-letter"
        if len(split_letters(part)) > MAX_LETTERS:
            return "too-long"
    return None


def split_letters(text: str) -> list[str]:
    """The characters of `text`, each with its combining marks."""
    if text.isascii() or text.isalpha():
        return list(text)
    starts = [at for at, char in enumerate(text) if not at or not _is_mark(char)]
    return [text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]


def _is_mark(char: str) -> bool:
    return unicodedata.category(char).startswith("M")
