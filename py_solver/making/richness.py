"""How many common words a board holds."""

from ..board import Rows
from ..search.grid import Grid
from ..search.many_words import ManyWords
from ..solving.puzzle import Rules, bundled_dictionary
from ..work import Work, part


def richness(rows: Rows, rules: Rules) -> Work[int]:
    """Where the language's list does not say which words are common, all of them count."""
    index = bundled_dictionary(rules.language).words
    search = ManyWords(Grid.of(rows, rules.tile, rules.moves), index.trie.root)
    yield from part(search.run())
    keys = [key for key in search.found if len(key) >= rules.game.shortest]
    return sum([index.listing(key)[1] in ("common", None) for key in keys])
