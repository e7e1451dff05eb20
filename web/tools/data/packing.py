"""Packing data to ship. py_solver/lexicon/packed.py describes and reads a word list's form."""

import gzip
import zlib
from collections.abc import Iterator, Mapping
from itertools import groupby
from os.path import commonprefix
from typing import NamedTuple

from py_solver.letters import Language
from py_solver.lexicon.index import Tier
from py_solver.lexicon.packed import MARKS, RUNS_IN_SECTION

# Shorter runs are quicker to unpack, but there are more heads to read at the start.
LONGEST_RUN = 256
_MARK_OF = {meaning: mark for mark, meaning in MARKS.items()}


class Word(NamedTuple):
    key: str
    spelling: str


def packed(tiers: Mapping[str, Tier], language: Language, longest_run: int = LONGEST_RUN) -> bytes:
    """Spellings that share a key keep the order that they have in `tiers`."""
    keys = language.fold_lines("\n".join(tiers)).split("\n")
    words = sorted(map(Word, keys, tiers), key=lambda word: word.key)
    runs = list(_runs(words, 0, longest_run))
    letters = set("".join(tiers).lower())
    folded = "".join(sorted(letter for letter in letters if language.fold(letter) != letter))
    sections = [[str(len(words)), str(max(map(len, keys))), folded, *(run[0].key for run in runs)]]
    for start in range(0, len(runs), RUNS_IN_SECTION):
        some = runs[start : start + RUNS_IN_SECTION]
        marks = ["".join(_MARK_OF[tiers[s], s.istitle()] for _, s in run) for run in some]
        sections.append([" ".join(_changes(run)) for run in some] + marks)
    streams = (zlib.compress("\n".join(lines).encode(), 9) for lines in sections)
    return b"".join(len(stream).to_bytes(4) + stream for stream in streams)


def gzipped(text: str) -> bytes:
    """The same bytes on every machine: the header would name the time and the operating system."""
    zipped = bytearray(gzip.compress(text.encode(), mtime=0))
    zipped[9] = 255
    return bytes(zipped)


def _runs(words: list[Word], depth: int, longest: int) -> Iterator[list[Word]]:
    """`words` share `depth` letters. Parts them by the next, until each part is short."""
    if len(words) <= longest or words[0].key == words[-1].key:
        yield words
    else:
        for _, part in groupby(words, lambda word: word.key[: depth + 1]):
            yield from _runs(list(part), depth + 1, longest)


def _changes(run: list[Word]) -> Iterator[str]:
    before = run[0].key
    for word in (spelling.lower() for _, spelling in run):
        kept = len(commonprefix([before, word]))  # noqa: RUF071 (these are not paths)
        yield chr(ord("0") + len(before) - kept) + word[kept:]
        before = word
