"""Shaking the box."""

from bisect import bisect_right
from collections.abc import Callable, Mapping
from itertools import accumulate

from ..errors import PuzzleError
from ..letters import Language
from ..messages import say
from ..tile import as_played
from .records import GAMES, Game

_FRENCH_AND_GERMAN = """ETUKNO EVGTIN DECAMP IELRUW EHIFSE RECALS ENTDOS OFXRIA NAVEDZ EIOATA GLENYU
    BMAQJO TLIBRA SPULTE AIMSOR ENHRIS"""
_BANDS = 4
_TILES_PER_REPEAT = 13  # So no letter shows more than twice on a board of up to 5×5.


def rolled(game: Game, language: Language, count: int, chance: Callable[[], float]) -> list[str]:
    """So many faces, from the game's dice or the language's. It calls `chance` twice for each."""
    if not game.dice:
        raise PuzzleError(say("The game {game} has no dice to roll.", game=game.name))
    family = [other for other in GAMES.values() if game.family and other.family == game.family]
    sets = {len(each.dice.split()): each.dice for each in [*family, game]}
    if language.code == "en" and game.bag:
        faces = _dealt(game.bag, count, chance)
    elif language.code == "en" and count in sets:
        faces = _thrown(sets[count], chance)
    elif language.code in ("fr", "de") and count == len(_FRENCH_AND_GERMAN.split()):
        faces = _thrown(_FRENCH_AND_GERMAN, chance)
    else:
        faces = _drawn(language, count, chance)
    if language.code == "fr":  # The French die has a bare Q.
        return faces
    return [as_played(face, game.q) for face in faces]


def _thrown(dice: str, chance: Callable[[], float]) -> list[str]:
    """Each face of a die starts with a capital, or is a blocked one, #."""
    faces = ["".join(c if c.islower() else f" {c}" for c in die).split() for die in dice.split()]
    faces.sort(key=lambda _: chance())
    return [die[int(chance() * len(die))].upper() for die in faces]


def _dealt(bag: Mapping[str, int], count: int, chance: Callable[[], float]) -> list[str]:
    """Letters by their weights. One that has shown often enough leaves the bag."""
    weights, letters = dict(bag), list[str]()
    for _ in range(count):
        ends = list(accumulate(weights.values()))
        letters.append(letter := list(weights)[bisect_right(ends, chance() * ends[-1])])
        if letters.count(letter) == max(2, -(-count // _TILES_PER_REPEAT)):
            del weights[letter]
    return sorted(map(str.upper, letters), key=lambda _: chance())


def _drawn(language: Language, count: int, chance: Callable[[], float]) -> list[str]:
    """Letters by frequency. Drawn from each band of it in turn, they seldom lack vowels."""
    from ..frequencies import letter_frequencies

    weights = letter_frequencies(language)
    letters, ends = list(weights), list(accumulate(weights.values()))
    points = [(draw % _BANDS + chance()) / _BANDS * ends[-1] for draw in range(count)]
    points.sort(key=lambda _: chance())
    return [language.upper(letters[bisect_right(ends, point)]) for point in points]
