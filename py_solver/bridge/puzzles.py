"""The puzzle that a request is about: its rules, its board and its dictionary."""

from functools import partial
from typing import NotRequired, TypedDict

from .. import data
from ..board import Board
from ..games import game_named
from ..letters import Language
from ..lexicon import Lexicon, WordIndex, from_text
from ..messages import cached_with_messages
from ..options import OPTIONS, entries
from ..solving.puzzle import (
    Dictionary,
    Puzzle,
    Rules,
    bundled_dictionary,
    dictionary_of,
    puzzle_of,
    rules_of,
)


class OwnList(TypedDict):
    id: str  # The name under which Python asks for its file.
    name: str
    keepNames: bool


class Edits(TypedDict, total=False):
    added: str
    banned: str


class PuzzleRequest(TypedDict):
    """The parts of a link, as texts, and the user's own words."""

    game: str
    board: str
    words: NotRequired[str]  # The bank.
    options: NotRequired[dict[str, str]]  # By their names in a link.
    made: NotRequired[str]  # Set if a maker wrote the board and the bank.
    hidden: NotRequired[str]  # The words that a made puzzle was built round, one a line,
    paths: NotRequired[str]  # and in Strands the numbers of their cells.
    list: NotRequired[OwnList | None]
    edits: NotRequired[Edits]


def rules_in(request: PuzzleRequest) -> Rules:
    """A link may keep the options of another game, and leaves a default empty."""
    game, given = game_named(request["game"]), request.get("options", {})
    texts = {keyword: given.get(OPTIONS[keyword].link) or "" for keyword in game.options}
    return rules_of({"game": game.name} | {k: text for k, text in texts.items() if text.strip()})


def puzzle_in(request: PuzzleRequest) -> Puzzle:
    rules = rules_in(request)
    given = rules.read(request["board"])
    if bonuses := rules.options.get("bonuses"):
        rules.options["bonuses"] = _fitted(bonuses, given.board)
    words, dictionary = request.get("words", ""), partial(_dictionary_in, request)
    if not request.get("made"):
        return puzzle_of(rules, given, words or None, dictionary)
    # Nothing of a made puzzle was typed, so there is nothing to guess at or to doubt.
    puzzle = puzzle_of(rules, given, words.splitlines() or None, dictionary)
    hidden = dict.fromkeys(map(rules.language.fold, hidden_words(request)))
    return puzzle._replace(warnings=[], short_words=tuple(filter(puzzle.is_too_short, hidden)))


def hidden_words(request: PuzzleRequest) -> tuple[str, ...]:
    return tuple(request.get("hidden", "").splitlines())


def single_words(text: str) -> list[str]:
    return [word for entry in entries(text) for word in entry.split()]


@cached_with_messages(1)
def own_list(file: str, language: str, keep_names: bool) -> Lexicon:
    """The page keeps a list as text, and hands it over in UTF-8."""
    return from_text(data.read(file).decode(), language, keep_names)


def _fitted(bonuses: list[list[str | None]], board: Board) -> list[list[str | None]]:
    """Bonuses are set by tapping, so they stay in place while the board grows or shrinks."""
    rows = (bonuses + [[]] * board.height)[: board.height]
    return [(row + [None] * board.width)[: board.width] for row in rows]


def _dictionary_in(request: PuzzleRequest, language: Language) -> Dictionary:
    own, edits = request.get("list"), request.get("edits", {})
    return _dictionary(
        (own["id"], own["keepNames"]) if own else None,
        edits.get("added", ""),
        edits.get("banned", ""),
        hidden_words(request),
        language,
    )


@cached_with_messages(2)
def _dictionary(
    own: tuple[str, bool] | None,
    added: str,
    banned: str,
    hidden: tuple[str, ...],
    language: Language,
) -> Dictionary:
    if own:
        file, keep_names = own
        lexicon = own_list(file, language.code, keep_names)
        dictionary = dictionary_of(lexicon, "own", language)
    elif hidden and not language.bundled:
        dictionary = Dictionary(WordIndex.of([], language), "given", [])
    else:
        dictionary = bundled_dictionary(language)
    index = dictionary.words
    if added or banned:
        index = index.edited(single_words(added), single_words(banned), language)
    if hidden:
        index = index.edited(hidden, (), language)
    return dictionary._replace(words=index)
