"""A board as the searches see it: each tile on a square that knows its neighbours."""

from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache

from ..board import Cell, Moves, neighbours
from ..tile import ANY_LETTER, Tile
from ..trie import letter_bits
from .cell_sets import BitGrid


class Square:
    __slots__ = (
        "bits", "letter", "letters", "neighbours", "next_bits", "readings", "rest", "step", "used",
    )  # fmt: skip

    def __init__(self, cell: Cell, tile: Tile) -> None:
        self.step = (cell,)  # What it adds to a path.
        self.readings = tile.readings
        self.letters, self.letter, self.rest, self.bits = _letters_of(tile.readings)
        self.used = False
        self.neighbours: list[Square] = []
        self.next_bits = 0  # The `bits` of all its neighbours.


class Grid:
    def __init__(self, tiles: dict[Cell, Tile], moves: Moves) -> None:
        """`tiles` are in reading order, and leave out the holes."""
        self.tiles, self.moves = tiles, moves
        self.kinds = set(tiles.values())
        self.has_wildcards = any(t.readings[1:] or ANY_LETTER in t.readings for t in self.kinds)

    @classmethod
    def of(
        cls, rows: Iterable[Iterable[str | None]], tile_for: Callable[[str], Tile], moves: Moves
    ) -> "Grid":
        tiles = {
            (row, column): tile_for(face)
            for row, faces in enumerate(rows)
            for column, face in enumerate(faces)
            if face
        }
        return cls(tiles, moves)

    @property
    def neighbours(self) -> dict[Cell, list[Cell]]:
        """Where a word may go next: nowhere from a tile that ends words, nor onto a first one."""
        near = neighbours(tuple(self.tiles), self.moves)
        if not any(tile.first or tile.last for tile in self.kinds):
            return near
        return {
            cell: [to for to in near[cell] if not (tile.last or self.tiles[to].first)]
            for cell, tile in self.tiles.items()
        }

    @cached_property
    def squares(self) -> list[Square]:
        """One for each tile. None is marked as used while a search is paused."""
        squares = {cell: Square(cell, tile) for cell, tile in self.tiles.items()}
        for square, cells in zip(squares.values(), self.neighbours.values(), strict=True):
            others, next_bits = square.neighbours, 0
            for cell in cells:
                others.append(other := squares[cell])
                next_bits |= other.bits
            square.next_bits = next_bits
        return list(squares.values())

    @cached_property
    def starts(self) -> list[list[Square]]:
        """The squares, in groups that read alike, in the order of the alphabet."""
        groups: dict[tuple[str, ...], list[Square]] = {}
        for square in self.squares:
            groups.setdefault(square.readings, []).append(square)
        return [groups[readings] for readings in sorted(groups, key=min)]

    @cached_property
    def bits(self) -> BitGrid:
        return BitGrid(self.tiles, self.moves)

    def unmark(self) -> None:
        """Tidy up after a search that was called off."""
        for square in self.squares:
            square.used = False


@lru_cache(maxsize=1024)
def _letters_of(readings: tuple[str, ...]) -> tuple[str, str, str, int]:
    """A tile's letters: all, the first and the rest; and the `letter_bits` of any first one."""
    letters, firsts = min(readings), "".join([reading[:1] for reading in readings])
    return letters, letters[:1], letters[1:], letter_bits(firsts) if firsts else -1
