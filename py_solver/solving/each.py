"""The puzzles of a file of many boards, one after another, so that none is kept."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ..errors import PuzzleError
from ..options import bank_in
from ..reading.several import boards_in
from .puzzle import Puzzle, Words, puzzle_of, rules_for


def puzzles_in(
    lines: Iterable[str], words: Words, options: Mapping[str, Any], notes: list[str]
) -> Iterator[tuple[int, Puzzle | PuzzleError]]:
    """Each board's line, and its puzzle or its fault. A fault that all would share is raised.

    `notes` are for every puzzle, and need only be there once the first line has been read.
    """
    rules, column = rules_for(words, options), options.get("column")
    if isinstance(words, str):
        bank_in(words, column)
    elif isinstance(words, Iterator):
        words = list(words)
    for line, text in boards_in(lines, rules.game.layout):
        try:
            puzzle = puzzle_of(rules, rules.read(text), words, column=column)
        except PuzzleError as error:
            yield line, PuzzleError(f"The board on line {line:,} was skipped. {error}")
        else:
            yield line, puzzle._replace(warnings=notes + puzzle.warnings)
