"""A bundled list, which is unpacked only where a search goes.

The words are sorted by key and cut into runs, as trie.py takes them. A 4×4 board reaches a few
hundred runs, however long the list.

The file is a series of sections, each a 4-byte length and then lines of UTF-8, deflated. The first
has the number of words, the length of the longest, the letters that folding changes, and every
head. Each of the others has the words of 256 runs, a line to a run, and then as many lines of
marks, a mark to a word. A word is written in lower case as a change to the one before: after
`rated`, `1s` drops one letter and adds an s.
"""

import zlib
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from ..letters import Language
from ..trie import Trie, span
from .index import Listing, Tier, WordIndex

RUNS_IN_SECTION = 256
# A word's tier, and whether it starts with a capital.
MARKS: dict[str, tuple[Tier, bool]] = {
    "c": ("common", False), "l": ("likely", False), "r": ("rare", False),
    "C": ("common", True), "L": ("likely", True), "R": ("rare", True),
}  # fmt: skip
_SMALL_MARKS = set(filter(str.islower, MARKS))


class Run(NamedTuple):
    keys: list[str]
    words: list[str]  # In lower case.
    marks: str

    def spellings(self, places: slice) -> Iterator[str]:
        for word, mark in zip(self.words[places], self.marks[places], strict=True):
            yield word.capitalize() if MARKS[mark][1] else word


class PackedList:
    def __init__(self, contents: bytes, language: Language) -> None:
        first, *self._sections = _sections(memoryview(contents))
        count, longest, letters, *self._heads = _lines(first)
        self._count, self._longest = int(count), int(longest)
        self._language = language
        self._folds = [(letter, language.fold(letter)) for letter in letters]
        self._lines = cache(lambda section: _lines(self._sections[section]))
        self._run = cache(self._unpack)

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[str]:
        for number in range(len(self._heads)):
            yield from self._unpack(number).spellings(slice(None))

    def index(self) -> WordIndex:
        trie = Trie(self._heads, lambda head: self._run_with(head).keys, self._longest)
        return WordIndex(trie, cache(self._listing), self._language.code)

    def _listing(self, key: str) -> Listing:
        run = self._run_with(key)
        places = span(run.keys, key)
        if (mark := run.marks[places]) in _SMALL_MARKS:  # One spelling, as nearly all keys have.
            return (run.words[places.start],), MARKS[mark][0]
        best = min(run.marks[places].lower())  # The marks' alphabetical order is the tiers'.
        return tuple(run.spellings(places)), MARKS[best][0]

    def _run_with(self, key: str) -> Run:
        return self._run(bisect_right(self._heads, key) - 1)

    def _unpack(self, number: int) -> Run:
        section, place = divmod(number, RUNS_IN_SECTION)
        lines, word = self._lines(section), self._heads[number]
        words = [
            word := word[: len(word) + 48 - ord(change[0])] + change[1:]  # 48 is the digit 0.
            for change in lines[place].split(" ")
        ]
        return Run(self._folded(words), words, lines[len(lines) // 2 + place])

    def _folded(self, words: list[str]) -> list[str]:
        """Several times quicker than `Language.fold_lines`, which is ready for any text."""
        text = folded = " ".join(words)
        for letter, plain in self._folds:
            folded = folded.replace(letter, plain)
        return words if folded == text else folded.split(" ")


def _sections(contents: memoryview) -> Iterator[memoryview]:
    while contents:
        end = 4 + int.from_bytes(contents[:4])
        yield contents[4:end]
        contents = contents[end:]


def _lines(section: memoryview) -> list[str]:
    return zlib.decompress(section).decode().split("\n")
