"""The two classic problems, taken literally: every character counts, and no game's rules apply."""

from collections.abc import Iterable, Sequence

from .board import EIGHT_WAYS, FOUR_WAYS, Path
from .errors import PuzzleError, counted, expected
from .search.grid import Grid
from .search.many_words import ManyWords
from .tile import Tile
from .trie import Trie
from .work import to_end


def exist(board: Sequence[Sequence[str]], word: str, diagonal: bool = False) -> bool:
    """Whether `word` can be traced through neighbouring cells, none used twice."""
    return find_path(board, word, diagonal) is not None


def find_path(board: Sequence[Sequence[str]], word: str, diagonal: bool = False) -> Path | None:
    """Any one path that spells `word`, as (row, column) cells, or None."""
    grid = _grid(board, diagonal)
    return _found(grid, [word]).get(word) if _text(word) else ()


def find_words(
    board: Sequence[Sequence[str]], words: Iterable[str], diagonal: bool = False
) -> list[str]:
    """Those of `words` that are on the board, once each, in the order given."""
    if isinstance(words, str):
        raise PuzzleError("find_words takes a list of words; for one word, use exist.")
    wanted = list(dict.fromkeys(map(_text, expected(words, Iterable, "The words"))))
    found = _found(_grid(board, diagonal), wanted)
    return [word for word in wanted if word in found or not word]


def _found(grid: Grid, words: list[str]) -> dict[str, Path]:
    search = ManyWords(grid, Trie(sorted(words)).root)
    to_end(search.run())
    return search.found


def _text(word: str) -> str:
    return expected(word, str, "A word")


def _grid(board: Sequence[Sequence[str]], diagonal: bool) -> Grid:
    if isinstance(board, str) and board:
        raise PuzzleError('Give the board as rows, like ["CAT", "ORE"]; only solve reads one text.')
    rows = [
        list(expected(row, Iterable, "A row")) for row in expected(board, Iterable, "The board")
    ]
    width = len(rows[0]) if rows else 0
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise PuzzleError(
                f"Row {number} has {counted(len(row), 'tile')}, but row 1 has {width}."
            )
        if not all(tile is None or isinstance(tile, str) for tile in row):
            raise PuzzleError(f"Row {number} has a tile that is not text.")
    return Grid.of(rows, lambda letters: Tile((letters,)), EIGHT_WAYS if diagonal else FOUR_WAYS)
