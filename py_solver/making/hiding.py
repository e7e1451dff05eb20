"""Laying words on winding paths that share their tiles, by annealing.

Each letter of each word is a *slot*, which stands on a cell. Slots on one cell agree in their
letter, and a word has no two on one cell. That always holds; what the search looks for is that
the slots next to each other in a word also stand next to each other. Where there is room, a
word that has a gap is simply laid somewhere else.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from itertools import cycle

from ..board import Cell, Moves, neighbours
from .chance import Chance
from .spelling import Tiles

_MOVES_PER_ROUND = 500
_STARTS_TRIED = 10
_STEPS_PER_LETTER = 10
# The odds of accepting one more gap. They fall with each round, and then start again.
_ODDS = [1 / (8 + step / 2) for step in range(50)]
_USUAL_CELLS = 16  # A larger board has more ways to go wrong, so it needs lower odds.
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
        self._odds = cycle([odds * min(1, _USUAL_CELLS / len(cells)) for odds in _ODDS])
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

    def mend(self) -> bool:
        """A few milliseconds' work. Returns whether every word is whole."""
        for word in self.broken():
            self._lay_again(range(bisect_left(self._word, word), bisect_right(self._word, word)))
        gaps, odds = self._gaps(list(range(len(self._at)))) // 2, next(self._odds)
        for _ in range(_MOVES_PER_ROUND):
            if not gaps:
                break
            gaps += self._try_a_move(odds)
        return not gaps

    def move_away(self, cell: Cell) -> None:
        """Swap this cell's tile with any other's, though that may break words."""
        on, here, there = self._on, self._cells.index(cell), self._chance.below(len(self._cells))
        self._send(on[here], there, on[there], here)
        on[here], on[there] = on[there], on[here]

    def _lay_again(self, slots: range) -> None:
        """Move a whole word to a path that is free for it, if one is soon found."""
        on, chance, own = self._on, self._chance, set(slots)

        def fits(place: int, slot: int) -> bool:
            return own.issuperset(on[place]) or self._tile[on[place][0]] == self._tile[slot]

        paths = [[chance.below(len(on))] for _ in range(_STARTS_TRIED)]
        for _ in range(_STEPS_PER_LETTER * len(slots)):
            if not paths:
                return
            *before, place = path = paths.pop()
            if place in before or not fits(place, slots[len(before)]):
                continue
            if len(path) == len(slots):
                for slot, place in zip(slots, path, strict=True):
                    on[self._at[slot]].remove(slot)
                    on[place].append(slot)
                    self._at[slot] = place
                return
            paths += [[*path, onward] for onward in chance.shuffled(self._near[place])]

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
