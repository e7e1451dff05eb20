"""A game's puzzle, as a call of the model answer that takes any board."""

from collections.abc import Callable
from functools import partial

from ..answers import any_board
from ..errors import PuzzleError
from ..solving.puzzle import Puzzle
from ..tile import ANY_LETTER
from ..trie import Trie

FILE = any_board.find_words.__code__.co_filename
_LONGEST_WORD = 100  # The search recurses, and the browser's stack is shallow.


def check_watchable(puzzle: Puzzle) -> None:
    if puzzle.game.search == "lines":
        raise PuzzleError("Straight lines need no backtracking, so there is nothing to watch.")
    if puzzle.dictionary.words.trie.longest > _LONGEST_WORD:
        raise PuzzleError(f"Only words of up to {_LONGEST_WORD} letters can be watched.")


def search_for(trie: Trie, puzzle: Puzzle, prune: bool = True) -> Callable[[], list[str]]:
    grid = puzzle.grid
    tiles = {
        cell: trie.alphabet if ANY_LETTER in tile.readings else tile.readings
        for cell, tile in grid.tiles.items()
    }
    return partial(any_board.find_words, tiles, grid.neighbours, trie, puzzle.shortest, prune)
