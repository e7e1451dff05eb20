"""Words on any board: the two short searches, made to pause, with a way out of hard boards.

A plain recursion cannot pause, so it is given a number of steps and called off if they run out.
Boggle then goes on in smaller parts, and Word Search hands over to the shortcuts of `hard/`.

On a board of nearly one letter, Boggle meets the same prefixes along countless paths. So the words
of each first letter may take as many steps as it would cost to seek them singly. Past that, they
are `hard_words`, and are sought singly.
"""

import sys
from collections import deque
from collections.abc import Container
from itertools import repeat
from operator import attrgetter

from ..board import Path
from ..trie import DEAD_END, Node
from ..work import Work, at_most
from .boggle import Keep, boggle
from .grid import Grid, Square
from .hard.backtracking import first_path
from .wildcards import after, wild_boggle
from .word_search import word_search

# A prefix, the square to go on to, and the squares that spell the prefix.
_Branch = tuple[Node, Square, tuple[Square, ...]]

_CALLED_OFF = (StopIteration, RecursionError)  # It has used up its steps, or Python's stack.
_FEW_WORDS = 10  # So few are sought by Word Search, with no trie.
_PLAIN_STEPS = 500  # For Word Search,
_PLAIN_TILES = 2_500  # and linking more squares than this takes longer than the shortcuts do.
_SMALL_BOARD = 16  # Its first letters share their steps, as a pause for each would slow it.
_STEPS_PER_PAUSE = 10_000
_STEPS_PER_WORD = 60  # About what it costs to seek a word singly, on a small board.
_STEPS_PER_WORD_WITH_WILDCARDS = 250


def every_path(
    grid: Grid, root: Node, starts: list[Square], keep: Keep, steps: int, known: Container[str] = ()
) -> Work[bool]:
    """Boggle, with a pause after each `steps`. `keep` gets every path of a word not `known`.

    A branch that is called off is put back in parts, one for each neighbour, so a few paths come
    twice. Returns True at the end, which tells it from a search that `at_most` gave up.
    """
    branches: list[_Branch] = [(root, square, ()) for square in reversed(starts)]
    steps_left = repeat(None, steps)
    while branches:
        prefix, square, before = branches.pop()
        path: Path = ()
        for used in before:
            used.used, path = True, path + used.step
        try:
            boggle(prefix, [square], path, known, keep, steps_left)
            for used in before:
                used.used = False
        except _CALLED_OFF:
            grid.unmark()
            node, before = prefix.descend(square.letters) or DEAD_END, (*before, square)
            branches += [(node, onward, before) for onward in reversed(square.neighbours)]
            yield None
            steps_left = repeat(None, steps)
    return True


class ManyWords:
    """Drive `run`; `found` fills as it goes, with the first path of each word.

    `on_path` hears of every path of every word, perhaps twice, but of only some for the words in
    `hard_words`.
    """

    def __init__(self, grid: Grid, root: Node, on_path: Keep | None = None) -> None:
        self.grid, self._root, self._on_path = grid, root, on_path
        self.found: dict[str, Path] = {}
        self.hard_words: set[str] = set()
        self._open_words: set[str] = set()  # Those of them that are not settled yet.
        self._open_from = ""  # No word from here on in the alphabet has been sought yet.

    def ruled_out(self, word: str) -> bool:
        """Whether `word` is known not to be on the board, as opposed to not found yet."""
        return word < self._open_from and word not in self._open_words and word not in self.found

    def run(self) -> Work[None]:
        if self._root.size <= _FEW_WORDS and not (self._on_path or self.grid.has_wildcards):
            self._word_by_word()
        else:
            yield from self._all_at_once()
        self._open_from = chr(sys.maxunicode)
        if self._open_words:
            yield from self._the_hard_way()

    def _word_by_word(self) -> None:
        words, grid = set(self._root.words()) - {""}, self.grid
        for word in sorted(words) if len(grid.tiles) <= _PLAIN_TILES else ():
            try:
                if path := word_search(word, grid.squares, repeat(None, _PLAIN_STEPS)):
                    self.found[word] = path
                words.remove(word)
            except _CALLED_OFF:
                grid.unmark()
        self._set_aside(words)

    def _all_at_once(self) -> Work[None]:
        grid, root, is_wild = self.grid, self._root, self.grid.has_wildcards
        keep, known = (self._keep, ()) if self._on_path else (self.found.setdefault, self.found)
        per_word = _STEPS_PER_WORD_WITH_WILDCARDS if is_wild else _STEPS_PER_WORD
        per_word += len(grid.tiles) // 50
        starts = [(alike, nodes) for alike in grid.starts if (nodes := self._after(alike[0]))]
        if len(grid.tiles) <= _SMALL_BOARD and starts and not is_wild:
            squares = [square for alike, _ in starts for square in alike]
            starts = [(squares, [node for _, nodes in starts for node in nodes])]
        for done, (squares, prefixes) in enumerate(starts):
            self._open_from = squares[0].letter
            if done:
                yield done / len(starts)
            allowed = (sum(map(attrgetter("size"), prefixes)) + 10) * per_word + 1
            steps = min(allowed, _STEPS_PER_PAUSE)
            if is_wild:
                search = wild_boggle(root, squares, self.found, self._on_path, steps)
            else:
                search = every_path(grid, root, squares, keep, steps, known)
            if not (yield from at_most(allowed // steps, search)):
                self._set_aside({word for prefix in prefixes for word in prefix.words()})

    def _after(self, first: Square) -> list[Node]:
        """The prefixes that a path of this one square can spell."""
        if self.grid.has_wildcards:
            return after(first.readings, [self._root.expand()])
        return [prefix] if (prefix := self._root.descend(first.letters)) else []

    def _keep(self, word: str, path: Path) -> None:
        self.found.setdefault(word, path)
        if self._on_path:
            self._on_path(word, path)

    def _set_aside(self, words: set[str]) -> None:
        self.hard_words |= words
        self._open_words |= words

    def _the_hard_way(self) -> Work[None]:
        """Each word has one turn before any has a second, so a hard one holds up no other."""
        self._open_words.difference_update(self.found)
        bits = self.grid.bits
        waiting = deque([(word, first_path(bits, word)) for word in sorted(self._open_words)])
        total = len(waiting)
        while waiting:
            word, search = waiting.popleft()
            try:
                next(search)
                waiting.append((word, search))
            except StopIteration as ended:
                if ended.value:
                    self._keep(word, ended.value)
                self._open_words.remove(word)
            if waiting:
                yield 1 - len(waiting) / total
