"""A grid as bits, so that a whole set of cells makes a move in one shift.

index     a cell as a number, such that a move is an addition
cell set  an integer with one bit for each index
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property

from ..board import Cell, Moves, Path
from ..tile import ANY_LETTER, Tile

CellSet = int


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
        # A spare column stops moves from wrapping round. With under three, two moves would add
        # the same number.
        self.stride = stride = max([1, *[column for _, column in tiles]]) + 2
        self.moves = moves
        self.offsets = [down * stride + right for down, right in moves]
        self.cells = {row * stride + column: (row, column) for row, column in tiles}
        self.tiles = dict(zip(self.cells, tiles.values(), strict=True))
        self.tile_lengths = sorted(
            {len(r) or 1 for tile in set(tiles.values()) for r in tile.readings}
        )
        self._holding: dict[str, CellSet] = {}

    def path(self, indexes: Iterable[int]) -> Path:
        return tuple([self.cells[index] for index in indexes])

    def next_to(self, index: int) -> CellSet:
        """`around` for a single cell."""
        return shifted(self._ring, index - self.stride - 1)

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
        if not all(sum(move) % 2 for move in self.moves):
            return None
        light = cell_set([index for index, cell in self.cells.items() if sum(cell) % 2])
        return light, self.everything ^ light

    @cached_property
    def _firsts_and_lasts(self) -> tuple[CellSet, CellSet]:
        firsts = [index for index, tile in self.tiles.items() if tile.first]
        lasts = [index for index, tile in self.tiles.items() if tile.last]
        return cell_set(firsts), cell_set(lasts)

    @cached_property
    def _ring(self) -> CellSet:
        return self.around(1 << (self.stride + 1))
