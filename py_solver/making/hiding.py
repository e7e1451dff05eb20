"""Laying words on winding paths that share their tiles, by annealing.

Each letter of each word is a *slot*, which stands on a cell. Slots on one cell agree in their
letter, and a word has no two on one cell. That always holds; what the search looks for is that
the slots next to each other in a word also stand next to each other.
"""

from collections import Counter
from itertools import cycle, islice

from ..board import Cell, Moves, neighbours
from ..work import Work
from .chance import Chance

Tiles = tuple[str, ...]  # Those that spell one word.

_MOVES_PER_PAUSE = 500
# The odds of accepting one more gap. They fall with each pause, and then start again.
_ODDS = [1 / (8 + step / 2) for step in range(50)]
_ALONE = 0.8  # How often a slot moves without its tile, where it can.


def tiles_needed(words: list[Tiles]) -> Counter[str]:
    needed: Counter[str] = Counter()
    for word in words:
        needed |= Counter(word)
    return needed


class Hiding:
    """There must be a cell for each of the `tiles_needed`. A cell's place is its number."""

    def __init__(self, words: list[Tiles], cells: list[Cell], moves: Moves, chance: Chance) -> None:
        self._cells, self._chance = cells, chance
        places = {cell: place for place, cell in enumerate(cells)}
        near = neighbours(tuple(cells), moves)
        self._near = [[places[other] for other in near[cell]] for cell in cells]
        self._word = [number for number, word in enumerate(words) for _ in word]
        self._tile = [tile for word in words for tile in word]
        self._links = [
            [other for other in (slot - 1, slot + 1) if self._word[other : other + 1] == [word]]
            for slot, word in enumerate(self._word)
        ]
        homes = chance.shuffled(range(len(cells)))
        stock = {tile: [homes.pop() for _ in range(n)] for tile, n in tiles_needed(words).items()}
        self._at = [stock[t][word[:n].count(t)] for word in words for n, t in enumerate(word)]
        self._on: list[list[int]] = [[] for _ in cells]
        for slot, place in enumerate(self._at):
            self._on[place].append(slot)

    def tiles(self) -> dict[Cell, str]:
        return {self._cells[place]: self._tile[slot] for slot, place in enumerate(self._at)}

    def broken(self) -> list[int]:
        """The numbers of the words that cannot be traced yet."""
        return sorted({word for slot, word in enumerate(self._word) if self._gaps([slot])})

    def run(self, pauses: int) -> Work[bool]:
        """Whether every word could be made whole."""
        gaps = self._gaps(list(range(len(self._at)))) // 2
        for odds in islice(cycle(_ODDS), pauses):
            for _ in range(_MOVES_PER_PAUSE):
                if not gaps:
                    return True
                gaps += self._try_a_move(odds)
            yield None
        return not gaps

    def _try_a_move(self, odds: float) -> int:
        """Send a slot to stand beside one of its links. Returns the change in the gaps."""
        chance, on = self._chance, self._on
        slot = chance.below(len(self._at))
        beside = self._links[slot] and self._near[self._at[chance.pick(self._links[slot])]]
        here, there = self._at[slot], chance.pick(beside or range(len(on)))
        if here == there:
            return 0
        going, coming = on[here], on[there]
        if (not coming or self._tile[coming[0]] == self._tile[slot]) and chance.fraction() < _ALONE:
            going, coming = [slot], [s for s in coming if self._word[s] == self._word[slot]]
        change = -self._gaps(going + coming)
        self._send(going, there, coming, here)
        change += self._gaps(going + coming)
        if change > 0 and chance.fraction() >= odds**change:
            self._send(going, here, coming, there)
            return 0
        on[here] = [other for other in on[here] if other not in going] + coming
        on[there] = [other for other in on[there] if other not in coming] + going
        return change

    def _send(self, some: list[int], place: int, others: list[int], their_place: int) -> None:
        for slot in some:
            self._at[slot] = place
        for slot in others:
            self._at[slot] = their_place

    def _gaps(self, slots: list[int]) -> int:
        at, near, links, gaps = self._at, self._near, self._links, 0
        for slot in slots:
            beside = near[at[slot]]
            for other in links[slot]:
                if at[other] not in beside:
                    gaps += 1
        return gaps
