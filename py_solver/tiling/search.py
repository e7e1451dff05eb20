"""An exact cover that always fills the first free cell, and keeps the cheapest drafts at each."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ..errors import PuzzleError, blamed_on, quoted
from ..messages import say_of
from ..search.cell_sets import CellSet, members
from ..search.grid import Grid
from ..strands import Cover, Piece, givens, vocabulary
from ..strands.placements import CornerGrid, Placement, Source, letters
from ..work import Work, part
from .odds import UNLISTED_COST, USUAL_COST

MOST_COVERS = 10

_MOST_DRAFTS = 16_000  # Shared among the cells.
_DRAFTS_PER_PAUSE = 100
_CELL_WORTH = 3  # Taken off a word's cost, so that drafts of different sizes can be compared.
_GAP_COST = 1
_SHORTEST_UNLISTED = 5  # Shorter names and abbreviations would fill any gap.


class Draft(NamedTuple):
    cost: int
    free: CellSet
    lengths: tuple[int, ...] | None  # Those that are still to be used, if they are known.
    placements: tuple[Placement, ...]


class TilingSearch:
    """Ranks the covers of a grid. The other arguments are those of Strands' `CoverSearch`.

    With `english`, words that the list lacks are tried if its own give no cover.
    """

    def __init__(
        self,
        grid: Grid,
        words: Iterable[str],
        cost: Callable[[str], int],
        *,
        shortest: int,
        english: bool = False,
        lengths: Sequence[int] = (),
        found: Sequence[str] = (),
        rejected: Sequence[str] = (),
        added: Sequence[str] = (),
        upper: givens.Upper = str.upper,
    ) -> None:
        self._grid = CornerGrid(grid, shortest)
        with blamed_on("lengths"):
            _check_lengths(self._grid, lengths)
        with blamed_on("found"):
            ways = givens.arrangements(self._grid, found, upper)
            left = _lengths_left(lengths, found, upper)
        self._starts = [
            Draft(0, self._grid.everything - sum([each.mask for each in way]), left, way)
            for way in ways
        ]
        self._costs = {word: cost(word) for word in words} | dict.fromkeys(added, USUAL_COST // 2)
        self._barred, self._english = {*rejected, *found}, english
        self._by_first_cell: dict[int, list[Placement]] = defaultdict(list)
        self._masks_through: dict[int, list[CellSet]] = defaultdict(list)
        self._covers: list[Draft] = []
        self._nearest = self._starts[0]

    def run(self) -> Work[None]:
        self._offer((yield from self._grid.place(Source.of(self._costs))), self._grid.shortest)
        self._covers = yield from part(self._sweep(with_gaps=False), 0, 0.3)
        if not self._covers:
            self._nearest, *_ = yield from part(self._sweep(with_gaps=True), 0.3, 0.7)
        if not self._covers and self._english:
            known = yield from self._grid.place(Source(vocabulary.every_word()))
            unlisted = [each for each in known if each.word not in self._costs]
            self._offer(unlisted, max(self._grid.shortest, _SHORTEST_UNLISTED))
            self._covers = yield from part(self._sweep(with_gaps=False), 0.7, 1)

    def covers(self) -> list[Cover]:
        """Best first. Of those with the same words, only one."""
        distinct: dict[frozenset[str], Draft] = {}
        for draft in self._covers:
            distinct.setdefault(frozenset(each.word for each in draft.placements), draft)
        return list(map(self._as_cover, distinct.values()))[:MOST_COVERS]

    def partial(self) -> Cover:
        """The likeliest words that lie together, where none use every cell."""
        return self._as_cover(self._nearest)

    def _offer(self, placements: list[Placement], shortest: int) -> None:
        for (word, mask), placement in {(p.word, p.mask): p for p in placements}.items():
            if len(word) >= shortest and word not in self._barred:
                self._by_first_cell[min(placement.indexes)].append(placement)
                for index in placement.indexes:
                    self._masks_through[index].append(mask)

    def _sweep(self, with_gaps: bool) -> Work[list[Draft]]:
        """The drafts that get past the last cell, cheapest first."""
        cells, waiting = sorted(self._grid.tiles), defaultdict[int, list[Draft]](list)
        for draft in self._starts:
            waiting[_first(draft.free)].append(draft)
        for done, cell in enumerate(cells):
            drafts = _cheapest(waiting.pop(cell, []), _MOST_DRAFTS // len(cells))
            for number, draft in enumerate(drafts):
                if number % _DRAFTS_PER_PAUSE == 0:
                    yield done / len(cells)
                for placement in self._by_first_cell[cell]:
                    grown = self._grown(draft, placement)
                    if grown and (with_gaps or not self._cuts_off(placement, grown.free)):
                        waiting[_first(grown.free)].append(grown)
                if with_gaps:
                    gap = draft._replace(cost=draft.cost + _GAP_COST, free=draft.free ^ 1 << cell)
                    waiting[_first(gap.free)].append(gap)
        return sorted(waiting[_first(0)])

    def _grown(self, draft: Draft, placement: Placement) -> Draft | None:
        (cost, free, lengths, placements), (word, indexes, mask) = draft, placement
        if mask & ~free or any(other.word == word for other in placements):
            return None
        if lengths is not None:
            if len(word) not in lengths:
                return None
            lengths = _without(lengths, len(word))
        cost += self._costs.get(word, UNLISTED_COST) - _CELL_WORTH * len(indexes)
        return Draft(cost, free ^ mask, lengths, (*placements, placement))

    def _cuts_off(self, placement: Placement, free: CellSet) -> bool:
        """Whether it leaves a cell beside it that no word can use."""
        used, beside = ~free, members(self._grid.around(placement.mask) & free)
        return any(all(mask & used for mask in self._masks_through[cell]) for cell in beside)

    def _as_cover(self, draft: Draft) -> Cover:
        """Shortest first, as Wend lists them."""
        in_order = sorted(draft.placements, key=lambda each: (len(each.word), each.indexes))
        return tuple(Piece(each.word, self._grid.path(each.indexes), False) for each in in_order)


def _first(cells: CellSet) -> int:
    return (cells & -cells).bit_length() - 1


def _cheapest(drafts: list[Draft], most: int) -> list[Draft]:
    """Those that leave the same to be done have the same future, so a few of each will do."""
    seen, kept = Counter[object](), []
    for draft in sorted(drafts):
        seen[future := (draft.free, draft.lengths)] += 1
        if seen[future] <= MOST_COVERS:
            kept.append((seen[future], draft))
    return [draft for _, draft in sorted(kept)[:most]]


def _without(lengths: tuple[int, ...], length: int) -> tuple[int, ...]:
    at = lengths.index(length)
    return lengths[:at] + lengths[at + 1 :]


def _check_lengths(grid: CornerGrid, lengths: Sequence[int]) -> None:
    total = sum(map(len, grid.letters.values()))
    if lengths and sum(lengths) != total:
        raise PuzzleError(
            say_of(
                "The lengths add up to {sum}, but the board has {count} letter.",
                "The lengths add up to {sum}, but the board has {count} letters.",
                total,
                sum=sum(lengths),
            )
        )
    if lengths and min(lengths) < grid.shortest:
        raise PuzzleError(
            say_of(
                "A length of {given} is impossible: a word has at least {count} letter.",
                "A length of {given} is impossible: a word has at least {count} letters.",
                grid.shortest,
                given=min(lengths),
            )
        )


def _lengths_left(
    lengths: Sequence[int], found: Sequence[str], upper: givens.Upper
) -> tuple[int, ...] | None:
    left = tuple(sorted(lengths))
    for word in found if lengths else ():
        if (length := len(letters(word))) not in left:
            raise PuzzleError(
                say_of(
                    "The found word {word} has {count} letter, and no word of that length is left.",
                    "The found word {word} has {count} letters, "
                    "and no word of that length is left.",
                    length,
                    word=quoted(upper(word)),
                )
            )
        left = _without(left, length)
    return left if lengths else None
