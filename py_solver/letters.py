"""Folding: reducing text to the letters that count, so that board and words compare alike."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field

from .errors import PuzzleError, quoted
from .messages import locale, say

# Letters that Unicode does not take apart, but that people read as plainer ones.
_PLAINER = {
    **{"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i"},
    **{"ך": "כ", "ם": "מ", "ן": "נ", "ף": "פ", "ץ": "צ"},
    **{"ʼ": "", "ـ": ""},  # An apostrophe and the Arabic filler, both filed as letters.
}
# In these scripts a mark is an accent or a reading aid; elsewhere it makes another letter.
_ACCENTED_SCRIPTS = ("LATIN", "GREEK", "HEBREW", "ARABIC")
_ACCENTS = (range(0x300, 0x370), range(0x591, 0x5C8), range(0x64B, 0x660), range(0xFE00, 0xFE10))


class Translation(dict[int, str]):
    """A `str.translate` table that works out each character when it first meets it."""

    def __init__(self, fold: Callable[[str], str]) -> None:
        self.fold = fold

    def __missing__(self, code: int) -> str:
        folded = self[code] = self.fold(chr(code))
        return folded


@dataclass(frozen=True, eq=False)
class Language:
    """How one language folds. What a record leaves unsaid follows the rules for all."""

    code: str
    name: str
    letters: dict[str, str] = field(default_factory=dict)  # Lower case, and what it folds to.
    capitals: dict[str, str] = field(default_factory=dict)  # Pairs that `str.upper` gets wrong.
    script: str = "abcdefghijklmnopqrstuvwxyz"  # Its letters, other than those of `letters`.
    accented: str = ""  # Everyday letters of this language that it folds, though another may not.
    digraphs: tuple[str, ...] = ()  # Letters that may be written together on one tile.
    encodings: tuple[str, ...] = ("cp1252",)  # The code pages of its older files, commonest first.
    capitalises_nouns: bool = False
    bundled: bool = False  # Whether data/ holds a word list.
    _table: Translation = field(init=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "_table", Translation(self._fold_character))

    @property
    def name_in_messages(self) -> str:
        """A translated message calls a language by its own name, as the page's menus do."""
        return self.name if locale() == "en" else _OWN_NAMES.get(self.code, self.name)

    @property
    def alphabet(self) -> str:
        """The letters that its tiles show, in lower case: no two of them fold alike."""
        own = (letter for letter, plain in self.letters.items() if plain not in set(self.script))
        return self.script + "".join(own)

    def fold(self, text: str) -> str:
        """The letters and digits of `text` in lower case: `Crème brûlée` is `cremebrulee`."""
        return self.fold_lines(text).replace("\n", "")

    def fold_lines(self, text: str) -> str:
        """Like `fold`, but keeps line breaks, so that a whole list folds in one pass."""
        return unicodedata.normalize("NFKC", text).translate(self._table)

    def upper(self, tile: str) -> str:
        """A tile as it is shown: in capitals, unless that would change it (ß is not SS)."""
        capitals = (self.capitals.get(char) or char.upper() for char in tile)
        return "".join(
            big if len(big) == 1 else char for char, big in zip(tile, capitals, strict=True)
        )

    def lower(self, tile: str) -> str:
        smalls = {ord(capital): small for small, capital in self.capitals.items()}
        return tile.translate(smalls).lower()

    def _fold_character(self, char: str) -> str:
        smalls = {capital: small for small, capital in self.capitals.items()}
        char = smalls.get(char, char)
        if char.lower() in self.letters:
            return self.letters[char.lower()]
        if unicodedata.name(char, "").startswith(_ACCENTED_SCRIPTS):
            char = unicodedata.normalize("NFD", char)[0]
        return "".join(_PLAINER.get(part, part) for part in char.casefold() if _counts(part))


class _Literal(Language):
    def fold_lines(self, text: str) -> str:
        return text

    def upper(self, tile: str) -> str:
        return tile


