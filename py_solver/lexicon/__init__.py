"""Word lists: the bundled ones and the user's own, and their index for searching."""

from .index import Tier, WordIndex
from .lists import Lexicon, clues_of, from_text, indexed, note_on_list
from .lost_letters import languages_for, note_on_letters
from .offensive import masked_keys, offensive_keys

__all__ = [
    "Lexicon",
    "Tier",
    "WordIndex",
    "clues_of",
    "from_text",
    "indexed",
    "languages_for",
    "masked_keys",
    "note_on_letters",
    "note_on_list",
    "offensive_keys",
]
