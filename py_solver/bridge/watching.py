"""What the page asks while a search is watched."""

from typing import NotRequired, TypedDict, cast

from ..board import Cell, Path
from ..lexicon import offensive_keys
from ..search.narration import Kind
from ..solving.watch import Counts, StepBatch, StepCounter, Switches
from .ops import Sliced, finished, op
from .puzzles import PuzzleRequest, puzzle_in


class WatchRequest(PuzzleRequest):
    switches: Switches


class StepsRequest(WatchRequest):
    start: int
    stop: int


class StepJson(TypedDict):
    """`Moment.to_dict`."""

    kind: Kind
    why: str
    path: Path
    cell: Cell | None
    word: str | None
    stack: list[str]
    function: NotRequired[str]
    line: NotRequired[int]
    spelled: str
    near: list[str]
    sought: int


class Steps(TypedDict):
    start: int
    steps: list[StepJson]


@op
def steps(request: StepsRequest) -> Sliced[Steps]:
    puzzle = puzzle_in(request)
    start, stop = request["start"], request["stop"]
    moments = yield from finished(StepBatch(puzzle, request["switches"], start, stop))
    trie = puzzle.dictionary.words.trie
    steps = [cast(StepJson, moment.to_dict(trie)) for moment in moments]
    if puzzle.bank is None:
        offensive = offensive_keys(puzzle.language)
        for step in steps:
            step["near"] = [key for key in step["near"] if key not in offensive]
    return {"start": start, "steps": steps}


@op
def step_counts(request: WatchRequest) -> Sliced[Counts]:
    return (yield from finished(StepCounter(puzzle_in(request), request["switches"])))
