"""Shaking the box."""

import re

from ..board import Rows
from ..errors import PuzzleError
from .records import game_named


def roll(game: str = "boggle", *, seed: int | None = None) -> Rows:
    """A board from the game's dice, as rows of tiles; a blocked face is None."""
    import random  # Slow to import in the browser, and few visits roll.

    rules, chance = game_named(game), random.Random(seed)
    if not rules.dice:
        raise PuzzleError(f"The game {rules.name} has no dice to roll.")
    dice = [re.findall("[A-Z#][a-z]*", die) for die in rules.dice.split()]
    # Only `random()` is promised to give the same numbers in every version of Python.
    dice.sort(key=lambda _: chance.random())
    faces = [die[int(chance.random() * len(die))].upper() for die in dice]
    tiles = [None if face == "#" else face for face in faces]
    width = rules.size[1]
    return tuple(tuple(tiles[start : start + width]) for start in range(0, len(tiles), width))
