"""Watching a search. For a learner's own code, the page asks a worker kept for the purpose."""

from ..judging.python import Source
from ..judging.submission import CodeError
from ..lexicon import masked_keys
from ..watching.moments import Trace, trace_code, trace_puzzle
from .judging import CaseRequest, case_in
from .ops import op
from .puzzles import PuzzleRequest, puzzle_in


class WatchCodeRequest(CaseRequest):
    source: str  # Python.
    problem: str  # The function to call, if it has two.
    most: int  # Moments to keep. With none, it only counts.


class WatchPuzzleRequest(PuzzleRequest):
    most: int


@op
def watch_code(request: WatchCodeRequest) -> Trace:
    board, words = case_in(request)
    try:
        code = Source(request["source"], request["problem"])
    except CodeError as error:
        return Trace(fault=str(error), line=error.line)
    return trace_code(code, board, words, request["most"])


@op
def watch_puzzle(request: WatchPuzzleRequest) -> Trace:
    """Any winding puzzle, in the model answer `any_board`."""
    puzzle = puzzle_in(request)
    offensive = masked_keys(puzzle.language) if puzzle.bank is None else ()
    return trace_puzzle(puzzle, request["most"], offensive)
