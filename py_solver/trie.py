"""A prefix tree over a sorted list, grown only where a search goes.

The words under a prefix are one slice of the list, so a node is a pair of positions, and its
children come from bisection. A 4×4 board visits about one node in a thousand.
"""

from bisect import bisect_left
from functools import cached_property, lru_cache


@lru_cache(maxsize=1 << 14)  # Nodes then share their numbers, which stay in the processor's cache.
def letter_bits(letters: str) -> int:
    """For quick tests of "no letter in common". Two letters may share a bit; a to z do not."""
    return sum({1 << ord(letter) % 29 for letter in letters})  # Up to 30 bits is quickest.


class Node:
    """The words that share their first `depth` letters: `keys[start:stop]`."""

    __slots__ = ("children", "depth", "keys", "next_bits", "start", "stop", "word")

    def __init__(self, keys: list[str], start: int, stop: int, depth: int) -> None:
        self.keys, self.start, self.stop, self.depth = keys, start, stop, depth
        self.word = keys[start] if start < stop and len(keys[start]) == depth else ""
        self.children: dict[str, Node] | None = None  # Until `expand` is called.
        self.next_bits = -1  # The bits of the letters that can come next; until then, all.

    def expand(self) -> "dict[str, Node]":
        """The node for each letter that can come next."""
        if self.children is not None:
            return self.children
        keys, start, stop, depth = self.keys, self.start, self.stop, self.depth
        while start < stop and len(keys[start]) == depth:
            start += 1
        children = {}
        while start < stop:
            letter = keys[start][depth]
            end = stop
            if keys[stop - 1][depth] != letter:
                end = bisect_left(keys, keys[start][:depth] + chr(ord(letter) + 1), start, stop)
            children[letter] = Node(keys, start, end, depth + 1)
            start = end
        self.children, self.next_bits = children, letter_bits("".join(children))
        return children

    def descend(self, letters: str) -> "Node | None":
        """The node reached by `letters`, or None if no word goes on that way."""
        node = self
        for letter in letters:
            child = node.expand().get(letter)
            if child is None:
                return None
            node = child
        return node

    @property
    def size(self) -> int:
        return self.stop - self.start

    def words(self) -> list[str]:
        return self.keys[self.start : self.stop]


class Trie:
    """`keys` must be sorted, and may repeat."""

    def __init__(self, keys: list[str]) -> None:
        self.keys = keys
        self.root = Node(keys, 0, len(keys), 0)

    def __contains__(self, key: str) -> bool:
        position = bisect_left(self.keys, key)
        return self.keys[position : position + 1] == [key]

    @cached_property
    def alphabet(self) -> tuple[str, ...]:
        return tuple(sorted(set("".join(self.keys))))
