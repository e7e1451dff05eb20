"""Words in straight lines, with the letters left over and the near misses."""

from ..board import DIRECTIONS, Path, Size, move_between
from ..search.coverage import Coverage
from ..search.lines import Lines, near_miss
from ..tile import ANY_LETTER
from ..work import Work
from .puzzle import Puzzle
from .solution import Misprint, Solution
from .solver import Reason, Solver, leftover

_IN_WORDS = {"N": "up", "S": "down", "E": "to the right", "W": "to the left"}


class LineSolver(Solver):
    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self._grid = puzzle.grid.bits
        self._lines = Lines(self._grid, puzzle.dictionary.words.trie.root, puzzle.shortest)
        self._swept = False
        self._near: dict[str, Path | None] = {}

    def search(self) -> Work[None]:
        yield from self._lines.run()
        self._swept = True
        keys = (self.puzzle.bank or {}).values()
        absent = [key for key in keys if len(key) >= self.puzzle.shortest and self.ruled_out(key)]
        for key in absent:
            self._near[key] = near_miss(self._grid, key)
            yield len(self._near) / len(absent)

    def found(self) -> dict[str, Path]:
        return {key: paths[0] for key, paths in self._lines.placements.items()}

    def ruled_out(self, key: str) -> bool:
        return self._swept and key not in self._lines.placements

    def explore(self, keys: list[str], coverage: Coverage) -> Work[None]:
        for done, key in enumerate(keys, 1):
            for path in self._lines.placements[key] + self._lines.reversals.get(key, []):
                coverage.add(key, path)
            yield done / len(keys)

    def obstacle(self, key: str, prefix: str) -> tuple[Reason, str]:
        following = self.puzzle.language.upper(key[len(prefix)])
        return "not-adjacent", f"no straight line goes on to {following}"

    def switched_off(self, path: Path) -> str:
        name = direction_of(path, self._grid.size)
        way = " and ".join(map(_IN_WORDS.__getitem__, name))
        return f"runs {way}, and that direction ({name}) is switched off"

    def result(self) -> Solution:
        puzzle, solution = self.puzzle, super().result()
        for match in solution.words:
            match.paths = tuple(self._lines.placements[match.letters])
        solution.leftover = leftover(puzzle.board, set(self._grid.path(self._lines.used)))
        solution.near = {}
        for entry, key in (puzzle.bank or {}).items():
            if line := self._near.get(key):
                solution.near[entry] = line
                solution.misprints[entry] = self._misprint(key, line)
        if self._lines.overflowed:
            solution.warnings.append("There are too many placements to list them all.")
        return solution

    def _misprint(self, key: str, line: Path) -> Misprint:
        return next(
            Misprint(cell, self.puzzle.language.upper(letter))
            for cell, letter in zip(line, key, strict=True)
            if self.puzzle.grid.tiles[cell].readings[0] not in (letter, ANY_LETTER)
        )


def direction_of(line: Path, size: Size) -> str:
    """The name of the direction in which a line of two cells or more runs."""
    move = move_between(line[0], line[1], size)
    return next(name for name, other in DIRECTIONS.items() if other == move)
