"""A board, its words and a game's rules: checked, folded and ready to search."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from operator import add
from typing import Literal, TypedDict

from ..board import BLANK, DIRECTIONS, Board, Moves
from ..errors import PuzzleError, expected, quoted
from ..games import Bonuses, Game, game_named
from ..games.bonuses import BonusGrid, Values
from ..letters import Language, language_named
from ..lexicon import Lexicon, indexed
from ..reading import Finder, read_bank, read_puzzle
from ..search.grid import ANY_LETTER, Grid, Readings
from ..search.routes import Route, unpacked
from ..word_index import WordIndex

BoardSource = str | Sequence[str] | Sequence[Sequence[str | None]]
Entries = str | Iterable[str]  # Words in a list, or in one text as people type them.
Words = Lexicon | Entries | None
Dictionary = Callable[[Language], tuple[WordIndex, list[str]]]


class Options(TypedDict, total=False):
    """The keywords that every way of solving takes. None is the same as leaving one out."""

    game: str | None
    language: str | None
    min_length: int | None
    q: Literal["qu", "q", "either"] | None
    directions: Entries | None
    bonuses: BonusGrid | None
    values: Values | None


_APPLIES: dict[str, Callable[[Game], bool]] = {
    "q": lambda game: game.q_is_qu,
    "directions": lambda game: game.search == "lines",
    "bonuses": lambda game: game.bonuses,
    "values": lambda game: game.bonuses,
}
_COMPASS = {"right": "E", "left": "W", "up": "N", "down": "S"}
_COMPASS |= {"east": "E", "west": "W", "north": "N", "south": "S"}


@dataclass(frozen=True, slots=True)
class Puzzle:
    game: Game
    language: Language
    board: Board  # As played: Boggle's Q is QU.
    grid: Grid
    index: WordIndex
    bank: dict[str, str] | None  # Each entry and its key; None when solving from a dictionary.
    shortest: int
    bonuses: Bonuses | None
    warnings: list[str]

    def scores(self, keys: Collection[str], routes: Iterable[Route]) -> list[int]:
        lengths, points = list(map(len, keys)), self.game.points
        table = {length: points(length) if points else 0 for length in set(lengths)}
        scores = list(map(table.__getitem__, lengths))
        if self.bonuses:
            return list(map(add, scores, map(self.bonuses.ceiling, keys, map(unpacked, routes))))
        return scores

    def asking(self, words: list[str], shortest: int | None = None) -> "Puzzle":
        """The same board and rules, with these words as its bank."""
        index, bank = _bank(words, self.language)
        return replace(self, index=index, bank=bank, shortest=shortest or self.shortest)

    def entered(self, words: Entries) -> dict[str, str]:
        """A player's words by key, once each. A space parts words, except in a bank's phrase."""
        entered: dict[str, str] = {}
        for entry in entries(words):
            phrase = self.bank and self.language.fold(entry) in self.index.trie
            for word in [entry] if phrase else entry.split():
                entered.setdefault(self.language.fold(word), word)
        entered.pop("", None)
        return entered


def prepare(
    source: BoardSource, words: Words, options: Options, dictionary: Dictionary | None = None
) -> Puzzle:
    """`dictionary` stands in for the bundled list when neither `words` nor the board has any."""
    game = game_named("boggle" if options.get("game") is None else str(options["game"]))
    _check_options(options, game)
    own_language = words.language if isinstance(words, Lexicon) else "en"
    language = language_named(options.get("language") or own_language)
    read = read_puzzle(source, game.layout, language)
    board, warnings = read.board, list(read.notes)
    if words is None:
        words = read.bank
    elif read.bank:
        warnings.append("The words that came with the board were skipped for the ones you gave.")

    bank = None
    if words is None or isinstance(words, Lexicon):
        index, notes = _dictionary(words, dictionary, language)
        warnings += notes
    else:
        index, bank = _bank(entries(words, Finder(board, language)), language)
    q = options.get("q") or ("qu" if game.q_is_qu else "q")
    if q == "qu" and any("Q" in row for row in board.rows):
        board = Board(tuple(tuple("QU" if t == "Q" else t for t in row) for row in board.rows))
    tiles = [_readings(tile, language, q) for row in board.rows for tile in row]
    grid = Grid(tiles, board.height, board.width, _moves(options.get("directions"), game))
    shortest = _shortest(options.get("min_length"), game, bank is not None)
    bonuses = None
    if game.bonuses:
        bonuses = Bonuses(board, language, options.get("bonuses"), options.get("values"))
    return Puzzle(game, language, board, grid, index, bank, shortest, bonuses, warnings)


def entries(words: Entries, finder: Finder | None = None) -> list[str]:
    if isinstance(words, str):
        return read_bank(words, finder) if words.strip() else []
    if not isinstance(words, Iterable):
        raise PuzzleError("Give words as a list or a text; for a file, use Lexicon.from_file.")
    listed = list(words)
    for place, word in enumerate(listed, 1):
        if not isinstance(word, str):
            raise PuzzleError(f"Entry {place:,} of the words is not text.")
    return listed


def no_such_setting(game: Game, name: str) -> PuzzleError:
    return PuzzleError(f"The game {game.name} has no setting for {name}.")


def _check_options(options: Options, game: Game) -> None:
    for name, value in options.items():
        if name not in Options.__optional_keys__:
            raise TypeError(f"unexpected keyword argument {name!r}")
        if value and name in _APPLIES and not _APPLIES[name](game):
            raise no_such_setting(game, name)
    if options.get("q") not in (None, "qu", "q", "either"):
        raise PuzzleError(f"A Q tile can be qu, q or either, not {quoted(str(options['q']))}.")


def _dictionary(
    lexicon: Lexicon | None, stand_in: Dictionary | None, language: Language
) -> tuple[WordIndex, list[str]]:
    if lexicon is None and stand_in:
        return stand_in(language)
    return indexed(Lexicon.builtin(language.code) if lexicon is None else lexicon, language)


def _bank(words: list[str], language: Language) -> tuple[WordIndex, dict[str, str]]:
    return WordIndex.of(words, language), {word: language.fold(word) for word in words}


@lru_cache(maxsize=256)
def _readings(tile: str | None, language: Language, q: str) -> Readings:
    if tile == BLANK:
        return ANY_LETTER
    if tile == "Q" and q == "either":
        return ("qu", "q")
    return (letters,) if tile and (letters := language.fold(tile)) else ()


def _shortest(min_length: int | None, game: Game, from_bank: bool) -> int:
    if min_length is None:
        return (from_bank and game.shortest_in_bank) or game.shortest
    if not isinstance(min_length, int) or min_length < 1:
        raise PuzzleError(f"The minimum length must be 1 or more, not {quoted(str(min_length))}.")
    return min_length


def _moves(directions: Entries | None, game: Game) -> Moves:
    if directions is None:
        return game.moves
    chosen = set()
    expected(directions, Iterable, "The directions")
    for name in re.findall(r"[^\s,;]+", directions) if isinstance(directions, str) else directions:
        # "down-right", "southeast" and "SE" are one direction.
        initials = re.sub("|".join(_COMPASS), lambda part: _COMPASS[part[0]], str(name).lower())
        move = DIRECTIONS.get(initials.replace("-", "").upper())
        if move is None:
            raise PuzzleError(
                f"There is no direction {quoted(str(name))}; choose from {', '.join(DIRECTIONS)}."
            )
        chosen.add(move)
    if not chosen:
        raise PuzzleError(f"Allow at least one direction of {', '.join(DIRECTIONS)}.")
    return tuple(move for move in DIRECTIONS.values() if move in chosen)
