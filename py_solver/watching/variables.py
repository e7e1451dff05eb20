"""The marks and the trie, found among the variables of code that was not written to be watched."""

import re
from collections.abc import Iterator
from itertools import islice
from types import FrameType
from typing import Any, NamedTuple

from ..board import Cell
from ..trie import Node, Trie

Variables = list[tuple[str, Any]]

_MARKS = re.compile("seen|vis|used|path|mark|taken", re.IGNORECASE)
_ROOT = re.compile("trie|root|tree", re.IGNORECASE)
_MOST_BRANCHES = 8
_DEEPEST = 100  # What looks like a trie may lead round in a circle.


class Branch(NamedTuple):
    """A way down the trie from its root."""

    letters: str
    is_word: bool


def variables_of(*frames: FrameType) -> Variables:
    """Those of the frames, the attributes of their `self`, and the globals."""
    scopes = [frame.f_locals for frame in frames]
    scopes += [getattr(scope.get("self"), "__dict__", {}) for scope in scopes]
    scopes.append(frames[0].f_globals)
    return [item for scope in scopes for item in scope.items() if not item[0].startswith("__")]


def marked(variables: Variables, board: list[list[str]], letters: list[list[str]]) -> set[Cell]:
    """Cells that were overwritten, or that a variable with a name like `seen` holds."""
    height, width = len(letters), len(letters[0])
    cells = {
        (r, c)
        for r, (now, before) in enumerate(zip(_rows(board), letters, strict=False))
        if now != before
        for c, (mark, letter) in enumerate(zip(now, before, strict=False))
        if mark != letter
    }
    for name, value in variables:
        if not (isinstance(value, set | frozenset | list | tuple | dict) and _MARKS.search(name)):
            continue
        if [len(row) for row in _rows(value)] == [width] * height:
            flags = _rows(value)
            cells.update((r, c) for r in range(height) for c in range(width) if flags[r][c] == 1)
        else:
            held = filter(value.get, value) if isinstance(value, dict) else value
            cells.update(filter(is_cell, held))
    return {(r, c) for r, c in cells if 0 <= r < height and 0 <= c < width}


def is_cell(value: object) -> bool:
    return type(value) is tuple and [type(part) for part in value] == [int, int]


def _rows(grid: Any) -> list[list[Any]]:
    """Copied in a way that a recording board does not take for reading."""
    return [list.copy(row) for row in grid if isinstance(row, list)]


def branches_near(variables: Variables, spelled: str) -> list[Branch]:
    """All of a small trie. Of a large one, what leaves the way to `spelled`, the deepest first."""
    roots = (value for name, value in variables if _ROOT.search(name) and not callable(value))
    for value in roots:
        root = value.root if isinstance(value, Trie) else _fields(value).get("root", value)
        if _parts(root)[0]:
            branches = list(islice(_all(root, ""), _MOST_BRANCHES + 1))
            if len(branches) > _MOST_BRANCHES:
                branches = list(islice(_near(root, "", spelled), _MOST_BRANCHES))
            return sorted(branches)
    return []


def _all(node: object, letters: str) -> Iterator[Branch]:
    children, is_word = _parts(node) if len(letters) < _DEEPEST else ({}, False)
    if is_word or not children:
        yield Branch(letters, is_word)
    for letter, child in children.items():
        yield from _all(child, letters + letter)


def _near(node: object, letters: str, rest: str) -> Iterator[Branch]:
    children, is_word = _parts(node)
    if rest[:1] in children:
        yield from _near(children[rest[0]], letters + rest[0], rest[1:])
    if is_word or not children:
        yield Branch(letters, is_word)
    for letter, child in children.items():
        if letter != rest[:1]:
            yield next(_all(child, letters + letter))


def _parts(node: object) -> tuple[dict[str, Any], bool]:
    """A node's children, and whether a word ends there.

    It may be a dict by letter, or an object that holds such a dict or a list of 26.
    """
    if isinstance(node, Node):
        return node.expand(), bool(node.word)
    children, is_word = {}, False
    for key, value in _fields(node).items():
        if isinstance(key, str) and len(key) == 1 and key.isalnum():
            children[str(key)] = value
        elif isinstance(node, dict) and not str(key).isidentifier():
            is_word = True  # A key such as "$", whatever it holds.
        elif isinstance(value, dict):
            children |= _parts(value)[0]
        elif isinstance(value, list) and len(value) == 26:
            children |= {chr(ord("a") + at): child for at, child in enumerate(value) if child}
        else:
            is_word |= value is True or (isinstance(value, str) and bool(value))
    return children, is_word


def _fields(node: object) -> dict[Any, Any]:
    return node if isinstance(node, dict) else getattr(node, "__dict__", {})
