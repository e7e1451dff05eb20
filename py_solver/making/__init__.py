"""Making puzzles from words, and proving them with the solver. See docs/reference/making.md."""

from .books import BookMaker
from .kinds import maker
from .made import Book, MadePuzzle
from .order import Order, order_of
from .rolling import Roll

__all__ = ["Book", "BookMaker", "MadePuzzle", "Order", "Roll", "maker", "order_of"]
