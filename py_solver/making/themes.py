"""Ready lists, for a first sheet with nothing typed. No word of one lies within another.

Each bundled language has the same subjects in the same order, with words that suit its children.
"""

import json
from typing import cast

from .. import data
from ..errors import PuzzleError, quoted
from ..letters import Language


def all_themes() -> dict[str, dict[str, str]]:
    """For each language's code, the words under each title."""
    return cast(dict[str, dict[str, str]], json.loads(data.read("themes.json")))


def theme_named(name: str, language: Language) -> tuple[str, str]:
    """A theme's title and words. The name is its title in that language, or in English."""
    themes = all_themes()
    if language.code not in themes:
        raise PuzzleError(f"There are no ready themes in {language.name}; give your own words.")
    own = themes[language.code]
    for english, title in zip(themes["en"], own, strict=True):
        if name.strip().lower() in (english.lower(), title.lower()):
            return title, own[title]
    raise PuzzleError(f"There is no theme {quoted(name)}; choose from {', '.join(own).lower()}.")
