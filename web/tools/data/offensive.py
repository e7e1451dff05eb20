"""Each language's slurs and obscenities, spelled out from offensive.toml."""

import re
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from py_solver.letters import LANGUAGES

from .packing import gzipped
from .sources import frequencies


def forms(code: str, words: Iterable[str]) -> tuple[set[str], set[str]]:
    """The keys to mask in a language whose list is `words`, and the other offensive keys."""
    groups = tomllib.loads(Path(__file__).with_name("offensive.toml").read_text(encoding="utf-8"))
    listed = _keys(code, words)
    masked, others = set[str](), set[str]()
    for group in groups["all"] + groups[code]:
        (masked if group.get("masked", True) else others).update(_spelled_out(group, code, listed))
    return masked, others - masked


def packed(code: str, words: Iterable[str]) -> bytes:
    """As py_solver/lexicon/offensive.py reads it."""
    return gzipped("\n".join(" ".join(sorted(keys)) for keys in forms(code, words)))


def _spelled_out(group: dict[str, Any], code: str, listed: set[str]) -> set[str]:
    if "words" in group:
        return _keys(code, group["words"].split())
    if "patterns" in group:
        patterns = group["patterns"].split()
        known = listed | _keys(code, [*frequencies(code), *filter(str.isalpha, patterns)])
        return set(filter(re.compile("|".join(patterns)).fullmatch, known))
    stems, endings = group["stems"].split(), group["endings"].split()
    inflected = listed & {(stem + end).replace("-", "") for stem in stems for end in endings}
    return inflected.union(stems) if "-" in endings else inflected


def _keys(code: str, words: Iterable[str]) -> set[str]:
    return set(LANGUAGES[code].fold_lines("\n".join(words)).split())
