"""What `solve` returns. All of it is plain data, so it pickles and compares."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain
from operator import attrgetter
from typing import Any, NamedTuple

from ..board import Cell, Path, Rows
from ..errors import counted
from ..letters import language_named
from ..lexicon import Tier
from ..search.grid import Grid
from ..tile import ANY_LETTER
from .drawing import svg
from .puzzle import Puzzle

Json = dict[str, Any]


@dataclass(slots=True, repr=False)
class Match:
    """A word on the board."""

    word: str  # As the list spells it.
    path: Path
    score: int
    letters: str = ""  # Folded, as the tiles spell it; the game counts these.
    spellings: tuple[str, ...] = ()  # Every word of the dictionary with these letters.
    common: bool | None = None  # None where the list does not say.
    tier: Tier | None = None  # Likewise. Most games accept a common or a likely word.
    blanks: tuple[tuple[Cell, str], ...] = ()  # What each blank on the path stands for.
    paths: tuple[Path, ...] = ()  # In straight lines, every placement.
    spangram: bool | None = None  # In a cover of Strands, whether this is the spangram.
    clue: str | None = None  # What the list gave beside the word.

    def __repr__(self) -> str:
        return f"Match(word={self.word!r}, path={self.path}, score={self.score})"

    def to_dict(self) -> Json:
        fields: Json = {
            "word": self.word,
            "path": self.path,
            "score": self.score,
            "letters": self.letters,
            "spellings": self.spellings,
            "common": self.common,
            "tier": self.tier,
            "clue": self.clue,
        }
        if self.blanks:
            fields["blanks"] = [{"cell": cell, "letter": letter} for cell, letter in self.blanks]
        if self.paths:
            fields["paths"] = self.paths
        if self.spangram is not None:
            fields["spangram"] = self.spangram
        return fields


def _many_matches(rows: Iterable[tuple[Any, ...]]) -> list[Match]:
    """`Match(*row)` for each row, without a call for each. A rich board makes thousands."""
    matches, new = [], object.__new__
    for row in rows:
        m = new(Match)
        m.word, m.path, m.score, m.letters, m.spellings, m.common, m.tier = row
        m.blanks, m.paths, m.spangram, m.clue = (), (), None, None
        matches.append(m)
    return matches


class Misprint(NamedTuple):
    """The one cell of a near miss that is wrong, and the letter that the word needs there."""

    cell: Cell
    letter: str


@dataclass(slots=True, repr=False)
class Solution:
    """A dictionary's words come best first; a bank's in the order given."""

    game: str
    language: str
    board: Rows
    words: list[Match]
    score: int
    missing: list[str]
    unfinished: list[str]
    complete: bool
    warnings: list[str]
    from_bank: bool
    leftover: str | None = None
    near: dict[str, Path] | None = None
    misprints: dict[str, Misprint] = field(default_factory=dict)
    covers: list[list[Match]] | None = None
    partial: list[Match] | None = None

    def __contains__(self, word: object) -> bool:
        """Whether the word was found, in any case or spelling."""
        if isinstance(word, Match):
            word = word.word
        key = isinstance(word, str) and language_named(self.language).fold(word)
        return any(match.letters in (key, word) for match in chain(self.words, *self.covers or ()))

    def to_dict(self) -> Json:
        """What the command prints with `--json`."""
        names = "game language board score missing unfinished complete warnings from_bank leftover"
        fields = {
            name: value for name in names.split() if (value := getattr(self, name)) is not None
        }
        fields["words"] = to_dicts(self.words)
        if self.near is not None:
            fields["near"] = self.near
            fields["misprints"] = {word: at._asdict() for word, at in self.misprints.items()}
        if self.covers is not None:
            fields["covers"] = [to_dicts(cover) for cover in self.covers]
        if self.partial is not None:
            fields["partial"] = to_dicts(self.partial)
        return fields

    def svg(self, *matches: Match) -> str:
        """The board with these words on it, or else the best cover, the bank or the best word."""
        shown = list(matches) or headline(self)
        paths = [(match.word, path) for match in shown for path in match.paths or [match.path]]
        return svg(self.board, paths)

    def _repr_svg_(self) -> str:
        return self.svg()

    def __repr__(self) -> str:
        state = "" if self.complete else ", incomplete"
        words, points = counted(len(self.words), "word"), counted(self.score, "point")
        return f"<Solution of {self.game}: {words}, {points}{state}>"


def headline(solution: Solution) -> Sequence[Match]:
    """The words to draw when none has been chosen."""
    if solution.covers is not None:
        return solution.covers[0] if solution.covers else solution.partial or []
    return solution.words if solution.from_bank else solution.words[:1]


def by_letters(matches: Sequence[Match]) -> dict[str, Match]:
    """Of a bank's entries that fold alike this keeps the first, which has the score."""
    return {match.letters: match for match in reversed(matches)}


def to_dicts(matches: Sequence[Match]) -> list[Json]:
    return [match.to_dict() for match in matches]


def matches_along(puzzle: Puzzle, found: dict[str, Path]) -> list[Match]:
    """Best first, then longest, then in the order of the alphabet."""
    keys, index = sorted(found), puzzle.dictionary.words
    keys.sort(key=len, reverse=True)
    while keys and len(keys[-1]) < puzzle.shortest:
        keys.pop()
    keys += [key for key in puzzle.short_words if key in found]
    paths = list(map(found.__getitem__, keys))
    words, spellings, commons, tiers = index.columns(keys)
    rows = zip(
        words, paths, puzzle.scores(keys, paths), keys, spellings, commons, tiers, strict=False
    )
    matches = _many_matches(rows)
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
