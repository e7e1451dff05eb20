"""The order of work: cheap sweeps of the beam first, and wide ones only if those leave doubt."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from ..work import Work
from .beam import Beam, Draft, Goal, best
from .critic import Critic
from .phrases import PhraseFinder
from .placements import CornerGrid, Placement, letters
from .shortlist import Shortlist

MOST_CANDIDATES = 6_000  # A real puzzle has about 1,500.
MOST_SEEDED_STARTS = 4
REPAIR_WIDTH = 25
QUICK_PARTIAL_WIDTH, PARTIAL_WIDTH = 2, 40


class Round(NamedTuple):
    spangram_cost: float
    spangrams: int
    width_from_spangrams: int
    width_from_words: int


ROUNDS = (Round(11.5, 500, 15, 45), Round(13.0, 4_000, 60, 400))


class Findings:
    """What the sweeps have to show at any moment."""

    def __init__(self, shortlist: Shortlist, partial: tuple[Placement, ...]) -> None:
        self.shortlist, self.partial = shortlist, partial
        self._partial_worth = -math.inf

    def consider_partial(self, draft: Draft) -> None:
        worth = draft.score + sum(len(placement.indexes) for placement in draft.placements)
        if worth > self._partial_worth:
            self.partial, self._partial_worth = draft.placements, worth


def likeliest(placements: Sequence[Placement], odds: Mapping[str, float]) -> list[Placement]:
    possible = [each for each in placements if odds.get(each.word, -math.inf) > -math.inf]
    return sorted(possible, key=lambda each: -odds[each.word])[:MOST_CANDIDATES]


def set_up(
    grid: CornerGrid, critic: Critic, count: int | None, rejected: set[str]
) -> Work[tuple[Beam, PhraseFinder]]:
    placements: list[Placement] = []
    for source in critic.sources():
        placements += yield from grid.place(source)
    words = dict.fromkeys(placement.word for placement in placements)
    allowed = (w for w in words if len(letters(w)) >= grid.shortest and letters(w) not in rejected)
    gains = yield from _table_of(critic.gain, allowed)
    costs = yield from _table_of(critic.cost, words)
    distinct = {(each.word, each.mask): each for each in likeliest(placements, gains)}
    beam = Beam(grid, critic, distinct.values(), gains, count)
    yield None
    parts = likeliest(placements, {word: -cost for word, cost in costs.items()})
    return beam, PhraseFinder(grid, parts, costs)


def _table_of(rate: Callable[[str], float], words: Iterable[str]) -> Work[dict[str, float]]:
    table = {}
    for word in words:
        table[word] = rate(word)
        yield None
    return table


class Sweeps:
    """`starts` are the ways in which the found words can lie."""

    def __init__(
        self,
        grid: CornerGrid,
        critic: Critic,
        beam: Beam,
        phrases: PhraseFinder,
        starts: Sequence[tuple[Placement, ...]],
        findings: Findings,
    ) -> None:
        self._grid, self._critic, self._beam, self._phrases = grid, critic, beam, phrases
        self._starts, self._findings, self._shortlist = starts, findings, findings.shortlist

    def run(self) -> Work[None]:
        yield from self._sweep_from(self._starts, QUICK_PARTIAL_WIDTH, Goal.MOST_OF_THE_BOARD)
        for round_ in ROUNDS:
            yield from self._from_spangrams(round_)
            yield from self._sweep_from(
                self._starts, round_.width_from_words, Goal.WORDS_AND_A_PHRASE
            )
            yield from self._repair()
            if any(cover.score >= self._critic.convincing for cover in self._shortlist.best(1)):
                return
        if not self._shortlist.best(1):
            yield from self._sweep_from(self._starts, PARTIAL_WIDTH, Goal.MOST_OF_THE_BOARD)

    def _from_spangrams(self, round_: Round) -> Work[None]:
        """Guess the spangram first. It cuts the board in two, so most guesses fail at once."""
        drafts: list[Draft] = []
        for start in map(self._beam.start, self._starts[:MOST_SEEDED_STARTS]):
            spangrams = yield from self._phrases.spanning(
                start.used, round_.spangram_cost, round_.spangrams
            )
            drafts += yield from self._beam.seed(start, spangrams, self._critic.spangram_gain)
        width = round_.width_from_spangrams
        yield from self._sweep(best(drafts, 2 * width), width, Goal.WORDS)

    def _repair(self) -> Work[None]:
        """Lift two pieces of the best cover and fill the gap anew, which moves a stray S."""
        for _, spangram, theme in self._shortlist.best(1):
            found = {letters(each.word) for each in self._starts[0]}
            pieces = (spangram, *theme)
            loose = [each for each in pieces if letters(each.word) not in found]
            starts = [
                tuple(each for each in pieces if each not in lifted)
                for lifted in combinations(loose, 2)
            ]
            yield from self._sweep_from(starts, REPAIR_WIDTH, Goal.WORDS_AND_A_PHRASE)

    def _sweep_from(
        self, starts: Sequence[tuple[Placement, ...]], width: int, goal: Goal
    ) -> Work[None]:
        drafts = []
        for placements in starts:
            drafts.append(self._beam.start(placements))
            yield None
        yield from self._sweep(drafts, width, goal)

    def _sweep(self, drafts: list[Draft], width: int, goal: Goal) -> Work[None]:
        while drafts:
            for draft in drafts:
                yield from self._finish(draft, goal)
            drafts = yield from self._beam.advance(drafts, width, goal)

    def _finish(self, draft: Draft, goal: Goal) -> Work[None]:
        """Offer the draft if it fills the board, or can with one phrase more."""
        placements, count = draft.placements, self._beam.count
        if goal is not Goal.WORDS:
            self._findings.consider_partial(draft)
        if not self._grid.everything & ~draft.used:
            if count in (None, len(placements)):
                yield from self._shortlist.offer(placements, self._critic)
        elif goal is Goal.WORDS_AND_A_PHRASE and count in (None, len(placements) + 1):
            for phrase in (yield from self._phrases.filling(draft.used)):
                if len(letters(phrase.word)) >= self._grid.shortest:
                    yield from self._shortlist.offer((*placements, phrase), self._critic)
