"""Reading what people type, paste and save. docs/inputs.md lists the forms.

Ordinary input gives the same result as clean input. Whatever is skipped or assumed is told in a
note, and what cannot be settled is a `PuzzleError` that names the cause and the place.
"""

from .banks import read_bank
from .dictionaries import WordList, read_dictionary
from .files import decode, read_file
from .finder import Finder
from .limits import MAX_FILE_BYTES, MAX_WORDS
from .puzzles import Puzzle, read_grid, read_puzzle
from .shapes import Layout

__all__ = [
    "MAX_FILE_BYTES",
    "MAX_WORDS",
    "Finder",
    "Layout",
    "Puzzle",
    "WordList",
    "decode",
    "read_bank",
    "read_dictionary",
    "read_file",
    "read_grid",
    "read_puzzle",
]
