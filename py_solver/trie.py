"""A prefix tree over a sorted list, grown only where a search goes.

The words under a prefix are one slice of the list, so a node is a pair of positions, and its
children come from bisection. A 4×4 board visits about one node in a thousand.

A long list may come in runs, each of which is all the words under some prefix. The tree is then
over the runs' first words, their heads, and asks for a run when it has narrowed down to its head.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Collection
from functools import cached_property, lru_cache

RunOf = Callable[[str], list[str]]  # The sorted keys of the run with this head.
_USUAL_RUN = 40


@lru_cache(maxsize=1 << 14)  # Nodes then share their numbers, which stay in the processor's cache.
def letter_bits(letters: str) -> int:
    """For quick tests of "no letter in common". Two letters may share a bit; a to z do not."""
    return sum({1 << ord(letter) % 29 for letter in letters})  # Up to 30 bits is quickest.


class Node:
    """A prefix, and the words that begin with it: `keys[start:stop]`, or those keys' runs."""

    __slots__ = ("children", "depth", "keys", "next_bits", "run_of", "start", "stop", "word")

    def __init__(
        self, keys: list[str], start: int, stop: int, depth: int, run_of: RunOf | None = None
    ) -> None:
        self.keys, self.start, self.stop, self.depth, self.run_of = keys, start, stop, depth, run_of
        # The prefix, if it is a word; else empty.
        self.word = keys[start] if start < stop and len(keys[start]) == depth else ""
        self.children: dict[str, Node] | None = None  # Until `expand` is called.
        self.next_bits = -1  # The bits of the letters that can come next; until then, all.

    def expand(self) -> "dict[str, Node]":
        """The node for each letter that can come next."""
        if self.children is not None:
            return self.children
        keys, start, stop, depth, run_of = self.keys, self.start, self.stop, self.depth, self.run_of
        if run_of and stop - start == 1:
            keys = run_of(keys[start])
            start, stop, run_of = 0, len(keys), None
        while start < stop and len(keys[start]) == depth:
            start += 1
        children = {}
        while start < stop:
            letter = keys[start][depth]
            end = stop
            if keys[stop - 1][depth] != letter:
                end = bisect_left(keys, keys[start][:depth] + chr(ord(letter) + 1), start, stop)
            children[letter] = Node(keys, start, end, depth + 1, run_of)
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
        """How many words there are; for a list in runs, roughly."""
        return (self.stop - self.start) * (_USUAL_RUN if self.run_of else 1)

    def words(self) -> list[str]:
        keys = self.keys[self.start : self.stop]
        return [key for head in keys for key in self.run_of(head)] if self.run_of else keys


DEAD_END = Node([], 0, 0, 0)


class Trie:
    """`keys` must be sorted, and may repeat. With `run_of`, they are the heads of runs."""

    def __init__(self, keys: list[str], run_of: RunOf | None = None, longest: int = 0) -> None:
        self.keys, self._run_of, self._longest_in_runs = keys, run_of, longest
        self.root = Node(keys, 0, len(keys), 0, run_of)

    def __contains__(self, key: str) -> bool:
        after = bisect_right(self.keys, key)
        if after and self._run_of:
            return key in self._run_of(self.keys[after - 1])
        return self.keys[after - 1 : after] == [key]

    @cached_property
    def alphabet(self) -> tuple[str, ...]:
        return tuple(sorted(set("".join(self.keys))))

    @cached_property
    def longest(self) -> int:
        return max(self._longest_in_runs, max(map(len, self.keys), default=0))

    def edited(self, added: Collection[str], removed: Collection[str]) -> "Trie":
        """A copy with a few keys more and a few less."""
        keys, run_of = self.keys.copy(), self._run_of
        alone = {*added, *removed}
        if run_of:
            # A run must be all the words under a prefix, so those beside an edit are broken up.
            places = {bisect_right(keys, key) for key in alone}
            for head in {head for at in places for head in keys[max(at - 1, 0) : at + 1]}:
                alone.update(run_of(head))
        for key in alone:
            keys[span(keys, key)] = [] if key in removed else [key]
        if run_of is None:
            return Trie(keys)
        return Trie(keys, lambda key: [key] if key in alone else run_of(key), self._longest_in_runs)


def span(keys: list[str], key: str) -> slice:
    """Where `key` and its repeats are, or would be, among sorted keys."""
    start = bisect_left(keys, key)
    return slice(start, bisect_right(keys, key, start))
