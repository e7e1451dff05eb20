"""Tiers for every list but English, by how often texts use each word."""

from collections.abc import Iterable

from py_solver.lexicon.index import Tier

from .hunspell import Family
from .sources import frequencies

_COMMON = 3e-7  # Of running text. wordfreq's Danish and Turkish stop at 1e-6.
_ENGLISH_SHARE = 0.03  # About so much of the texts in other languages is English.


def in_tiers(words: set[str], code: str, families: Iterable[Family] = ()) -> dict[str, Tier]:
    """Commonest first. A word is likely if texts have it at all, or have its stem often."""
    shares = frequencies(code)
    of_common_stems = {form for stem, forms in families if _is_common(stem, code) for form in forms}

    def tier(word: str) -> Tier:
        if _is_common(word, code):
            return "common"
        return "likely" if word.casefold() in shares or word in of_common_stems else "rare"

    commonest_first = sorted(sorted(words), key=lambda word: -shares.get(word.casefold(), 0))
    return {word: tier(word) for word in commonest_first}


def _is_common(word: str, code: str) -> bool:
    own, english = (frequencies(each).get(word.casefold(), 0) for each in (code, "en"))
    return own - _ENGLISH_SHARE * english >= _COMMON
