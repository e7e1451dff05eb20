"""Watching a search. For a learner's own code, the page asks a worker kept for the purpose."""

from typing import TypedDict

from ..errors import PuzzleError
from ..judging.python import Source
from ..judging.submission import CodeError
from ..lexicon import masked_keys
from ..watching.moments import Board, Trace, trace_code, trace_puzzle
from .ops import op
from .puzzles import PuzzleRequest, puzzle_in


class WatchCodeRequest(TypedDict):
    source: str  # Python.
    problem: str  # The function to call, if it has two.
    board: Board
    words: list[str]
    most: int  # Moments to keep. With none, it only counts.


class WatchPuzzleRequest(PuzzleRequest):
    most: int


@op
def watch_code(request: WatchCodeRequest) -> Trace:
    board, words = request["board"], tuple(request["words"])
    if not (board and board[0] and words and all(words)):
        raise PuzzleError("Give a board, and a word to look for.")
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
