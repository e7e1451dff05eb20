"""One record for each game. docs/games.md gives the rules in words."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from ..errors import PuzzleError, quoted
from ..messages import say
from ..reading import Layout
from ..tile import Tile
from .scoring import Scoring, Values

_ALWAYS = ("language", "min_length")
_WINDING = (*_ALWAYS, "diagonal")
_CORRECTIONS = ("found", "rejected", "added")


class Game(NamedTuple):
    name: str
    title: str
    example: Mapping[str, str]  # The parts of a link.
    shortest: int  # In letters, so a Qu tile counts two.
    shortest_in_bank: int | None = None  # Where that differs.
    from_bank: bool = False  # Whether it is played from a bank, on a board of any size.
    scoring: Scoring | None = None
    search: Literal["paths", "lines", "covers"] = "paths"  # How it is solved, and made.
    spangram: bool = False  # Whether a cover has a theme, and one word that reaches across.
    diagonal: bool = True
    q: Literal["q", "qu"] = "q"  # What its Q tile stands for.
    options: tuple[str, ...] = _WINDING
    layout: Layout = Layout()
    size: tuple[int, int] = (4, 4)  # The usual rows and columns.
    other_sides: tuple[int, ...] = ()  # Of the other squares that it is played on.
    dice: str = ""  # Each face starts with a capital; # is a blocked one.
    bag: Values | None = None  # The weight of each letter, if English boards are dealt, not thrown.
    round_seconds: int | None = None
    # For the page:
    family: str = ""  # Games that differ by their size are offered as one, under this name.
    about: str = ""  # What it is, in a few words.
    daily: bool = False  # Whether there is one puzzle a day, which an answer would spoil.
    at_table: bool = False  # Whether people play it together, with real dice.
    featured: tuple[str, ...] = ()  # The options that are not folded away.
    pictures: tuple[str, ...] = ()  # The kinds of picture that can show it, the usual one first.
    example_to_make: Mapping[str, str] | None = None  # A draft, if the maker offers this game.
    bonus_words: bool = False  # Whether it picks which words count, so that ours are estimates.
    for_test_cases: bool = False  # Whether pasting a LeetCode test case chooses it.

    @property
    def shapes(self) -> list[str]:
        """Its boards, each like ".X./XXX/.X.", the usual one first."""
        sizes = [self.size, *((side, side) for side in self.other_sides)]
        full = ["/".join(["X" * width] * height) for height, width in sizes]
        return list(dict.fromkeys([*full, *self.layout.shapes]))


def _values(text: str) -> Values:
    groups = [group.split("=") for group in text.split()]
    return {letter: int(value) for letters, value in groups for letter in letters}


def _boggle(letters: int) -> int:
    return (0, 0, 0, 1, 1, 2, 3, 5, 11)[min(letters, 8)]


def _word_hunt(letters: int) -> int:
    return (0, 0, 0, 100, 400, 800, 1400)[min(letters, 6)] + 400 * max(letters - 6, 0)


def _wordament_tile(tile: Tile, values: Values) -> int:
    if tile.readings[1:] or tile.first or tile.last:
        return 20 if tile.readings[1:] else 12
    letters = tile.readings[0]
    return sum([values.get(letter, 1) for letter in letters]) + 2 * (len(letters) > 1)


_RUZZLE = Scoring(
    values=_values("aeilnorst=1 du=2 gm=3 bcfhpvwy=4 k=5 xz=8 jq=10"),
    added=lambda letters: 5 * max(letters - 4, 0),
)
_WORD_BLITZ = Scoring(
    values=_values("aeilnorstu=1 dg=2 bcmp=3 fhvwy=4 k=5 jx=8 qz=10"),
    added=lambda letters: (0, 0, 3, 4, 6, 9, 11, 14)[letters] if letters < 8 else 2 * letters,
)
_WITH_FRIENDS = Scoring(
    values={**_values("aeiorst=1 dlnu=2 ghy=3 bcfmpw=4 kv=5 x=8 jqz=10"), "qu": 10},
    added=lambda letters: (0, 0, 0, 0, 0, 3, 6, 10)[min(letters, 7)] + 5 * max(letters - 7, 0),
)
_WORDAMENT = Scoring(
    values=_values("e=1 ainorst=2 cdl=3 ghmpu=4 bfy=5 kvw=6 z=8 x=9 jq=10"),
    factor=lambda letters: (1, 1, 1, 1, 1, 1.5, 2, 2, 2.5)[min(letters, 8)],
    tile_value=_wordament_tile,
    pair_bonus=5,
)

_DICE = """AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIMOTU DEILRX DELRVY DISTTY EEGHNW EEINSU EHRTVW
    EIOSST ELRTTY HIMNQuU HLNNRZ"""
_BIG_DICE = """AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQuXZ CCENST CEIILT CEILPT
    CEIPST DDHNOT DHHLOR DHHLOR DHLNOR EIIITT EMOTTT ENSSSU FIPRSY GORRVW IPRRRY NOOTUW OOOTTU"""
_SUPER_BIG_DICE = """AAAFRS AAEEEE AAEEOO AAFIRS ABDEIO ADENNN AEEEEM AEEGMU AEGMNN AEILMN AEINOU
    AFIRSY AnErHeInQuTh BBJKXZ CCENST CDDLNN CEIITT CEIPST CFGNUY DDHNOT DHHLOR DHHNOW DHLNOR EHILRS
    EIILST EILPST EIO### EMOTTT ENSSSU GORRVW HIRSTV HOPRST IPRSYY JKQuWXZ NOOTUW OOOTTU"""
