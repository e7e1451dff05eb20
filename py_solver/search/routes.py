"""A path packed into a string: the grid's stride, then one character for each cell's index.

A search extends thousands of paths for each one that anybody looks at. Strings are the cheapest
thing in Python to extend, and the garbage collector never visits them.
"""

import sys
from functools import lru_cache

from ..board import Cell, Path

Route = str

MOST_INDEXES = sys.maxunicode


def packed(path: Path) -> Route:
    stride = max([column for _, column in path], default=0) + 2
    return chr(stride) + "".join([chr((row + 1) * stride + column + 1) for row, column in path])


def unpacked(route: Route) -> Path:
    return tuple(map(_cells(route[0]).__getitem__, route[1:]))


class _Cells(dict[str, Cell]):
    """The cell of each character, worked out when it is first met."""

    def __init__(self, stride: int) -> None:
        self.stride = stride

    def __missing__(self, index: str) -> Cell:
        cell = self[index] = divmod(ord(index) - self.stride - 1, self.stride)
        return cell


@lru_cache(maxsize=16)
def _cells(stride: str) -> _Cells:
    return _Cells(ord(stride))
