"""A board, its words and a game's rules: checked, folded and ready to search."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, Literal, NamedTuple

from ..board import DIRECTIONS, EIGHT_WAYS, FOUR_WAYS, Board, Moves, Path
from ..errors import PuzzleError, blamed_on
from ..games import BoardScoring, Game, game_named
from ..games.scoring import bonuses_by_cell, values_by_name
from ..letters import LANGUAGES, LITERAL, Language
from ..lexicon import Lexicon, WordIndex, clues_of, indexed, note_on_letters, note_on_list
from ..messages import say
from ..options import OPTIONS, Entries, bank_in, entries
from ..reading import BoardSource, Column, GivenPuzzle, read_puzzle
from ..search.grid import Grid
from ..tile import Tile, as_played, tile_showing
from .finder import BoardFinder

Words = Lexicon | Entries | None
# Where the words that count come from. It is "banned" when that is why a word is missing.
Origin = Literal["bundled", "own", "given", "banned"]


class Dictionary(NamedTuple):
    words: WordIndex
    origin: Origin
    notes: list[str]
    clues: Mapping[str, str] = {}  # By word, as the list spells it.


class Rules(NamedTuple):
    game: Game
    language: Language
    options: dict[str, Any]  # Those that were given, parsed.

    @property
    def moves(self) -> Moves:
        if "directions" in self.options:
            return tuple([DIRECTIONS[name] for name in self.options["directions"]])
        return EIGHT_WAYS if self.options.get("diagonal", self.game.diagonal) else FOUR_WAYS

    @property
    def q(self) -> str:
        return str(self.options.get("q", self.game.q))

    def tile(self, face: str) -> Tile:
        return tile_showing(face, self.language, self.q)

    def as_played(self, board: Board) -> Board:
        if not any("Q" in row for row in board.rows):
            return board
        q = self.q
        return Board(tuple(tuple([f and as_played(f, q) for f in row]) for row in board.rows))

    def read(self, source: BoardSource) -> GivenPuzzle:
        finder = partial(BoardFinder, self.game, self.language)
        return read_puzzle(source, self.game.layout, self.language, finder)


class Puzzle(NamedTuple):
    game: Game
    language: Language
    options: dict[str, Any]
    board: Board  # As played: Boggle's Q is QU.
    grid: Grid
    dictionary: Dictionary  # The words that count; those of the bank, if there is one.
    bank: dict[str, str] | None  # Each entry and its key.
    shortest: int
    tile_scoring: BoardScoring | None  # Where tiles have values.
    warnings: list[str]
    short_words: tuple[str, ...] = ()  # Keys that count though too short: the Jo of a made Boggle.

    def is_too_short(self, key: str) -> bool:
        return len(key) < self.shortest and key not in self.short_words

    def scores(self, keys: list[str], paths: Iterable[Path]) -> list[int]:
        if self.tile_scoring:
            return list(map(self.tile_scoring.score, keys, paths))
        lengths, scoring = list(map(len, keys)), self.game.scoring
        points = {length: scoring.added(length) if scoring else 0 for length in set(lengths)}
        return list(map(points.__getitem__, lengths))

    def asking(self, words: list[str], shortest: int | None = None) -> "Puzzle":
        """The same board and rules, with these words as its bank."""
        dictionary, bank = _bank(words, self.language)
        return self._replace(dictionary=dictionary, bank=bank, shortest=shortest or self.shortest)

    def moving(self, moves: Moves) -> "Puzzle":
        return self._replace(grid=Grid(self.grid.tiles, moves))

    def entered(self, words: Entries) -> dict[str, str]:
        """A player's words by key, once each. A space parts words, except in a bank's phrase."""
        entered: dict[str, str] = {}
        for entry in entries(words):
            phrase = self.bank and self.language.fold(entry) in self.dictionary.words.trie
            for word in [entry] if phrase else entry.split():
                entered.setdefault(self.language.fold(word), word)
        entered.pop("", None)
        return entered


def prepare(source: BoardSource, words: Words, options: Mapping[str, Any]) -> Puzzle:
    rules = rules_for(words, options)
    return puzzle_of(rules, rules.read(source), words, column=options.get("column"))


def rules_for(words: Words, options: Mapping[str, Any]) -> Rules:
    """The language is by default the lexicon's. A `column` is no rule, but part of the words."""
    if options.get("column") is not None and not isinstance(words, str):
        raise PuzzleError("A column can be chosen only in a list that is given apart, as text.")
    settings = {keyword: value for keyword, value in options.items() if keyword != "column"}
    return rules_of(settings, words.language if isinstance(words, Lexicon) else "en")


