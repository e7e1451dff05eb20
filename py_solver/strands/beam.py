"""Grow sets of theme words one word at a time, and keep only the most promising of each size.

Words join in any order, so the true set survives if any one of its chains of subsets does. That
lets the surest words go first, and their meaning then draws in the rest.
"""

import heapq
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from operator import add, itemgetter

from .judge import Judge, P
from .layout import SHORTEST_WORD, Layout, Placement, letters

def bits(mask):
    while mask:
        top = mask.bit_length() - 1
        yield top
        mask ^= 1 << top

@dataclass(slots=True)
class Draft:
    placements: tuple[Placement, ...]
    used: int
    gain: float
    closeness: float  # Summed over each pair of words.
    alive: int
    options: Sequence[int]
    pull: list[float]
    promise: float = 0.0
    outlook: float = 0.0


class Beam:
    def __init__(self, layout, judge, placements, count):
        self.effort = 0
        self._layout, self._judge, self._count = layout, judge, count
        self._words = list(dict.fromkeys(placement.word for placement in placements))
        numbers = {word: number for number, word in enumerate(self._words)}
        gains = {w: judge.gain(w) for w in self._words}
        ps = self._ps = sorted({(each.word, each.mask): each for each in placements}.values(), key=lambda p: gains[p.word] / len(p.spots))
        self._masks = [p.mask for p in ps]
        self._gains = [gains[p.word] for p in ps]
        self._numbers = [numbers[p.word] for p in ps]
        self._density = [P["floor"]] + [max(P["floor"], gains[p.word] / len(p.spots)) for p in ps]
        self._through = Counter()
        self._spelling = Counter()
        for i, p in enumerate(ps):
            self._spelling[p.word] |= 1 << i
            for b in bits(p.mask):
                self._through[b] |= 1 << i
        self._cols = [(1 << s, self._through[s]) for s in layout.tiles]
        self._rows = {}
        self._clashes = {}
        self._longest_tile = max(map(len, layout.tiles.values()), default=1)

    def start(self, placements):
        n = len(self._ps)
        alive, used, pull, close = (1 << n) - 1, 0, [0.0] * len(self._words), 0.0
        for p in placements:
            alive &= self._fits(p)
            used |= p.mask
        for p in placements[:-1]:
            pull = list(map(add, pull, self._row(p.word)))
        return Draft(tuple(placements), used, 0.0, 0.0, alive, list(bits(alive)), pull)

    def promise(self, d):
        return d.promise

    def _row(self, word):
        if word not in self._rows:
            self._rows[word] = self._judge.closeness(word, self._words)
        return self._rows[word]

    def _fits(self, p):
        if p not in self._clashes:
            c = self._spelling[p.word]
            for b in bits(p.mask):
                c |= self._through[b]
            self._clashes[p] = ~c
        return self._clashes[p]

    def _ranked(self, draft):
        if draft.placements:
            last = draft.placements[-1]
            masks, taken = self._masks, last.mask
            draft.options = [i for i in draft.options if not masks[i] & taken]
            draft.pull = list(map(add, draft.pull, self._row(last.word)))
        self.effort += 1000
        weight = self._judge.coherence / (len(draft.placements) + 1 + P["soft"])
        base = draft.gain + weight * draft.closeness
        gains, pull, numbers, options = self._gains, draft.pull, self._numbers, draft.options
        scores = [gains[i] + weight * pull[numbers[i]] for i in options]
        for k in sorted(range(len(scores)), key=scores.__getitem__, reverse=True):
            yield base + scores[k], draft, options[k]

    def children(self, drafts, must_cover):
        seen = set()
        variants = {}
        layout = self._layout
        for promise, draft, i in heapq.merge(*map(self._ranked, drafts), key=itemgetter(0), reverse=True):
            self.effort += 100
            p = self._ps[i]
            used = layout.in_the_way(draft.used | p.mask)
            placements = (*draft.placements, p)
            key = used, frozenset([placement.word for placement in placements])
            child = None
            if key not in seen and variants.get(used, 0) < P["variants"] and len(key[1]) == len(placements):
                seen.add(key)
                regions = layout.regions(used)
                if not must_cover or self._has_room(regions, len(placements)):
                    variants[used] = variants.get(used, 0) + 1
                    alive = draft.alive & self._fits(p)
                    stranded, h = 0, 0.0
                    for bit, col in self._cols:
                        if not bit & used:
                            best = (alive & col).bit_length()
                            h += self._density[best]
                            if not best:
                                stranded |= bit
                    if not must_cover or self._may_finish(placements, regions, stranded):
                        child = Draft(placements, used, draft.gain + self._gains[i], draft.closeness + draft.pull[self._numbers[i]], alive, draft.options, draft.pull, promise, promise + P["mu"] * h - P["reg"] * len(regions))
                    else:
                        variants[used] = 99
                else:
                    variants[used] = 99
            yield child

    def _has_room(self, regions: list[int], words: int) -> bool:
        room = [region.bit_count() * self._longest_tile // SHORTEST_WORD for region in regions]
        if self._count is None:
            return all(room)
        return all(room) and len(room) <= self._count - words <= sum(room)

    def _may_finish(self, placements, regions, cells) -> bool:
        """Cells that no word reaches must all go to the one phrase, and something must span."""
        stranded = [region for region in regions if region & cells]
        if len(stranded) > 1:
            return False
        spans = self._layout.spans
        if any(spans(placement.mask) for placement in placements):
            return True
        return any(map(spans, stranded or regions))
