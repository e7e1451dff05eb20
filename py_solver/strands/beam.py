"""Grow sets of words one word at a time, and keep only the most promising of each size.

Words join in any order, so the true set survives if any one of its chains of subsets does. That
lets the surest words go first, and their meaning then draws in the rest.
"""

import heapq
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from itertools import islice
from operator import add, attrgetter, itemgetter

from ..work import Work
from .critic import Critic
from .placements import CornerGrid, Placement, PlacementIndex

CELL_WORTH = 0.9  # Each cell that a word takes is one that no other has to explain.
STRANDED_CELL_WORTH = -0.7
COHERENCE = 40.0
TRUST_IN_THE_REST = 0.7  # The best words of neighbouring cells overlap, so their sum flatters.
# For each place in the beam: how many sets are tried, and how many viable ones compete.
TRIES = 30
RIVALS = 3


class Goal(Enum):
    """How a set of words is meant to end, which decides when it is hopeless."""

    WORDS = auto()
    WORDS_AND_A_PHRASE = auto()
    MOST_OF_THE_BOARD = auto()


@dataclass(slots=True)
class Draft:
    placements: tuple[Placement, ...]
    used: int
    fitting: int  # The candidates that could still join, as bits.
    gain: float
    closeness: float  # Summed over each pair of words.
    # These two are the parent's until `_update`, as most drafts are dropped before then.
    options: Sequence[int]  # `fitting`, as numbers.
    nearness: Sequence[float]  # Each word's closeness to the set.
    estimate: float = 0.0  # The score, with an estimate for the free cells.

    @property
    def score(self) -> float:
        return self.gain + pair_weight(len(self.placements)) * self.closeness


def pair_weight(words: int) -> float:
    """Pairs grow as the square of the words, but the evidence for a theme only in line."""
    return COHERENCE / (words + 1)


def best(drafts: Iterable[Draft], width: int) -> list[Draft]:
    return heapq.nlargest(width, drafts, key=attrgetter("estimate"))


