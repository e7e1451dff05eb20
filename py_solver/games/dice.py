"""Shaking the box."""

from bisect import bisect_right
from collections.abc import Callable
from itertools import accumulate

from ..board import Rows
from ..errors import PuzzleError
from ..letters import Language
from ..tile import as_played
from .records import Game

_FRENCH_AND_GERMAN = """ETUKNO EVGTIN DECAMP IELRUW EHIFSE RECALS ENTDOS OFXRIA NAVEDZ EIOATA GLENYU
    BMAQJO TLIBRA SPULTE AIMSOR ENHRIS"""
_BANDS = 4


def rolled(game: Game, language: Language, chance: Callable[[], float]) -> Rows:
    """A board from the game's dice or the language's. It calls `chance` twice for each cell."""
    if not game.dice:
        raise PuzzleError(f"The game {game.name} has no dice to roll.")
    height, width = game.size
    if language.code == "en":
        faces = _thrown(game.dice, chance)
    elif language.code in ("fr", "de") and (height, width) == (4, 4):
        faces = _thrown(_FRENCH_AND_GERMAN, chance)
    else:
        faces = _drawn(language, height * width, chance)
    if language.code != "fr":  # The French die has a bare Q.
        faces = [as_played(face, game.q) for face in faces]
    tiles = [None if face == "#" else face for face in faces]
    return tuple(tuple(tiles[start : start + width]) for start in range(0, len(tiles), width))


def _thrown(dice: str, chance: Callable[[], float]) -> list[str]:
    """Each face of a die starts with a capital, or is a blocked one, #."""
    faces = ["".join(c if c.islower() else f" {c}" for c in die).split() for die in dice.split()]
    faces.sort(key=lambda _: chance())
    return [die[int(chance() * len(die))].upper() for die in faces]


def _drawn(language: Language, count: int, chance: Callable[[], float]) -> list[str]:
    """Letters by frequency. Drawn from each band of it in turn, they seldom lack vowels."""
    from ..frequencies import letter_frequencies

    weights = letter_frequencies(language)
    letters, ends = list(weights), list(accumulate(weights.values()))
    points = [(draw % _BANDS + chance()) / _BANDS * ends[-1] for draw in range(count)]
    points.sort(key=lambda _: chance())
    return [language.upper(letters[bisect_right(ends, point)]) for point in points]
