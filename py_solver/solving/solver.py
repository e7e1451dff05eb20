"""A solver for each kind of game. It runs the search, and makes a solution of what that finds."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Literal

from ..board import DIRECTIONS, Board, Cell, Path, Size, move_between
from ..errors import PuzzleError, some_of
from ..games import BoardScoring
from ..messages import say, say_of
from ..search.coverage import Coverage
from ..search.grid import Grid
from ..search.hard.best_path import improve
from ..search.lines import Lines, near_miss
from ..search.many_words import ManyWords
from ..tile import ANY_LETTER, BLANK, Tile
from ..trie import Trie
from ..work import Work, note_if_stopped, part
from .puzzle import Puzzle
from .solution import Match, Misprint, Solution, by_letters, matches_along

if TYPE_CHECKING:
    from ..strands import Cover, CoverSearch
    from ..tiling import TilingSearch


Obstacle = Literal["tile-reused", "dash", "no-neighbour", "no-line"]


class Solver(ABC):
    """A task that finds a puzzle's words."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.complete = False

    def run(self) -> Work[None]:
        yield from self.search()
        self.complete = True

    @abstractmethod
    def search(self) -> Work[None]: ...

    @abstractmethod
    def found(self) -> dict[str, Path]:
        """The path of each key found so far."""

    @abstractmethod
    def ruled_out(self, key: str) -> bool: ...

    @abstractmethod
    def explore(self, keys: list[str], coverage: Coverage) -> Work[None]:
        """After `run`, find every cell that these words can start on or use."""

    @abstractmethod
    def obstacle(self, key: str) -> Obstacle:
        """Why a word whose letters are all on the board cannot be traced."""

    def result(self) -> Solution:
        puzzle = self.puzzle
        matches = matches_along(puzzle, self.found())
        solution = Solution(
            game=puzzle.game.name,
            language=puzzle.language.code,
            board=puzzle.board.rows,
            words=matches,
            score=sum([match.score for match in matches]),
            missing=[],
            unfinished=[],
            complete=self.complete,
            warnings=puzzle.warnings + note_if_stopped(self.complete),
            from_bank=puzzle.bank is not None,
        )
        if puzzle.bank is not None:
            self._account_for(puzzle.bank, solution)
        return solution

    def _account_for(self, bank: dict[str, str], solution: Solution) -> None:
        """Put each entry among the words, the missing or the unfinished."""
        by_key = by_letters(solution.words)
        words, too_short = [], []
        for entry, key in bank.items():
            if match := by_key.get(key):
                clue = self.puzzle.dictionary.clues.get(entry)
                words.append(replace(match, word=entry, spellings=(entry,), clue=clue))
                match.score = 0  # Entries that fold alike score once.
            elif len(key) < self.puzzle.shortest:
                solution.missing.append(entry)
                too_short.append(entry)
            else:
                (solution.missing if self.ruled_out(key) else solution.unfinished).append(entry)
        solution.words = words
        if len(bank) == 1 and solution.missing and " " in solution.missing[0]:
            solution.warnings.append(
                say(
                    "{phrase} was read as one phrase; put commas between words.",
                    phrase=some_of(solution.missing),
                )
            )
        if too_short:
            solution.warnings.append(
                say_of(
                    "Too short, as a word needs {count} letter: {words}.",
                    "Too short, as a word needs {count} letters: {words}.",
                    self.puzzle.shortest,
                    words=some_of(too_short),
                )
            )


def leftover(board: Board, used: set[Cell]) -> str:
    return "".join([face for cell, face in board.faces() if cell not in used])


class PathSolver(Solver):
    """Words that wind from tile to tile."""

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

    def obstacle(self, key: str) -> Obstacle:
        grid = self.puzzle.grid.bits
        if grid.can_spell(key, grid.around):
            return "tile-reused"
        plain = {cell: Tile(tile.readings) for cell, tile in self.puzzle.grid.tiles.items()}
        if Grid(plain, grid.moves).bits.can_spell(key, grid.around):
            return "dash"
        return "no-neighbour"

    def _keep_the_best(self, scoring: BoardScoring, key: str, path: Path) -> None:
        score = scoring.score(key, path)
        if score > self._best_scores.get(key, -1):
            self._best_scores[key], self._words.found[key] = score, path


