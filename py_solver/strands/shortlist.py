"""The covers found so far, each in its best form."""

import heapq
from collections.abc import Collection, Sequence
from typing import NamedTuple

from ..board import Path
from .judge import Judge, Phrase
from .layout import Layout, Placement, letters
from .phrases import Reading, joined

COVERS_SHOWN = 20


class Piece(NamedTuple):
    word: str  # A phrase is spelled with spaces.
    path: Path
    spangram: bool


Cover = tuple[Piece, ...]


def as_cover(layout: Layout, placements: Sequence[Placement], spangram: Placement | None) -> Cover:
    """The spangram comes first, and the rest in the order of their first cells."""
    ordered = sorted(placements, key=lambda each: (each is not spangram, each.spots))
    return tuple(Piece(each.word, layout.path(each.spots), each is spangram) for each in ordered)


class Shortlist:
    """Covers that spell the same letters are one cover, whatever their paths and spaces."""

    def __init__(self, layout: Layout, judge: Judge, rejected: Collection[str]) -> None:
        self.scores: dict[tuple[Phrase, tuple[Phrase, ...]], float] = {}
        self._layout, self._judge, self._rejected = layout, judge, rejected
        self._best: dict[frozenset[str], tuple[float, Cover]] = {}

    def covers(self) -> list[Cover]:
        return [cover for _, cover in heapq.nlargest(COVERS_SHOWN, self._best.values())]

    def offer(self, readings: Sequence[Reading]) -> None:
        """Judge readings that fill the board, with each that could be the spangram in turn."""
        layout = self._layout
        wholes = [joined(layout, reading) for reading in readings]
        spelled = frozenset(letters(whole.word) for whole in wholes)
        if len(spelled) < max(len(wholes), 2) or not spelled.isdisjoint(self._rejected):
            return
        phrases = [
            Phrase(tuple(part.word for part in reading), layout.crosses_itself(whole))
            for reading, whole in zip(readings, wholes, strict=True)
        ]
        for spangram, whole in zip(phrases, wholes, strict=True):
            if not layout.spans(whole.mask):
                continue
            theme = tuple(sorted(phrase for phrase in phrases if phrase is not spangram))
            if (spangram, theme) in self.scores or any(len(each.parts) > 2 for each in theme):
                continue
            score = self.scores[spangram, theme] = self._judge.score(spangram, theme)
            if spelled not in self._best or score > self._best[spelled][0]:
                self._best[spelled] = score, as_cover(layout, wholes, whole)
