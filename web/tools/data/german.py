"""The German list, whose source mixes nouns and names, and spells them alike.

A noun is declined and makes compounds (Sport-auto). A name seldom does either, and is often a name
in other languages too.
"""

from collections import Counter
from collections.abc import Iterator

from py_solver.lexicon.index import Tier

from .english import scowl
from .inflected import has_vowel, playable
from .sources import hunspell, labelled, npm_words
from .tiers import in_tiers

_JOINS = ("", "s", "n", "en", "es", "er")
_ENDINGS = ("e", "en", "n", "er", "ern", "es", "nen")
_SHORT = 7  # A longer word is likely to be a compound itself, and needs no proof.


def german() -> dict[str, Tier]:
    source = npm_words("all-the-german-words/woerter.json") - labelled("not_words", "de")
    words = {word for word in source if len(word) > 1 and has_vowel(word)}
    nouns = _without_names({word for word in words if word.istitle()})
    return in_tiers(playable(set(filter(str.islower, words)) | nouns, "de"), "de")


def _without_names(capitalised: set[str]) -> set[str]:
    names = labelled("german", "names")
    foreign_names = names | {
        stem for code in ("nl", "da", "sv", "pl", "pt", "tr") for stem, _ in hunspell(code).stems
    }
    english = scowl()  # It vouches for loans that are hardly declined (Ouzo, Haiku).
    starts: Counter[str] = Counter()
    ends: Counter[str] = Counter()
    for word in capitalised:
        for first, last in _halves(word, capitalised):
            starts[first] += 1
            ends[last] += 1

    def is_noun(word: str) -> bool:
        # The shorter a word, the more often it is part of another by chance.
        chance = 5 if len(word) < 4 else 0
        if word in foreign_names:
            return ends[word] > 5 + 5 * chance or word + "innen" in capitalised
        declined = len(word) > 2 and any(word + ending in capitalised for ending in _ENDINGS)
        borrowed = len(word) > 2 and word.lower() in english
        compounded = ends[word] > chance or starts[word] > 3
        return len(word) > _SHORT or declined or borrowed or compounded

    nouns = (set(filter(is_noun, capitalised)) | labelled("german", "nouns")) - names

    def is_form_of_noun(word: str) -> bool:
        if word in foreign_names:
            return word in nouns
        if word.endswith("s") and word[:-1] in capitalised:
            return word[:-1] in nouns or ends[word] > 5
        return word in nouns or any(word.removesuffix(ending) in nouns for ending in _ENDINGS)

    return set(filter(is_form_of_noun, capitalised))


def _halves(compound: str, nouns: set[str]) -> Iterator[tuple[str, str]]:
    for cut in range(4, len(compound) - 1):
        if (last := compound[cut:].capitalize()) in nouns:
            firsts = (compound[:cut].removesuffix(join) for join in _JOINS)
            if first := next(filter(nouns.__contains__, firsts), None):
                yield first, last
