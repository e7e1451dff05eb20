"""The page's door: a request in JSON goes in, and replies in JSON come out.

A reply is {"progress": 0..1} (for `solve`, now and then with a "partial" result), and the last is
{"result": ...}, {"error": a sentence} or {"need": a data file to fetch before asking again}.
"""

import json
from collections.abc import Callable, Generator
from functools import lru_cache, partial
from time import monotonic
from typing import Any, TypeVar

from . import data
from .board import DIRECTIONS, EIGHT_WAYS, Board
from .errors import PuzzleError
from .games import GAMES, game_named, roll
from .games.bonuses import MULTIPLIERS
from .letters import LANGUAGES, Language, language_named
from .lexicon import Lexicon, from_text, indexed
from .reading import MAX_FILE_BYTES, decode, read_grid, read_puzzle
from .solving.check import Checker
from .solving.covers import solver
from .solving.detours import Detours
from .solving.hints import Hinter
from .solving.play_order import play_order
from .solving.puzzle import Puzzle, entries, prepare
from .solving.score import Scorer
from .solving.solution import Json, Solution, to_dicts
from .solving.task import Task
from .solving.watch import MOST_STEPS_COUNTED, StepBatch, StepCounter
from .word_index import WordIndex

Result = TypeVar("Result")
Work = Generator[Json, bool | None, Result]  # Sending True asks it to finish with what it has.

_SLICE_SECONDS = 0.03
_FIRST_PARTIAL_SECONDS = 0.25


def replies(request: str) -> Generator[str, bool | None, None]:
    asked = json.loads(request)
    work, stop = _answer(asked), None
    try:
        while True:
            stop = yield _text(work.send(stop))
    except StopIteration as end:
        yield _text({"result": end.value})
    except PuzzleError as error:
        yield _text({"error": str(error)})
    except data.MissingDataError as error:
        yield _text({"need": error.name})


def catalogue() -> Json:
    """What the page needs to draw its controls before Python has started."""
    return {
        "games": [
            {
                "name": game.name,
                "title": game.title,
                "search": game.search,
                "size": game.size,
                "shortest": game.shortest,
                "diagonal": game.moves == EIGHT_WAYS,
                "scored": game.points is not None,
                "dice": bool(game.dice),
                "qIsQu": game.q_is_qu,
                "bonuses": game.bonuses,
                "bonusWords": game.bonus_words,
                "roundSeconds": game.round_seconds,
            }
            for game in GAMES.values()
        ],
        "languages": [
            {"code": language.code, "name": language.name, "bundled": language.bundled}
            for language in LANGUAGES.values()
        ],
        "directions": DIRECTIONS,
        "bonuses": list(MULTIPLIERS),
        "maxFileBytes": MAX_FILE_BYTES,
        "mostStepsCounted": MOST_STEPS_COUNTED,
    }


def _text(reply: Json) -> str:
    return json.dumps(reply, separators=(",", ":"), check_circular=False)


def _answer(request: Json) -> Work[Any]:
    match request["op"]:
        case "roll":
            return str(Board(roll(request["game"])))
        case "text":
            return decode(data.read(request["file"]), request["name"])
        case "list":
            lexicon = _own_list(request["file"], request["name"], request["language"], False)
            return len(lexicon)
    return (yield from _answer_about(_puzzle(request), request))


