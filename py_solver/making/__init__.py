"""Making puzzles from words, and proving them with the solver. See docs/making.md."""

from .made import MadePuzzle
from .maker import Maker
from .order import Order, order_of
from .rolling import Roll
from .strands import StrandsMaker
from .winding import WindingMaker
from .word_search import WordSearchMaker

__all__ = ["MAKERS", "MadePuzzle", "Maker", "Order", "Roll", "maker", "order_of"]

# A game is made the way it is searched.
MAKERS: dict[str, type[Maker]] = {
    "paths": WindingMaker,
    "lines": WordSearchMaker,
    "covers": StrandsMaker,
}


def maker(order: Order) -> Maker:
    return MAKERS[order.rules.game.search](order)
