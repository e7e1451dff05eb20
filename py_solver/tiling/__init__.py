"""Wend and Fillwords: covers with no theme and no spangram. See docs/reference/strands.md.

They share Strands' placements, and its checks on the words that a player has found.
"""

from .odds import word_cost
from .search import TilingSearch

__all__ = ["TilingSearch", "word_cost"]
