"""A game is made the way it is searched."""

from .maker import Maker
from .order import Order
from .strands import StrandsMaker
from .tiling import TilingMaker
from .winding import WindingMaker
from .word_search import WordSearchMaker

_MAKERS: dict[str, type[Maker]] = {
    "paths": WindingMaker,
    "lines": WordSearchMaker,
    "covers": TilingMaker,
}


def maker(order: Order) -> Maker:
    game = order.rules.game
    return StrandsMaker(order) if game.spangram else _MAKERS[game.search](order)
