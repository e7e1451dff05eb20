"""A grid as bits, so that a whole set of cells makes a move in one shift.

index     a cell as a number, such that a move is an addition
cell set  an integer with one bit for each index
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, cached_property

from ..board import Cell, Move, Moves, Path, along, extent
from ..tile import ANY_LETTER, Tile

CellSet = int
NOWHERE = -1  # An index.


def members(cells: CellSet) -> Iterator[int]:
    """The indexes in a cell set, in reading order."""
    while cells:
        lowest = cells & -cells
        yield lowest.bit_length() - 1
        cells ^= lowest


def shifted(cells: CellSet, offset: int) -> CellSet:
    return cells << offset if offset > 0 else cells >> -offset


def cell_set(indexes: Sequence[int]) -> CellSet:
    # Setting bits in an integer would copy it every time.
    bits = bytearray(max(indexes, default=0) // 8 + 1)
    for index in indexes:
        bits[index >> 3] |= 1 << (index & 7)
    return int.from_bytes(bits, "little")


class BitGrid:
    def __init__(self, tiles: dict[Cell, Tile], moves: Moves) -> None:
        self.moves, self.size = moves, extent(tiles)
        # A spare column parts the rows. With under three, two moves would add the same number.
        self.stride = stride = max(self.size[1], 2) + 1
        self.offsets = [down * stride + right for down, right in moves]  # Away from the edges.
        self.cells = {row * stride + column: (row, column) for row, column in tiles}
        self.tiles = dict(zip(self.cells, tiles.values(), strict=True))
        self.tile_lengths = sorted({len(r) or 1 for t in set(tiles.values()) for r in t.readings})
        self._holding: dict[str, CellSet] = {}
        self.onward = cache(self._onward)
        self.next_to = cache(lambda index: self.around(1 << index))
        self._shifts = cache(self._shifts_of)

    def path(self, indexes: Iterable[int]) -> Path:
        return tuple([self.cells[index] for index in indexes])

    def _onward(self, move: Move) -> list[int]:
        """Where `move` leads from each index, perhaps to a hole; or `NOWHERE`."""
        rows, columns = map(along, self.size, move)
        stride = self.stride
        return [
            rows[row] * stride + columns[column] if row in rows and column in columns else NOWHERE
            for row in range(self.size[0])
            for column in range(stride)
        ]

    def _shifts_of(self, move: Move) -> list[tuple[CellSet, int]]:
        """The cells that can make `move`, in groups for which it adds the same number."""
        rows, columns = map(along, self.size, move)
        return [
            (in_rows * in_columns, down + right)
            for down, in_rows in _by_offset(rows, self.stride).items()
            for right, in_columns in _by_offset(columns, 1).items()
        ]

    def moved(self, cells: CellSet, move: Move) -> CellSet:
        reached = 0
        for movers, offset in self._shifts(move):
            reached |= (cells & movers) << offset if offset > 0 else (cells & movers) >> -offset
        return reached

    def around(self, cells: CellSet) -> CellSet:
        """Whatever is one step from any of `cells`, holes included."""
        reached = 0
        for movers, offset in self._all_shifts:
            reached |= (cells & movers) << offset if offset > 0 else (cells & movers) >> -offset
        return reached

    def around_twice(self, cells: CellSet) -> CellSet:
        """Whatever is one step from at least two of `cells`."""
        once = twice = 0
        for movers, offset in self._all_shifts:
            moved = shifted(cells & movers, offset)
            once, twice = once | moved, twice | once & moved
        return twice

    def regions(self, cells: CellSet) -> Iterator[CellSet]:
        """`cells`, in groups that no move joins."""
        while cells:
            region, grown = 0, cells & -cells
            while grown != region:
                region, grown = grown, grown | self.around(grown) & cells
            yield region
            cells ^= region

    def holding(self, letters: str) -> CellSet:
        """The tiles that can be read as `letters`."""
        if letters not in self._holding:
            blanks = self.blanks if len(letters) == 1 else []
            self._holding[letters] = cell_set(self.places.get(letters, []) + blanks)
        return self._holding[letters]

    def fitting(self, word: str, start: int, end: int) -> CellSet:
        """The tiles that can spell `word[start:end]`, at that place in the word."""
        cells, (firsts, lasts) = self.holding(word[start:end]), self._firsts_and_lasts
        if firsts and start:
            cells &= ~firsts
        return cells & ~lasts if lasts and end < len(word) else cells

    def can_spell(self, word: str, move: Callable[[CellSet], CellSet]) -> bool:
        """Whether tiles that follow one another by `move` spell `word`, if any may be reused."""
        onward = {0: -1}  # For each number of letters spelled, where the next tile may be.
        for start in range(len(word)):
            for end in [start + n for n in self.tile_lengths if start in onward]:
                if end <= len(word) and (cells := onward[start] & self.fitting(word, start, end)):
                    onward[end] = onward.get(end, 0) | move(cells)
        return len(word) in onward

    @cached_property
    def places(self) -> dict[str, list[int]]:
        """Where each reading is."""
        places: dict[str, list[int]] = {}
        for index, tile in self.tiles.items():
            for reading in tile.readings:
                places.setdefault(reading, []).append(index)
        return places

    @property
    def blanks(self) -> list[int]:
        return self.places.get(ANY_LETTER, [])

    @cached_property
    def everything(self) -> CellSet:
        return cell_set(list(self.tiles))

    @cached_property
    def colours(self) -> tuple[CellSet, CellSet] | None:
        """The light and dark squares of a chessboard, if every move changes colour."""
        light = cell_set([index for index, cell in self.cells.items() if sum(cell) % 2])
        dark = self.everything ^ light
        return None if self.around(light) & light or self.around(dark) & dark else (light, dark)

    @cached_property
    def _firsts_and_lasts(self) -> tuple[CellSet, CellSet]:
        firsts = [index for index, tile in self.tiles.items() if tile.first]
        lasts = [index for index, tile in self.tiles.items() if tile.last]
        return cell_set(firsts), cell_set(lasts)

    @cached_property
    def _all_shifts(self) -> list[tuple[CellSet, int]]:
        return [shift for move in self.moves for shift in self._shifts(move)]


def _by_offset(steps: dict[int, int], scale: int) -> dict[int, CellSet]:
    groups: dict[int, CellSet] = defaultdict(int)
    for at, to in steps.items():
        groups[(to - at) * scale] |= 1 << at * scale
    return groups
