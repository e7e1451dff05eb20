"""A list of words on any board: the Boggle walk in slices, with a way out of hard boards.

On a board of nearly one letter, the walk meets the same prefixes along countless paths. So the
words of each first letter may take as many steps as it would cost to seek them singly. Past that,
they are sought singly.
"""

from collections import deque
from collections.abc import Callable
from functools import partial

from ..board import Path
from ..trie import DEAD_END, Node
from ..work import Work
from .boggle import boggle
from .budget import CALLED_OFF, Budget
from .cell_sets import BitGrid
from .grid import Grid, Square
from .hard.backtracking import first_path
from .wildcards import Patterns

OnPath = Callable[[str, Path], object]
# A prefix, the square to go on to, and the squares that spell the prefix.
_Walk = tuple[Node, Square, tuple[Square, ...]]

_STEPS_PER_SLICE = 20_000
_SMALL_BOARD = 36  # Tiles.
_STEPS_PER_WORD = 60  # About what it costs to seek a word alone, on a small board.
_STEPS_PER_WORD_WITH_WILDCARDS = 250


class _Relay(dict[str, Path]):
    """Stands in for the walk's `found`. It keeps nothing, so it hears of a word on every path."""

    def __init__(self, listener: OnPath) -> None:
        self._listener = listener

    def __setitem__(self, word: str, path: Path) -> None:
        self._listener(word, path)


class ManyWords:
    """Drive `run`; `found` fills as it goes, with the first path of each word.

    `on_path` hears of every path of every word, perhaps twice, but of only some for the words in
    `sought_singly`.
    """

    def __init__(self, grid: Grid, root: Node, on_path: OnPath | None = None) -> None:
        self.grid = grid
        self.found: dict[str, Path] = {}
        self.sought_singly: set[str] = set()
        self._budget = Budget()
        self._patterns = Patterns(grid, root, self._budget) if grid.wildcards else None
        self._root = self._patterns.root if self._patterns else root
        self._on_path = on_path
        self._found_by_walk = self.found
        if self._patterns:
            self._found_by_walk = _Relay(partial(self._spell_out, self._patterns.words))
        elif on_path:
            self._found_by_walk = _Relay(self._keep)
        self._open_letters = self._root.expand().keys() & grid.starts.keys()
        self._open_words: set[str] = set()

    def ruled_out(self, word: str) -> bool:
        """Whether `word` is known not to be on the board, as opposed to not found yet."""
        if word in self.found or word in self._open_words:
            return False
        return self._open_letters.isdisjoint([word[0], *self.grid.wildcards])

    def run(self) -> Work[None]:
        """Search, yielding the share of the work that is done."""
        yield from [1.0] if self._walk_at_once() else self._walk_in_slices()
        if self._open_words:
            total = len(self._open_words)
            yield from (1 - len(self._open_words) / total for _ in self._one_by_one())

    def _walk_at_once(self) -> bool:
        """A small board is done in one slice, unless it is a hard one."""
        if self._patterns or len(self.grid.tiles) > _SMALL_BOARD:
            return False
        self._budget.refill(min(self._allowance(self._root), _STEPS_PER_SLICE))
        try:
            boggle(self._root, self.grid.squares, (), self._found_by_walk, self._budget.steps)
        except CALLED_OFF:
            self.grid.unmark()
            return False
        self._open_letters.clear()
        return True

    def _walk_in_slices(self) -> Work[None]:
        letters, branches = sorted(self._open_letters), self._root.expand()
        for done, letter in enumerate(letters):
            allowance = self._allowance(branches[letter])
            walks: list[_Walk] = [(self._root, s, ()) for s in reversed(self.grid.starts[letter])]
            while walks and allowance > 0 and not (self._patterns and self._patterns.too_many):
                self._budget.refill(min(allowance, _STEPS_PER_SLICE))
                walks += self._try(*walks.pop())
                allowance -= self._budget.spent
                if walks:
                    yield done / len(letters)
            if walks:
                words = set(branches[letter].words())
                self.sought_singly |= words
                self._open_words |= words - self.found.keys()
            self._open_letters.remove(letter)
            yield (done + 1) / len(letters)

    def _allowance(self, prefix: Node) -> int:
        per_word = _STEPS_PER_WORD_WITH_WILDCARDS if self._patterns else _STEPS_PER_WORD
        return (prefix.size + 10) * (per_word + len(self.grid.tiles) // 50)

    def _try(self, prefix: Node, square: Square, before: tuple[Square, ...]) -> list[_Walk]:
        """Take a walk. If it is too long for one slice, return it in parts."""
        path: Path = ()
        for used in before:
            used.used, path = True, path + used.step
        try:
            boggle(prefix, [square], path, self._found_by_walk, self._budget.steps)
        except CALLED_OFF:
            self.grid.unmark()
            node = prefix.expand()[square.letter].descend(square.rest) or DEAD_END
            return [(node, onward, (*before, square)) for onward in reversed(square.neighbours)]
        for used in before:
            used.used = False
        return []

    def _one_by_one(self) -> Work[None]:
        """Each word has one turn before any has a second, so a hard one holds up no other."""
        grid = BitGrid(self.grid)
        waiting: deque[tuple[str, Work[Path | None]]] = deque()

        def take_turn(word: str, search: Work[Path | None]) -> None:
            try:
                next(search)
                waiting.append((word, search))
            except StopIteration as end:
                if end.value:
                    self._keep(word, end.value)
                self._open_words.remove(word)

        self._open_words -= self.found.keys()
        for word in sorted(self._open_words):
            take_turn(word, first_path(grid, word))
            yield None
        while waiting:
            take_turn(*waiting.popleft())
            yield None

    def _spell_out(self, words: dict[str, list[str]], pattern: str, path: Path) -> None:
        keep = self._keep if self._on_path else self.found.setdefault
        for word in words[pattern]:
            keep(word, path)
        self._budget.spend(len(words[pattern]) // 8)

    def _keep(self, word: str, path: Path) -> None:
        self.found.setdefault(word, path)
        if self._on_path:
            self._on_path(word, path)
