"""The critic for English, which knows frequencies, phrases and meanings."""

import json
import math
from collections.abc import Callable, Collection, Sequence
from functools import cache

from .. import data
from . import features
from .critic import Critic
from .features import Features
from .placements import CornerGrid, Placement, Source
from .vocabulary import CLOSENESS, COMMON, LISTED, Table, Vocabulary

WEIGHTS_FILE = "strands-weights.json"

LONGEST_ODDS = -8.5  # Less likely words cost more time than they win puzzles.
# Almost any two or three letters are a word of sorts. Only frequent ones make up phrases.
RAREST_BY_LENGTH = {1: 7.0, 2: 5.2, 3: 3.0}
ADDED_COST = 4.0


def weighed(found: Features, weights: Features) -> float:
    # A new feature counts for nothing until the weights are fitted again.
    return sum(weights.get(name, 0.0) * value for name, value in found.items())


@cache
def _phrases(table: Table) -> Source:
    return Source.of(table.trie.keys)


class EnglishCritic(Critic):
    convincing = -16.0  # Four true answers in five score more.

    def __init__(self, grid: CornerGrid, words: Collection[str], added: Collection[str]) -> None:
        super().__init__(words, added)
        self.known = Vocabulary()
        self.weights: Features = json.loads(data.read(WEIGHTS_FILE))
        self.odds = cache(self._odds)
        self._grid = grid

    def sources(self) -> list[Source]:
        table = self.known.words
        rare = [word for word in self.words if table.position(word) is None]
        return [Source(table.trie), _phrases(self.known.phrases), Source.of(rare)]

    def _is_banned(self, text: str) -> bool:
        """A word of the bundled list that the user's copy lacks was taken out on purpose."""
        return text not in self.words and any(
            len(word) > 1 and word not in self.words and self.known.usage(word).kinds & LISTED
            for word in text.split()
        )

    def _odds(self, word: str) -> float:
        return weighed(features.of_word(self.known, word), self.weights)

    def is_term(self, text: str) -> bool:
        return " " not in text or bool(self.known.usage(text).kinds & LISTED)

    def gain(self, word: str) -> float:
        if bonus := self.bonus(word):
            return max(self.odds(word), LONGEST_ODDS) + bonus
        if not self.is_term(word) or self.odds(word) < LONGEST_ODDS or self._is_banned(word):
            return -math.inf
        return self.odds(word)

    def spangram_gain(self, phrase: str) -> float:
        return weighed(features.of_phrase(self.known, phrase), self.weights) + self.bonus(phrase)

    def cost(self, word: str) -> float:
        if self.bonus(word):
            return ADDED_COST
        zipf, kinds = self.known.usage(word)
        rarest = RAREST_BY_LENGTH.get(len(word), 0.0)
        if len(word) == 3 and not kinds & COMMON:
            rarest += 1
        return math.inf if zipf < rarest or self._is_banned(word) else self.known.cost(word)

    def closeness_to(self, others: Sequence[str]) -> Callable[[str], list[float]]:
        # For speed, a phrase among the others stands for its last word.
        rows = [(self.known.meanings(other) or [0])[-1] for other in others]

        def closeness(text: str) -> list[float]:
            each = [
                [CLOSENESS[(own ^ row).bit_count()] if row else 0.0 for row in rows]
                for own in self.known.meanings(text)
            ] or [[0.0] * len(rows)]
            return each[0] if len(each) == 1 else list(map(max, *each))

        return closeness

    def score(self, spangram: Placement, theme: Sequence[Placement]) -> float:
        if any(each.word.count(" ") > 1 and not self._is_sure(each.word) for each in theme):
            return -math.inf
        bonus = sum(self.bonus(each.word) for each in (spangram, *theme))
        return weighed(self.features(spangram, theme), self.weights) + bonus

    def _is_sure(self, text: str) -> bool:
        return self.is_term(text) or text in self.words

    def features(self, spangram: Placement, theme: Sequence[Placement]) -> Features:
        known, words = self.known, [each.word for each in theme]
        joined = [word for word in words if not self._is_sure(word)]
        single = [word for word in words if " " not in word]
        return {
            "odds": sum(self.odds(word) for word in words if word not in joined),
            "rare theme words": sum(max(2.5 - known.usage(word).zipf, 0) for word in single),
            "joined theme words": len(joined),
            "joined cost": sum(map(known.cost, joined)),
            **features.of_phrase(known, spangram.word),
            **features.of_paths(self._grid, spangram, theme),
            **features.of_meaning(known, spangram.word, words),
            **features.of_grammar(known, spangram.word, words),
        }
