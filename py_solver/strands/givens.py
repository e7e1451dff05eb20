"""What the player says of the answer, checked against the board."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from ..errors import PuzzleError, quoted
from ..messages import say, say_of
from .placements import CornerGrid, Placement, Source, letters

MOST_ARRANGEMENTS = 200
MOST_TRIES = 200_000

Upper = Callable[[str], str]  # A language's capitals, for messages: Turkish i is İ.


def check_count(grid: CornerGrid, count: int, found: Sequence[Placement]) -> None:
    """`count` includes the spangram; `found` is any one arrangement of the found words."""
    total = sum(map(len, grid.letters.values()))
    left = total - sum(len(letters(placement.word)) for placement in found)
    most = len(found) + left // grid.shortest
    if count < 2:
        why = say("There is a spangram and at least one theme word.")
    elif left and count <= len(found):
        why = say_of(
            "The found words leave {count} letter over.",
            "The found words leave {count} letters over.",
            left,
        )
    elif count < len(found):
        why = say_of(
            "The board is already filled by {count} found word.",
            "The board is already filled by {count} found words.",
            len(found),
        )
    elif count > most and found:
        why = say_of(
            "With those found, the board holds at most {count} word.",
            "With those found, the board holds at most {count} words.",
            most,
        )
    elif count > most:
        why = say_of(
            "The board holds at most {count} word.", "The board holds at most {count} words.", most
        )
    else:
        return
    raise PuzzleError(" ".join([say("A count of {given} is impossible.", given=count), why]))


def arrangements(
    grid: CornerGrid, found: Sequence[str], upper: Upper
) -> list[tuple[Placement, ...]]:
    """The ways in which the found words can lie on the board together; there is at least one."""
    choices = sorted((_placements(grid, word, upper) for word in found), key=len)
    ways = list(islice(_side_by_side(choices), MOST_ARRANGEMENTS))
    if not ways:
        raise PuzzleError(
            say(
                "The found words {words} cannot lie on the board together: they would share a "
                "tile or cross.",
                words=_culprits(choices, upper),
            )
        )
    return ways


def _placements(grid: CornerGrid, word: str, upper: Upper) -> list[Placement]:
    if len(letters(word)) < grid.shortest:
        raise PuzzleError(
            say_of(
                "The found word {word} is too short: a word has at least {count} letter.",
                "The found word {word} is too short: a word has at least {count} letters.",
                grid.shortest,
                word=quoted(upper(word)),
            )
        )
    placements = grid.placements(Source.of([word]))
    if not placements:
        raise PuzzleError(
            say("The found word {word} is not on the board.", word=quoted(upper(word)))
        )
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


def _culprits(choices: list[list[Placement]], upper: Upper) -> str:
    """The words that clash, without those that have no part in it."""
    for choice in choices:
        others = [other for other in choices if other is not choice]
        if not any(_side_by_side(others)):
            choices = others
    *most, last = sorted(quoted(upper(choice[0].word)) for choice in choices)
    return say("{words} and {last}", words=", ".join(most), last=last)
