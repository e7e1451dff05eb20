"""The search for covers, as its callers see it."""

from collections.abc import Iterable

from ..errors import blamed_on
from ..search.grid import Grid
from ..work import Work, at_most
from . import givens, vocabulary
from .critic import Critic
from .english import EnglishCritic
from .placements import USUAL_SHORTEST, CornerGrid, letters
from .shortlist import Cover, Shortlist, as_cover
from .sweeps import Findings, Sweeps, set_up

_USUAL_PAUSES = 10_000


class CoverSearch:
    """Ranks the covers of a grid. All words are folded.

    `words` are those of the user's list that are on the board. With `english`, names and phrases
    that the list lacks are tried too. `count` includes the spangram. Every cover has the `found`
    words, none has a `rejected` one, and `added` ones are favoured.
    """

    def __init__(
        self,
        grid: Grid,
        words: Iterable[str],
        *,
        shortest: int = USUAL_SHORTEST,
        english: bool = True,
        count: int | None = None,
        found: Iterable[str] = (),
        rejected: Iterable[str] = (),
        added: Iterable[str] = (),
        upper: givens.Upper = str.upper,
    ) -> None:
        self._grid = CornerGrid(grid, shortest)
        locked = {letters(word): word for word in found}
        with blamed_on("found"):
            self._starts = givens.arrangements(self._grid, list(locked.values()), upper)
        if count is not None:
            with blamed_on("count"):
                givens.check_count(self._grid, count, self._starts[0])
        self._words, self._added = {*words, *locked.values()}, set(added)
        self._english, self._count = english, count
        self._rejected = set(map(letters, rejected)) - locked.keys()
        self.findings = Findings(Shortlist(self._grid, self._rejected), self._starts[0])

    def run(self) -> Work[None]:
        """It gives up after about ten seconds' work, which on a large board is fewer pauses."""
        most = 30_000 + 4_500_000 // max(len(self._grid.tiles), 1)
        for pauses, _ in enumerate(at_most(most, self._work())):
            if pauses % 20 == 0:  # They are far closer than any caller needs.
                yield pauses / (pauses + _USUAL_PAUSES / 2)
        yield 1.0

    def covers(self) -> list[Cover]:
        """The full covers found so far, best first."""
        return self.findings.shortlist.covers()

    def partial(self) -> Cover:
        """The best words found so far that lie together; the longest that spans is the spangram."""
        placements = self.findings.partial
        spanning = [each for each in placements if self._grid.spans(each.mask)]
        spangram = max(spanning, key=lambda each: len(each.indexes), default=None)
        return as_cover(self._grid, spangram, [p for p in placements if p is not spangram])

    def _work(self) -> Work[None]:
        grid = self._grid
        if self._english:
            yield from vocabulary.load()
            critic: Critic = EnglishCritic(grid, self._words, self._added)
        else:
            critic = Critic(self._words, self._added)
        beam, phrases = yield from set_up(grid, critic, self._count, self._rejected)
        yield from Sweeps(grid, critic, beam, phrases, self._starts, self.findings).run()
