"""A path packed into a string: the grid's stride, then one character for each cell's index.

A search extends thousands of paths for each one that anybody looks at. Strings are the cheapest
thing in Python to extend, and the garbage collector never visits them.
"""

import sys

from ..board import Path

Route = str

MOST_INDEXES = sys.maxunicode


def packed(path: Path) -> Route:
    stride = max([column for _, column in path], default=0) + 2
    return chr(stride) + "".join([chr((row + 1) * stride + column + 1) for row, column in path])


def unpacked(route: Route) -> Path:
    stride = ord(route[0])
    return tuple([divmod(ord(index) - stride - 1, stride) for index in route[1:]])
