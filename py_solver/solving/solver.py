"""What all solvers share: turning the paths that a search finds into a scored solution."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from operator import attrgetter
from typing import Literal

from ..board import Board, Cell, Path
from ..errors import counted, some_of
from ..search.coverage import Coverage
from ..search.grid import Grid
from ..tile import ANY_LETTER
from ..work import STOPPED_EARLY, Work
from .puzzle import Puzzle
from .solution import Match, Solution, by_letters, many_matches

Reason = Literal["too-short", "letters-missing", "tile-reused", "not-adjacent", "not-a-word"]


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
    def obstacle(self, key: str, prefix: str) -> tuple[Reason, str]:
        """Why a word whose letters are all on the board gets no further than `prefix`."""

    @abstractmethod
    def switched_off(self, path: Path) -> str:
        """What a path needs that this puzzle's moves do not allow."""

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
            warnings=puzzle.warnings + ([] if self.complete else [STOPPED_EARLY]),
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
                f"{some_of(solution.missing)} was read as one phrase; put commas between words."
            )
        if too_short:
            solution.warnings.append(
                f"Too short, as a word needs {counted(self.puzzle.shortest, 'letter')}: "
                f"{some_of(too_short)}."
            )


def leftover(board: Board, used: set[Cell]) -> str:
    return "".join([face for cell, face in board.faces() if cell not in used])


def matches_along(puzzle: Puzzle, found: dict[str, Path]) -> list[Match]:
    """Best first, then longest, then in the order of the alphabet."""
    keys, index = sorted(found), puzzle.dictionary.words
    keys.sort(key=len, reverse=True)
    while keys and len(keys[-1]) < puzzle.shortest:
        keys.pop()
    paths = list(map(found.__getitem__, keys))
    words, spellings, commons, tiers = index.columns(keys)
    rows = zip(
        words, paths, puzzle.scores(keys, paths), keys, spellings, commons, tiers, strict=False
    )
    matches = many_matches(rows)
    if clues := puzzle.dictionary.clues:
        for match in matches:
            match.clue = clues.get(match.word)
    if puzzle.tile_scoring:
        matches.sort(key=attrgetter("score"), reverse=True)
    if blanks := [cell for cell, tile in puzzle.grid.tiles.items() if ANY_LETTER in tile.readings]:
        _name_blanks(matches, blanks, puzzle)
    return matches


def _name_blanks(matches: list[Match], blanks: list[Cell], puzzle: Puzzle) -> None:
    """There may be a hundred thousand matches, so they share their pairs of cell and letter."""
    letters = set("".join([match.letters for match in matches]))
    named = {(c, letter): (c, puzzle.language.upper(letter)) for c in blanks for letter in letters}
    for match in matches:
        key, path = match.letters, match.path
        pieces = key if len(key) == len(path) else _pieces(puzzle.grid, key, path)
        match.blanks = tuple(filter(None, map(named.get, zip(path, pieces))))  # noqa: B905


def _pieces(grid: Grid, key: str, path: Path) -> Sequence[str]:
    """What each tile spells of `key`. A Q that may be Qu leaves more than one way to try."""
    ways: dict[int, tuple[str, ...]] = {0: ()}  # By how many letters are spelled.
    for cell in path:
        ways = {
            start + len(piece): (*pieces, piece)
            for start, pieces in ways.items()
            for reading in grid.tiles[cell].readings
            if (piece := reading or key[start : start + 1]) and key.startswith(piece, start)
        }
    return ways[len(key)]
