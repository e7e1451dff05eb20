"""Words that wind from tile to tile."""

from ..board import Path
from ..search.best_path import better_paths
from ..search.cell_sets import BitGrid
from ..search.coverage import Coverage
from ..search.grid import Grid
from ..search.many_words import ManyWords
from ..tile import Tile
from ..work import Work
from .puzzle import Puzzle
from .solver import Reason, Solver


class PathSolver(Solver):
    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self._best_scores: dict[str, int] = {}
        on_path = self._keep_the_best if puzzle.tile_scoring else None
        self._words = ManyWords(puzzle.grid, puzzle.dictionary.words.trie.root, on_path)

    @property
    def complete(self) -> bool:
        """Time may have run out just as the last word of a bank was settled."""
        bank = self.puzzle.bank
        if self._ended or bank is None or self.puzzle.tile_scoring:
            return self._ended
        return all(key in self.found() or self.ruled_out(key) for key in bank.values() if key)

    def search(self) -> Work[None]:
        yield from self._words.run()
        scoring, found = self.puzzle.tile_scoring, self._words.found
        if scoring and (in_doubt := sorted(self._words.sought_singly & found.keys())):
            grid = BitGrid(self.puzzle.grid)
            for done, key in enumerate(in_doubt):
                for path in better_paths(grid, key, found[key], scoring.score, scoring.ceiling):
                    found[key] = path
                    yield done / len(in_doubt)

    def found(self) -> dict[str, Path]:
        return self._words.found

    def ruled_out(self, key: str) -> bool:
        return self._words.ruled_out(key)

    def explore(self, keys: list[str], coverage: Coverage) -> Work[None]:
        return coverage.search(self.puzzle.grid, keys)

    def obstacle(self, key: str, prefix: str) -> tuple[Reason, str]:
        grid, following = BitGrid(self.puzzle.grid), self.puzzle.language.upper(key[len(prefix)])
        if grid.can_spell(key, grid.around):
            return "tile-reused", "cannot be finished without using a tile twice"
        plain = {cell: Tile(tile.readings) for cell, tile in self.puzzle.grid.tiles.items()}
        if BitGrid(Grid(plain, grid.moves)).can_spell(key, grid.around):
            return "not-adjacent", "a tile with a dash only fits its own end of a word"
        if not prefix:
            return "not-adjacent", f"no tile has its {following} without other letters"
        return "not-adjacent", f"no unused {following} tile touches that one"

    def switched_off(self, path: Path) -> str:
        return "needs a diagonal step, and diagonals are off"

    def _keep_the_best(self, key: str, path: Path) -> None:
        (score,) = self.puzzle.scores([key], [path])
        if score > self._best_scores.get(key, -1):
            self._best_scores[key], self._words.found[key] = score, path
