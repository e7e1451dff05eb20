"""The search for covers, in slices, with ever wider beams."""

from collections.abc import Iterable, Iterator

from ..board import Board
from . import givens
from .beam import Beam, Draft
from .judge import EnglishJudge, Judge, P
from .layout import SHORTEST_WORD, Layout, Placement, letters
from .phrases import LONGEST_PHRASE, PhraseReader
from .shortlist import Cover, Shortlist, as_cover

WIDTHS = [150]
MOST_EFFORT = 40_000_000


class CoverSearch:
    def __init__(
        self,
        board: Board,
        words: Iterable[str],
        *,
        english: bool = True,
        count: int | None = None,
        clue: str = "",
        found: Iterable[str] = (),
        rejected: Iterable[str] = (),
        added: Iterable[str] = (),
    ) -> None:
        self._layout = Layout(board)
        locked = {letters(word): " ".join(word.split()) for word in found}
        self._starts = givens.arrangements(self._layout, list(locked.values()))
        if count is not None:
            givens.check_count(self._layout, count, self._starts[0])
        self._count, self._english, self._clue = count, english, clue
        self._added = set(added)
        self._words = set(words) | self._added
        self._rejected = set(map(letters, rejected)) - locked.keys()
        self._shortlist: Shortlist | None = None
        self._partial = self._starts[0], 0.0

    def covers(self) -> list[Cover]:
        return self._shortlist.covers() if self._shortlist else []

    def partial(self) -> Cover:
        placements = self._partial[0]
        spanning = [each for each in placements if self._layout.spans(each.mask)]
        return as_cover(
            self._layout, placements, max(spanning, key=lambda p: len(p.spots), default=None)
        )

    def run(self) -> Iterator[float]:
        L = self._layout
        J = self.judge = (
            EnglishJudge(self._added, self._clue) if self._english else Judge(self._added)
        )
        self._shortlist = Shortlist(L, J, self._rejected)
        ps: list[Placement] = []
        for t in J.sources(self._words):
            for _ in L.trace(t, ps):
                yield 0.0
        ps = self.ps = [p for p in ps if J.allows(p.word, self._words)]
        theme = [
            p
            for p in ps
            if len(letters(p.word)) >= SHORTEST_WORD
            and letters(p.word) not in self._rejected
            and J.is_candidate(p.word)
        ]
        self.beam = Beam(L, J, theme, self._count)
        self.reader = PhraseReader(L, ps, J.strain)
        for width in WIDTHS:
            yield from self._sweep(width, True)
        if not self.covers():
            yield from self._sweep(30, False)
        yield 1.0

    def _sweep(self, width, must_cover):
        beam = self.beam
        drafts = [beam.start(each) for each in self._starts]
        for d in drafts:
            self._finish(d)
        while drafts and self._count != len(drafts[0].placements) + 1 - (not must_cover):
            kids = []
            for i, d in enumerate(beam.children(drafts, must_cover)):
                effort = beam.effort + self.reader.effort
                if i > width * 30 or len(kids) >= width * P["over"] or effort > MOST_EFFORT:
                    break
                if d:
                    kids.append(d)
                    yield min(effort / MOST_EFFORT, 1)
            drafts = sorted(kids, key=lambda d: -d.outlook)[:width]
            for d in drafts:
                self._finish(d)
                yield 0.5

    def _finish(self, d: Draft) -> None:
        L = self._layout
        if self.beam.promise(d) > self._partial[1]:
            self._partial = d.placements, self.beam.promise(d)
        free = L.cells & ~d.used
        n = len(d.placements)
        if not free:
            if self._count in (None, n):
                self._shortlist.offer([(p,) for p in d.placements])
        elif (
            self._count in (None, n + 1)
            and SHORTEST_WORD <= free.bit_count() <= LONGEST_PHRASE
            and len(L.regions(d.used)) == 1
        ):
            for r in self.reader.read(d.used):
                self._shortlist.offer([(p,) for p in d.placements] + [r])
