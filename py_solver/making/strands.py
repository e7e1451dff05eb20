"""Strands: a snake through every cell is cut into the words, so they cover it and never cross."""

from collections.abc import Iterable

from ..board import Cell, Path, Rows
from ..errors import PuzzleError, counted, quoted
from ..search.coverage import Coverage
from ..solving.solution import Match, Solution
from ..work import Work
from .chance import Chance
from .frames import Frame, frame_of
from .maker import Maker
from .order import Order
from .snake import Snake

_WRIGGLES_PER_CELL = 5  # Between one look for a spangram and the next.
_EFFORT = 800  # In pauses: how long it looks for a board with no flaw,
_MOST_EFFORT = 30_000  # and for any board.
_LONGEST_SUGGESTED = 10


class StrandsMaker(Maker):
    uses_every_cell = True

    def __init__(self, order: Order) -> None:
        super().__init__(order)
        if order.shape or order.drawn or order.message.strip():
            raise PuzzleError("Strands fills a rectangle with its words: no shape, and no message.")
        self._frame = order.frame or frame_of(self.rules.game.size, None)
        self._spangram, *self._theme = self.words
        self._paths: dict[str, Path] = {}
        self._check()

    def worth_trying(self, frame: Frame) -> bool:
        return frame == self._frame

    def arrange(self, frame: Frame, chance: Chance, patient: bool) -> Work[Rows]:
        snake = Snake(frame, self.rules.moves, chance)
        fewest_flaws, effort = 0, 0
        while not (self._paths and (effort > _EFFORT or not fewest_flaws)):
            if (effort := effort + 1) > _MOST_EFFORT:
                raise PuzzleError("No way was found for the spangram to reach across.")
            for _ in range(_WRIGGLES_PER_CELL * len(frame.cells)):
                snake.wriggle()
            yield None
            if paths := self._cut(snake, chance):
                uses = Coverage()
                grid = self.puzzle(self._rows(paths)).grid
                for _ in uses.search(grid, [*paths, *self.offensive]):
                    effort += 1
                    yield None
                flaws = self._flaws(paths, uses)
                if not self._paths or flaws < fewest_flaws:
                    self._paths, fewest_flaws = paths, flaws
        return self._rows(self._paths)

    def complete(self, rows: Rows) -> Work[Solution]:
        solution = yield from super().complete(rows)
        for match in solution.words:
            match.path = self._paths.get(match.letters, match.path)
        solution.covers = [
            [
                Match(word, self._paths[key], 0, key, (word,), spangram=key == self._spangram)
                for key, word in self.words.items()
            ]
        ]
        return solution

    def _check(self) -> None:
        frame, shortest = self._frame, self.rules.game.shortest
        if len(self._spangram) < (across := min(frame.height, frame.width)):
            raise PuzzleError(
                f"The spangram {self.named([self._spangram])} must reach from side to side, "
                f"which takes {across} letters. It is the first word: put a longer one there."
            )
        if short := [key for key in self._theme if len(key) < shortest]:
            raise PuzzleError(
                f"Too short, as a theme word needs {shortest} letters: {self.named(short)}."
            )
        letters = sum(map(len, self.words))
        if letters != len(frame.cells):
            repeats = " with each word counted once" * (len(self.words) < len(self.order.words))
            raise PuzzleError(
                f"Strands needs {len(frame.cells)} letters, and these words have {letters}"
                f"{repeats}: {self._remedy(letters - len(frame.cells))}."
            )
        if not self._theme:
            raise PuzzleError("Strands needs theme words as well as the spangram.")

    def _remedy(self, excess: int) -> str:
        """The least change that makes the count right."""
        shortest, amount = self.rules.game.shortest, counted(abs(excess), "letter")
        if excess < 0:
            if -excess < shortest:
                return f"swap a word for one that is {amount} longer"
            return f"add {'a word' if -excess <= _LONGEST_SUGGESTED else 'words'} of {amount}"
        subsets = _subsets(reversed(self._theme))
        if excess in subsets and len(subsets[excess]) < len(self._theme):
            return f"leave out {' and '.join(quoted(self.words[key]) for key in subsets[excess])}"
        longest = max(self._theme, key=len, default="")
        if (length := len(longest) - excess) >= shortest:
            return f"swap {self.named([longest])} for a word of {length} letters, say"
        return f"take out {amount}"

    def _cut(self, snake: Snake, chance: Chance) -> dict[str, Path] | None:
        """The words along the snake, if they have an order that lets the spangram reach across."""
        cells, theme = snake.cells, chance.shuffled(self._theme)
        for start, before in chance.shuffled(_subsets(theme).items()):
            if self._spans(cells[start : start + len(self._spangram)]):
                paths, rest = {}, iter(cells)
                for key in [*before, self._spangram, *[k for k in theme if k not in before]]:
                    # Some run backwards, or each word would start where another ends.
                    paths[key] = tuple([next(rest) for _ in key])[:: chance.pick((1, -1))]
                return paths
        return None

    def _flaws(self, paths: dict[str, Path], found: Coverage) -> int:
        """What would mislead or offend a player. A word that fits other cells too is the worst."""
        elsewhere = sum([len(found.uses[key]) > len(key) for key in paths])
        spanning = sum([self._spans(paths[key]) for key in self._theme])
        offensive = len(found.starts.keys() - paths.keys())
        return 3 * elsewhere + spanning + offensive

    def _spans(self, path: Iterable[Cell]) -> bool:
        rows, columns = map(set, zip(*path, strict=True))
        return len(rows) == self._frame.height or len(columns) == self._frame.width

    def _rows(self, paths: dict[str, Path]) -> Rows:
        upper = self.language.upper
        return self._frame.rows(
            {cell: upper(a) for key in paths for cell, a in zip(paths[key], key, strict=True)}
        )


def _subsets(keys: Iterable[str]) -> dict[int, list[str]]:
    """For each number of letters that some of the words add up to, the fewest such words."""
    subsets: dict[int, list[str]] = {0: []}
    for key in keys:
        for total, subset in list(subsets.items()):
            known = subsets.get(total + len(key))
            if known is None or len(subset) + 1 < len(known):
                subsets[total + len(key)] = [*subset, key]
    return subsets
