"""What is known of English words: how frequent they are, of what kind, and what they mean.

`web/tools/training/strands/build.py` writes the files. A table is its sorted keys, one a
line, then a zero byte, a frequency byte for each key, and a byte of kinds for each key.
"""

import math
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from .. import data
from ..trie import Trie
from ..work import Work

WORDS_FILE = "strands-words.bin.gz"
PHRASES_FILE = "strands-phrases.bin.gz"
MEANINGS_FILE = "strands-meanings.bin.gz"

STEPS_PER_ZIPF = 10
MEANING_BYTES = 48
MEANING_BITS = 8 * MEANING_BYTES
# By the number of bits that differ. The cap keeps CAT and CATS from passing for a theme.
CLOSENESS = [min(1 - 2 * bits / MEANING_BITS, 0.6) for bits in range(MEANING_BITS + 1)]
FILLER_ZIPF = 5.8
CERTAIN_ZIPF = 8.5

# Kinds, as bits.
LISTED = 1  # In the bundled word list; for a phrase, in WordNet.
COMMON = 2
NOUN = 4
THING = 8  # A noun for something that can be seen: an animal, a food, a tool.
PLURAL = 16
INFLECTED = 32  # BAKED, BAKES, TALLER
NAME = 64
MODIFIER = 128


class Usage(NamedTuple):
    zipf: float  # log10 of the uses in a billion words: THE has 7.7, GUMDROP 1.8.
    kinds: int


UNKNOWN_WORD = Usage(0.8, LISTED)
UNKNOWN_PHRASE = Usage(0.0, 0)


class Table:
    def __init__(self, name: str) -> None:
        text, _, self._columns = _contents(name).partition(b"\0")
        self.trie = Trie(text.decode().split("\n"))

    def position(self, key: str) -> int | None:
        keys = self.trie.keys
        position = bisect_left(keys, key)
        return position if position < len(keys) and keys[position] == key else None

    def get(self, key: str) -> Usage | None:
        position = self.position(key)
        if position is None:
            return None
        frequency, kinds = self._columns[position :: len(self.trie.keys)]
        return Usage(frequency / STEPS_PER_ZIPF, kinds)

    def rows(self) -> Iterator[tuple[str, int, int]]:
        """Each key, with its frequency's byte and its kinds."""
        keys = self.trie.keys
        return zip(keys, self._columns, self._columns[len(keys) :], strict=False)


class Vocabulary:
    """A word's meaning is a row of bits: the more bits two words share, the closer they are.

    Each word of the table has a row. To save room, a rare inflection's is all zeros, and it
    borrows its stem's.
    """

    def __init__(self) -> None:
        self.words = _table(WORDS_FILE)
        self.phrases = _table(PHRASES_FILE)
        self._rows = _contents(MEANINGS_FILE)
        # A search asks the same things thousands of times.
        self.usage = cache(self._usage)
        self.meanings = cache(self._meanings)
        self.closeness = cache(self._closeness)
        self.cost = cache(self._cost)

    def _usage(self, text: str) -> Usage:
        if " " in text:
            return self.phrases.get(text) or self._plural_phrase(text) or UNKNOWN_PHRASE
        return self.words.get(text) or UNKNOWN_WORD

    def _plural_phrase(self, text: str) -> Usage | None:
        singular = text.endswith("s") and next(
            filter(None, map(self.phrases.get, stems(text))), None
        )
        return Usage(singular.zipf - 0.3, singular.kinds | PLURAL) if singular else None

    def is_filler(self, word: str) -> bool:
        """THE, IN, YOU: a word that says nothing of the theme."""
        return self.usage(word).zipf >= FILLER_ZIPF

    def _cost(self, text: str) -> float:
        """How hard `text` is to believe: about -log10 of its odds, as known phrases and words."""
        zipf, kinds = self.usage(text)
        if " " not in text:
            return CERTAIN_ZIPF - zipf + (not kinds & COMMON)
        whole = CERTAIN_ZIPF - zipf - bool(kinds & LISTED) if zipf else math.inf
        cuts = (cut for cut, char in enumerate(text) if char == " ")
        return min(whole, *(self.cost(text[:cut]) + self.cost(text[cut + 1 :]) for cut in cuts))

    def _meanings(self, text: str) -> list[int]:
        """A row for each word of `text` that has one, without the fillers if there are others."""
        words = [word for word in text.split() if not self.is_filler(word)] or text.split()
        return [row for word in words for row in self._rows_for(word)]

    def _rows_for(self, word: str) -> list[int]:
        """The word's own row, or else its stem's, or else those of its two halves."""
        if row := self._row(word) or next(filter(None, map(self._row, stems(word))), 0):
            return [row]
        for cut in range(len(word) - 3, 3, -1):
            halves = word[:cut], word[cut:]
            if all(self.usage(half).kinds & COMMON for half in halves):
                return [row for row in map(self._row, halves) if row]
        return []

    def _row(self, word: str) -> int:
        position = self.words.position(word)
        if position is None:
            return 0
        return int.from_bytes(self._rows[position * MEANING_BYTES : (position + 1) * MEANING_BYTES])

    def _closeness(self, one: str, other: str) -> float:
        """Near 0 for unrelated texts, and about 0.4 for OAK and MAPLE."""
        pairs = [(a ^ b).bit_count() for a in self.meanings(one) for b in self.meanings(other)]
        return sum(CLOSENESS[distance] for distance in pairs) / len(pairs) if pairs else 0.0


def load() -> Work[None]:
    """Read the files ahead of their use, with a pause after each."""
    for name in (WORDS_FILE, PHRASES_FILE, MEANINGS_FILE):
        _contents(name)
        yield None
    for name in (WORDS_FILE, PHRASES_FILE):
        _table(name)
        yield None


def every_word() -> Trie:
    """Names and new words among them. Only their own file is read."""
    return _table(WORDS_FILE).trie


_contents = cache(data.read)
_table = cache(Table)

ENDINGS = (
    *(("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe")),
    *(("ed", "e"), ("ed", ""), ("ied", "y"), ("ing", "e"), ("ing", "")),
    *(("er", "e"), ("er", ""), ("ier", "y"), ("est", "e"), ("est", ""), ("iest", "y")),
)


def stems(word: str) -> Iterator[str]:
    """What `word` may be an inflection of. Most of the guesses are not words."""
    for ending, replacement in ENDINGS:
        if word.endswith(ending) and len(word) - len(ending) >= 2 and not word.endswith("ss"):
            stem = word.removesuffix(ending)
            yield stem + replacement
            if not replacement and ending != "s" and stem[-1] == stem[-2]:
                yield stem[:-1]
