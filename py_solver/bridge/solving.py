"""What the page asks for its first answer: a file as text, the puzzle as read, and solved."""

from collections.abc import Sequence
from functools import partial
from typing import NotRequired, TypedDict, cast

from .. import data
from ..board import Cell, Path, Rows
from ..errors import PuzzleError, option_at_fault
from ..letters import language_named
from ..lexicon import Tier, languages_for, masked_keys
from ..options import OPTIONS
from ..reading import decode
from ..solving.puzzle import Puzzle, Rules
from ..solving.solution import Match, Solution, to_dicts
from ..solving.solver import most_agreed_first, solver, word_solver
from .choosing import PictureHints, game_for_side, games_for
from .covers import found_words, meant_cover, without_last_word
from .ops import Sliced, finished, op
from .puzzles import PuzzleRequest, own_list, puzzle_in, rules_in


class FileRequest(TypedDict):
    file: str  # The name under which Python asks for it,
    name: str  # and the one that the user knows.
    language: str
    isDictionary: NotRequired[bool]  # Only those are found in older code pages.
    encoding: NotRequired[str]


class FileText(TypedDict):
    text: str
    notes: list[str]


@op
def text(request: FileRequest) -> FileText:
    language = language_named(request["language"])
    contents, downloaded = data.read(request["file"]), request.get("isDictionary", False)
    name, encoding = request["name"], request.get("encoding")
    text, notes = decode(contents, name, language, encoding, downloaded=downloaded)
    return {"text": text, "notes": notes}


@op
def list_size(request: FileRequest) -> int:
    return len(own_list(request["file"], request["language"], False))


class ParsedOptions(TypedDict, total=False):
    """Those that were given, by their names in a link."""

    language: str
    min: int
    diagonal: bool
    q: str
    directions: list[str]
    bonuses: list[list[str | None]]
    values: list[tuple[str, int]]
    lengths: list[int]
    count: int
    found: list[str]
    rejected: list[str]
    added: list[str]


class ReadRequest(PuzzleRequest):
    findGames: NotRequired[bool]  # Too slow for each keystroke.
    picture: NotRequired[PictureHints]  # If the board was read from one.


class Reading(TypedDict):
    board: Rows | None
    bank: str  # The words that came with the board.
    options: ParsedOptions
    game: str  # The one asked about or, of its family, the one that the board's size means.
    games: list[str]  # With `findGames`, those that it can be a board of, the likeliest first.
    languages: list[str]  # Those whose letters it has, if it has not the chosen language's.


@op
def read(request: ReadRequest) -> Reading:
    """As much as can be understood. What cannot is for `solve` to name."""
    rules, text = _rules_less_bad_options(request), request["board"]
    options = cast(ParsedOptions, {OPTIONS[k].link: value for k, value in rules.options.items()})
    words, picture = request.get("words", ""), request.get("picture")
    games = games_for(text, words, rules.language, picture) if request.get("findGames") else []
    reading: Reading = {
        "board": None,
        "bank": "",
        "options": options,
        "game": rules.game.name,
        "games": [game.name for game in games],
        "languages": [],
    }
    try:
        given = rules.read(text)
    except PuzzleError:
        return reading
    board = given.board
    letters = "".join([face for _, face in board.faces()])
    return {
        **reading,
        "board": rules.as_played(board).rows,
        "bank": ", ".join(given.bank or []),  # On lines, it might be read back with a title.
        "game": game_for_side(rules.game, max(board.height, board.width)).name,
        "languages": [language.code for language in languages_for(letters, rules.language)],
    }


def _rules_less_bad_options(request: PuzzleRequest) -> Rules:
    try:
        return rules_in(request)
    except PuzzleError as error:
        if not (keyword := option_at_fault(error)):
            raise
        options = request["options"] | {OPTIONS[keyword].link: ""}
        return _rules_less_bad_options({**request, "options": options})


class LetterAt(TypedDict):
    cell: Cell
    letter: str


class MatchJson(TypedDict):
    """`Match.to_dict`, and whether to mask the word."""

    word: str
    letters: str
    path: Path
    score: int
    spellings: list[str]
    common: bool | None
    tier: Tier | None
    clue: str | None
    blanks: NotRequired[list[LetterAt]]
    paths: NotRequired[list[Path]]
    spangram: NotRequired[bool]
    masked: NotRequired[bool]


class TileValue(TypedDict):
    cell: Cell
    value: int
    bonus: str | None


class SolutionJson(TypedDict):
    """`Solution.to_dict`, and what else the page shows of it and cannot work out for itself."""

    game: str
    language: str
    board: Rows
    words: list[MatchJson]
    score: int
    missing: list[str]
    unfinished: list[str]
    complete: bool
    warnings: list[str]
    from_bank: bool
    leftover: NotRequired[str]
    near: NotRequired[dict[str, Path]]
    misprints: NotRequired[dict[str, LetterAt]]
    covers: NotRequired[list[list[MatchJson]]]
    partial: NotRequired[list[MatchJson]]
    meant: NotRequired[bool]  # Whether the one cover is its maker's, and no guess.
    agreed: NotRequired[list[str]]  # The covers' words, those that most of them share first.
    locked: NotRequired[list[tuple[str, str]]]  # Each found word, folded and as it was given.
    tiles: NotRequired[list[TileValue]]


class SolveRequest(PuzzleRequest):
    typingFound: NotRequired[bool]  # Whether the last of Strands' found words may be half typed.


@op
def solve(request: SolveRequest) -> Sliced[SolutionJson]:
    asked, typed = without_last_word(request) if request.get("typingFound") else (request, "")
    puzzle = puzzle_in(asked)
    if puzzle.options.get("found"):
        puzzle.options["found"] = yield from found_words(puzzle, asked)
    shown = partial(_solution_json, puzzle, typed)
    if meant := meant_cover(puzzle, request):
        solution = yield from finished(word_solver(puzzle))
        solution.covers = [meant]
        return {**shown(solution), "meant": True}
    return shown((yield from finished(solver(puzzle), partial=shown)))


def _solution_json(puzzle: Puzzle, typed: str, solution: Solution) -> SolutionJson:
    shown = cast(SolutionJson, solution.to_dict())
    for matches in shown["words"], shown.get("partial", []), *shown.get("covers", []):
        _mask_offensive(puzzle, matches)
    if solution.covers is not None:
        shown["agreed"] = [match.letters for match in most_agreed_first(solution.covers)]
    # A word that is still being typed steers nothing, but counts once it is one of the answer's.
    is_whole = puzzle.language.fold(typed) in shown.get("agreed", [])
    if found := puzzle.options.get("found", []) + [typed] * is_whole:
        shown["locked"] = [(puzzle.language.fold(entry), entry) for entry in found]
    if scoring := puzzle.tile_scoring:
        shown["tiles"] = [
            {"cell": cell, "value": value, "bonus": scoring.bonuses.get(cell)}
            for cell, value in scoring.values.items()
        ]
    return shown


def matches_json(puzzle: Puzzle, matches: Sequence[Match]) -> list[MatchJson]:
    shown = cast(list[MatchJson], to_dicts(matches))
    _mask_offensive(puzzle, shown)
    return shown


def _mask_offensive(puzzle: Puzzle, matches: list[MatchJson]) -> None:
    """A bank's words are the user's own, and are never masked."""
    if puzzle.bank is None:
        offensive = masked_keys(puzzle.language)
        for match in matches:
            if match["letters"] in offensive:
                match["masked"] = True
