"""How many common words a board holds."""

from ..board import Rows
from ..search.grid import Grid
from ..search.many_words import ManyWords
from ..solving.puzzle import Rules, bundled_dictionary
from ..trie import Trie
from ..work import Work, part


def words_on(rows: Rows, rules: Rules, words: Trie) -> Work[list[str]]:
    search = ManyWords(Grid.of(rows, rules.tile, rules.moves), words.root)
    yield from part(search.run())
    return list(search.found)


def richness(rows: Rows, rules: Rules) -> Work[int]:
    """Where the language's list does not say which words are common, all of them count."""
    index = bundled_dictionary(rules.language).words
    keys = yield from words_on(rows, rules, index.trie)
    shortest = rules.game.shortest
    return sum([index.listing(key)[1] in ("common", None) for key in keys if len(key) >= shortest])
