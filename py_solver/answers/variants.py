"""Every answer and exercise, most of which `variants.toml` makes by changing a few lines."""

import tomllib
from functools import cache
from typing import Any, Literal

from .files import text_of

Suffix = Literal["py", "js"]
Group = Literal["answers", "exercises"]


def sources(group: Group, suffix: Suffix, diagonal: bool = False) -> dict[str, str]:
    """The code of each answer or exercise, by its name."""
    diagonals = _variants()["diagonals"][suffix] if diagonal else []
    return {name: _changed(_source(group, name, suffix), diagonals) for name in _variants()[group]}


def _source(group: Group, name: str, suffix: Suffix) -> str:
    variant = _variants()[group][name]
    if "of" not in variant:
        return text_of(f"{name}.{suffix}")
    return _changed(_source("answers", variant["of"], suffix), variant[suffix])


def _changed(text: str, changes: list[list[str]]) -> str:
    for old, new in changes:
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return text


@cache
def _variants() -> dict[str, Any]:
    return tomllib.loads(text_of("variants.toml"))