# Games played on a screen have no dice of their own, and borrow these for a practice board.
_PRACTICE_DICE = _DICE.replace("Qu", "Q")

# Fitted so that, with no letter dealt more than twice, each shows as often as in the game.
_WORD_HUNT_BAG = _values(
    "e=130 a=86 t=87 o=79 i=73 s=68 n=67 r=57 h=57 d=42 l=37 u=27 c=27 "
    "f=23 w=23 m=22 p=19 y=19 g=18 b=17 v=10 k=7 x=2 j=1 q=1 z=1"
)

NAMED_SHAPES = {"ring": ".XXX./XXXXX/XX.XX/XXXXX/.XXX.", "cross": "XX.XX/XXXXX/.XXX./XXXXX/XX.XX"}

# Other games start from these two.
_BOGGLE = Game(
    "boggle", "Boggle", {"board": "WORD\nSANG\nSSNA\nTELE"}, shortest=3, scoring=Scoring(_boggle),
    q="qu", options=(*_WINDING, "q"), dice=_DICE, round_seconds=180, family="boggle",
    about="dice, 4×4 to 6×6", at_table=True, pictures=("dice", "screen"),
)  # fmt: skip
_WORD_HUNT = Game(
    "word-hunt", "Word Hunt", {"board": "HUNT\nDERI\nSATG\nPLEN"}, shortest=3,
    scoring=Scoring(_word_hunt), layout=Layout(shapes=tuple(NAMED_SHAPES.values())),
    dice=_PRACTICE_DICE, round_seconds=80, about="the iMessage game", pictures=("screen",),
)  # fmt: skip
_WITH_BONUSES = _WORD_HUNT._replace(
    shortest=2, options=(*_WINDING, "bonuses", "values"), featured=("bonuses", "values"),
    layout=Layout(),
    round_seconds=120,
)  # fmt: skip

