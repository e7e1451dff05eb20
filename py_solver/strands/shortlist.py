"""The covers found so far, each in its best form."""

import heapq
import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

from ..board import Path
from ..work import Work
from .critic import Critic
from .placements import CornerGrid, Placement, letters

COVERS_SHOWN = 20


class Piece(NamedTuple):
    word: str  # A phrase is spelled with spaces.
    path: Path
    spangram: bool


Cover = tuple[Piece, ...]


class Rated(NamedTuple):
    score: float
    spangram: Placement
    theme: tuple[Placement, ...]


def as_cover(grid: CornerGrid, spangram: Placement | None, theme: Sequence[Placement]) -> Cover:
    """The spangram comes first, and the rest in the order of their first cells."""
    ordered = [spangram] if spangram else []
    ordered += sorted(theme, key=lambda each: each.indexes)
    return tuple(Piece(each.word, grid.path(each.indexes), each is spangram) for each in ordered)


class Shortlist:
    """Covers that spell the same words are one cover, whatever their paths and spaces."""

    def __init__(self, grid: CornerGrid, rejected: Collection[str]) -> None:
        self.rated: list[Rated] = []
        self._grid, self._rejected = grid, rejected
        self._offered: set[frozenset[Placement]] = set()
        self._best: dict[frozenset[str], Rated] = {}

    def best(self, number: int) -> list[Rated]:
        return heapq.nlargest(number, self._best.values())

    def covers(self) -> list[Cover]:
        best = self.best(COVERS_SHOWN)
        return [as_cover(self._grid, spangram, theme) for _, spangram, theme in best]

    def offer(self, placements: Sequence[Placement], critic: Critic) -> Work[None]:
        """Rate words that fill the board, with each that spans it as the spangram in turn."""
        spelled = frozenset(letters(each.word) for each in placements)
        if len(spelled) < max(len(placements), 2) or not spelled.isdisjoint(self._rejected):
            return
        if frozenset(placements) in self._offered:
            return
        self._offered.add(frozenset(placements))
        for spangram in placements:
            if self._grid.spans(spangram.mask):
                theme = tuple(sorted(each for each in placements if each is not spangram))
                self._keep(spelled, Rated(critic.score(spangram, theme), spangram, theme))
                yield None

    def _keep(self, spelled: frozenset[str], cover: Rated) -> None:
        if cover.score > -math.inf:
            self.rated.append(cover)
            self._best[spelled] = max(cover, self._best.get(spelled, cover))