LITERAL = _Literal("en", "English")  # For a test case, where a is not A.


def _counts(char: str) -> bool:
    if unicodedata.category(char).startswith("M"):
        return not any(ord(char) in accents for accents in _ACCENTS)
    return char.isalnum() or char == "\n"


def _kept(letters: str) -> dict[str, str]:
    return {letter: letter for letter in letters}


_CENTRAL_EUROPEAN = ("cp1250", "iso8859-2")
_RECORDS = (
    Language("en", "English", bundled=True),
    Language("fr", "French", accented="æçü", bundled=True),
    Language("es", "Spanish", _kept("ñ"), accented="ü", bundled=True),
    Language("de", "German", {"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"}, capitalises_nouns=True,
             bundled=True),
    Language("tr", "Turkish", _kept("çğıöşü"), capitals={"ı": "I", "i": "İ"},
             encodings=("cp1254",), bundled=True),
    Language("nl", "Dutch", accented="çöü", digraphs=("IJ",), bundled=True),
    Language("pt", "Portuguese", accented="çü", bundled=True),
    Language("pl", "Polish", _kept("ąćęłńóśźż"), encodings=_CENTRAL_EUROPEAN, bundled=True),
    Language("sv", "Swedish", _kept("åäö"), bundled=True),
    Language("da", "Danish", _kept("æøå"), bundled=True),
    Language("ru", "Russian", {"ё": "е"}, script="абвгдежзийклмнопрстуфхцчшщъыьэюя",
             encodings=("cp1251", "koi8-r", "cp866"), bundled=True),
    Language("it", "Italian"),
    Language("ca", "Catalan", _kept("ç"), accented="ü", digraphs=("NY", "L·L")),
    Language("ro", "Romanian", accented="ş", encodings=_CENTRAL_EUROPEAN),
    Language("nb", "Norwegian", _kept("æøå")),
    Language("fi", "Finnish", _kept("åäö")),
    Language("cs", "Czech", _kept("áčďéěíňóřšťúůýž"), encodings=_CENTRAL_EUROPEAN),
    Language("hr", "Croatian", _kept("čćđšž"), digraphs=("DŽ", "LJ", "NJ"),
             encodings=_CENTRAL_EUROPEAN),
    Language("hu", "Hungarian", _kept("áéíóöőúüű"),
             digraphs=("CS", "DZ", "DZS", "GY", "LY", "NY", "SZ", "TY", "ZS"),
             encodings=_CENTRAL_EUROPEAN),
    Language("uk", "Ukrainian", script="абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
             encodings=("cp1251", "koi8-u")),
    Language("el", "Greek", script="αβγδεζηθικλμνξοπρστυφχψω", encodings=("cp1253", "iso8859-7")),
)  # fmt: skip
_OWN_NAMES = {
    "fr": "Français", "es": "Español", "de": "Deutsch", "tr": "Türkçe", "nl": "Nederlands",
    "pt": "Português", "pl": "Polski", "sv": "Svenska", "da": "Dansk", "ru": "Русский",
    "it": "Italiano", "ca": "Català", "ro": "Română", "nb": "Norsk bokmål", "fi": "Suomi",
    "cs": "Čeština", "hr": "Hrvatski", "uk": "Українська", "el": "Ελληνικά", "hu": "Magyar",
}  # fmt: skip
LANGUAGES = {language.code: language for language in _RECORDS}
_CODES = {language.name.lower(): code for code, language in LANGUAGES.items()} | {"no": "nb"}


def language_named(code: str) -> Language:
    """The language with this code or English name; a region (`fr-CA`) is ignored."""
    base = str(code).strip().lower().replace("_", "-").partition("-")[0]
    base = _CODES.get(base, base)
    if base not in LANGUAGES:
        raise PuzzleError(
            say(
                "There is no language {given}; choose from {choices}. With your own word "
                "list, en serves for any script.",
                given=quoted(str(code)),
                choices=", ".join(LANGUAGES),
            )
        )
    return LANGUAGES[base]
