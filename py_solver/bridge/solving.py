"""What the page asks for its first answer: a file as text, the puzzle as read, and solved."""

from collections.abc import Sequence
from functools import partial
from typing import NotRequired, TypedDict, cast

from .. import data
from ..board import Cell, Path, Rows
from ..errors import PuzzleError, option_at_fault
from ..games import GAMES
from ..letters import language_named
from ..lexicon import Tier, offensive_keys
from ..options import OPTIONS
from ..reading import decode
from ..solving.covers import most_agreed_first
from ..solving.kinds import solver, word_solver
from ..solving.puzzle import Puzzle, Rules
from ..solving.solution import Match, Solution, to_dicts
from .ops import Sliced, finished, op
from .puzzles import PuzzleRequest, hidden_words, own_list, puzzle_in, rules_in


class FileRequest(TypedDict):
    file: str  # The name under which Python asks for it,
    name: str  # and the one that the user knows.
    language: str


class FileText(TypedDict):
    text: str
    notes: list[str]


@op
def text(request: FileRequest) -> FileText:
    language = language_named(request["language"])
    text, notes = decode(data.read(request["file"]), request["name"], language)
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
    count: int
    found: list[str]
    rejected: list[str]
    added: list[str]


class Reading(TypedDict):
    board: Rows | None
    bank: str  # The words that came with the board.
    options: ParsedOptions
    game: NotRequired[str | None]


@op
def read(request: PuzzleRequest) -> Reading:
    """As much as can be understood. What cannot is for `solve` to name."""
    rules = _rules_less_bad_options(request)
    options = cast(ParsedOptions, {OPTIONS[k].link: value for k, value in rules.options.items()})
    try:
        given = rules.read(request["board"])
    except PuzzleError:
        return {"board": None, "bank": "", "options": options}
    bank = ", ".join(given.bank or [])  # On lines, it might be read back with a title.
    game = _game_chosen_by(request["board"]) if bank else None
    rows = rules.as_played(given.board).rows
    return {"board": rows, "bank": bank, "options": options, "game": game}


def _rules_less_bad_options(request: PuzzleRequest) -> Rules:
    try:
        return rules_in(request)
    except PuzzleError as error:
        if not (keyword := option_at_fault(error)):
            raise
        options = request["options"] | {OPTIONS[keyword].link: ""}
        return _rules_less_bad_options({**request, "options": options})


def _game_chosen_by(text: str) -> str | None:
    from ..reading.boards import is_test_case  # Reading a bank has already imported it.

    game = next(game for game in GAMES.values() if game.for_test_cases)
    return game.name if is_test_case(text) else None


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


@op
def solve(request: PuzzleRequest) -> Sliced[SolutionJson]:
    puzzle = puzzle_in(request)
    shown = partial(_solution_json, puzzle)
    if meant := _meant_cover(puzzle, request):
        solution = yield from finished(word_solver(puzzle))
        solution.covers = [meant]
        return {**shown(solution), "meant": True}
    return shown((yield from finished(solver(puzzle), partial=shown)))


def _meant_cover(puzzle: Puzzle, request: PuzzleRequest) -> list[Match]:
    """The answer of a made Strands, unless the board has since been changed."""
    faces, fold, cover = dict(puzzle.board.faces()), puzzle.language.fold, list[Match]()
    for word, cells in zip(
        hidden_words(request), request.get("paths", "").splitlines(), strict=False
    ):
        path = tuple([divmod(int(cell), puzzle.board.width) for cell in cells.split()])
        if fold("".join([faces.pop(cell, "") for cell in path])) != fold(word):
            return []
        cover.append(Match(word, path, 0, fold(word), (word,), spangram=not cover))
    return cover if puzzle.game.search == "covers" and not faces else []


def _solution_json(puzzle: Puzzle, solution: Solution) -> SolutionJson:
    shown = cast(SolutionJson, solution.to_dict())
    for matches in shown["words"], shown.get("partial", []), *shown.get("covers", []):
        _mask_offensive(puzzle, matches)
    if solution.covers is not None:
        shown["agreed"] = [match.letters for match in most_agreed_first(solution.covers)]
    if found := puzzle.options.get("found"):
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
        offensive = offensive_keys(puzzle.language)
        for match in matches:
            if match["letters"] in offensive:
                match["masked"] = True
