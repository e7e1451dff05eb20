"""The Spanish list, whose source has no accents, with its accents put back."""

from collections import Counter, defaultdict

from py_solver.letters import LANGUAGES
from py_solver.lexicon.index import Tier

from .sources import frequencies, hunspell, labelled, npm_words
from .tiers import in_tiers

_LONGEST_ENDING = 9
_fold = LANGUAGES["es"].fold

Spellings = tuple[str, ...]


def spanish() -> dict[str, Tier]:
    families = list(hunspell("es").families())
    known: defaultdict[str, set[str]] = defaultdict(set)
    for family in families:
        for form in family.forms:
            known[_fold(form)].add(form)
    keys = set(map(_fold, npm_words("an-array-of-spanish-words/index.json")))
    endings = _usual_endings({key: known[key] for key in keys & known.keys()})
    seen = _accented_in_texts()
    words = {
        spelling
        for key in keys
        for spelling in known.get(key) or _guessed(_by_analogy(key, endings), seen.get(key))
    }
    # The list is for a game that has no K or W.
    words |= {form for key, forms in known.items() if set(key) & set("kw") for form in forms}
    words = (words | labelled("spanish", "missing")) - labelled("not_words", "es")
    return in_tiers(words, "es", families)


def _usual_endings(known: dict[str, set[str]]) -> dict[str, Spellings]:
    """How each ending is mostly spelled: `abamos` is `ábamos`, and `ara` is `ara` or `ará`."""
    votes: defaultdict[str, Counter[Spellings]] = defaultdict(Counter)
    for key, spellings in sorted(known.items()):
        for length in range(1, min(len(key), _LONGEST_ENDING + 1)):
            votes[key[-length:]][tuple(sorted({word[-length:] for word in spellings}))] += 1
    # One verb's forms would otherwise decide for every word that happens to end like them.
    return {end: count.most_common(1)[0][0] for end, count in votes.items() if count.total() > 2}


def _by_analogy(key: str, endings: dict[str, Spellings]) -> list[str]:
    cut = next((cut for cut in range(1, len(key)) if key[cut:] in endings), len(key))
    return [key[:cut] + ending for ending in endings.get(key[cut:], ("",))]


def _guessed(by_analogy: list[str], seen: str | None) -> list[str]:
    """The spelling seen in texts wins, unless analogy gives it too, and perhaps others."""
    return [seen] if seen and seen not in by_analogy else by_analogy


def _accented_in_texts() -> dict[str, str]:
    """By key, the commonest spelling where that has an accent: people omit them, but add few."""
    shares = frequencies("es")
    commonest = {_fold(word): word for word in sorted(shares, key=shares.__getitem__)}
    return {
        key: word
        for key, word in commonest.items()
        if word != key and set(word) - set(key) <= set("áéíóúü")
    }
