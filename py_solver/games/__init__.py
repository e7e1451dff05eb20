"""The rules of each game, as data. A new game is a record in `records.py` and a test."""

from .bonuses import Bonuses
from .dice import roll
from .records import GAMES, Game, game_named

__all__ = ["GAMES", "Bonuses", "Game", "game_named", "roll"]
