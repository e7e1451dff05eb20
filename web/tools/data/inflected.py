"""Lists that are spelled out from Hunspell dictionaries, less what no game accepts."""

import unicodedata
from string import ascii_lowercase

from py_solver.letters import LANGUAGES
from py_solver.lexicon.index import Tier

from .hunspell import Family, Hunspell
from .sources import frequencies, hunspell, labelled
from .tiers import in_tiers

_LONGEST_RARE = 14  # Longer words are many, and hardly ever on a board.
_VOWELS = frozenset("aeiouyæøıаеиоуыэюя")
_STRESS_IS_OPTIONAL = ("da", "nl")  # Their dictionaries have hún beside hun.


def from_hunspell(code: str, *dictionaries: str) -> dict[str, Tier]:
    families = [family for name in dictionaries for family in word_families(hunspell(name), code)]
    words = {form for family in families for form in family.forms}
    if code in _STRESS_IS_OPTIONAL:
        words -= {word for word in words if word != _unstressed(word) in words}
    return in_tiers(playable(words, code), code, families)


def word_families(dictionary: Hunspell, code: str) -> list[Family]:
    """Its stems with their forms, less abbreviations and brands."""
    left_out = labelled("not_words", code) | labelled("brands", code)
    return [
        # The Dutch dictionary writes ij as one character.
        Family(_plain(stem), set(map(_plain, forms)))
        for stem, forms in dictionary.families()
        if stem not in left_out and has_vowel(stem)
    ]


def playable(words: set[str], code: str) -> set[str]:
    """Less those with a letter that no tile has, and the long ones that texts never use."""
    language, shares = LANGUAGES[code], frequencies(code)
    usual = {*language.alphabet, *ascii_lowercase}
    foreign = {char for char in set("".join(words)) if not usual.issuperset(language.fold(char))}
    return {
        word
        for word in words
        if foreign.isdisjoint(word) and (len(word) <= _LONGEST_RARE or word.casefold() in shares)
    }


def has_vowel(word: str) -> bool:
    return not _VOWELS.isdisjoint(unicodedata.normalize("NFKD", word.lower()))


def _plain(word: str) -> str:
    return unicodedata.normalize("NFKC", word)


def _unstressed(word: str) -> str:
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", word).replace("\u0301", ""))
