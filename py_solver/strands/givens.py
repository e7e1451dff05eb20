"""What the player says of the answer, checked against the board."""

from collections.abc import Iterator, Sequence
from itertools import islice

from ..errors import PuzzleError, counted, quoted
from .placements import CornerGrid, Placement, Source, letters

MOST_ARRANGEMENTS = 200
MOST_TRIES = 200_000


def check_count(grid: CornerGrid, count: int, found: Sequence[Placement]) -> None:
    """`count` includes the spangram; `found` is any one arrangement of the found words."""
    total = sum(map(len, grid.letters.values()))
    left = total - sum(len(letters(placement.word)) for placement in found)
    most = len(found) + left // grid.shortest
    if count < 2:
        raise PuzzleError(
            f"A count of {count} is impossible: there is a spangram and at least one theme word."
        )
    if count < len(found) + bool(left):
        raise PuzzleError(
            f"A count of {count} is impossible: the {counted(len(found), 'found word')}"
            + (f" leave {counted(left, 'letter')} over." if left else " already fill the board.")
        )
    if count > most:
        raise PuzzleError(
            f"A count of {count} is impossible: a word has at least {grid.shortest} letters, so "
            f"{'with those found, ' if found else ''}"
            f"the board's {counted(total, 'letter')} hold at most {counted(most, 'word')}."
        )


def arrangements(grid: CornerGrid, found: Sequence[str]) -> list[tuple[Placement, ...]]:
    """The ways in which the found words can lie on the board together; there is at least one."""
    choices = sorted((_placements(grid, word) for word in found), key=len)
    ways = list(islice(_side_by_side(choices), MOST_ARRANGEMENTS))
    if not ways:
        raise PuzzleError(
            f"The found words {_culprits(choices)} cannot lie on the board together: "
            "they would share a tile or cross."
        )
    return ways


def _placements(grid: CornerGrid, word: str) -> list[Placement]:
    if len(letters(word)) < grid.shortest:
        raise PuzzleError(
            f"The found word {quoted(word.upper())} is too short: "
            f"a word has at least {grid.shortest} letters."
        )
    placements = grid.placements(Source.of([word]))
    if not placements:
        raise PuzzleError(f"The found word {quoted(word.upper())} is not on the board.")
    return list({placement.mask: placement for placement in placements}.values())


def _side_by_side(choices: list[list[Placement]]) -> Iterator[tuple[Placement, ...]]:
    stack: list[tuple[tuple[Placement, ...], int]] = [((), 0)]
    tries = 0
    while stack and tries < MOST_TRIES:
        chosen, used = stack.pop()
        if len(chosen) == len(choices):
            yield chosen
        else:
            options = choices[len(chosen)]
            tries += len(options)
            stack += [((*chosen, one), used | one.mask) for one in options if not one.mask & used]


def _culprits(choices: list[list[Placement]]) -> str:
    """The words that clash, without those that have no part in it."""
    for choice in choices:
        others = [other for other in choices if other is not choice]
        if not any(_side_by_side(others)):
            choices = others
    *most, last = sorted(quoted(choice[0].word.upper()) for choice in choices)
    return f"{', '.join(most)} and {last}"