# Of the games that fit a board equally well, the page offers the earliest first.
_RECORDS = (
    _BOGGLE._replace(example_to_make={"title": "For the big day", "words": "Happy, Birthday"}),
    _BOGGLE._replace(
        name="big-boggle", title="Big Boggle", shortest=4, size=(5, 5), dice=_BIG_DICE,
        example={"board": "TRAIL\nDOSEN\nWERTA\nPINGO\nCHESD"},
    ),
    _BOGGLE._replace(
        name="super-big-boggle", title="Super Big Boggle", shortest=4, size=(6, 6),
        scoring=Scoring(lambda letters: _boggle(letters) if letters < 9 else 2 * letters),
        dice=_SUPER_BIG_DICE, round_seconds=240,
        example={"board": "W O R D S A\nL I A R T E\nE N Th E M O\nS P I N G A\nO C . D E R\n"
                          "L A K E S Y"},
    ),
    _WORD_HUNT._replace(other_sides=(5,), bag=_WORD_HUNT_BAG),
    Game(
        "squaredle", "Squaredle", {"board": "BRA.\nELID\nTSGN\n.AME"}, shortest=4,
        dice=_PRACTICE_DICE, bonus_words=True, pictures=("screen",), daily=True,
        about="daily: find every word",
        other_sides=(3, 5, 6, 7, 8, 9, 10),
    ),
    _WITH_BONUSES._replace(
        name="ruzzle", title="Ruzzle", about="letter values and bonuses", scoring=_RUZZLE,
        example={"board": "PUZE\nLAST\nENIR\nDGOM",
                 "bonuses": "- - TL -/DL - - DW/- - - -/TW - DL -"},
    ),
    _WITH_BONUSES._replace(
        name="word-blitz", title="Word Blitz", scoring=_WORD_BLITZ,
        about="letter values and bonuses",
        example={"board": "BLIN\nREST\nOADZ\nCMEP",
                 "bonuses": "- DL - -/- - DW -/- - - TL/TW - - -"},
    ),
    _WITH_BONUSES._replace(
        name="boggle-with-friends", title="Boggle With Friends", scoring=_WITH_FRIENDS, q="qu",
        dice=_DICE,
        about="letter values and bonuses",
        example={"board": "FRIP\nADEN\nLTSO\nCEHW",
                 "bonuses": "TL - - -/- - DL -/- DW - -/- - - TW"},
    ),
    _WORD_HUNT._replace(
        name="wordament", title="Wordament", scoring=_WORDAMENT, options=(*_WINDING, "values"),
        featured=("values",), layout=Layout(special_tiles=True), round_seconds=120,
        about="tiles such as RE- and A|E",
        example={"board": "RE- A D S\nP L E|I N\nO T CH G\nS A R -ED"},
    ),
    Game(
        "strands", "Strands",
        {"board": "BAAMAN\nNNLPOG\nARFEPA\nUITSAL\nREHCDA\nRYEELO\nGPMARN\nRANGEO"}, shortest=4,
        search="covers", spangram=True, options=(*_WINDING, "count", *_CORRECTIONS),
        layout=Layout(shapes=("/".join(["X" * 6] * 8),)), size=(8, 6),
        about="daily: theme words fill the board", daily=True, featured=("count",),
        pictures=("strands",),
        example_to_make={"title": "All together now", "spangram": "Orchestra",
                         "words": "Violin, Cello, Trumpet, Flute, Oboe, Harp, Trombone"},
    ),
    Game(
        "wend", "Wend", {"board": "APLIA\nSMOTR\nS.CFO\nP..TR\nAM.SE", "lengths": "3,5,6,7"},
        shortest=3, search="covers", diagonal=False, options=(*_ALWAYS, "lengths", *_CORRECTIONS),
        layout=Layout(max_side=20), size=(5, 5), other_sides=(6, 7, 8), daily=True,
        about="daily: words of given lengths", featured=("lengths",), pictures=("screen",),
        example_to_make={"title": "By the sea", "words": "Crab, Shell, Island, Harbor"},
    ),
    Game(
        "fillwords", "Fillwords", {"board": "ERETT\nLITLE\nTSTWO\nCIWDR\nORNER"}, shortest=2,
        search="covers", diagonal=False, options=(*_ALWAYS, *_CORRECTIONS),
        layout=Layout(max_side=20), size=(5, 5), other_sides=(3, 4, 6, 7, 8),
        about="words fill the board", pictures=("screen", "sheet"),
        example_to_make={"title": "Fruit bowl", "words": "Plum, Mango, Cherry, Fig, Apricot"},
    ),
    Game(
        "straight-line", "Word search",
        {"board": "ORSEACHF\nTEOATRTE\nUMAITENT\nLABRMUEV\nPRTOTKRE\nOSCPCHHN\nESEOTARU\nSNRMOONS",
         "words": "Comet, Earth, Mars, Moon, Neptune, Orbit, Pluto, Rocket, Saturn, Venus"},
        shortest=4, shortest_in_bank=1, search="lines", options=(*_ALWAYS, "directions"),
        layout=Layout(one_row=True, max_side=500), size=(10, 10), about="words in straight lines",
        from_bank=True, featured=("directions",), pictures=("sheet",),
        example_to_make={"title": "The night sky", "words": "Comet, Milky Way, Orbit, Saturn, "
                         "Eclipse, Galaxy, Meteor, Moon, Nebula, Telescope"},
    ),
    Game(
        "word-search", "Winding search",
        {"board": "CAT\nORE\nDOG", "words": "rate, rod, cog"}, shortest=3, shortest_in_bank=1,
        diagonal=False, layout=Layout(one_row=True), dice=_PRACTICE_DICE, featured=("diagonal",),
        from_bank=True, about="words bend, with no diagonals", for_test_cases=True,
        example_to_make={"title": "In the garden", "words": "Rose, Tulip, Daisy, Spade, Hedge"},
    ),
)  # fmt: skip
GAMES = {game.name: game for game in _RECORDS}


def game_named(name: str) -> Game:
    """The game with this name; `Word Hunt` will do for `word-hunt`."""
    game = GAMES.get("-".join(str(name).lower().replace("_", " ").split()))
    if game is None:
        raise PuzzleError(
            say(
                "There is no game {given}; choose from {choices}.",
                given=quoted(str(name)),
                choices=", ".join(GAMES),
            )
        )
    return game
