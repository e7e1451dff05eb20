"""What is wrong with a cover, quickly enough to ask of thousands.

The inspector has the last word, but takes three times as long. This looks only for words that the
board's letters can spell, keeps cells as bits, and gives up on a board of endless paths.
"""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from math import fsum, sqrt
from typing import Any, NamedTuple

from ..board import neighbours
from ..notation import HOLE
from ..search.cell_sets import CellSet
from ..solving.puzzle import Rules
from .covering import Cover
from .frames import Frame
from .inspection import lies_within
from .spelling import Word

USUAL_WEIGHT = 100

_MOST_TRAILS_PER_CELL = 20
_END = ""

Flaw = tuple[str, CellSet]  # A key, and where it lies, by the cells' places in the frame.


class Flaws(NamedTuple):
    """The worst kind comes first."""

    offences: list[Flaw]
    misfits: list[Flaw]  # Where a word fits other cells than its own.
    spanning: list[Flaw]  # Theme words that reach across, as only the spangram should.

    @property
    def rank(self) -> list[int]:
        return [len(dict(flaws)) for flaws in self]

    def cost(self, extra_weights: Counter[str]) -> float:
        """A key's first flaw costs most."""
        counts = Counter([key for key, _ in chain(*self)])
        costs = [(USUAL_WEIGHT + extra_weights[key]) * sqrt(n) for key, n in counts.items()]
        return fsum(costs)


class FlawFinder:
    def __init__(
        self, frame: Frame, rules: Rules, words: list[Word], offensive: Iterable[Word]
    ) -> None:
        self._has_spangram = rules.game.spangram
        self._frame, self._words = frame, words
        self._places = {cell: place for place, cell in enumerate(frame.cells)}
        near = neighbours(tuple(frame.cells), rules.moves)
        self._near = [[self._places[other] for other in near[cell]] for cell in frame.cells]
        stock = Counter([tile for word in words for tile in word.tiles])
        sought = [*words, *[word for word in offensive if Counter(word.tiles) <= stock]]
        self._root: dict[str, Any] = {}
        for word in sought:
            node = self._root
            for tile in word.tiles:
                node = node.setdefault(tile, {})
            node[_END] = word.key
        self._own = {word.key for word in words}
        # STAR in the cells of STARFISH is no flaw, as nothing could be done about it.
        self._hosts = {
            word.key: [n for n, host in enumerate(words) if lies_within(word.key, host.key)]
            for word in sought
        }

    def flaws_of(self, cover: Cover) -> Flaws:
        cover = cover[: len(self._words)]  # The rest are holes.
        tiles, homes = [HOLE] * len(self._near), []
        for word, path in zip(self._words, cover, strict=True):
            places = list(map(self._places.__getitem__, path))
            homes.append(sum([1 << place for place in places]))
            for place, tile in zip(places, word.tiles, strict=True):
                tiles[place] = tile
        flaws = Flaws([], [], [])
        for key, cells in sorted(self._spelled(tiles)):
            if all(cells & ~homes[host] for host in self._hosts[key]):
                (flaws.misfits if key in self._own else flaws.offences).append((key, cells))
        for word, path, home in list(zip(self._words, cover, homes, strict=True))[1:]:
            if self._has_spangram and self._frame.is_spanned_by(path):
                flaws.spanning.append((word.key, home))
        return flaws

    def _spelled(self, tiles: list[str]) -> set[Flaw]:
        """Every trail takes its next step at once."""
        root, near, spelled = self._root, self._near, set[Flaw]()
        trails = [(root[tile], at, 1 << at) for at, tile in enumerate(tiles) if tile in root]
        while trails:
            spelled.update([(node[_END], cells) for node, _, cells in trails if _END in node])
            trails = [
                (node[tiles[to]], to, cells | 1 << to)
                for node, at, cells in trails[: _MOST_TRAILS_PER_CELL * len(tiles)]
                for to in near[at]
                if tiles[to] in node and not cells >> to & 1
            ]
        return spelled
