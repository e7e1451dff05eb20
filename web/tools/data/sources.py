"""The packages that word lists are made from. `python build.py data` installs them."""

import json
import tomllib
from functools import cache
from pathlib import Path

from wordfreq import get_frequency_dict

from ..paths import LIST_SOURCES
from .hunspell import Hunspell


def npm_words(file: str) -> set[str]:
    """A JSON list of words, less what no game accepts (abat-jour)."""
    return {word for word in json.loads((LIST_SOURCES / file).read_bytes()) if word.isalpha()}


def hunspell(name: str) -> Hunspell:
    return Hunspell(LIST_SOURCES / f"dictionary-{name}")


@cache
def frequencies(code: str) -> dict[str, float]:
    """Each word's share of running text. Words are in lower case, with ss for ß."""
    shares: dict[str, float] = get_frequency_dict(code)
    return shares


def labelled(table: str, name: str) -> set[str]:
    """A group of words in labels.toml, where not every language has one."""
    labels = tomllib.loads(Path(__file__).with_name("labels.toml").read_text(encoding="utf-8"))
    return set(labels[table].get(name, "").split())
