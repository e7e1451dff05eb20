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
from .routes import Route, packed
from .spots import Spot, spots_on

_STEPS_PER_PAUSE = 2_000
_STEPS_PER_START = 150_000  # Keeps pauses within some tenths of a second.
_STEPS_PER_WORD = 60  # About what it costs to search for a word alone, on a small board.


class ManyWords:
    """Drive `run`; `found` fills as it goes, with the first path of each word.

    `also` is called with a word's other paths: all of them, unless its first letter is `stalled`.
    """

    def __init__(
        self, grid: Grid, trie: Trie, also: Callable[[str, Route], None] | None = None
    ) -> None:
        self.grid, self.also = grid, also
        self.found: dict[str, Route] = {}
        self.stalled: list[str] = []
        self._branches = trie.root.expand()
        self._trie = trie
        self._open_letters = set(self._branches)
        self._open_words: set[str] = set()
        self._steps_left = 0

    def ruled_out(self, word: str) -> bool:
        """Whether `word` is known not to be on the board, as opposed to not found yet."""
        return not (word in self.found or word in self._open_words or word[0] in self._open_letters)

    def run(self) -> Iterator[float]:
        """Search, yielding the share of the work that is done."""
        starts = spots_on(self.grid, self._trie)
        if starts is None:
            self.stalled = list(self._branches)
        else:
            self._open_letters &= starts.keys()
            yield from self._walk(starts)
        if self.stalled:
            total = self._words_left()
            yield from (1 - self._words_left() / total for _ in self._one_by_one())

    def _words_left(self) -> int:
        return len(self._open_words) + sum([self._branches[c].size for c in self._open_letters])

    def _walk(self, starts: dict[str, list[Spot]]) -> Iterator[float]:
        """Walk from every tile, but give up on a letter whose words are cheaper to seek singly."""
        empty, per_word = chr(self.grid.stride), _STEPS_PER_WORD + len(self.grid.cells) // 50
        tiles, done, until_pause = sum(map(len, starts.values())), 0, 0
        # A step looks at each letter of each neighbour, and a blank has the whole alphabet.
        longest = _STEPS_PER_START // (1 + tiles // (8 * len(self.grid.readings) or 1))
        for letter in sorted(self._open_letters):
            allowance = (self._branches[letter].size + 10) * per_word
            for start in starts[letter]:
                self._steps_left = limit = min(allowance, longest)
                try:
                    self._explore(self._branches, [start], empty)
                except RecursionError:
                    self._steps_left = -1
                steps = limit - self._steps_left
                allowance, until_pause, done = allowance - steps, until_pause - steps, done + 1
                if until_pause < 0:
                    until_pause = _STEPS_PER_PAUSE
                    yield done / tiles
                if self._steps_left < 0:
                    self.stalled.append(letter)
                    break
            else:
                self._open_letters.remove(letter)

    def _explore(self, branches: dict[str, Node], spots: list[Spot], route: Route) -> None:
        """The hot loop: go on to each of `spots` whose letter is among the trie's `branches`."""
        self._steps_left -= 1
        if self._steps_left < 0:
            return
        for spot in spots:
            if spot.offer in branches:
                if spot.shared and spot.shared in route:
                    continue
                node = branches[spot.offer]
                if node.word and spot.step:
                    if node.word not in self.found:
                        self.found[node.word] = route + spot.step
                    elif self.also:
                        self.also(node.word, route + spot.step)
                if node.next_bits & spot.near:
                    spot.offer = ""
                    try:
                        children = node.children or node.expand()
                        self._explore(children, spot.onward, route + spot.step)
                    finally:
                        spot.offer = spot.letter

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
                    self.found[word] = packed(end.value)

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
