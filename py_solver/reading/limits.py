"""How much input is read. A game's own limit on the board is in its `Layout`."""

from collections.abc import Iterable
from itertools import islice

from ..errors import PuzzleError
from ..messages import say_of

MAX_FILE_BYTES = 100_000_000
MAX_WORDS = 3_000_000
MAX_NESTING = 20
MAX_PUZZLE_LINES = 50_000
MAX_LINE_CHARACTERS = 10_000_000  # In a stream, which has no limit as a whole.
SAMPLE_LINES = 200  # The form of a long list is judged from its top.


def within_word_limit(entries: Iterable[str], spare: int = 0) -> list[str]:
    """No more entries are read than it takes to refuse them. Some `spare` ones may be headings."""
    taken = list(islice(entries, MAX_WORDS + spare + 1))
    check_word_count(len(taken) - spare)
    return taken


def check_word_count(count: int) -> None:
    if count > MAX_WORDS:
        raise PuzzleError(
            say_of(
                "The word list is too long: the limit is {count} word.",
                "The word list is too long: the limit is {count} words.",
                MAX_WORDS,
            )
        )


def check_nesting(depth: int) -> None:
    if depth > MAX_NESTING:
        raise PuzzleError(
            say_of(
                "The brackets are nested too deeply: the limit is {count} level.",
                "The brackets are nested too deeply: the limit is {count} levels.",
                MAX_NESTING,
            )
        )
