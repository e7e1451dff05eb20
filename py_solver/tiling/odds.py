"""How hard it is to believe that a setter chose a word. The likeliest cover costs least."""

from ..letters import LANGUAGES
from ..lexicon import Tier, WordIndex

USUAL_COST = 10  # Each word has it, so a cover of fewer words is likelier.
UNLISTED_COST = 25

_BY_TIER: dict[Tier | None, int] = {"likely": 4, "rare": 12}
_NAME, _INFLECTION, _TWO_LETTERS = 8, 7, 10

# How a Russian noun may end in its dictionary form, and how two of its other cases then end.
_RUSSIAN_NOUNS = [
    ("", "а", "ом"), ("", "а", "ем"), ("ь", "я", "ем"), ("ь", "и", "ью"), ("й", "я", "ем"),
    ("а", "у", "ой"), ("а", "у", "ей"), ("я", "ю", "ей"), ("о", "у", "ом"), ("е", "ю", "ем"),
    ("е", "у", "ем"), ("ок", "ка", "ком"), ("ек", "ка", "ком"), ("ец", "ца", "цом"),
    ("ец", "ца", "цем"), ("ел", "ла", "лом"), ("ень", "ня", "нем"),
]  # fmt: skip


def word_cost(index: WordIndex, key: str) -> int:
    """One that the list lacks has come from the player, who is believed."""
    if key not in index.trie:
        return USUAL_COST
    spellings, tier = index.listing(key)
    capitals_tell = bool(index.bundled) and not LANGUAGES[index.bundled].capitalises_nouns
    is_name = capitals_tell and all(map(str.istitle, spellings))
    return (
        USUAL_COST
        + _BY_TIER.get(tier, 0)
        + _NAME * is_name
        + _TWO_LETTERS * (len(key) <= 2)
        + _INFLECTION * _is_inflected(index, key)
    )


def _is_inflected(index: WordIndex, key: str) -> bool:
    """The lists name no parts of speech, but they show which other forms a word has."""
    if index.bundled == "ru":
        return not any(
            all(key.removesuffix(ending) + case in index.trie for case in cases)
            for ending, *cases in _RUSSIAN_NOUNS
            if key.endswith(ending)
        )
    is_plural = key.endswith("s") and not key.endswith("ss") and key[:-1] in index.trie
    return is_plural and index.bundled in ("en", "es", "fr", "pt")
