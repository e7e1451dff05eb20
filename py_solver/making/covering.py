"""Covering a rectangle with paths of given lengths that never cross.

A snake is one path through some cells, which is cut into shorter ones. A corner is the point that
a diagonal step passes through, so two steps cross if they have the same one.
"""

from collections.abc import Callable, Iterable
from itertools import pairwise

from ..board import Cell, Moves, Path, neighbours
from ..work import Work
from .chance import Chance
from .frames import Frame

Cover = tuple[Path, ...]

_BENDS_PER_CELL = 5  # Between one look for a cover that is allowed and the next.
_MOST_LOOKS = 300
_MOST_JOINED = 3
_SWAPS = 0.15


class Covering:
    def __init__(
        self,
        frame: Frame,
        lengths: list[int],
        moves: Moves,
        chance: Chance,
        is_allowed: Callable[[Cover], bool],
    ) -> None:
        self._frame, self._lengths, self._chance = frame, lengths, chance
        self._is_allowed = is_allowed
        self._near = neighbours(tuple(frame.cells), moves)

    def first(self) -> Work[Cover]:
        """From a bent snake if one can be cut so, or else from a zigzag, which always can."""
        turn = 1 if self._frame.height >= self._frame.width else -1  # To run the short way.
        snake = sorted(self._frame.cells, key=lambda cell: _place_in_zigzag(*cell[::turn]))
        numbers = list(range(len(self._lengths)))
        plain, corners = self._cut(snake, numbers), set[Cell]()
        for _ in range(_MOST_LOOKS):
            self._bend(snake, corners, _BENDS_PER_CELL * len(snake))
            yield None
            for _ in numbers:
                paths = self._cut(snake, self._chance.shuffled(numbers))
                if self._is_allowed(cover := tuple([paths[number] for number in numbers])):
                    return cover
        return tuple(plain.values())

    def changed(self, cover: Cover, cell: Cell) -> Cover | None:
        """The cover with a change to the path through `cell`, if one came of this try."""
        number = next(number for number, path in enumerate(cover) if cell in path)
        change = self._swapped if self._chance.fraction() < _SWAPS else self._laid_again
        paths = change(cover, number)
        changed = tuple([paths.get(number, path) for number, path in enumerate(cover)])
        return changed if changed != cover and self._is_allowed(changed) else None

    def _swapped(self, cover: Cover, number: int) -> dict[int, Path]:
        """With another of its length, however far away."""
        other = self._chance.pick([n for n, p in enumerate(cover) if len(p) == len(cover[number])])
        return self._cut([*cover[other], *cover[number]], [number, other])

    def _laid_again(self, cover: Cover, first: int) -> dict[int, Path]:
        """In its own cells, and those of any paths whose ends it meets."""
        chance, joined = self._chance, [first]
        corners = {corner for path in cover for corner in _corners(path)}
        snake = list(cover[first])
        for _ in range(chance.below(_MOST_JOINED)):
            self._bend(snake, corners, 1 + chance.below(4))
            onward = [
                (number, way)
                for number, path in enumerate(cover)
                for way in (path, path[::-1])
                if number not in joined
                and way[0] in self._near[snake[-1]]
                and corners.isdisjoint(_corners((snake[-1], way[0])))
            ]
            if onward:
                number, way = chance.pick(onward)
                corners |= _corners((snake[-1], way[0]))
                joined.append(number)
                snake += way
        self._bend(snake, corners, chance.below(6))
        return self._cut(snake, chance.shuffled(joined))

    def _bend(self, snake: list[Cell], corners: set[Cell], times: int) -> None:
        """Each time, an end joins a neighbour, which lets go of its next cell: the new end."""
        chance, own = self._chance, set(snake)
        for _ in range(times):
            if chance.below(2):
                snake.reverse()
            if (joined := chance.pick(self._near[snake[-1]])) not in own:
                continue
            cut = snake.index(joined) + 1
            if corners.isdisjoint(taken := _corners((joined, snake[-1]))):
                corners -= _corners((joined, snake[cut]))
                corners |= taken
                snake[cut:] = reversed(snake[cut:])

    def _cut(self, snake: list[Cell], numbers: list[int]) -> dict[int, Path]:
        """Some run backwards, or each word would start where another ends."""
        paths, start = {}, 0
        for number in numbers:
            end = start + self._lengths[number]
            paths[number], start = tuple(snake[start:end])[:: self._chance.pick((1, -1))], end
        return paths


def _place_in_zigzag(row: int, column: int) -> tuple[int, int]:
    return row, -column if row % 2 else column


def _corners(path: Iterable[Cell]) -> set[Cell]:
    return {(a[0] + b[0], a[1] + b[1]) for a, b in pairwise(path) if a[0] != b[0] and a[1] != b[1]}
