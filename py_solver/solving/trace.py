"""A path that a player has traced: does it count, for how much, and if not, why?"""

from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from ..board import Path, extent, move_between
from ..errors import counted
from ..lexicon import masked_keys
from ..tile import ANY_LETTER
from .puzzle import Puzzle
from .solution import Match, by_letters, matches_along
from .solver import word_solver


class Ruling(NamedTuple):
    outcome: Literal["counts", "again", "unwanted", "refused"]  # Unwanted: no part of the cover.
    why: str = ""  # What follows the word in a sentence.
    match: Match | None = None  # On the very path that was traced.


def ruling_on(puzzle: Puzzle, path: Path, found: Collection[str] = ()) -> Ruling:
    """A line may be traced from either end. Wildcards spell the commonest word not yet found."""
    ways = [path, path[::-1]] if puzzle.game.search == "lines" else [path]
    spelled = [match for way in ways for match in _words_along(puzzle, way)]
    allowed = [match for match in spelled if not _fault(puzzle, match.path)]
    if not allowed:
        path = spelled[0].path if spelled else path
        return Ruling("refused", _fault(puzzle, path) or _lack(puzzle, path))
    masked = masked_keys(puzzle.language)

    def drawbacks(match: Match) -> tuple[bool, ...]:
        key = match.letters
        return key in masked, key in found, not match.common, match.tier == "rare"

    return _accepted(min(allowed, key=drawbacks), found)


def ruling_in_cover(
    puzzle: Puzzle, path: Path, found: Collection[str], cover: Sequence[Match], is_sure: bool
) -> Ruling:
    """A word counts only on its own tiles. A cover that `is_sure` is no mere guess."""
    letters = "".join([puzzle.grid.tiles[cell].readings[0] for cell in path])
    namesakes = [match for match in cover if match.letters == letters]
    for match in namesakes:
        if set(match.path) == set(path) and not _fault(puzzle, path):
            return _accepted(match, found)
    if namesakes:
        return Ruling("refused", _fault(puzzle, path) or "is the right word, but on other tiles")
    if not (word := ruling_on(puzzle, path)).match:
        return word
    meant = "a theme word" if puzzle.game.spangram else "in the answer"
    why = "is a word, but not " + (meant if is_sure else "in the likeliest answer")
    return Ruling("unwanted", why, word.match)


def as_traced(puzzle: Puzzle, match: Match, path: Path) -> Match:
    """The match on that path instead, unless a correction of the board has since broken it."""
    if not puzzle.grid.tiles.keys() >= set(path) or _fault(puzzle, path):
        return match
    return by_letters(_words_along(puzzle, path)).get(match.letters, match)


def _accepted(match: Match, found: Collection[str]) -> Ruling:
    if match.letters in found:
        return Ruling("again", "is found already", match)
    return Ruling("counts", match=match)


def _words_along(puzzle: Puzzle, path: Path) -> list[Match]:
    nodes = [puzzle.dictionary.words.trie.root]
    for cell in path:
        readings = puzzle.grid.tiles[cell].readings
        if ANY_LETTER in readings:
            nodes = [child for node in nodes for child in node.expand().values()]
        else:
            reached = (node.descend(reading) for node in nodes for reading in readings)
            nodes = [node for node in reached if node]
    return matches_along(puzzle, {node.word: path for node in nodes if node.word})


def _fault(puzzle: Puzzle, path: Path) -> str | None:
    """What is wrong with the path itself, whatever it spells."""
    size = extent(puzzle.grid.tiles)
    moves = {move_between(at, to, size) for at, to in pairwise(path)}
    if len(set(path)) < len(path):
        return "uses a tile twice"
    if None in moves:
        return "jumps between tiles that do not touch"
    if puzzle.game.search == "lines" and len(moves) > 1:
        return "is not in a straight line"
    if not moves.issubset(puzzle.grid.moves):
        return word_solver(puzzle).switched_off(path)
    for place, cell in enumerate(path):
        tile = puzzle.grid.tiles[cell]
        if tile.first and place > 0:
            return f"uses {puzzle.board[cell]}, which only starts a word"
        if tile.last and place < len(path) - 1:
            return f"uses {puzzle.board[cell]}, which only ends a word"
    return None


def _lack(puzzle: Puzzle, path: Path) -> str:
    most = sum([max(map(len, puzzle.grid.tiles[cell].readings)) or 1 for cell in path])
    if most < puzzle.shortest:
        return f"is too short: a word needs {counted(puzzle.shortest, 'letter')}"
    return f"is not in {puzzle.dictionary.name}"
