"""The one table of options. The library, the command, links and the page are all driven by it.

Each option's `parse` takes its value as a Python program, a flag or a link gives it.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, TypedDict

from .board import DIRECTIONS
from .errors import PuzzleError, expected, quoted
from .letters import LANGUAGES, language_named
from .messages import say
from .reading import Column, OnBoard, WordList, plain_list, read_bank, read_grid

Entries = str | Iterable[str]  # Words in a list, or in one text as people type them.
BonusGrid = str | Sequence[Sequence[str | None]]

# What each bonus multiplies by: the letter, the word.
BONUSES = {"DL": (2, 1), "TL": (3, 1), "DW": (1, 2), "TW": (1, 3)}
_Q_TILES = {"qu": "Qu", "q": "Q", "either": "Q or Qu"}


class Options(TypedDict, total=False):
    """The keywords that every way of solving takes. None is the same as leaving one out."""

    game: str | None
    language: str | None
    column: Column | None
    min_length: int | None
    diagonal: bool | None
    q: Literal["qu", "q", "either"] | None
    directions: Entries | None
    bonuses: BonusGrid | None
    values: str | Mapping[str, int] | None
    lengths: str | Iterable[int] | None


class Option(NamedTuple):
    link: str  # Its name in a link,
    flag: str  # on the command line,
    label: str  # and in the page.
    help: str
    control: Literal["choice", "number", "switch", "text", "directions", "grid", "words"]
    parse: Callable[[Any], Any]
    choices: Mapping[str, str] = {}  # Each value, and its label.
    solve_only: bool = False  # Whether it is what a player knows of the answer, not a rule.


def entries(words: Entries) -> list[str]:
    return bank_in(words).words


def bank_in(
    words: Entries, column: Column | None = None, on_board: OnBoard | None = None
) -> WordList:
    """The words and clues of a text, of a list, or of a mapping from words to clues."""
    if isinstance(words, str):
        return read_bank(words, on_board, column) if words.strip() else plain_list([])
    if not isinstance(words, Iterable):
        raise PuzzleError("Give words as a list or a text; for a file, use Lexicon.from_file.")
    bank = plain_list(list(words))
    for place, word in enumerate(bank.words, 1):
        if not isinstance(word, str):
            raise PuzzleError(f"Entry {place:,} of the words is not text.")
    if isinstance(words, Mapping):
        bank.clues.update({word: c for word, c in words.items() if c and isinstance(c, str)})
    return bank


def _whole_number(value: object) -> int | None:
    try:
        return int(value) if isinstance(value, int | str) else None
    except ValueError:
        return None


def _min_length(value: object) -> int:
    if (length := _whole_number(value) or 0) < 1:
        raise PuzzleError(
            say("The minimum length must be 1 or more, not {given}.", given=quoted(str(value)))
        )
    return length


def _count(value: object) -> int:
    if (count := _whole_number(value)) is None:
        raise PuzzleError(
            say("The count of words must be a number, not {given}.", given=quoted(str(value)))
        )
    return count


def _lengths(value: str | Iterable[int]) -> list[int]:
    expected(value, Iterable, "The lengths")
    given = re.findall(r"[^\s,;]+", value) if isinstance(value, str) else list(map(str, value))
    for text in given:
        if not re.fullmatch("[0-9]{1,4}", text):
            raise PuzzleError(
                say("The lengths should be numbers, like 4,5,6, not {given}.", given=quoted(text))
            )
    return list(map(int, given))


def _diagonal(value: object) -> bool:
    if not isinstance(value, str):
        return bool(value)
    if (word := value.strip().lower()) not in ("1", "0", "true", "false"):
        raise PuzzleError(say("Diagonals are on (1) or off (0), not {given}.", given=quoted(value)))
    return word in ("1", "true")


def _q(value: object) -> str:
    if not (isinstance(value, str) and value in _Q_TILES):
        raise PuzzleError(
            say("A Q tile can be qu, q or either, not {given}.", given=quoted(str(value)))
        )
    return value


def _directions(value: Entries) -> list[str]:
    """In the order of `DIRECTIONS`. "down-right", "southeast" and "SE" are one direction."""
    compass = {"right": "E", "left": "W", "up": "N", "down": "S"}
    compass |= {"east": "E", "west": "W", "north": "N", "south": "S"}
    expected(value, Iterable, "The directions")
    chosen = set()
    for name in re.findall(r"[^\s,;]+", value) if isinstance(value, str) else value:
        initials = re.sub("|".join(compass), lambda part: compass[part[0]], str(name).lower())
        chosen.add(initials := initials.replace("-", "").upper())
        if initials not in DIRECTIONS:
            raise PuzzleError(
                say(
                    "There is no direction {given}; choose from {choices}.",
                    given=quoted(str(name)),
                    choices=", ".join(DIRECTIONS),
                )
            )
    if not chosen:
        raise PuzzleError(
            say("Allow at least one direction of {choices}.", choices=", ".join(DIRECTIONS))
        )
    return [name for name in DIRECTIONS if name in chosen]


def _bonuses(value: BonusGrid) -> list[list[str | None]]:
    rows: Sequence[Sequence[str | None]] = expected(value or (), Sequence, "The bonus grid")
    if rows and all(isinstance(row, str) for row in rows):
        rows = read_grid(value if isinstance(value, str) else "\n".join(map(str, rows)))
    rows = [expected(row, Iterable, "A row of the bonus grid") for row in rows]
    return [
        [_bonus(text, row, column) for column, text in enumerate(texts, 1)]
        for row, texts in enumerate(rows, 1)
    ]


def _bonus(text: str | None, row: int, column: int) -> str | None:
    name = str(text or "").upper().strip("-–—._ ").replace("2", "D").replace("3", "T")
    if name and name not in BONUSES:
        raise PuzzleError(
            say(
                "The bonus {given} in row {row}, column {column} is not one of {choices} or -.",
                given=quoted(str(text)),
                row=row,
                column=column,
                choices=", ".join(BONUSES),
            )
        )
    return name or None


def _values(value: str | Mapping[str, int]) -> list[tuple[str, int]]:
    """From a mapping, or text such as `K=5, XZ=8`."""
    if isinstance(value, str):
        given = re.findall(r"[^\s,;]+", "=".join(map(str.strip, re.split("[=:]", value))))
    else:
        pairs = expected(value or {}, Mapping, "The letter values").items()
        given = [f"{letters}={points}" for letters, points in pairs]
    values = []
    for entry in given:
        letters, _, points = entry.partition("=")
        if not (any(map(str.isalnum, letters)) and re.fullmatch("[0-9]{1,4}", points)):
            raise PuzzleError(
                say(
                    "The letter value {given} should look like K=5, with a number up to 9999.",
                    given=quoted(entry),
                )
            )
        values.append((letters, int(points)))
    return values


def _words(value: Entries) -> list[str]:
    return entries(value or ())


# By keyword in Python.
OPTIONS = {
    "language": Option("language", "--language", "Language", "the letters and word list to use",
        "choice", lambda code: language_named(code or "en").code,
        {code: language.name for code, language in LANGUAGES.items()}),
    "min_length": Option("min", "--min-length", "Shortest word",
        "the fewest letters, if not the game's own", "number", _min_length),
    "diagonal": Option("diagonal", "--diagonal", "Diagonals",
        "whether a word may step diagonally", "switch", _diagonal),
    "q": Option("q", "--q", "A Q tile means", "what a Q tile stands for", "choice", _q, _Q_TILES),
    "directions": Option("directions", "--directions", "Directions",
        "the directions allowed, such as E,S,SE", "directions", _directions),
    "bonuses": Option("bonuses", "--bonuses", "Bonuses",
        'a grid such as "TL - - -/DL TL - -/..."', "grid", _bonuses),
    "values": Option("values", "--values", "Tile values",
        "those that differ from the game's, such as K=5, X=8", "text", _values),
    "lengths": Option("lengths", "--lengths", "Lengths",
        "how many letters each word has, such as 4,5,6,7", "text", _lengths),
    "count": Option("count", "--count", "Word count", "how many words, the spangram included",
        "number", _count, solve_only=True),
    "found": Option("found", "--found", "Locked words", "words known to be right",
        "words", _words, solve_only=True),
    "rejected": Option("rejected", "--reject", "Rejected words", "words known to be wrong",
        "words", _words, solve_only=True),
    "added": Option("added", "--add", "Extra words", "likely words that the list lacks",
        "words", _words, solve_only=True),
}  # fmt: skip
