"""A board as the searches see it: each tile on a square that knows its neighbours."""

from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache

from ..board import Cell, Moves, neighbours
from ..tile import ANY_LETTER, Tile
from ..trie import letter_bits


class Square:
    __slots__ = ("letter", "letters", "neighbours", "next_bits", "rest", "step", "used")

    def __init__(self, cell: Cell, tile: Tile) -> None:
        self.step = (cell,)  # What it adds to a path.
        self.letters, self.letter, self.rest = _letters_of(tile)
        self.used = False
        self.neighbours: list[Square] = []
        self.next_bits = 0  # The `letter_bits` of the neighbours.


class Grid:
    def __init__(self, tiles: dict[Cell, Tile], moves: Moves) -> None:
        """`tiles` are in reading order, and leave out the holes."""
        self.tiles, self.moves = tiles, moves
        self.kinds = set(tiles.values())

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

    @cached_property
    def neighbours(self) -> dict[Cell, list[Cell]]:
        return neighbours(tuple(self.tiles), self.moves)

    @cached_property
    def wildcards(self) -> dict[str, Tile]:
        """The tiles that can be read in more than one way, by the letter of their squares."""
        return {_letters_of(tile)[1]: tile for tile in self.kinds if _is_wild(tile)}

    @cached_property
    def squares(self) -> list[Square]:
        """One for each tile. None is marked as used while a search is paused."""
        squares = dict(zip(self.tiles, map(Square, self.tiles, self.tiles.values()), strict=True))
        near = self.neighbours
        if any(tile.first or tile.last for tile in self.kinds):
            near = {
                cell: [to for to in near[cell] if not (tile.last or self.tiles[to].first)]
                for cell, tile in self.tiles.items()
            }
        for square, others in zip(squares.values(), near.values(), strict=True):
            square.neighbours = [squares[other] for other in others]
            for other in square.neighbours:
                square.next_bits |= letter_bits(other.letter)
        return list(squares.values())

    @cached_property
    def starts(self) -> dict[str, list[Square]]:
        """The squares, by their first letters."""
        starts: dict[str, list[Square]] = {}
        for square in self.squares:
            starts.setdefault(square.letter, []).append(square)
        return starts

    def unmark(self) -> None:
        """Tidy up after a search that was called off."""
        for square in self.squares:
            square.used = False


def _is_wild(tile: Tile) -> bool:
    return len(tile.readings) > 1 or ANY_LETTER in tile.readings


@lru_cache(maxsize=1024)
def _letters_of(tile: Tile) -> tuple[str, str, str]:
    """A tile's letters: all, the first and the rest. A wildcard passes for a letter of its own."""
    letters = "|".join(tile.readings) or "?"
    return (letters, letters, "") if _is_wild(tile) else (letters, letters[0], letters[1:])
