"""A board as the searches see it.

reading   letters that a tile may stand for: most tiles have one, a Q may have "q" and "qu"
index     a cell as a number, such that a move is an addition
cell set  an integer with one bit for each index, so that a whole set moves in one shift
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache

from ..board import Cell, Move, Moves, Path

Readings = tuple[str, ...]
CellSet = int

ANY_LETTER: Readings = ("",)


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


@lru_cache(maxsize=4)
def _cells_by_index(height: int, width: int) -> dict[int, Cell]:
    # An unused row above and column between rows: no move goes negative or wraps round an edge.
    return {
        (row + 1) * (width + 1) + column + 1: (row, column)
        for row in range(height)
        for column in range(width)
    }


@lru_cache(maxsize=4)
def _neighbours(tiles: tuple[int, ...], offsets: tuple[int, ...]) -> dict[int, list[int]]:
    present = set(tiles)
    return {tile: [tile + step for step in offsets if tile + step in present] for tile in tiles}


class Grid:
    """Each tile's readings, row after row (none for a hole), and the moves between tiles."""

    def __init__(self, tiles: Iterable[Readings], height: int, width: int, moves: Moves) -> None:
        self.moves = moves
        self.stride = width + 1
        self.cells = _cells_by_index(height, width)
        self.readings = {index: tile for index, tile in zip(self.cells, tiles, strict=True) if tile}
        self.offsets = [self.offset(move) for move in moves]
        self._holding: dict[str, CellSet] = {}

    def moving(self, moves: Moves) -> "Grid":
        """The same tiles, with other moves."""
        tiles, width = [self.readings.get(index, ()) for index in self.cells], self.stride - 1
        return Grid(tiles, len(tiles) // width, width, moves)

    def offset(self, move: Move) -> int:
        return move[0] * self.stride + move[1]

    def readings_at(self, cell: Cell) -> Readings:
        return self.readings[self.offset((cell[0] + 1, cell[1] + 1))]

    def path(self, indexes: Iterable[int]) -> Path:
        return tuple([self.cells[index] for index in indexes])

    @property
    def neighbours(self) -> dict[int, list[int]]:
        """The tiles one step from each tile; holes and the outside are left out."""
        return _neighbours(tuple(self.readings), tuple(self.offsets))

    def next_to(self, index: int) -> CellSet:
        """`around` for a single cell."""
        return self._ring << (index - self.stride - 1)

    def around(self, cells: CellSet) -> CellSet:
        """Whatever is one step from any of `cells`, holes and the outside included."""
        reached = 0
        for offset in self.offsets:
            reached |= shifted(cells, offset)
        return reached

    def around_twice(self, cells: CellSet) -> CellSet:
        """Whatever is one step from at least two of `cells`."""
        once = twice = 0
        for offset in self.offsets:
            moved = shifted(cells, offset)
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
            blanks = self.places.get("", []) if len(letters) == 1 else []
            self._holding[letters] = cell_set(self.places.get(letters, []) + blanks)
        return self._holding[letters]

    @cached_property
    def places(self) -> dict[str, list[int]]:
        """Where each reading is; blanks are under the empty one."""
        places: dict[str, list[int]] = {}
        for index, readings in self.readings.items():
            for reading in readings:
                places.setdefault(reading, []).append(index)
        return places

    @cached_property
    def tile_lengths(self) -> list[int]:
        return sorted({len(reading) or 1 for reading in self.places})

    @cached_property
    def colours(self) -> tuple[CellSet, CellSet] | None:
        """The light and dark squares of a chessboard, if every move changes colour."""
        if not all(sum(move) % 2 for move in self.moves):
            return None
        light = cell_set([index for index in self.readings if sum(self.cells[index]) % 2])
        return light, cell_set(list(self.readings)) ^ light

    @cached_property
    def _ring(self) -> CellSet:
        return self.around(1 << (self.stride + 1))
