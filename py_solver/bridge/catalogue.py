"""What the page needs to draw its controls before Python has started. The build exports it."""

from collections.abc import Mapping
from typing import Literal, NotRequired, TypedDict, cast

from ..board import DIRECTIONS
from ..games import GAMES, Game
from ..letters import LANGUAGES
from ..making.frames import SHAPES
from ..making.order import LEVELS
from ..options import BONUSES, OPTIONS
from ..reading import MAX_FILE_BYTES

# Each is rich in common words, and has no offensive one.
_EXAMPLE_BOARDS = {
    "da": "SPIL\nNEDT\nTRNE\nSOML",
    "de": "WORT\nLESH\nGNIE\nTALR",
    "en": "WORD\nDEMI\nSATL\nNERM",
    "es": "HOLA\nTOCE\nDARR\nDMSN",
    "fr": "MOTS\nARIE\nTDNL\nESOL",
    "nl": "SPEL\nTAIN\nDARE\nLMST",
    "pl": "LATO\nNAMK\nKIRY\nCOWZ",
    "pt": "JOGO\nTISL\nEARE\nNMLT",
    "ru": "ИГРА\nКАТО\nМОЛП\nВЕДЕ",
    "sv": "LEKA\nDARI\nLNTS\nSEOT",
    "tr": "OYUN\nINAİ\nLAMR\nTİKE",
}
_MAKERS_ORDER = ("lines", "paths", "covers")  # By how a game is searched. The first opens first.


class Example(TypedDict):
    board: str
    words: NotRequired[str]
    bonuses: NotRequired[str]
    lengths: NotRequired[str]


class Defaults(TypedDict):
    language: str
    min: int
    diagonal: bool
    q: str


class GameJson(TypedDict):
    """games/records.py says what each field means."""

    name: str
    title: str
    search: Literal["paths", "lines", "covers"]
    spangram: bool
    family: str
    size: tuple[int, int]
    shapes: list[str]
    scored: bool
    values: dict[str, int]
    dice: bool
    specialTiles: bool
    bonusWords: bool
    showsBank: bool
    roundSeconds: int | None
    about: str
    daily: bool
    atTable: bool
    options: list[str]
    featured: list[str]
    defaults: Defaults
    example: Example
    pictures: tuple[str, ...]


class OptionJson(TypedDict):
    name: str
    label: str
    help: str
    control: Literal["choice", "number", "switch", "text", "directions", "grid", "words"]
    choices: list[tuple[str, str]]  # Each value, and its label.


class LanguageJson(TypedDict):
    code: str
    name: str
    bundled: bool
    alphabet: str
    example: str | None  # A board, if it is bundled.


class MakerJson(TypedDict):
    game: str
    example: Mapping[str, str]


class Catalogue(TypedDict):
    games: list[GameJson]
    options: list[OptionJson]
    languages: list[LanguageJson]
    directions: dict[str, tuple[int, int]]
    makers: list[MakerJson]
    levels: dict[str, str]
    shapes: list[str]
    bonuses: list[str]
    maxFileBytes: int


def catalogue() -> Catalogue:
    return {
        "games": list(map(_game, GAMES.values())),
        "options": [
            {
                "name": option.link,
                "label": option.label,
                "help": option.help,
                "control": option.control,
                "choices": [(value, _label(value, text)) for value, text in option.choices.items()],
            }
            for option in OPTIONS.values()
        ],
        "languages": [
            {
                "code": language.code,
                "name": language.name,
                "bundled": language.bundled,
                "alphabet": language.alphabet,
                "example": _EXAMPLE_BOARDS.get(language.code),
            }
            for language in LANGUAGES.values()
        ],
        "directions": DIRECTIONS,
        "makers": [
            {"game": game.name, "example": game.example_to_make}
            for search in _MAKERS_ORDER
            for game in GAMES.values()
            if game.search == search and game.example_to_make
        ],
        "levels": LEVELS,
        "shapes": list(SHAPES),
        "bonuses": list(BONUSES),
        "maxFileBytes": MAX_FILE_BYTES,
    }


def _label(choice: str, text: str) -> str:
    unbundled = choice in LANGUAGES and not LANGUAGES[choice].bundled
    return f"{text} (your own list)" if unbundled else text


def _game(game: Game) -> GameJson:
    return {
        "name": game.name,
        "title": game.title,
        "search": game.search,
        "spangram": game.spangram,
        "family": game.family or game.name,
        "size": game.size,
        "shapes": game.shapes,
        "scored": game.scoring is not None,
        "values": dict(game.scoring.values) if game.scoring else {},
        "dice": bool(game.dice),
        "specialTiles": game.layout.special_tiles,
        "bonusWords": game.bonus_words,
        "showsBank": game.from_bank,
        "roundSeconds": game.round_seconds,
        "about": game.about,
        "daily": game.daily,
        "atTable": game.at_table,
        "options": [OPTIONS[keyword].link for keyword in game.options],
        "featured": [OPTIONS[keyword].link for keyword in game.featured],
        "defaults": {
            "language": "en",
            "min": game.shortest,
            "diagonal": game.diagonal,
            "q": game.q,
        },
        "example": cast(Example, game.example),
        "pictures": game.pictures,
    }