class Beam:
    def __init__(
        self,
        grid: CornerGrid,
        critic: Critic,
        candidates: Iterable[Placement],
        gains: Mapping[str, float],
        count: int | None,
    ) -> None:
        self._grid, self.count = grid, count
        # In this order, the top bit of a set of candidates is the one worth most for each cell.
        self._candidates = sorted(candidates, key=lambda each: gains[each.word] / len(each.indexes))
        self._index = PlacementIndex(self._candidates)
        self._clear_of = cache(self._index.clear_of)
        self._through_cells = [(1 << index, self._index.through[index]) for index in grid.tiles]
        self._masks = [each.mask for each in self._candidates]
        self._cell_worths = [STRANDED_CELL_WORTH] + [
            max(STRANDED_CELL_WORTH, gains[each.word] / len(each.indexes) + CELL_WORTH)
            for each in self._candidates
        ]
        self._worths = [
            gains[each.word] + CELL_WORTH * len(each.indexes) for each in self._candidates
        ]
        numbers: dict[str, int] = {}
        self._words = [numbers.setdefault(each.word, len(numbers)) for each in self._candidates]
        self._closeness = cache(critic.closeness_to(list(numbers)))
        self._no_nearness = [0.0] * len(numbers)

    def start(self, placements: Iterable[Placement]) -> Draft:
        draft = Draft(
            (), 0, self._index.everything, 0, 0, range(len(self._masks)), self._no_nearness
        )
        for placement in placements:
            self._update(draft)
            draft = self._with(draft, placement, 0.0, 0.0)
        return draft

    def seed(
        self, start: Draft, spangrams: Iterable[Placement], gain: Callable[[str], float]
    ) -> Work[list[Draft]]:
        """`start` with each of the spangrams that words might fill in round."""
        self._update(start)
        drafts = []
        for spangram in spangrams:
            if draft := self._grown(start, spangram, 0.0, 0.0, Goal.WORDS):
                worth = gain(spangram.word) + CELL_WORTH * len(spangram.indexes)
                draft.gain += worth
                draft.estimate += worth
                drafts.append(draft)
            yield None
        return drafts

    def advance(self, drafts: Sequence[Draft], width: int, goal: Goal) -> Work[list[Draft]]:
        """The best sets that have one word more."""
        queues = []
        for draft in drafts:
            if draft.fitting and len(draft.placements) != self.count:
                queues.append(self._extensions(draft))
                yield None
        queue = heapq.merge(*queues, key=itemgetter(0), reverse=True)
        children: list[Draft] = []
        variety = Variety(width)
        for _, draft, option in islice(queue, width * TRIES):
            placement = self._candidates[option]
            used = self._grid.in_the_way(draft.used | placement.mask)
            if variety.admits(used, (*draft.placements, placement)):
                nearness = draft.nearness[self._words[option]]
                if child := self._grown(draft, placement, self._worths[option], nearness, goal):
                    children.append(child)
                    variety.count(used)
            if len(children) == width * RIVALS:
                break
            yield None
        return best(children, width)

    def _update(self, draft: Draft) -> None:
        if draft.placements:
            masks, used = self._masks, draft.used
            draft.options = [option for option in draft.options if not masks[option] & used]
            draft.nearness = list(
                map(add, draft.nearness, self._closeness(draft.placements[-1].word))
            )

    def _extensions(self, draft: Draft) -> Iterator[tuple[float, Draft, int]]:
        """Each candidate that fits, best first, with the score of the set that it would make."""
        self._update(draft)
        weight = pair_weight(len(draft.placements) + 1)
        base = draft.gain + weight * draft.closeness
        worths, words, nearness, options = self._worths, self._words, draft.nearness, draft.options
        scores = [worths[option] + weight * nearness[words[option]] for option in options]
        order = sorted(range(len(scores)), key=scores.__getitem__, reverse=True)
        return ((base + scores[place], draft, options[place]) for place in order)

    def _with(self, draft: Draft, placement: Placement, worth: float, closeness: float) -> Draft:
        return Draft(
            (*draft.placements, placement),
            self._grid.in_the_way(draft.used | placement.mask),
            draft.fitting & self._clear_of(placement.mask),
            draft.gain + worth,
            draft.closeness + closeness,
            draft.options,
            draft.nearness,
        )

    def _grown(
        self, draft: Draft, placement: Placement, worth: float, closeness: float, goal: Goal
    ) -> Draft | None:
        """`draft` with one more word, or None if that cannot reach the goal."""
        regions = self._grid.free_regions(draft.used | placement.mask)
        words = len(draft.placements) + 1
        if goal is not Goal.MOST_OF_THE_BOARD and not self._has_room(regions, words):
            return None
        child = self._with(draft, placement, worth, closeness)
        rest, stranded = self._free_cells(child)
        if goal is Goal.WORDS and stranded:
            return None
        if goal is Goal.WORDS_AND_A_PHRASE and not self._may_finish(child, regions, stranded):
            return None
        child.estimate = child.score + TRUST_IN_THE_REST * rest
        return child

    def _has_room(self, regions: list[int], words: int) -> bool:
        longest = max(self._grid.tile_lengths)
        room = [region.bit_count() * longest // self._grid.shortest for region in regions]
        return all(room) and (self.count is None or len(room) <= self.count - words <= sum(room))

    def _free_cells(self, draft: Draft) -> tuple[float, int]:
        """What the free cells are worth if each gets its best word, and those that have none."""
        worth, stranded = 0.0, 0
        used, fitting, cell_worths = draft.used, draft.fitting, self._cell_worths
        for cell, through in self._through_cells:
            if not cell & used:
                top = (fitting & through).bit_length()
                worth += cell_worths[top]
                if not top:
                    stranded |= cell
        return worth, stranded

    def _may_finish(self, draft: Draft, regions: list[int], stranded: int) -> bool:
        """Stranded cells must all go to the one phrase, and something must span the board."""
        for_phrase = [region for region in regions if region & stranded]
        masks = [placement.mask for placement in draft.placements] + (for_phrase or regions)
        return len(for_phrase) <= 1 and any(map(self._grid.spans, masks))


class Variety:
    """Keeps a beam from filling with one set in several orders, or with its anagrams."""

    def __init__(self, width: int) -> None:
        self._most_alike = 2 + width // 40
        self._seen: set[tuple[int, frozenset[str]]] = set()
        self._alike: Counter[int] = Counter()

    def admits(self, used: int, placements: Sequence[Placement]) -> bool:
        if self._alike[used] >= self._most_alike:
            return False
        words = frozenset([placement.word for placement in placements])
        is_new = (used, words) not in self._seen
        self._seen.add((used, words))
        return is_new and len(words) == len(placements)

    def count(self, used: int) -> None:
        self._alike[used] += 1
