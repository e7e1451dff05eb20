"""What the page asks while a puzzle is played, on its board or at a table."""

from typing import Literal, NotRequired, TypedDict

from ..board import Cell, Path, Rows
from ..notation import text_of
from ..solving.check import Checker, Verdict
from ..solving.hints import Hinter, Touching
from ..solving.play_order import play_order
from ..solving.score import Player, Scorer
from ..solving.solution import Match
from ..solving.solver import solver
from ..solving.trace import as_traced, ruling_in_cover, ruling_on
from .ops import Sliced, finished, op
from .puzzles import PuzzleRequest, hidden_words, puzzle_in, rules_in, single_words
from .solving import MatchJson, matches_json

_DAILY_WORDS = 100  # Common ones. About one English roll in ten has so many.


class RollRequest(TypedDict):
    game: str
    language: NotRequired[str]
    size: NotRequired[str]  # Like 5x5, or one of the game's shapes.


@op
def roll(request: RollRequest) -> Sliced[str]:
    from ..making import Roll  # Slow to import in the browser, and few visits roll.

    language, size = request.get("language") or "en", request.get("size") or None
    task = Roll(request["game"], language, seed=None, size=size)
    return text_of((yield from finished(task)))


class DailyRequest(TypedDict):
    game: str
    language: str
    day: int  # As in 20270131.


@op
def daily(request: DailyRequest) -> Sliced[str]:
    """The same board for everyone on one date, in one language."""
    from ..making import Roll

    task = Roll(request["game"], request["language"], request["day"], _DAILY_WORDS, clean=True)
    return text_of((yield from finished(task)))


class WordRequest(PuzzleRequest):
    word: str


class FoldedWord(TypedDict):
    word: str
    letters: str


@op
def fold(request: WordRequest) -> FoldedWord:
    return {"word": request["word"], "letters": rules_in(request).language.fold(request["word"])}


@op
def check(request: WordRequest) -> Sliced[Verdict]:
    puzzle = puzzle_in(request)
    fold, banned = puzzle.language.fold, request.get("edits", {}).get("banned", "")
    if puzzle.bank is None and fold(request["word"]) in map(fold, single_words(banned)):
        dictionary = puzzle.dictionary._replace(origin="banned")
        puzzle = puzzle._replace(dictionary=dictionary)
    return (yield from finished(Checker(puzzle, request["word"])))


class TileRequest(PuzzleRequest):
    cell: Cell
    through: bool  # Whether a word may pass through the tile, or must start on it.


@op
def touching(request: TileRequest) -> Sliced[list[tuple[str, Path]]]:
    """The letters of each word that touches the tile, and a path by which it does."""
    row, column = request["cell"]
    paths = yield from finished(Touching(puzzle_in(request), (row, column), request["through"]))
    return list(paths.items())


@op
def play(request: PuzzleRequest) -> Sliced[list[MatchJson]]:
    """The words in the order in which to play them."""
    puzzle = puzzle_in(request)
    return matches_json(puzzle, play_order((yield from finished(solver(puzzle)))))


class HintsRequest(PuzzleRequest):
    found: str | list[str]
    commonOnly: bool
    skipRare: NotRequired[bool]
    traced: NotRequired[list[tuple[str, Path]]]  # Found words' letters, and the paths taken.


class HintsJson(TypedDict):
    board: Rows
    remaining: dict[int, int]
    starts: list[list[int]]
    uses: list[list[int]]
    words: list[MatchJson]
    found: list[MatchJson]
    refused: list[str]
    hidden: list[str]  # The letters of the words that a made puzzle was built round.
    complete: bool
    warnings: list[str]


@op
def hints(request: HintsRequest) -> Sliced[HintsJson]:
    puzzle = puzzle_in(request)
    skip_rare = request.get("skipRare", False)
    hints = yield from finished(Hinter(puzzle, request["found"], request["commonOnly"], skip_rare))
    # A word that was traced earns what its own path does. One that was typed gets the best.
    paths = {key: _path(cells) for key, cells in request.get("traced", [])}
    found = [
        as_traced(puzzle, match, paths[match.letters]) if match.letters in paths else match
        for match in hints.found
    ]
    return {
        "board": hints.board,
        "remaining": hints.remaining,
        "starts": hints.starts,
        "uses": hints.uses,
        "words": matches_json(puzzle, hints.words),
        "found": matches_json(puzzle, found),
        "refused": hints.refused,
        "hidden": list(map(puzzle.language.fold, hidden_words(request))),
        "complete": hints.complete,
        "warnings": hints.warnings,
    }


class ScoreRequest(PuzzleRequest):
    players: list[tuple[str, str]]  # Each one's name and words.


class ScoresJson(TypedDict):
    board: Rows
    players: dict[str, Player]
    unfound: list[MatchJson]
    complete: bool
    warnings: list[str]


@op
def score(request: ScoreRequest) -> Sliced[ScoresJson]:
    puzzle = puzzle_in(request)
    scores = yield from finished(Scorer(puzzle, request["players"]))
    return {
        "board": scores.board,
        "players": scores.players,
        "unfound": matches_json(puzzle, scores.unfound),
        "complete": scores.complete,
        "warnings": scores.warnings,
    }


class TraceRequest(PuzzleRequest):
    path: Path
    found: str | list[str]
    cover: NotRequired[list[MatchJson]]  # In Strands, the answer,
    meant: NotRequired[bool]  # and whether it is its maker's.


class RulingJson(TypedDict):
    outcome: Literal["counts", "again", "unwanted", "refused"]
    why: str
    match: MatchJson | None


@op
def trace(request: TraceRequest) -> RulingJson:
    puzzle = puzzle_in(request)
    path, found = _path(request["path"]), puzzle.entered(request["found"])
    if "cover" in request:
        cover = [
            Match(m["word"], _path(m["path"]), 0, m["letters"], spangram=m.get("spangram"))
            for m in request["cover"]
        ]
        ruling = ruling_in_cover(puzzle, path, found, cover, request.get("meant", False))
    else:
        ruling = ruling_on(puzzle, path, found)
    match = matches_json(puzzle, [ruling.match])[0] if ruling.match else None
    return {"outcome": ruling.outcome, "why": ruling.why, "match": match}


def _path(cells: Path) -> Path:
    """JSON has only lists, and a cell must be hashable."""
    return tuple([(row, column) for row, column in cells])
