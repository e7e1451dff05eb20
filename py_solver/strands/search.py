"""The search for covers, as its callers see it."""

from collections.abc import Iterable

from ..errors import blamed_on
from ..search.grid import Grid
from ..work import Work
from . import givens, vocabulary
from .corners import USUAL_SHORTEST, CornerGrid, letters
from .critic import Critic
from .effort import Effort
from .english import EnglishCritic
from .shortlist import Cover, Shortlist, as_cover
from .sweeps import Findings, Sweeps, set_up

SLICE_EFFORT = 3_000
USUAL_EFFORT = 600_000
MOST_EFFORT = 6_000_000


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
    ) -> None:
        self._grid = CornerGrid(grid, shortest)
        locked = {letters(word): word for word in found}
        with blamed_on("found"):
            self._starts = givens.arrangements(self._grid, list(locked.values()))
        if count is not None:
            with blamed_on("count"):
                givens.check_count(self._grid, count, self._starts[0])
        self._words, self._added = {*words, *locked.values()}, set(added)
        self._english, self._count = english, count
        self._rejected = set(map(letters, rejected)) - locked.keys()
        self.findings = Findings(Shortlist(self._grid, self._rejected), self._starts[0])

    def run(self) -> Work[None]:
        """Search in short slices, and yield the progress, from 0 to 1, after each."""
        spent = paused_at = 0
        for cost in self._work():
            spent += cost
            if spent >= MOST_EFFORT:
                break
            if spent - paused_at >= SLICE_EFFORT:
                paused_at = spent
                yield spent / (spent + USUAL_EFFORT / 2)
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

    def _work(self) -> Effort[None]:
        grid = self._grid
        if self._english:
            yield from vocabulary.load()
            critic: Critic = EnglishCritic(grid, self._words, self._added)
        else:
            critic = Critic(self._words, self._added)
        beam, phrases = yield from set_up(grid, critic, self._count, self._rejected)
        yield from Sweeps(grid, critic, beam, phrases, self._starts, self.findings).run()
