"""Boggle: every word of a list in one search, by walking a trie beside the board.

On a board of nearly one letter, or of blanks, the walk meets the same prefixes along countless
paths. So each first letter has an allowance; if it runs out, its words are searched one by one.
"""

from collections import deque
from collections.abc import Callable, Generator, Iterator

from ..board import Path
from ..trie import Node, Trie
from .grid import Grid
from .one_word import first_path
from .spots import Spot, Spots, spots_on

_LOOKS_PER_START = 1_500_000  # Keeps pauses within about a tenth of a second.
_LOOKS_PER_WORD = 300  # About what it costs to search for a word alone, on a small board.


class _StalledError(Exception):
    """The walk used up its allowance."""


class ManyWords:
    """Drive `run`; `found` fills as it goes, with the first path of each word.

    `also` is called with a word's other paths: all of them, unless its first letter is `stalled`.
    """

    def __init__(
        self, grid: Grid, trie: Trie, also: Callable[[str, Path], None] | None = None
    ) -> None:
        self.grid, self.also = grid, also
        self.found: dict[str, Path] = {}
        self.stalled: list[str] = []
        self._branches = trie.root.expand()
        self._trie = trie
        self._open_letters = set(self._branches)
        self._open_words: set[str] = set()

    def ruled_out(self, word: str) -> bool:
        """Whether `word` is known not to be on the board, as opposed to not found yet."""
        return not (word in self.found or word in self._open_words or word[0] in self._open_letters)

    def run(self) -> Iterator[float]:
        """Search, yielding the share of the work that is done."""
        spots = spots_on(self.grid, self._trie)
        if spots:
            self._open_letters &= spots.starts.keys()
        letters = sorted(self._open_letters)
        done, total = 0, sum([self._branches[letter].size for letter in letters])
        for letter in letters:
            size = self._branches[letter].size
            if spots and (yield from self._walk(spots, letter, done / total, size / total)):
                self._open_letters.remove(letter)
                done += size
            else:
                self.stalled.append(letter)
        for _ in self._one_by_one():
            left = sum([self._branches[letter].size for letter in self._open_letters])
            yield 1 - (left + len(self._open_words)) / total

    def _walk(
        self, spots: Spots, first: str, done: float, share: float
    ) -> Generator[float, None, bool]:
        """Walk from each tile with this first letter. False if searching singly is cheaper."""
        found, also = self.found, self.also
        used = [False] * spots.marks
        looks = 0

        def explore(branches: dict[str, Node], options: list[Spot], path: Path) -> None:
            nonlocal looks
            looks -= len(options)
            if looks < 0:
                raise _StalledError
            for letter, mark, step, onward in options:
                if letter in branches and not used[mark]:
                    node = branches[letter]
                    if node.word and step:
                        if node.word not in found:
                            found[node.word] = path + step
                        elif also:
                            also(node.word, path + step)
                    children = node.children
                    if children is None:
                        children = node.expand()
                    if children:
                        used[mark] = True
                        explore(children, onward, path + step)
                        used[mark] = False

        starts = spots.starts[first]
        allowance = (self._branches[first].size + 20) * (_LOOKS_PER_WORD + spots.marks // 8)
        for number, start in enumerate(starts, 1):
            granted = looks = min(allowance, _LOOKS_PER_START)
            try:
                explore(self._branches, [start], ())
            except (_StalledError, RecursionError):
                yield done
                return False
            allowance -= granted - looks
            yield done + share * number / len(starts)
        return True

    def _one_by_one(self) -> Iterator[None]:
        """Each word has one turn before any has a second, so a hard one holds up no other."""
        waiting: deque[tuple[str, Generator[None, None, Path | None]]] = deque()

        def take_turn(word: str, search: Generator[None, None, Path | None]) -> None:
            try:
                next(search)
                waiting.append((word, search))
            except StopIteration as end:
                self._open_words.discard(word)
                if end.value:
                    self.found[word] = end.value

        for letter in self.stalled:
            words = [
                w for w in dict.fromkeys(self._branches[letter].words()) if w not in self.found
            ]
            self._open_words.update(words)
            self._open_letters.remove(letter)
            for word in words:
                take_turn(word, first_path(self.grid, word))
                yield
        while waiting:
            take_turn(*waiting.popleft())
            yield
