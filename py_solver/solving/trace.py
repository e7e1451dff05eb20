"""A path that a player has traced: does it count, for how much, and if not, why?"""

from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from ..board import Path, extent, move_between
from ..lexicon import masked_keys
from ..messages import say, say_of
from ..tile import ANY_LETTER
from .puzzle import Puzzle
from .solution import Match, by_letters, matches_along


class Ruling(NamedTuple):
    outcome: Literal["counts", "again", "unwanted", "refused"]  # Unwanted: no part of the cover.
    why: str = ""  # A sentence, for the page to show under the word.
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
        return Ruling(
            "refused", _fault(puzzle, path) or say("That is the right word, but on other tiles.")
        )
    if not (word := ruling_on(puzzle, path)).match:
        return word
    if not is_sure:
        why = say("That is a word, but not in the likeliest answer.")
    elif puzzle.game.spangram:
        why = say("That is a word, but not a theme word.")
    else:
        why = say("That is a word, but not in the answer.")
    return Ruling("unwanted", why, word.match)


def as_traced(puzzle: Puzzle, match: Match, path: Path) -> Match:
    """The match on that path instead, unless a correction of the board has since broken it."""
    if not puzzle.grid.tiles.keys() >= set(path) or _fault(puzzle, path):
        return match
    return by_letters(_words_along(puzzle, path)).get(match.letters, match)


def _accepted(match: Match, found: Collection[str]) -> Ruling:
    if match.letters in found:
        return Ruling("again", say("That is found already."), match)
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
        return say("That uses a tile twice.")
    if None in moves:
        return say("That jumps between tiles that do not touch.")
    if puzzle.game.search == "lines" and len(moves) > 1:
        return say("That is not in a straight line.")
    if not moves.issubset(puzzle.grid.moves):
        if puzzle.game.search == "lines":
            return say("That runs in a direction that is switched off.")
        return say("That needs a diagonal step, and diagonals are off.")
    for place, cell in enumerate(path):
        tile = puzzle.grid.tiles[cell]
        if tile.first and place > 0:
            return say("That uses {tile}, which only starts a word.", tile=puzzle.board[cell])
        if tile.last and place < len(path) - 1:
            return say("That uses {tile}, which only ends a word.", tile=puzzle.board[cell])
    return None


def _lack(puzzle: Puzzle, path: Path) -> str:
    most = sum([max(map(len, puzzle.grid.tiles[cell].readings)) or 1 for cell in path])
    if most < puzzle.shortest:
        return say_of(
            "That is too short: a word needs {count} letter.",
            "That is too short: a word needs {count} letters.",
            puzzle.shortest,
        )
    if puzzle.dictionary.origin == "bundled":
        return say("That is not in the {language} list.", language=puzzle.language.name_in_messages)
    if puzzle.dictionary.origin == "own":
        return say("That is not in your list.")
    return say("That is not in the words given.")
