"""A list of words, folded and sorted for searching.

key        a word's folded letters, which is what the searches look for
spelling   the word as its list has it; several can share a key (cote, côte, côté)
tier       how sure a word is to be known, and accepted by a game
"""

from collections.abc import Callable, Iterable
from itertools import repeat
from operator import itemgetter
from typing import Literal

from ..letters import Language
from ..trie import Trie, span

Tier = Literal["common", "likely", "rare"]
Listing = tuple[tuple[str, ...], Tier | None]  # A key's spellings, and its tier if the list says.
_IS_COMMON: dict[Tier | None, bool] = {"common": True, "likely": False, "rare": False}


class WordIndex:
    def __init__(
        self, trie: Trie, look_up: Callable[[str], Listing] | None = None, bundled: str = ""
    ) -> None:
        """Without `look_up`, each key is its own spelling."""
        self.trie, self._look_up = trie, look_up
        self.bundled = bundled  # The language whose bundled list this is, if any.

    @classmethod
    def of(cls, words: list[str], language: Language) -> "WordIndex":
        keys = _folded(words, language)
        in_order = sorted(keys)
        is_sorted = in_order == keys
        trie = Trie(keys if is_sorted else in_order)  # A copy would only cost memory.
        if keys is words:
            return cls(trie)
        if not is_sorted:
            words = [words[place] for place in sorted(range(len(keys)), key=keys.__getitem__)]

        def listing(key: str) -> Listing:
            return tuple(dict.fromkeys(map(str.strip, words[span(trie.keys, key)]))), None

        return cls(trie, listing)

    def listing(self, key: str) -> Listing:
        """`key` must be in the trie."""
        return self._look_up(key) if self._look_up else ((key,), None)

    def columns(
        self, keys: list[str]
    ) -> tuple[
        Iterable[str], Iterable[tuple[str, ...]], Iterable[bool | None], Iterable[Tier | None]
    ]:
        """For many keys at once: the first spelling, all of them, whether common, and the tier."""
        if not (self._look_up and keys):
            return keys, zip(keys), repeat(None), repeat(None)
        listings = list(map(self._look_up, keys))
        spellings, tiers = [each[0] for each in listings], [each[1] for each in listings]
        return map(itemgetter(0), spellings), spellings, map(_IS_COMMON.get, tiers), tiers

    def edited(
        self, added: Iterable[str], banned: Iterable[str], language: Language
    ) -> "WordIndex":
        """A copy with a few words more, which count as common, and a few less."""
        tier: Tier | None = "common" if self.bundled else None
        new: dict[str, Listing] = {
            key: (self.listing(key)[0] if key in self.trie else (word,), tier)
            for word in added
            if (key := language.fold(word))
        }
        trie = self.trie.edited(new, set(map(language.fold, banned)))
        return WordIndex(trie, lambda key: new.get(key) or self.listing(key), self.bundled)


def _folded(words: list[str], language: Language) -> list[str]:
    """The key of each word; `words` itself if they are their own."""
    text = "\n".join(words)  # A step for each word would take ten times as long.
    if text.count("\n") >= len(words):  # Some hold a line end, as the lines of an open file do.
        return [language.fold(word) for word in words]
    folded = language.fold_lines(text)
    return words if folded == text else folded.split("\n")
