"""The board as a linked graph of single letters, so that a trie walk needs no arithmetic.

A tile of several letters is a chain of spots; a blank is one spot for each letter of the alphabet.
"""

from functools import lru_cache

from ..trie import Trie, letter_bits
from .grid import ANY_LETTER, Grid, Readings

_MOST_SPOTS = 100_000


class Spot:
    __slots__ = ("letter", "near", "offer", "onward", "shared", "step")

    def __init__(self, letter: str, step: str, onward: "list[Spot]", near: int) -> None:
        self.letter = letter
        self.offer = letter  # Empty while in use, so that one lookup asks "free?" and "wanted?".
        self.step = step  # What it adds to a route: nothing until a tile's last letter.
        self.onward = onward  # The spots that can follow,
        self.near = near  # and their letters' bits.
        self.shared = ""  # Its tile's step, if other spots can take the same tile.


def spots_on(grid: Grid, trie: Trie) -> dict[str, list[Spot]] | None:
    """The first spot of every tile, by letter. None if blanks would make too many."""
    tiles = grid.readings
    if ANY_LETTER in tiles.values():
        tiles = {i: trie.alphabet if tile == ANY_LETTER else tile for i, tile in tiles.items()}
        if sum(map(len, tiles.values())) > _MOST_SPOTS:
            return None
    bits = dict(zip(tiles, map(_initials, tiles.values()), strict=True))
    exits: dict[int, list[Spot]] = {index: [] for index in tiles}
    starts: dict[str, list[Spot]] = {}
    for index, neighbours in grid.neighbours.items():
        step, readings, near = chr(index), tiles[index], 0
        for other in neighbours:
            near |= bits[other]
        for letters in readings:
            spot = Spot(letters[-1], step, exits[index], near)
            if len(letters) > 1:
                spot = _led_into(spot, letters[:-1])
            if len(readings) > 1:
                spot.shared = step
            starts.setdefault(spot.letter, []).append(spot)
            for other in neighbours:
                exits[other].append(spot)
    return starts


def _led_into(spot: Spot, letters: str) -> Spot:
    """The first of a chain of spots that spells `letters` and goes on to `spot`."""
    for letter in reversed(letters):
        spot = Spot(letter, "", [spot], letter_bits(spot.letter))
    return spot


@lru_cache(maxsize=256)
def _initials(readings: Readings) -> int:
    return letter_bits("".join([letters[0] for letters in readings]))
