"""A board of winding words that hides the given ones, and is otherwise as rich as it can be."""

from ..board import Board
from ..errors import PuzzleError
from ..messages import say, say_of
from ..tile import can_spell, pieces
from ..work import Work
from .chance import Chance
from .frames import Frame, frame_like
from .hiding import Hiding, tiles_needed
from .inspection import Findings
from .made import MadePuzzle
from .maker import ROOMY, Draft, Maker, NoRoomError, named, no_clean_board
from .order import Order
from .richness import richness
from .spelling import Tiles

_ROUNDS_IN_HASTE = 200
_ROUNDS_WITH_PATIENCE = 1_500
_WORDS_PER_ROUND = 30  # What it costs to lay words again,
_CELLS_PER_ROUND = 50  # and to look for offences.
_MOST_LETTERS_PER_CELL = 3  # Unrelated words never pack tighter.
_SMALL_BOARD = 36  # On which words may well be related, and a try costs little.
_CELLS_SOLVED = 3_000  # In all, while the board is enriched: about 150 boards of 4×4.
_CHANGES_PER_SOLVE = 10


class WindingMaker(Maker):
    def __init__(self, order: Order) -> None:
        """A message is hidden like any other words."""
        super().__init__(order._replace(words=order.words + _single_words([order.message])))
        if bare := [word for word in self.words if not can_spell(word.key, self.rules.q)]:
            if "q" not in self.rules.game.options:
                raise PuzzleError(
                    say("This game has only Qu, which cannot spell {words}.", words=named(bare))
                )
            self.rules = self.rules._replace(options=self.rules.options | {"q": "q"})
            self.set_words(self.entries)
            self.warnings.append(
                say("For {words}, the Q tile means Q, and not Qu.", words=named(bare))
            )

    def tiles_of(self, text: str) -> Tiles:
        if self.order.accents:
            return super().tiles_of(text)
        return tuple(map(self.language.upper, pieces(self.language.fold(text), self.rules.game.q)))

    def worth_trying(self, frame: Frame) -> bool:
        """A search from a bank has room for filler, where Boggle's words must share tiles."""
        return self._fits(frame, ROOMY if self.rules.game.from_bank else _MOST_LETTERS_PER_CELL)

    def arrange(self, frame: Frame, chance: Chance) -> Work[Draft]:
        try:
            return (yield from self._hidden(frame, chance))
        except NoRoomError:
            phrases = [word for word in self.words if _single_words([word.text])[1:]]
            if not phrases or frame != self.frame_asked:
                raise
        self.warnings.append(say("Hidden word by word, to fit: {words}.", words=named(phrases)))
        self.set_words(_single_words(self.entries))
        return (yield from self._hidden(frame, chance))

    def improve(self, draft: Draft) -> Work[None]:
        """Change a tile or swap two, and keep the change if the board is no worse for it."""
        if self.rules.game.from_bank or not self.language.bundled:
            return
        chance, frame = Chance(self.order.seed), frame_like(Board(draft.rows))
        tiles = changed = dict(Board(draft.rows).faces())
        most_words, effort = 0, _CHANGES_PER_SOLVE * _CELLS_SOLVED // len(tiles)
        while (effort := effort - 1) > 0:
            yield None
            rows = frame.rows(changed)
            places, offences = yield from self.inspector.inspect(rows)
            if not offences and all(word.key in places for word in self.words):
                effort -= _CHANGES_PER_SOLVE
                if (words := (yield from richness(rows, self.rules))) >= most_words:
                    tiles, most_words, self.draft = changed, words, Draft(rows)
            one, other = chance.pick(frame.cells), chance.pick(frame.cells)
            swap = {one: tiles[other], other: tiles[one]}
            changed = tiles | (swap if chance.below(2) else {one: self.any_tile(chance)})

    def finish(self, made: MadePuzzle, draft: Draft, findings: Findings) -> None:
        name = self.language.name_in_messages
        if self.rules.game.from_bank:
            return
        if not self.language.bundled:
            made.warnings.append(
                say("No {language} list is bundled to find more words in.", language=name)
            )
        elif len(made.words) == len(made.answer):
            made.warnings.append(
                say("No other {language} word fits. Is that the language?", language=name)
            )

    def _fits(self, frame: Frame, letters_per_cell: float) -> bool:
        words = [word.tiles for word in self.words]
        packed = sum(map(len, words)) / letters_per_cell
        return max(tiles_needed(words).total(), packed) <= len(frame.cells)

    def _hidden(self, frame: Frame, chance: Chance) -> Work[Draft]:
        words, cells = [word.tiles for word in self.words], len(frame.cells)
        if too_long := [word for word in self.words if len(word.tiles) > cells]:
            raise NoRoomError(say("There are too few tiles for {words}.", words=named(too_long)))
        if (needed := tiles_needed(words).total()) > cells:
            raise NoRoomError(
                say_of(
                    "The words need at least {count} tile.",
                    "The words need at least {count} tiles.",
                    needed,
                )
            )
        has_hope = self._fits(frame, _MOST_LETTERS_PER_CELL)
        if cells > _SMALL_BOARD and not has_hope:
            raise NoRoomError(
                say_of(
                    "{count} word is too many for {size}.",
                    "{count} words are too many for {size}.",
                    len(words),
                    size=frame,
                )
            )
        hiding, offences = Hiding(words, frame.cells, self.rules.moves, chance), None
        patient = frame == self.frame_asked and has_hope
        rounds = _ROUNDS_WITH_PATIENCE if patient else _ROUNDS_IN_HASTE
        while (rounds := rounds - 1 - len(words) // _WORDS_PER_ROUND) > 0:
            yield None
            if not hiding.mend():
                continue
            draft, offences = yield from self.filled(frame, hiding.tiles(), chance)
            if not offences:
                return draft
            for path in offences:
                hiding.move_away(chance.pick(path))
            rounds -= min(cells // _CELLS_PER_ROUND, _ROUNDS_IN_HASTE // 20)
        if offences:
            raise NoRoomError(no_clean_board())
        broken = [self.words[number] for number in hiding.broken()]
        short = sum([len(word.tiles) for word in broken]) // 2
        raise NoRoomError(
            say("No path was found for {words} beside the others.", words=named(broken)), short
        )


def _single_words(texts: list[str]) -> list[str]:
    """The words of phrases, once each and without their punctuation."""
    words = [word.strip(",.!?¡¿:;") for text in texts for word in text.split()]
    return [word for word in dict.fromkeys(words) if any(map(str.isalnum, word))]
