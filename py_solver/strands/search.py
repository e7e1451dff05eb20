"""The search for covers, as its callers see it."""

from collections.abc import Iterable, Iterator

from ..board import Board
from . import givens, vocabulary
from .effort import Work
from .english import EnglishJudge
from .judge import Judge
from .layout import Layout, letters
from .shortlist import Cover, Shortlist, as_cover
from .sweeps import Findings, Sweeps, prepare

SLICE_EFFORT = 3_000
USUAL_EFFORT = 600_000
MOST_EFFORT = 6_000_000


class CoverSearch:
    """Ranks the covers of a board whose tiles, like all the words, are folded.

    `words` are those of the user's list that are on the board. With `english`, names and phrases
    that the list lacks are tried too. `count` includes the spangram. Every cover has the `found`
    words, none has a `rejected` one, and `added` ones are favoured.
    """

    def __init__(
        self,
        board: Board,
        words: Iterable[str],
        *,
        english: bool = True,
        count: int | None = None,
        found: Iterable[str] = (),
        rejected: Iterable[str] = (),
        added: Iterable[str] = (),
    ) -> None:
        self._layout = Layout(board)
        locked = {letters(word): word for word in found}
        self._starts = givens.arrangements(self._layout, list(locked.values()))
        if count is not None:
            givens.check_count(self._layout, count, self._starts[0])
        self._words, self._added = {*words, *locked.values()}, set(added)
        self._english, self._count = english, count
        self._rejected = set(map(letters, rejected)) - locked.keys()
        self.findings = Findings(Shortlist(self._layout, self._rejected), self._starts[0])

    def run(self) -> Iterator[float]:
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
        spanning = [each for each in placements if self._layout.spans(each.mask)]
        spangram = max(spanning, key=lambda each: len(each.spots), default=None)
        return as_cover(self._layout, spangram, [p for p in placements if p is not spangram])

    def _work(self) -> Work[None]:
        layout = self._layout
        if self._english:
            yield from vocabulary.load()
            judge: Judge = EnglishJudge(layout, self._words, self._added)
        else:
            judge = Judge(self._words, self._added)
        beam, reader = yield from prepare(layout, judge, self._count, self._rejected)
        yield from Sweeps(layout, judge, beam, reader, self._starts, self.findings).run()
