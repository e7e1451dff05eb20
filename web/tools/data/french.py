"""The French list: Grammalecte's dictionary, and what a word game's list has besides."""

import unicodedata

from py_solver.letters import LANGUAGES
from py_solver.lexicon.index import Tier

from .hunspell import Flags, Hunspell
from .inflected import word_families
from .sources import hunspell, labelled, npm_words
from .tiers import in_tiers

# Flags of Grammalecte's affix file.
_SYMBOL, _UNIT, _PLURAL = "||", "Um", "S."
_LIKE_AIMER = frozenset(("a0", "p+"))
_fold = LANGUAGES["fr"].fold


def french() -> dict[str, Tier]:
    families = word_families(_grammalecte(), "fr")
    words = {form for family in families for form in family.forms}
    # The game's list has variants that the dictionary lacks (ululer), but often wrong accents.
    keys = set(map(_fold, words))
    game = npm_words("an-array-of-french-words/index.json") - labelled("not_words", "fr")
    return in_tiers(words | {word for word in game if _fold(word) not in keys}, "fr", families)


def _grammalecte() -> Hunspell:
    dictionary = hunspell("fr")
    dictionary.stems = [
        # A unit gets its plural through its prefixes (kilo-), which our reader does not follow.
        (stem, flags | {_PLURAL} if _UNIT in flags else flags)
        for stem, flags in dictionary.stems
        if not _is_abbreviation(stem, flags)
    ]
    dictionary.stems += [(verb, _LIKE_AIMER) for verb in labelled("french", "verbs")]
    return dictionary


def _is_abbreviation(stem: str, flags: Flags) -> bool:
    """A symbol (kbit), or a word with raised letters (xiiᵉ)."""
    return _SYMBOL in flags or not unicodedata.is_normalized("NFKC", stem)