def rules_of(options: Mapping[str, Any], own_language: str = "en") -> Rules:
    """`options` holds the game's name too."""
    game = game_named("boggle" if options.get("game") is None else str(options["game"]))
    parsed = {}
    for keyword, value in options.items():
        if keyword == "game":
            continue
        if keyword not in OPTIONS:
            raise TypeError(f"unexpected keyword argument {keyword!r}")
        if keyword in game.options and value is not None:
            with blamed_on(keyword):
                parsed[keyword] = OPTIONS[keyword].parse(value)
        elif value or value is False:
            raise PuzzleError(f"The game {game.name} has no setting for {keyword}.")
    language = LANGUAGES[parsed["language"] if options.get("language") else own_language]
    return Rules(game, language, parsed)


def puzzle_of(
    rules: Rules,
    given: GivenPuzzle,
    words: Words,
    stand_in: Callable[[Language], Dictionary] | None = None,
    column: Column | None = None,
) -> Puzzle:
    """`stand_in` replaces the bundled list, which serves when there are no other words."""
    board, warnings = given.board, list(given.notes)
    if given.literal and rules.game.for_test_cases and words in [None, *(given.bank or ())]:
        board, rules = given.literal, rules._replace(language=LITERAL)
        warnings.append(say("This is a case of problem 79, so capitals and small letters differ."))
    game, language, options = rules
    if words is None:
        words = given.bank and {word: given.clues.get(word) for word in given.bank}
    elif given.bank:
        warnings.append(
            say("The words that came with the board were skipped for the ones you gave.")
        )

    bank = None
    if words is None:
        dictionary = (stand_in or bundled_dictionary)(language)
    elif isinstance(words, Lexicon):
        dictionary = dictionary_of(words, "own", language)
    else:
        read = bank_in(words, column, BoardFinder(game, language, board))
        dictionary, bank = _bank(read.words, language)
        dictionary = dictionary._replace(notes=read.notes, clues=read.clues)
    faces = "".join([tile for row in board.rows for tile in row if tile])
    lost = note_on_letters(faces, language, is_board=True) or note_on_list(
        [*(bank or ())], language
    )
    shortest = options.get("min_length") or (bank is not None and game.shortest_in_bank)

    board = rules.as_played(board)
    grid = Grid.of(board.rows, rules.tile, rules.moves)
    return Puzzle(
        *rules,
        board=board,
        grid=grid,
        dictionary=dictionary,
        bank=bank,
        shortest=shortest or game.shortest,
        tile_scoring=_tile_scoring(rules, board, grid),
        warnings=warnings + lost + dictionary.notes,
    )


def bundled_dictionary(language: Language) -> Dictionary:
    return dictionary_of(Lexicon.builtin(language.code), "bundled", language)


def dictionary_of(lexicon: Lexicon, origin: Origin, language: Language) -> Dictionary:
    index, notes = indexed(lexicon, language)
    return Dictionary(index, origin, notes, clues_of(lexicon))


def _bank(words: list[str], language: Language) -> tuple[Dictionary, dict[str, str]]:
    dictionary = Dictionary(WordIndex.of(words, language), "given", [])
    return dictionary, {word: language.fold(word) for word in words}


def _tile_scoring(rules: Rules, board: Board, grid: Grid) -> BoardScoring | None:
    game, language, options = rules
    if not (game.scoring and game.scoring.values):
        return None
    given, special_tiles = options.get("values", ()), game.layout.special_tiles
    values = values_by_name(given, game.scoring, special_tiles, language)
    with blamed_on("bonuses"):
        bonuses = bonuses_by_cell(options.get("bonuses", ()), board)
    return BoardScoring(game.scoring, grid.tiles, bonuses, values)
