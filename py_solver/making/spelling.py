"""A word as a grid spells it."""

import unicodedata
from typing import NamedTuple

from ..letters import Language
from ..tile import split_letters

Tiles = tuple[str, ...]  # What the cells of one word show.


class Word(NamedTuple):
    text: str  # As it was typed.
    key: str
    tiles: Tiles


def letters_of(text: str, language: Language, accents: bool) -> Tiles:
    """With `accents`, Käfer is KÄFER; else it is folded, in German to KAEFER."""
    spelled = unicodedata.normalize("NFKC", text) if accents else language.fold(text)
    return tuple([language.upper(a) for a in split_letters(spelled) if language.fold(a[0])])