def _answer_about(puzzle: Puzzle, request: Json) -> Work[Any]:
    match request["op"]:
        case "solve":
            task = solver(puzzle, request.get("clues", {}))
            yield from _sliced(task, partial=lambda: _shown(puzzle, request, task.result()))
            return _shown(puzzle, request, task.result())
        case "play":
            return to_dicts(play_order((yield from _finished(solver(puzzle, {})))))
        case "detours":
            detours = Detours(puzzle, tuple(request["cell"]), request["through"])
            return list((yield from _finished(detours)).items())
        case "check":
            return (yield from _finished(Checker(puzzle, request["word"]))).to_dict()
        case "score":
            return (yield from _finished(Scorer(puzzle, request["players"]))).to_dict()
        case "hints":
            hints = yield from _finished(Hinter(puzzle, request["found"], request["commonOnly"]))
            return hints.to_dict() | {
                "words": to_dicts(hints.words),
                "found": to_dicts(hints.found),
            }
        case "steps":
            batch = StepBatch(puzzle, request["switches"], request["start"], request["stop"])
            steps = [step._asdict() for step in (yield from _finished(batch))]
            return {"start": request["start"], "steps": steps}
        case "step-counts":
            return (yield from _finished(StepCounter(puzzle, request["switches"])))
    raise ValueError(f"unknown op {request['op']!r}")


def _finished(task: Task[Result]) -> Work[Result]:
    yield from _sliced(task)
    return task.result()


def _sliced(task: Task[Any], partial: Callable[[], Json] | None = None) -> Work[None]:
    reply_at, partial_at = monotonic() + _SLICE_SECONDS, monotonic() + _FIRST_PARTIAL_SECONDS
    for done in task.run():
        if (now := monotonic()) < reply_at:
            continue
        reply: Json = {"progress": done}
        if partial and now >= partial_at:
            reply["partial"] = partial()
        if (yield reply):
            return
        reply_at = monotonic() + _SLICE_SECONDS
        if "partial" in reply:
            # A long list is slow to send, so leave most of the time to the search.
            partial_at = monotonic() + max(_FIRST_PARTIAL_SECONDS, 4 * (monotonic() - now))


def _shown(puzzle: Puzzle, request: Json, result: Solution) -> Json:
    """A solution, with what else the page shows of it and cannot work out for itself."""
    solution = result.to_dict()
    if found := request.get("clues", {}).get("found"):
        solution["locked"] = [(puzzle.language.fold(entry), entry) for entry in entries(found)]
    if bonuses := puzzle.bonuses:
        solution["tiles"] = [
            {"cell": cell, "value": bonuses.value(cell), "bonus": bonuses.names.get(cell)}
            for cell, _ in puzzle.board.tiles()
        ]
    return solution


def _puzzle(request: Json) -> Puzzle:
    options = request.get("options", {}) | {"game": request["game"]}
    if options.get("bonuses"):
        options["bonuses"] = _fitted(options["bonuses"], request["board"], options)
    own, edits = request.get("list"), request.get("edits", {})
    dictionary = partial(
        _dictionary,
        own and (own["id"], own["name"], own["keepNames"]),
        edits.get("added", ""),
        edits.get("banned", ""),
    )
    return prepare(request["board"], request.get("words") or None, options, dictionary)


def _fitted(bonuses: str, text: str, options: Json) -> list[list[str]]:
    """Bonuses are set by tapping, so they stay in place while the board grows or shrinks."""
    language = language_named(options.get("language") or "en")
    board = read_puzzle(text, game_named(options["game"]).layout, language).board
    rows = (read_grid(bonuses) + [[]] * board.height)[: board.height]
    return [(row + ["-"] * board.width)[: board.width] for row in rows]


@lru_cache(maxsize=2)
def _dictionary(
    own: tuple[str, str, bool] | None,
    added: str,
    banned: str,
    language: Language,
) -> tuple[WordIndex, list[str]]:
    if own:
        file, name, keep_names = own
        lexicon = _own_list(file, name, language.code, keep_names)
    else:
        lexicon = Lexicon.builtin(language.code)
    index, notes = indexed(lexicon, language)
    if added or banned:
        index = index.edited(_single_words(added), _single_words(banned), language)
    return index, notes


def _single_words(text: str) -> list[str]:
    return [word for entry in entries(text) for word in entry.split()]


@lru_cache(maxsize=1)
def _own_list(file: str, name: str, language: str, keep_names: bool) -> Lexicon:
    return from_text(decode(data.read(file), name), language, keep_names)
