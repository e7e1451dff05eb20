"""Grow sets of theme words one word at a time, and keep only the most promising of each size.

Words join in any order, so the true set survives if any one of its chains of subsets does. That
lets the surest words go first, and their meaning then draws in the rest.
"""

import heapq
from collections.abc import Callable, Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

from .judge import Judge
from .layout import SHORTEST_WORD, Layout, Placement

VARIANTS = 3  # Sets that differ only by anagrams or an S would otherwise fill the beam.

# A word that could join a set: its mask, gain, summed closeness to the set, number and placement.
Option = tuple[int, float, float, int, Placement]


class Draft(NamedTuple):
    placements: tuple[Placement, ...]
    used: int
    gain: float
    closeness: float  # Summed over each pair of words.
    options: list[Option]


class Beam:
    def __init__(
        self, layout: Layout, judge: Judge, placements: Sequence[Placement], count: int | None
    ) -> None:
        self.effort = 0
        self._layout, self._judge, self._count = layout, judge, count
        self._words = list(dict.fromkeys(placement.word for placement in placements))
        numbers = {word: number for number, word in enumerate(self._words)}
        distinct = {(each.word, each.mask): each for each in placements}.values()
        self._options: list[Option] = [
            (each.mask, judge.gain(each.word), 0.0, numbers[each.word], each) for each in distinct
        ]
        self._rows: dict[str, list[float]] = {}
        self._longest_tile = max(map(len, layout.tiles.values()), default=1)

    def start(self, placements: Sequence[Placement]) -> Draft:
        draft = Draft((), 0, 0.0, 0.0, self._options)
        for placement in placements:
            draft = self._grown(draft, (placement.mask, 0.0, 0.0, -1, placement))
        return draft

    def promise(self, draft: Draft) -> float:
        return draft.gain + self._pair_weight(len(draft.placements)) * draft.closeness

    def _pair_weight(self, words: int) -> float:
        return self._judge.coherence / (words + 1)

    def _grown(self, draft: Draft, option: Option) -> Draft:
        taken, gain, closeness, own_number, placement = option
        if placement.word not in self._rows:
            self._rows[placement.word] = self._judge.closeness(placement.word, self._words)
        row = self._rows[placement.word]
        self.effort += len(draft.options)
        options = [
            (mask, gain, closeness + row[number], number, other)
            for mask, gain, closeness, number, other in draft.options
            if not mask & taken and other.word != placement.word
        ]
        return Draft(
            (*draft.placements, placement),
            self._layout.in_the_way(draft.used | taken),
            draft.gain + gain,
            draft.closeness + closeness,
            options,
        )

    def _ranked(self, draft: Draft) -> Iterator[tuple[float, Draft, Option]]:
        weight = self._pair_weight(len(draft.placements) + 1)
        base = draft.gain + weight * draft.closeness
        for option in sorted(draft.options, key=lambda o: o[1] + weight * o[2], reverse=True):
            yield base + option[1] + weight * option[2], draft, option

    def children(self, drafts: list[Draft], must_cover: bool) -> Iterator[Draft | None]:
        """Each set with one more word, best first, and None for each that was passed over."""
        seen = set()
        variants: dict[int, int] = {}
        ranked = heapq.merge(*map(self._ranked, drafts), key=itemgetter(0), reverse=True)
        for _, draft, option in ranked:
            self.effort += 30
            used = self._layout.in_the_way(draft.used | option[0])
            placements = (*draft.placements, option[4])
            key = used, frozenset([placement.word for placement in placements])
            child = None
            if key not in seen and variants.get(used, 0) < VARIANTS:
                seen.add(key)
                regions = self._layout.regions(used)
                if not must_cover or self._has_room(regions, len(placements)):
                    variants[used] = variants.get(used, 0) + 1
                    child = self._grown(draft, option)
                    if must_cover and not self._may_finish(child, regions):
                        child = None
            yield child

    def _has_room(self, regions: list[int], words: int) -> bool:
        room = [region.bit_count() * self._longest_tile // SHORTEST_WORD for region in regions]
        if self._count is None:
            return all(room)
        return all(room) and len(room) <= self._count - words <= sum(room)

    def _may_finish(self, draft: Draft, regions: list[int]) -> bool:
        """Cells that no word reaches must all go to the one phrase, and something must span."""
        reached = 0
        for option in draft.options:
            reached |= option[0]
        stranded = [region for region in regions if region & ~reached]
        if len(stranded) > 1:
            return False
        spans = self._layout.spans
        if any(spans(placement.mask) for placement in draft.placements):
            return True
        return any(map(spans, stranded or regions))
