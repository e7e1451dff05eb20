"""Slurs and obscenities, as folded words: one list for each language.

Its first line has the words that offend in any sense. The second has those with an ordinary meaning
too (ASS), or that are only out of place on a child's sheet (SEX).
"""

from functools import cache

from .. import data
from ..letters import Language


def offensive_keys(language: Language) -> frozenset[str]:
    """The whole list, which a made puzzle avoids."""
    return frozenset().union(*_lines(language))


def masked_keys(language: Language) -> frozenset[str]:
    """What the page masks. Games accept the rest, so a player must be able to read those."""
    return _lines(language)[0]


@cache
def _lines(language: Language) -> list[frozenset[str]]:
    text = data.read(f"offensive-{language.code}.txt.gz").decode()
    return [frozenset(line.split()) for line in text.splitlines()]
