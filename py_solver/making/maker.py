"""What all makers share: finding a size that fits, filling it, and proving the board."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable
from dataclasses import fields
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from ..board import Board, Cell, Path, Rows, Size
from ..errors import PuzzleError, quoted, some_of
from ..frequencies import letter_frequencies
from ..messages import say, say_of
from ..reading import GivenPuzzle
from ..solving.puzzle import puzzle_of
from ..solving.solution import Match, Solution, by_letters
from ..solving.solver import word_solver
from ..tile import as_played
from ..work import Work, part, to_end
from .chance import Chance
from .frames import Frame, frame_of
from .inspection import Findings, Inspector
from .made import MadePuzzle
from .order import LONGEST_SIDE, Order
from .spelling import Tiles, Word, letters_of

ROOMY = 0.75  # The most letters to a cell, in a search whose size is left to the maker.

_MOST_SIZES_TRIED = 12
_MOST_REFILLS = 60
_SMALLEST_SHAPE = 9  # A smaller heart does not look like one.


class Draft(NamedTuple):
    """A board that holds the words, and has yet to be proved."""

    rows: Rows
    message: tuple[tuple[str, Path], ...] = ()  # The key and cells of each of its words.
    cover: tuple[Path, ...] = ()  # Where words use every tile, the path meant for each word.
    ways: tuple[int, ...] = ()  # In a word search, the offset that each word runs along.


class NoRoomError(Exception):
    """The words were not fitted into a frame."""

    def __init__(self, reason: str, cells_short: int = 0) -> None:
        super().__init__(reason)
        self.cells_short = cells_short


class Maker(ABC):
    """A task that makes a puzzle. It counts its effort, so a slow machine makes the same one."""

    def __init__(self, order: Order) -> None:
        self.order, self.rules, self.language = order, order.rules, order.rules.language
        self.warnings: list[str] = []
        self.set_words(order.words)
        game = order.rules.game
        usual = None if game.from_bank else frame_of(game.size, order.shape)
        self.frame_asked = order.frame or usual
        self.frame_made = self.frame_asked
        self.frame_that_fits: Frame | None = None  # Found when the one asked for is too small.
        self.draft: Draft | None = None  # The best so far, which serves if time runs out.
        self._made: MadePuzzle | None = None

    def run(self) -> Work[None]:
        order, frame = self.order, self.frame_asked
        try:
            if frame:
                self.draft = yield from self.arrange(frame, Chance(order.seed))
            else:
                side = _SMALLEST_SHAPE - 1 if order.shape else 0
                self.frame_made, self.draft = yield from self._smallest_above((side, side))
        except NoRoomError as error:
            advice = (yield from self._advice(frame)) if frame else ""
            raise PuzzleError(f"{error} {advice}".strip()) from None
        yield from self.improve(self.draft)
        self._made = yield from self._proved(self.draft)

    def result(self) -> MadePuzzle:
        if self._made:
            return self._made
        if not self.draft:
            raise PuzzleError(say("Stopped before the puzzle was made."))
        made = to_end(self._proved(self.draft))
        made.warnings.append(say("Stopped early; with more time the puzzle might be better."))
        return made

    @abstractmethod
    def worth_trying(self, frame: Frame) -> bool:
        """False of a frame that is too small to be offered."""

    @abstractmethod
    def arrange(self, frame: Frame, chance: Chance) -> Work[Draft]:
        """Hide the words or raise `NoRoomError`. The frame that was asked for gets more tries."""

    def improve(self, draft: Draft) -> Work[None]:
        """Replace `self.draft` with any better one that is found."""
        yield None

    def finish(self, made: MadePuzzle, draft: Draft, findings: Findings) -> None:  # noqa: B027
        """Add what only this kind of puzzle has."""

    def set_words(self, entries: list[str]) -> None:
        self.entries = entries
        distinct: dict[Tiles, Word] = {}
        for word in map(self.word_of, entries):
            distinct.setdefault(word.tiles, word)
        if not distinct:
            raise PuzzleError(say("Give at least one word to hide."))
        self.words = list(distinct.values())
        self.inspector = Inspector(self.rules, [word.key for word in self.words])

    def word_of(self, text: str) -> Word:
        return Word(text, self.language.fold(text), self.tiles_of(text))

    def tiles_of(self, text: str) -> Tiles:
        return letters_of(text, self.language, self.order.accents)

    def any_tile(self, chance: Chance) -> str:
        return as_played(chance.pick(self.filler), self.rules.q)

    @cached_property
    def filler(self) -> list[str]:
        """Tiles to pick from, each as often as the language uses it."""
        upper = self.language.upper
        usual = Counter({upper(a): n for a, n in letter_frequencies(self.language).items()})
        given = Counter([tile for word in self.words for tile in word.tiles])
        for word in self.words:
            if not word.tiles[1:]:
                del given[word.tiles[0]]
        familiar = [n for tile, n in given.items() if upper(self.language.fold(tile)[0]) in usual]
        if 2 * sum(familiar) < given.total():
            usual = given  # Among Latin letters, words in another script would stand out.
        return list(usual.elements())

    def filled(
        self,
        frame: Frame,
        laid: dict[Cell, str],
        chance: Chance,
        message: tuple[tuple[str, Path], ...] = (),
        faults_in: Callable[[Findings], list[tuple[str, Path]]] = attrgetter("offences"),
    ) -> Work[tuple[Draft, list[Path]]]:
        """A board with filler round what is `laid`, and the faults that no filler could cure."""
        free = chance.shuffled([cell for cell in frame.cells if cell not in laid])
        decoys = chance.shuffled(self._decoys(len(free) / len(laid)))[: len(free) // 3]
        tiles, to_fill = laid | dict(zip(free, decoys, strict=False)), free[len(decoys) :]
        for _ in range(_MOST_REFILLS):
            tiles |= {cell: self.any_tile(chance) for cell in to_fill}
            draft = Draft(frame.rows(tiles), message)
            findings = yield from self.inspector.inspect(draft.rows, message)
            faults = [path for _, path in faults_in(findings)]
            fillers = [[cell for cell in path if cell not in laid] for path in faults]
            if not (faults and all(fillers)):
                return draft, [path for path in faults if laid.keys() >= set(path)]
            to_fill = list(map(chance.pick, fillers))
        return draft, faults

    def _decoys(self, filler_per_letter: float) -> list[str]:
        """Filler for a puzzle with a bank, where the only Ä would give its word away."""
        plain = {*self.language.upper(self.language.script)}
        given = Counter([tile for word in self.words if word.tiles[1:] for tile in word.tiles])
        striking = [tile for tile in given if tile not in plain and self.rules.game.from_bank]
        return [t for t in striking for _ in range(max(2, round(given[t] * filler_per_letter)))]

    def _proved(self, draft: Draft) -> Work[MadePuzzle]:
        """The one way out of every maker: no board leaves with an offence, or without a word."""
        findings = yield from self.inspector.inspect(draft.rows, draft.message)
        if findings.offences:
            raise PuzzleError(" ".join([no_clean_board(), say("Change a word, or try again.")]))
        solution = yield from self._solved(draft.rows, [word.text for word in self.words])
        assert not solution.missing, "A maker has lost a word."
        made = MadePuzzle(
            **{field.name: getattr(solution, field.name) for field in fields(Solution)},
            answer=list(solution.words),
            title=self.order.title,
            message=self.order.message,
            accents=self.order.accents,
            options=self._options(),
            style=self.order.style,
        )
        made.warnings = self.order.notes + self.warnings + self._notes_on_repeats() + made.warnings
        for match, word in zip(made.answer, self.words, strict=True):
            match.clue = self.order.clues.get(word.text) or None
            _point_at_own_tiles(match, word, Board(draft.rows), findings)
        if not self.rules.game.from_bank:
            yield from self._add_listed_words(made)
        self.finish(made, draft, findings)
        return made

    def _solved(self, rows: Rows, bank: list[str] | None) -> Work[Solution]:
        """A bank's words are found however short they are."""
        puzzle = puzzle_of(self.rules, GivenPuzzle(Board(rows), None, []), bank)
        if self.order.accents:  # The solver would warn of lost letters, which this grid keeps.
            puzzle = puzzle._replace(warnings=[])
        solver = word_solver(puzzle._replace(shortest=1) if bank else puzzle)
        yield from part(solver.run())
        return solver.result()

    def _add_listed_words(self, made: MadePuzzle) -> Work[None]:
        """The game also counts the words of the language's list."""
        short = [match for match in made.answer if len(match.letters) < self.rules.game.shortest]
        if words := [match.word for match in short]:
            made.warnings.append(
                say("Hidden, but too short to score: {words}.", words=some_of(words, 4))
            )
        for match in short:
            match.score = 0
        if self.language.bundled:
            listed = by_letters((yield from self._solved(made.board, None)).words)
            for match in made.answer:
                if same := listed.get(match.letters):
                    match.common, match.tier = same.common, same.tier
            made.words = sorted(
                (listed | by_letters(made.answer)).values(),
                key=lambda match: (-match.score, -len(match.letters), match.letters),
            )
            made.from_bank = False
        made.score = sum([match.score for match in made.words])

    def _options(self) -> dict[str, str]:
        """Those in which the puzzle differs from its game, as they would be typed."""
        game, language, given = self.rules
        options = {
            "language": "" if language.code == "en" else language.code,
            "directions": ",".join(given.get("directions", ())),
            "diagonal": {True: "1", False: "0", None: ""}[given.get("diagonal")],
            "q": "" if self.rules.q == game.q else self.rules.q,
        }
        return {keyword: text for keyword, text in options.items() if text}

    def _notes_on_repeats(self) -> list[str]:
        first = {word.tiles: word.text for word in self.words}
        counts = Counter(self.entries)
        notes = [
            say(
                "{word} has the same letters as {other}, so it is not listed again.",
                word=quoted(entry),
                other=quoted(kept),
            )
            for entry in counts
            if (kept := first[self.tiles_of(entry)]) != entry
        ]
        if repeats := [entry for entry in counts if counts[entry] > 1]:
            notes.append(
                say("Given more than once, and hidden once: {words}.", words=some_of(repeats, 4))
            )
        return notes

    def _advice(self, frame: Frame) -> Work[str]:
        if self.order.drawn:
            return say("Draw a larger shape.")
        try:
            self.frame_that_fits, _ = yield from self._smallest_above((frame.height, frame.width))
        except NoRoomError:
            return ""
        return say("A size of {size} would do.", size=self.frame_that_fits)

    def _smallest_above(self, size: Size) -> Work[tuple[Frame, Draft]]:
        """Each size starts from the seed, so asking for the one found makes the same puzzle."""
        failure = NoRoomError(
            say_of(
                "A side can have at most {count} cell.",
                "A side can have at most {count} cells.",
                LONGEST_SIDE,
            )
        )
        fewest_cells = tried = 0
        limit = min(LONGEST_SIDE, self.rules.game.layout.max_side)
        for more in range(1, limit + 1 - min(size)):
            yield None
            sides = min(size[0] + more, limit), min(size[1] + more, limit)
            frame = frame_of(sides, self.order.shape)
            is_blunt = self.order.shape and frame.width % 2 == 0  # A point needs a middle column.
            is_small = len(frame.cells) < fewest_cells or not self.worth_trying(frame)
            if (is_blunt or is_small) and min(sides) < limit:
                continue
            try:
                return frame, (yield from self.arrange(frame, Chance(self.order.seed)))
            except NoRoomError as error:
                failure, fewest_cells = error, len(frame.cells) + error.cells_short
            if (tried := tried + 1) == _MOST_SIZES_TRIED:
                break
        raise failure


def _point_at_own_tiles(match: Match, word: Word, board: Board, findings: Findings) -> None:
    """The solver takes AVÓ and AVÔ for one word, and may have given the path of either."""
    found = match.paths or (match.path, *findings.places[word.key])
    if own := [path for path in found if tuple(map(board.__getitem__, path)) == word.tiles]:
        match.path, match.paths = own[0], tuple(own) if match.paths else ()


def no_clean_board() -> str:
    return say("Every board that was tried spelled an offensive word.")


def named(words: list[Word]) -> str:
    return some_of([word.text for word in words], 4)
