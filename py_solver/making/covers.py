"""Puzzles whose words use every tile once. Each word fits only its own cells, if it can."""

from abc import abstractmethod
from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import chain

from ..errors import PuzzleError, quoted
from ..messages import say
from ..search.cell_sets import members
from ..work import Work
from .chance import Chance
from .covering import Cover, Covering
from .flaws import USUAL_WEIGHT, FlawFinder, Flaws
from .frames import Frame
from .inspection import Findings
from .made import MadePuzzle
from .maker import Draft, Maker
from .order import Order

_TRIES_PER_CELL = 800  # In a row, with no better board for them;
_MORE_TRIES_IF_UNCLEAN = 2  # and so many times that, before it refuses.
_TRIES_PER_WEIGHING = 25
_AIMED = 0.8  # How often a change is made at a flaw, and not just anywhere.


class CoverMaker(Maker):
    def __init__(self, order: Order) -> None:
        super().__init__(order)
        if order.shape or order.drawn or order.message:
            raise PuzzleError(
                say(
                    "{game} fills a rectangle with its words: no shape, and no message.",
                    game=self.rules.game.title,
                )
            )
        self.lengths = [len(word.tiles) for word in self.words]

    @abstractmethod
    def is_allowed(self, frame: Frame, cover: Cover) -> bool:
        """`cover` has the path of each word, and then the holes, as paths of one cell."""

    def arrange(self, frame: Frame, chance: Chance) -> Work[Draft]:
        """Lay words again, and keep what is no worse. A flaw weighs more the longer it lasts."""
        lengths = self.lengths + [1] * (len(frame.cells) - sum(self.lengths))
        is_allowed = partial(self.is_allowed, frame)
        covering = Covering(frame, lengths, self.rules.moves, chance, is_allowed)
        offensive = map(self.word_of, self.inspector.offensive)
        finder = FlawFinder(frame, self.rules, self.words, offensive)
        cover = best = yield from covering.first()
        flaws = fewest = finder.flaws_of(cover)
        weights, tries, last_gain = Counter[str](), 0, 0
        while any(flaws) and (tries := tries + 1) < (end := last_gain + _patience(frame, fewest)):
            yield tries / end
            if tries % _TRIES_PER_WEIGHING == 0:
                weights = Counter({key: weight * 97 // 100 for key, weight in weights.items()})
                weights.update({key: USUAL_WEIGHT // 3 for key, _ in chain(*flaws)})
            _, cells = chance.pick(list(chain(*flaws)))
            at_fault = [frame.cells[place] for place in members(cells)]
            cell = chance.pick(at_fault if chance.fraction() < _AIMED else frame.cells)
            if not (changed := covering.changed(cover, cell)):
                continue
            new = finder.flaws_of(changed)
            if new.cost(weights) <= flaws.cost(weights):
                cover, flaws = changed, new
            if new.rank < fewest.rank:
                best, fewest, last_gain = changed, new, tries
                self.draft = None if new.offences else self._draft(frame, best)
        return self._draft(frame, best)

    def finish(self, made: MadePuzzle, draft: Draft, findings: Findings) -> None:
        for match, path in zip(made.answer, draft.cover, strict=True):
            match.path = path
        has_spangram = self.rules.game.spangram
        made.answer = [
            replace(match, spellings=(match.word,), spangram=not number if has_spangram else None)
            for number, match in enumerate(made.answer)
        ]
        made.covers = [made.answer]
        for word, own in zip(self.words, draft.cover, strict=True):
            if any(set(path) != set(own) for path in findings.places[word.key]):
                made.warnings.append(
                    say(
                        "{word} also fits other tiles, but counts only on its own.",
                        word=quoted(word.text),
                    )
                )

    def _draft(self, frame: Frame, cover: Cover) -> Draft:
        cover = cover[: len(self.words)]
        laid = zip(cover, self.words, strict=True)
        tiles = {c: tile for path, word in laid for c, tile in zip(path, word.tiles, strict=True)}
        return Draft(frame.rows(tiles), cover=cover)


def _patience(frame: Frame, fewest: Flaws) -> int:
    tries = _TRIES_PER_CELL * len(frame.cells)
    return tries * _MORE_TRIES_IF_UNCLEAN if fewest.offences else tries
