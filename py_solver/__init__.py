"""Wordtrail: a solver for letter-grid word puzzles.

The names here are the public ones. The modules behind them may change in any release.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from .version import __version__

if TYPE_CHECKING:
    from .api import check, hints, make, make_book, roll, score, solve, solve_each, watch
    from .errors import PuzzleError
    from .exact import exist, find_path, find_words
    from .judging import judge
    from .lexicon import Lexicon
    from .solving.play_order import play_order
    from .solving.solution import Match, Solution

__all__ = [
    "Lexicon",
    "Match",
    "PuzzleError",
    "Solution",
    "__version__",
    "check",
    "exist",
    "find_path",
    "find_words",
    "hints",
    "judge",
    "make",
    "make_book",
    "play_order",
    "roll",
    "score",
    "solve",
    "solve_each",
    "watch",
]
_HOMES = ("errors", "exact", "lexicon", "solving.solution", "solving.play_order", "api", "judging")


def __getattr__(name: str) -> object:
    """Each name is imported on first use, so that the page's first answer waits for none."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    homes = (import_module(f".{home}", __name__) for home in _HOMES)
    globals()[name] = next(getattr(home, name) for home in homes if hasattr(home, name))
    return globals()[name]


def __dir__() -> list[str]:
    return __all__
