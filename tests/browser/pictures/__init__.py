"""Pictures of puzzles with known answers, drawn from a seed."""

from .apps import word_search_app
from .camera import photocopy, photograph
from .canvas import Picture, plain
from .games import dice, screenshot, wend
from .reading import Reader, choose, give
from .scored import scored_screen
from .sheets import scribbled, typed_grid, word_list, worksheet

__all__ = [
    "Picture",
    "Reader",
    "choose",
    "dice",
    "give",
    "photocopy",
    "photograph",
    "plain",
    "scored_screen",
    "screenshot",
    "scribbled",
    "typed_grid",
    "wend",
    "word_list",
    "word_search_app",
    "worksheet",
]
