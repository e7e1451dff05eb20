"""Watching a search. For a learner's own code, the page asks a worker kept for the purpose."""

from typing import TypedDict

from ..judging.python import Source
from ..judging.submission import CodeError
from ..letters import LITERAL
from ..lexicon import masked_keys
from ..watching.moments import Board, Trace, trace_code, trace_puzzle
from ..watching.puzzles import check_watchable
from .judging import CaseRequest, case_in
from .ops import op
from .puzzles import PuzzleRequest, puzzle_in


class WatchCodeRequest(CaseRequest):
    source: str  # Python.
    problem: str  # The function to call, if it has two.
    most: int  # Moments to keep. With none, it only counts.


class WatchPuzzleRequest(PuzzleRequest):
    most: int


class CaseJson(TypedDict):
    board: Board
    words: list[str]  # With none, the dictionary's are sought.
    isPlain: bool  # Whether code written for LeetCode can take it: words, and a letter a tile.


@op
def read_case(request: PuzzleRequest) -> CaseJson:
    """Code compares letters as they are, so the board and the words get the board's letter case."""
    puzzle = puzzle_in(request)
    check_watchable(puzzle)
    tiles, rows = puzzle.grid.tiles, puzzle.board.rows
    letters = {
        cell: tile.readings[0]
        for cell, tile in tiles.items()
        if list(map(len, tile.readings)) == [1] and not (tile.first or tile.last)
    }
    words = [key for key in dict.fromkeys((puzzle.bank or {}).values()) if key]
    if not words or len(letters) < len(tiles):
        board = [[face or "" for face in row] for row in rows]
        return {"board": board, "words": words, "isPlain": False}
    in_capitals = (
        puzzle.language is not LITERAL
        and 2 * sum(map(str.isupper, request["board"])) >= len(tiles)
        and "".join([*letters.values(), *words]).isascii()  # Two others may share a capital.
    )
    cased = str.upper if in_capitals else str
    height, width = puzzle.board.height, puzzle.board.width
    board = [[cased(letters.get((r, c), "")) for c in range(width)] for r in range(height)]
    return {"board": board, "words": list(map(cased, words)), "isPlain": True}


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
