"""Strands: the words cover the board, and each fits only its own cells."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain

from ..errors import PuzzleError, counted, quoted
from ..search.cell_sets import members
from ..work import Work
from .chance import Chance
from .covering import Cover, Covering
from .flaws import USUAL_WEIGHT, FlawFinder, Flaws
from .frames import Frame, frame_of
from .inspection import Findings
from .made import MadePuzzle
from .maker import Draft, Maker, named
from .order import Order
from .spelling import Word

MOST_CELLS = 200  # The work grows with the square of this.

_TRIES_PER_CELL = 800  # In a row, with no better board for them;
_MORE_TRIES_IF_UNCLEAN = 2  # and so many times that, before it refuses.
_TRIES_PER_WEIGHING = 25
_AIMED = 0.8  # How often a change is made at a flaw, and not just anywhere.
_LONGEST_SUGGESTED = 10


class StrandsMaker(Maker):
    uses_every_cell = True

    def __init__(self, order: Order) -> None:
        super().__init__(order)
        if order.shape or order.drawn or order.message:
            raise PuzzleError("Strands fills a rectangle with its words: no shape, and no message.")
        self._frame = order.frame or frame_of(self.rules.game.size, None)
        self._spangram, *self._theme = self.words
        self._check()

    def worth_trying(self, frame: Frame) -> bool:
        return frame == self._frame

    def arrange(self, frame: Frame, chance: Chance) -> Work[Draft]:
        """Lay words again, and keep what is no worse. A flaw weighs more the longer it lasts."""
        covering = Covering(frame, [len(w.tiles) for w in self.words], self.rules.moves, chance)
        offensive = map(self.word_of, self.inspector.offensive)
        finder = FlawFinder(frame, self.rules.moves, self.words, offensive)
        cover = best = yield from covering.first()
        flaws = fewest = finder.flaws_of(cover)
        weights, tries, last_gain = Counter[str](), 0, 0
        while any(flaws) and (tries := tries + 1) < (end := last_gain + self._patience(fewest)):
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
                self.draft = None if new.offences else self._draft(best)
        return self._draft(best)

    def finish(self, made: MadePuzzle, draft: Draft, findings: Findings) -> None:
        for match, path in zip(made.answer, draft.cover, strict=True):
            match.path = path
        made.answer = [
            replace(match, spellings=(match.word,), spangram=not number)
            for number, match in enumerate(made.answer)
        ]
        made.covers = [made.answer]
        for word, own in zip(self.words, draft.cover, strict=True):
            if any(set(path) != set(own) for path in findings.places[word.key]):
                made.warnings.append(
                    f"{quoted(word.text)} also fits other tiles, but counts only on its own."
                )

    def _patience(self, fewest: Flaws) -> int:
        tries = _TRIES_PER_CELL * len(self._frame.cells)
        return tries * _MORE_TRIES_IF_UNCLEAN if fewest.offences else tries

    def _draft(self, cover: Cover) -> Draft:
        laid = zip(cover, self.words, strict=True)
        tiles = {c: tile for path, word in laid for c, tile in zip(path, word.tiles, strict=True)}
        return Draft(self._frame.rows(tiles), cover=cover)

    def _check(self) -> None:
        frame, shortest = self._frame, self.rules.game.shortest
        if len(frame.cells) > MOST_CELLS:
            raise PuzzleError(
                f"A Strands can have at most {MOST_CELLS} cells, "
                f"and {frame} has {len(frame.cells):,}."
            )
        if len(self._spangram.tiles) < (across := min(frame.height, frame.width)):
            raise PuzzleError(
                f"The spangram {named([self._spangram])} must reach from side to side, "
                f"which takes {across} letters. It is the first word: put a longer one there."
            )
        if short := [word for word in self._theme if len(word.key) < shortest]:
            raise PuzzleError(
                f"Too short, as a theme word needs {shortest} letters: {named(short)}."
            )
        letters = sum([len(word.tiles) for word in self.words])
        if letters != len(frame.cells):
            repeats = " with each word counted once" * (len(self.words) < len(self.order.words))
            raise PuzzleError(
                f"Strands needs {len(frame.cells)} letters, and these words have {letters}"
                f"{repeats}: {self._remedy(letters - len(frame.cells))}."
            )
        if not self._theme:
            raise PuzzleError("Strands needs theme words as well as the spangram.")

    def _remedy(self, excess: int) -> str:
        """The least change that makes the count right."""
        shortest, amount = self.rules.game.shortest, counted(abs(excess), "letter")
        if excess < 0:
            if -excess < shortest:
                return f"swap a word for one that is {amount} longer"
            return f"add {'a word' if -excess <= _LONGEST_SUGGESTED else 'words'} of {amount}"
        subsets = _subsets(reversed(self._theme))
        if excess in subsets and len(subsets[excess]) < len(self._theme):
            return f"leave out {' and '.join(quoted(word.text) for word in subsets[excess])}"
        longest = max(self._theme, key=lambda word: len(word.tiles), default=None)
        if longest and (length := len(longest.tiles) - excess) >= shortest:
            return f"swap {named([longest])} for a word of {length} letters, say"
        return f"take out {amount}"


def _subsets(words: Iterable[Word]) -> dict[int, list[Word]]:
    """For each number of letters that some of the words add up to, the fewest such words."""
    subsets: dict[int, list[Word]] = {0: []}
    for word in words:
        for total, subset in list(subsets.items()):
            known = subsets.get(total + len(word.tiles))
            if known is None or len(subset) + 1 < len(known):
                subsets[total + len(word.tiles)] = [*subset, word]
    return subsets
