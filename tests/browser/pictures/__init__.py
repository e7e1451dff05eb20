"""Pictures of puzzles with known answers, drawn from a seed."""

from .camera import photograph
from .canvas import Picture
from .games import dice, screenshot
from .reading import choose, read
from .sheets import typed_grid, word_list, worksheet

__all__ = [
    "Picture",
    "choose",
    "dice",
    "photograph",
    "read",
    "screenshot",
    "typed_grid",
    "word_list",
    "worksheet",
]
