"""Boggle: which words of a list can be traced?

It is Word Search's mark, explore, unmark, with a trie in place of the word. All the words that
begin alike are sought at once, and a path is dropped as soon as no word begins that way.
"""

from collections.abc import Callable, Container, Iterator

from ..board import Path
from ..trie import DEAD_END, Node
from .grid import Square

Keep = Callable[[str, Path], object]


def boggle(
    prefix: Node,
    squares: list[Square],
    path: Path,
    known: Container[str],
    keep: Keep,
    steps: Iterator[object],
) -> None:
    """Extend `path`, which spells `prefix`, by each of `squares`, and `keep` each word not `known`.

    Begin with the trie's root, every square and no path. It is called off if `steps` runs out.
    """
    children = prefix.children or prefix.expand()
    for square in squares:
        if square.letter in children and not square.used:
            node = children[square.letter]
            if square.rest:  # The U of a Qu tile.
                node = node.descend(square.rest) or DEAD_END
            if node.word and node.word not in known:
                keep(node.word, path + square.step)
            if node.next_bits & square.next_bits:  # A neighbour has a letter that can follow.
                next(steps)
                square.used = True
                boggle(node, square.neighbours, path + square.step, known, keep, steps)
                square.used = False
