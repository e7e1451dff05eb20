"""Strands: find the words that tile a board, likeliest first. See docs/reference/strands.md.

cover      theme words and one spangram that use each cell once, and never cross each other
spangram   the word or phrase that touches two opposite sides
placement  a word on one path
draft      some placements that may grow into a cover
"""

from .search import CoverSearch
from .shortlist import Cover, Piece

__all__ = ["Cover", "CoverSearch", "Piece"]
