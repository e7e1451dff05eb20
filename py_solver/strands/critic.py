"""What the search asks about words, and the answers for a list of which nothing is known."""

import math
from collections.abc import Callable, Collection, Sequence

from .placements import USUAL_SHORTEST, Placement, Source, letters

ADDED_BONUS = 8.0


class Critic:
    """Prefers few, long words. Scores are log odds, so they add up."""

    convincing = math.inf  # A cover that scores this much ends the search early.

    def __init__(self, words: Collection[str], added: Collection[str]) -> None:
        self.words, self.added = {*words, *added}, set(map(letters, added))

    def sources(self) -> list[Source]:
        """Everything worth looking for on the board."""
        return [Source.of(self.words)]

    def gain(self, word: str) -> float:
        """What a theme word brings to a cover; -inf for one not worth trying."""
        return len(letters(word)) - USUAL_SHORTEST + 1 + self.bonus(word)

    def spangram_gain(self, phrase: str) -> float:
        return self.gain(phrase) - USUAL_SHORTEST * phrase.count(" ")

    def bonus(self, word: str) -> float:
        return ADDED_BONUS if letters(word) in self.added else 0.0

    def cost(self, word: str) -> float:
        """How hard a word is to believe as part of a phrase."""
        return 5.0 if len(word) > 2 else math.inf

    def closeness_to(self, others: Sequence[str]) -> Callable[[str], list[float]]:
        """A function that tells how close in meaning a word is to each of `others`."""
        return lambda word: [0.0] * len(others)

    def score(self, spangram: Placement, theme: Sequence[Placement]) -> float:
        """-inf for a cover that should not be shown."""
        joins = [
            each.word.count(" ") * (each.word not in self.words) for each in (spangram, *theme)
        ]
        if joins[0] > 1 or any(joins[1:]):
            return -math.inf
        gains = sum(self.gain(each.word) for each in (spangram, *theme))
        # A list that holds the whole spangram is to be believed.
        return gains - 10 * joins[0] + len(spangram.indexes) / 100
