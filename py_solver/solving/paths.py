"""Words that wind from tile to tile."""

from functools import partial

from ..board import Path
from ..games import BoardScoring
from ..search.coverage import Coverage
from ..search.grid import Grid
from ..search.hard.best_path import improve
from ..search.many_words import ManyWords
from ..tile import Tile
from ..trie import Trie
from ..work import Work
from .puzzle import Puzzle
from .solver import Reason, Solver


class PathSolver(Solver):
    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self._best_scores: dict[str, int] = {}
        scoring = puzzle.tile_scoring
        # Where one path of a word may earn more than another, all of them must be scored.
        self._scoring = scoring if scoring and scoring.depends_on_path else None
        on_path = partial(self._keep_the_best, self._scoring) if self._scoring else None
        self._words = ManyWords(puzzle.grid, puzzle.dictionary.words.trie.root, on_path)

    def search(self) -> Work[None]:
        yield from self._words.run()
        scoring, found = self._scoring, self._words.found
        if scoring and (in_doubt := sorted(self._words.hard_words & found.keys())):
            grid = self.puzzle.grid.bits
            for done, key in enumerate(in_doubt):
                yield done / len(in_doubt)
                yield from improve(grid, key, found, scoring.score, scoring.ceiling)

    def found(self) -> dict[str, Path]:
        return self._words.found

    def ruled_out(self, key: str) -> bool:
        return self._words.ruled_out(key)

    def explore(self, keys: list[str], coverage: Coverage) -> Work[None]:
        return coverage.search(self.puzzle.grid, Trie(sorted(keys)))

    def obstacle(self, key: str, prefix: str) -> tuple[Reason, str]:
        grid, following = self.puzzle.grid.bits, self.puzzle.language.upper(key[len(prefix)])
        if grid.can_spell(key, grid.around):
            return "tile-reused", "cannot be finished without using a tile twice"
        plain = {cell: Tile(tile.readings) for cell, tile in self.puzzle.grid.tiles.items()}
        if Grid(plain, grid.moves).bits.can_spell(key, grid.around):
            return "not-adjacent", "a tile with a dash only fits its own end of a word"
        if not prefix:
            return "not-adjacent", f"no tile has its {following} without other letters"
        return "not-adjacent", f"no unused {following} tile touches that one"

    def switched_off(self, path: Path) -> str:
        return "needs a diagonal step, and diagonals are off"

    def _keep_the_best(self, scoring: BoardScoring, key: str, path: Path) -> None:
        score = scoring.score(key, path)
        if score > self._best_scores.get(key, -1):
            self._best_scores[key], self._words.found[key] = score, path
