"""One record for each game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from ..board import EIGHT_WAYS, FOUR_WAYS, Moves
from ..errors import PuzzleError, quoted
from ..reading import Layout


@dataclass(frozen=True)
class Game:
    name: str
    title: str
    shortest: int  # In letters, so a Qu tile counts two.
    shortest_in_bank: int | None = None  # Where that differs.
    points: Callable[[int], int] | None = None  # By the number of letters.
    moves: Moves = EIGHT_WAYS
    search: Literal["paths", "lines", "covers"] = "paths"
    layout: Layout = Layout()  # noqa: RUF009 (it is frozen)
    size: tuple[int, int] = (4, 4)  # The usual rows and columns.
    dice: str = ""  # Each face starts with a capital; # is a blocked one.
    q_is_qu: bool = False
    bonuses: bool = False  # Whether letters have values and cells multiply them.
    bonus_words: bool = False  # Whether rare words are listed apart from required ones.
    round_seconds: int | None = None


def _boggle(letters: int) -> int:
    return (0, 0, 0, 1, 1, 2, 3, 5, 11)[min(letters, 8)]


def _super_big_boggle(letters: int) -> int:
    return _boggle(letters) if letters < 9 else 2 * letters


def _word_hunt(letters: int) -> int:
    return (0, 0, 0, 100, 400, 800, 1400)[min(letters, 6)] + 400 * max(letters - 6, 0)


def _ruzzle_length_bonus(letters: int) -> int:
    return 5 * max(letters - 4, 0)


_DICE = """AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIMOTU DEILRX DELRVY DISTTY EEGHNW EEINSU EHRTVW
    EIOSST ELRTTY HIMNQuU HLNNRZ"""
_BIG_DICE = """AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQuXZ CCENST CEIILT CEILPT
    CEIPST DDHNOT DHHLOR DHHLOR DHLNOR EIIITT EMOTTT ENSSSU FIPRSY GORRVW IPRRRY NOOTUW OOOTTU"""
_SUPER_BIG_DICE = """AAAFRS AAEEEE AAEEOO AAFIRS ABDEIO ADENNN AEEEEM AEEGMU AEGMNN AEILMN AEINOU
    AFIRSY AnErHeInQuTh BBJKXZ CCENST CDDLNN CEIITT CEIPST CFGNUY DDHNOT DHHLOR DHHNOW DHLNOR EHILRS
    EIILST EILPST EIO### EMOTTT ENSSSU GORRVW HIRSTV HOPRST IPRSYY JKQuWXZ NOOTUW OOOTTU"""
# Games played on a screen have no dice of their own, and borrow these for a practice board.
_PRACTICE_DICE = _DICE.replace("Qu", "Q")

_DONUT = ".XXX./XXXXX/XX.XX/XXXXX/.XXX."
_CROSS = "XX.XX/XXXXX/.XXX./XXXXX/XX.XX"

_RECORDS = (
    Game("boggle", "Boggle", shortest=3, points=_boggle, dice=_DICE, q_is_qu=True,
         round_seconds=180),
    Game("big-boggle", "Big Boggle", shortest=4, points=_boggle, size=(5, 5), dice=_BIG_DICE,
         q_is_qu=True, round_seconds=180),
    Game("super-big-boggle", "Super Big Boggle", shortest=4, points=_super_big_boggle,
         size=(6, 6), dice=_SUPER_BIG_DICE, q_is_qu=True, round_seconds=180),
    Game("word-hunt", "Word Hunt", shortest=3, points=_word_hunt, dice=_PRACTICE_DICE,
         layout=Layout(shapes=(_DONUT, _CROSS)), round_seconds=80),
    Game("squaredle", "Squaredle", shortest=4, bonus_words=True, dice=_PRACTICE_DICE),
    Game("ruzzle", "Ruzzle", shortest=2, points=_ruzzle_length_bonus, bonuses=True,
         dice=_PRACTICE_DICE),
    Game("strands", "Strands", shortest=4, search="covers", size=(8, 6),
         layout=Layout(shapes=("/".join(["X" * 6] * 8),))),
    Game("straight-line", "Word search (straight)", shortest=4, shortest_in_bank=1,
         search="lines", size=(10, 10), layout=Layout(one_row=True, max_side=500)),
    Game("word-search", "Word search (winding)", shortest=3, shortest_in_bank=1, moves=FOUR_WAYS,
         dice=_PRACTICE_DICE, layout=Layout(one_row=True)),
)  # fmt: skip
GAMES = {game.name: game for game in _RECORDS}


def game_named(name: str) -> Game:
    """The game with this name; `Word Hunt` will do for `word-hunt`."""
    game = GAMES.get("-".join(str(name).lower().replace("_", " ").split()))
    if game is None:
        raise PuzzleError(f"There is no game {quoted(str(name))}; choose from {', '.join(GAMES)}.")
    return game
