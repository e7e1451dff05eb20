"""A board of winding words that hides the given ones, and is otherwise as rich as it can be."""

from ..board import Board, Cell, Rows
from ..errors import PuzzleError, counted
from ..solving.solution import Solution
from ..tile import as_played, can_spell, pieces
from ..trie import Trie
from ..work import Work
from .chance import Chance
from .frames import Frame, frame_like
from .hiding import Hiding, Tiles, tiles_needed
from .maker import Maker, NoRoomError
from .order import Order
from .richness import richness, words_on

_PAUSES_IN_HASTE = 200
_PAUSES_WITH_PATIENCE = 1_500
_CELLS_SOLVED = 3_000  # In all, while the board is enriched: about 150 boards of 4×4.
_CHANGES_PER_SOLVE = 10


class BoggleMaker(Maker):
    def __init__(self, order: Order) -> None:
        """A message is hidden like any other words."""
        super().__init__(order._replace(words=order.words + _parts([order.message])))
        if bare := [key for key in self.words if not can_spell(key, self.rules.q)]:
            if "q" not in self.rules.game.options:
                raise PuzzleError(f"This game has only Qu, which cannot spell {self.named(bare)}.")
            self.rules = self.rules._replace(options=self.rules.options | {"q": "q"})
            self.warnings.append(f"For {self.named(bare)}, the Q tile means Q, and not Qu.")

    def worth_trying(self, frame: Frame) -> bool:
        return tiles_needed(self._words_as_tiles()).total() <= len(frame.cells)

    def arrange(self, frame: Frame, chance: Chance, patient: bool) -> Work[Rows]:
        try:
            tiles = yield from self._hidden(frame, chance, patient)
        except NoRoomError:
            phrases = [key for key, word in self.words.items() if _parts([word])[1:]]
            if not (phrases and patient):
                raise
            self.warnings.append(f"Hidden word by word, to fit: {self.named(phrases)}.")
            self.set_words(_parts(self.entries))
            tiles = yield from self._hidden(frame, chance, patient)
        tiles = {cell: tiles.get(cell) or self._any_tile(chance) for cell in frame.cells}
        return frame.rows(tiles)

    def complete(self, rows: Rows) -> Work[Solution]:
        if not self.language.bundled:
            self.warnings.append(f"No {self.language.name} list is bundled to find more words in.")
        else:
            rows = yield from self._enriched(rows)
        solution = yield from super().complete(rows)
        has_others = len(solution.words) > len(self.words)
        if self.language.bundled and not (has_others or self.rules.game.from_bank):
            self.warnings.append(f"No other {self.language.name} word fits. Is that the language?")
        return solution

    def _enriched(self, rows: Rows) -> Work[Rows]:
        """Change a tile or swap two, and keep the change if the board is no worse for it."""
        chance, frame = Chance(self.order.seed), frame_like(Board(rows))
        watched = Trie(sorted({*self.words, *self.offensive}))
        tiles = changed = dict(Board(rows).faces())
        fewest_offences, most_words = len(self.offensive), 0
        effort = _CHANGES_PER_SOLVE * _CELLS_SOLVED // len(tiles)
        while (effort := effort - 1) > 0:
            found = yield from words_on(frame.rows(changed), self.rules, watched)
            offences = len(found) - len(self.words)
            if self.words.keys() <= set(found) and offences <= fewest_offences:
                words = yield from richness(frame.rows(changed), self.rules)
                effort -= _CHANGES_PER_SOLVE
                if offences < fewest_offences or words >= most_words:
                    tiles, fewest_offences, most_words = changed, offences, words
            one, other = chance.pick(frame.cells), chance.pick(frame.cells)
            swap = {one: tiles[other], other: tiles[one]}
            changed = tiles | (swap if chance.below(2) else {one: self._any_tile(chance)})
        return frame.rows(tiles)

    def _hidden(self, frame: Frame, chance: Chance, patient: bool) -> Work[dict[Cell, str]]:
        words, keys = self._words_as_tiles(), list(self.words)
        if too_long := [keys[n] for n, tiles in enumerate(words) if len(tiles) > len(frame.cells)]:
            raise NoRoomError(f"There are too few tiles for {self.named(too_long)}")
        if (needed := tiles_needed(words).total()) > len(frame.cells):
            raise NoRoomError(f"The words need at least {counted(needed, 'tile')}")
        hiding = Hiding(words, frame.cells, self.rules.moves, chance)
        if not (yield from hiding.run(_PAUSES_WITH_PATIENCE if patient else _PAUSES_IN_HASTE)):
            broken = [keys[number] for number in hiding.broken()]
            raise NoRoomError(f"No path was found for {self.named(broken)} beside the others")
        return {cell: self.language.upper(tile) for cell, tile in hiding.tiles().items()}

    def _words_as_tiles(self) -> list[Tiles]:
        return [pieces(key, self.rules.game.q) for key in self.words]

    def _any_tile(self, chance: Chance) -> str:
        return as_played(self.language.upper(chance.pick(self.filler)), self.rules.q)


def _parts(texts: list[str]) -> list[str]:
    """The words of phrases, once each and without their punctuation."""
    words = [word.strip(",.!?¡¿:;") for text in texts for word in text.split()]
    return [word for word in dict.fromkeys(words) if any(map(str.isalnum, word))]
