"""A game is made the way it is searched."""

from .maker import Maker
from .order import Order
from .strands import StrandsMaker
from .winding import WindingMaker
from .word_search import WordSearchMaker

MAKERS: dict[str, type[Maker]] = {
    "paths": WindingMaker,
    "lines": WordSearchMaker,
    "covers": StrandsMaker,
}


def maker(order: Order) -> Maker:
    return MAKERS[order.rules.game.search](order)
