"""What is known of English words: how frequent they are, of what kind, and what they mean.

`web/tools/strands/build.py` writes the files. A table is its sorted entries, one a line, then a
zero byte, a frequency byte for each entry, and a byte of kinds for each entry.
"""

from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from .. import data
from ..trie import Trie

WORDS_FILE = "strands-words.bin.gz"
PHRASES_FILE = "strands-phrases.bin.gz"
MEANINGS_FILE = "strands-meanings.bin.gz"

STEPS_PER_ZIPF = 10
MEANING_BYTES = 48
MEANING_BITS = 8 * MEANING_BYTES

# Kinds, as bits.
LISTED = 1  # In the bundled word list; for a phrase, in WordNet.
COMMON = 2
NOUN = 4
THING = 8  # A noun for something that can be seen: an animal, a food, a tool.
PLURAL = 16
INFLECTED = 32  # BAKED, BAKES, TALLER
NAME = 64
MODIFIER = 128


class Entry(NamedTuple):
    zipf: float  # log10 of the uses in a billion words: THE has 7.7, GUMDROP 1.8.
    kinds: int


class Table:
    def __init__(self, name: str) -> None:
        text, _, self._columns = data.read(name).partition(b"\0")
        self.trie = Trie(text.decode().split("\n"))

    def position(self, key: str) -> int | None:
        keys = self.trie.keys
        position = bisect_left(keys, key)
        return position if position < len(keys) and keys[position] == key else None

    def get(self, key: str) -> Entry | None:
        position = self.position(key)
        if position is None:
            return None
        frequency, kinds = self._columns[position :: len(self.trie.keys)]
        return Entry(frequency / STEPS_PER_ZIPF, kinds)


class Meanings:
    """A word's meaning is a row of bits. The more bits two words share, the closer they are.

    Each word of the table has a row. To save room, a rare inflection's is all zeros, and it
    borrows its stem's.
    """

    def __init__(self, words: Table) -> None:
        self._words = words
        self._rows = data.read(MEANINGS_FILE)

    def get(self, word: str) -> int:
        """Zero if the meaning is unknown."""
        return self._own(word) or next(filter(None, map(self._own, stems(word))), 0)

    def _own(self, word: str) -> int:
        position = self._words.position(word)
        if position is None:
            return 0
        return int.from_bytes(self._rows[position * MEANING_BYTES : (position + 1) * MEANING_BYTES])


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
