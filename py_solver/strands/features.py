"""The things about a word, or a whole cover, that tell an answer from an accident.

Each has a weight in strands-weights.json, which `web/tools/training/strands/fit.py` writes.
"""

from collections.abc import Sequence
from itertools import pairwise, permutations
from math import fsum

from .placements import CornerGrid, Placement, letters
from .vocabulary import (
    COMMON,
    INFLECTED,
    LISTED,
    MODIFIER,
    NAME,
    NOUN,
    PLURAL,
    THING,
    Vocabulary,
    stems,
)

Features = dict[str, float]

KINDS = {
    "listed": LISTED,
    "common": COMMON,
    "noun": NOUN,
    "thing": THING,
    "plural": PLURAL,
    "inflected": INFLECTED,
    "modifier": MODIFIER,
    "name": NAME,
}


def mean(values: Sequence[float]) -> float:
    return fsum(values) / len(values) if values else 0.0


def of_word(known: Vocabulary, word: str) -> Features:
    """What makes a word on the board likely to be a theme word, whatever the others are."""
    zipf, kinds = known.usage(word)
    length = len(letters(word))
    if " " in word:
        return {"phrase": 1, "letters": length, "phrase for a thing": bool(kinds & THING)}
    return {
        "word": 1,
        "letters": length,
        "four letters": length == 4,
        "letters past eight": max(length - 8, 0),
        "rare": max(3 - zipf, 0),
        "frequent": max(zipf - 3, 0),
        "very frequent": max(zipf - 5, 0),
        **{name: 1 for name, kind in KINDS.items() if kinds & kind},
    }


def of_phrase(known: Vocabulary, spangram: str) -> Features:
    """What makes a spangram read well."""
    words = spangram.split()
    *others, last = usages = [known.usage(word) for word in words]
    telling = [word for word in words if not known.is_filler(word)]
    return {
        "spangram letters": len(letters(spangram)),
        "spangram short": max(8 - len(letters(spangram)), 0),
        "spangram words": len(words),
        "spangram telling words": len(telling),
        "spangram cost": known.cost(spangram),
        "spangram known phrase": bool(others and known.usage(spangram).zipf),
        "spangram bond": mean([known.closeness(a, b) for a, b in pairwise(telling)]),
        "spangram rare": sum(max(3.5 - usage.zipf, 0) for usage in usages),
        "spangram uncommon": sum(not usage.kinds & COMMON for usage in usages),
        "spangram ends in plural": bool(last.kinds & PLURAL),
        "spangram inner plural": sum(is_plural(known, word) for word in words[:-1]),
    }


def of_paths(grid: CornerGrid, spangram: Placement, theme: Sequence[Placement]) -> Features:
    return {
        "runs across": grid.runs_across(spangram.indexes[0], spangram.indexes[-1]),
        "starts at a side": grid.is_at_side(spangram.indexes[0]),
        "crosses itself": sum(map(grid.crosses_itself, (spangram, *theme))),
    }


def of_meaning(known: Vocabulary, spangram: str, theme: Sequence[str]) -> Features:
    """How well the words go with each other and with the spangram."""
    rows = [[known.closeness(a, b) for b in theme if b != a] or [0.0] for a in theme]
    ties = [
        mean([known.closeness(part, word) for word in theme])
        for part in spangram.split()
        if not known.is_filler(part)
    ] or [0.0]
    return {
        "coherence": sum(map(sum, rows)) / (len(theme) + 1),
        "nearest": sum(map(max, rows)),
        "odd one out": min(map(mean, rows)),
        "spangram tie": max(ties),
    }


def of_grammar(known: Vocabulary, spangram: str, theme: Sequence[str]) -> Features:
    """Theme words tend to be all plural or all singular, and never to repeat a stem."""
    words = {*theme, *spangram.split()}
    return {
        "theme words": len(theme),
        "mixed plurals": mixture(known, theme, PLURAL),
        "plurals": sum(is_plural(known, word.split()[-1]) for word in theme),
        "mixed inflections": mixture(known, theme, INFLECTED),
        "halves": sum(are_halves(known, *pair) for pair in permutations(theme, 2)),
        "repeats": sum(not words.isdisjoint(stems(word)) for word in words),
    }


def mixture(known: Vocabulary, words: Sequence[str], kind: int) -> float:
    """0 if all the words are of a kind, or none is."""
    share = mean([bool(known.usage(word).kinds & kind) for word in words])
    return share * (1 - share) * len(words)


def are_halves(known: Vocabulary, first: str, second: str) -> bool:
    """PADDLE and BOARD are more likely one answer cut in two."""
    return bool(known.words.get(first + second) or known.phrases.get(f"{first} {second}"))


def is_plural(known: Vocabulary, word: str) -> bool:
    return bool(known.usage(word).kinds & PLURAL) and not known.is_filler(word)