class LineSolver(Solver):
    """Words in straight lines, with the letters left over and the near misses."""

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

    def obstacle(self, key: str) -> Obstacle:
        return "no-line"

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
            solution.warnings.append(say("There are too many placements to list them all."))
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


class CoverSolver(PathSolver):
    """The words on the board first, then the few of them that tile it."""

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self._covers: CoverSearch | TilingSearch | None = None
        for (row, column), face in puzzle.board.faces():
            if face == BLANK:
                raise PuzzleError(
                    say(
                        "{game} needs every letter, but row {row}, column {column} is blank.",
                        game=puzzle.game.title,
                        row=row + 1,
                        column=column + 1,
                    )
                )

    def search(self) -> Work[None]:
        yield from part(super().search(), 0, 0.1)
        self._covers = self._cover_search()
        yield from part(self._covers.run(), 0.1, 1)

    def result(self) -> Solution:
        solution, search = super().result(), self._covers
        solution.covers = [self._cover(cover) for cover in search.covers()] if search else []
        if not solution.covers:
            solution.partial = self._cover(search.partial()) if search else []
            used = {cell for match in solution.partial for cell in match.path}
            solution.leftover = leftover(self.puzzle.board, used)
        return solution

    def _cover_search(self) -> "CoverSearch | TilingSearch":
        from ..strands import CoverSearch  # No other game should wait for these to load.
        from ..tiling import TilingSearch, word_cost

        puzzle, index = self.puzzle, self.puzzle.dictionary.words

        def keys(option: str) -> list[str]:
            folded = map(puzzle.language.fold, puzzle.options.get(option, ()))
            return [key for key in dict.fromkeys(folded) if key]

        search: Callable[..., CoverSearch | TilingSearch]
        if puzzle.game.spangram:
            search = partial(CoverSearch, count=puzzle.options.get("count"))
        else:
            lengths = puzzle.options.get("lengths", ())
            search = partial(TilingSearch, cost=partial(word_cost, index), lengths=lengths)
        return search(
            puzzle.grid,
            sorted(key for key in self.found() if len(key) >= min(2, puzzle.shortest)),
            shortest=puzzle.shortest,
            english=index.bundled == "en",
            found=keys("found"),
            rejected=keys("rejected"),
            added=keys("added"),
            upper=puzzle.language.upper,
        )

    def _cover(self, cover: "Cover") -> list[Match]:
        return [self._match(word, path, spangram) for word, path, spangram in cover]

    def _match(self, word: str, path: Path, spangram: bool) -> Match:
        index = self.puzzle.dictionary.words
        spelled = index.listing(word)[0][0] if word in index.trie else word
        role = spangram if self.puzzle.game.spangram else None
        return Match(spelled, path, 0, word.replace(" ", ""), (spelled,), spangram=role)


def most_agreed_first(covers: list[list[Match]]) -> list[Match]:
    """The best cover's words. Each cover votes for its own, the likelier with the louder voice."""

    def votes(match: Match) -> float:
        voters = [any(other.letters == match.letters for other in cover) for cover in covers]
        return sum([1 / rank for rank, agrees in enumerate(voters, 1) if agrees])

    return sorted(covers[0], key=votes, reverse=True) if covers else []


# The one that answers the puzzle, and the one that only finds its words.
_SOLVERS: dict[str, tuple[type[Solver], type[Solver]]] = {
    "paths": (PathSolver, PathSolver),
    "lines": (LineSolver, LineSolver),
    "covers": (CoverSolver, PathSolver),
}


def solver(puzzle: Puzzle) -> Solver:
    return _SOLVERS[puzzle.game.search][0](puzzle)


def word_solver(puzzle: Puzzle) -> Solver:
    return _SOLVERS[puzzle.game.search][1](puzzle)
