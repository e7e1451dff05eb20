"""Wordtrail: a solver for letter-grid word puzzles.

The names here are the public ones. The modules behind them may change in any release.
"""

from .api import check, hints, score, solve, watch
from .errors import PuzzleError
from .exact import exist, find_path, find_words
from .games import roll
from .lexicon import Lexicon
from .solving.play_order import play_order
from .solving.solution import Match, Solution

__all__ = [
    "Lexicon",
    "Match",
    "PuzzleError",
    "Solution",
    "check",
    "exist",
    "find_path",
    "find_words",
    "hints",
    "play_order",
    "roll",
    "score",
    "solve",
    "watch",
]
