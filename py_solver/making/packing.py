"""Fitting words into straight lines, where they may share the letters that they agree on.

A line is the range of its cells' indexes in the grid.

The words are first scattered. Then each that found no room pushes its way in, the words in its
way take whichever lines share most letters, and the change is undone if it made things worse.
A word grows more urgent each time that it is turned away, so the hard ones get in at last.
"""

from collections import defaultdict
from functools import cache, partial
from itertools import islice

from ..search.cell_sets import BitGrid, CellSet, members, shifted
from .chance import Chance
from .spelling import Tiles

_LINES_COMPARED = 5
# Costs are whole numbers: versions of Python differ in how they sum fractions.
_CELL_IN_USE = 10
_LETTER_WAITING = 15
_TURNED_AWAY = 2


class Packing:
    """`ways` has the offsets that each word may run along, and `spare` cells must stay empty."""

    def __init__(
        self, grid: BitGrid, ways: dict[Tiles, list[int]], spare: int, chance: Chance
    ) -> None:
        self.lines: dict[Tiles, range] = {}
        self.waiting = dict.fromkeys(sorted(chance.shuffled(ways), key=len, reverse=True))
        self.free = grid.everything
        self._ways, self._spare, self._chance = ways, spare, chance
        self._holding: dict[str, CellSet] = defaultdict(int)
        self._words_at: dict[int, list[Tiles]] = defaultdict(list)
        self._urgency = {word: _LETTER_WAITING * len(word) for word in ways}
        self._room = cache(partial(line_starts, grid))
        self._uses = dict.fromkeys(grid.offsets, 0)

    @property
    def cells_short(self) -> int:
        return sum(map(len, self.waiting)) + max(0, self._spare - self.free.bit_count())

    def scatter(self, word: Tiles, through: int | None = None) -> None:
        """In the direction least used so far; half the time across another word, if it can be."""
        chance = self._chance
        for offset in sorted(chance.shuffled(self._ways[word]), key=self._uses.__getitem__):
            levels = self._starts(word, offset)
            if through is not None:
                reaching = sum([shifted(1 << through, -n * offset) for n in range(len(word))])
                levels = [starts & reaching for starts in levels if starts & reaching]
            if levels:
                starts = levels[chance.below(min(2, len(levels)))]
                self._put(word, _line(word, self._one_of(starts), offset))
                return

    def improve(self) -> None:
        """One try at making room."""
        chance, cost = self._chance, self._cost()
        word = chance.pick(list(self.waiting or self.lines))
        lines = [self._near_fit(word) for _ in range(_LINES_COMPARED)]
        line, in_the_way = min(
            [(line, self._clashes(word, line)) for line in lines], key=lambda way: len(way[1])
        )
        before = {other: self.lines.get(other) for other in [word, *in_the_way]}
        for other in before:
            self._lift(other)
        self._put(word, line)
        for other in sorted(in_the_way, key=len, reverse=True):
            self._squeeze_in(other)
        if self._cost() > cost:
            self._urgency[word] += _TURNED_AWAY
            for other in before:
                self._lift(other)
            for other, old_line in before.items():
                if old_line:
                    self._put(other, old_line)

    def break_up(self, stray: list[int]) -> None:
        """Change what these cells hold: move a word that is on them, or else lay one across."""
        on_it = [word for index in stray for word in self._words_at[index]]
        word = self._chance.pick(on_it or list(self._ways))
        line = self.lines.get(word)
        self._lift(word)
        self.scatter(word, None if on_it else self._chance.pick(stray[1:-1] or stray))
        if self.lines.get(word) == line:
            self._lift(word)  # It has no other room, and must push its way in.

    def _cost(self) -> int:
        waiting = sum([self._urgency[word] for word in self.waiting])
        return waiting - _CELL_IN_USE * self.free.bit_count()

    def _squeeze_in(self, word: Tiles) -> None:
        by_offset = {offset: self._starts(word, offset) for offset in self._ways[word]}
        if most := max(map(len, by_offset.values())):
            best = [
                _line(word, start, offset)
                for offset, levels in by_offset.items()
                if len(levels) == most
                for start in members(levels[-1])
            ]
            self._put(word, self._chance.pick(best))

    def _starts(self, word: Tiles, offset: int) -> list[CellSet]:
        """Where the word can start; then those of them that share a letter, two letters, …"""
        starts, agreeing = -1, []
        for place, letter in enumerate(word):
            holding = self._holding[letter]
            starts &= shifted(self.free | holding, -place * offset)
            if not starts:
                return []
            agreeing.append(shifted(holding, -place * offset))
        return _by_count(starts, agreeing)

    def _near_fit(self, word: Tiles) -> range:
        """A line on which few of the word's letters clash."""
        chance, offset = self._chance, self._chance.pick(self._ways[word])
        fitting = [
            shifted(self.free | self._holding[letter], -place * offset)
            for place, letter in enumerate(word)
        ]
        levels = _by_count(self._room(len(word), offset), fitting)
        return _line(word, self._one_of(chance.pick(levels[-2:])), offset)

    def _one_of(self, cells: CellSet) -> int:
        return next(islice(members(cells), self._chance.below(cells.bit_count()), None))

    def _clashes(self, word: Tiles, line: range) -> dict[Tiles, None]:
        return {
            other: None
            for letter, index in zip(word, line, strict=True)
            if not self._holding[letter] >> index & 1
            for other in self._words_at[index]
            if other != word
        }

    def _put(self, word: Tiles, line: range) -> None:
        del self.waiting[word]
        self.lines[word] = line
        self._uses[line.step] += 1
        for letter, index in zip(word, line, strict=True):
            if not self._words_at[index]:
                self._flip(letter, index)
            self._words_at[index].append(word)

    def _lift(self, word: Tiles) -> None:
        if line := self.lines.pop(word, None):
            self.waiting[word] = None
            self._uses[line.step] -= 1
            for letter, index in zip(word, line, strict=True):
                self._words_at[index].remove(word)
                if not self._words_at[index]:
                    self._flip(letter, index)

    def _flip(self, letter: str, index: int) -> None:
        self._holding[letter] ^= 1 << index
        self.free ^= 1 << index


def line_starts(grid: BitGrid, length: int, offset: int) -> CellSet:
    """Where a line of so many cells can start."""
    starts = grid.everything
    for _ in range(length - 1):
        if not (starts := grid.everything & shifted(starts, -offset)):
            break
    return starts


def _by_count(cells: CellSet, sets: list[CellSet]) -> list[CellSet]:
    """`cells`; then those of them that are in at least one of the sets, at least two, and so on."""
    levels = [cells]
    for counted in sets:
        if top := levels[-1] & counted:
            levels.append(top)
        for count in range(len(levels) - 1 - bool(top), 0, -1):
            levels[count] |= levels[count - 1] & counted
    return levels


def _line(word: Tiles, start: int, offset: int) -> range:
    return range(start, start + len(word) * offset, offset)
