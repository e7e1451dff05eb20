"""What `make` and `make_book` return, and the ways to hand those out."""

import os
from dataclasses import dataclass, field
from typing import Unpack

from ..errors import PuzzleError, counted, quoted
from ..games import GAMES
from ..letters import LANGUAGES
from ..lexicon import offensive_keys
from ..sheets.layout import lay_out, picture_of
from ..sheets.link import link_to
from ..sheets.marks import Page
from ..sheets.pdf import pdf_of
from ..sheets.sheet import Sheet, Style, style_of
from ..sheets.svg import svg_of
from ..solving.solution import Json, Match, Solution, to_dicts
from ..work import to_end
from .spelling import letters_of

File = str | os.PathLike[str]


@dataclass(frozen=True)
class Picture:
    """A notebook shows it."""

    page: Page = field(repr=False)

    def svg(self) -> str:
        return svg_of(self.page)

    _repr_svg_ = svg


@dataclass(slots=True, repr=False)
class MadePuzzle(Solution):
    """A solved board, and what its maker meant by it."""

    answer: list[Match] = field(default_factory=list)  # The words given, each with its clue.
    title: str = ""
    message: str = ""
    accents: bool = False  # Whether the grid spells words as they were given.
    version: int = 0  # From 1, if it is one of several with the same words.
    options: dict[str, str] = field(default_factory=dict)  # To solve it with, by keyword.
    style: Style = field(default_factory=Style)

    @property
    def clues(self) -> dict[str, str]:
        return {match.word: match.clue for match in self.answer if match.clue}

    def to_dict(self) -> Json:
        meant = {"title": self.title, "message": self.message, "options": self.options}
        return Solution.to_dict(self) | meant | {"answer": to_dicts(self.answer)}

    def picture(self, *, key: bool = False, **style: Unpack[Style]) -> Picture:
        """The puzzle, or its key, as it would be printed."""
        return Picture(picture_of(sheet_of(self), style_of(self.style | style), key))

    def link(self, site: str) -> str:
        """The address that opens the puzzle to play, on the page at `site`."""
        return link_to(sheet_of(self), style_of(self.style | {"site": site})["list"], site)

    def save(self, file: File, *, key: bool = False, **style: Unpack[Style]) -> list[str]:
        """Write a PDF of the sheet and its key, or an SVG of one of them. Returns any warnings."""
        if suffix_of(file) == ".pdf":
            return Book("", [self], [], self.style, is_bound=False).save(file, **style)
        _write(file, self.picture(key=key, **style).svg().encode())
        return []

    def _repr_svg_(self) -> str:
        return self.picture().svg()


@dataclass(repr=False)
class Book:
    """Several puzzles, which are printed together."""

    title: str
    puzzles: list[MadePuzzle]
    warnings: list[str]  # Among them, why a list has no puzzle.
    style: Style
    is_bound: bool = True  # Else it is loose sheets for a class, with no title page.

    def to_dict(self) -> Json:
        puzzles = [puzzle.to_dict() for puzzle in self.puzzles]
        return {"title": self.title, "puzzles": puzzles, "warnings": self.warnings}

    def save(self, file: File, **style: Unpack[Style]) -> list[str]:
        """Write a PDF. Returns any warnings about how it will print."""
        if suffix_of(file) != ".pdf":
            raise PuzzleError("Several puzzles can be saved only as a PDF.")
        sheets, chosen = list(map(sheet_of, self.puzzles)), style_of(self.style | style)
        pages, warnings = to_end(lay_out(sheets, chosen, self.title if self.is_bound else None))
        _write(file, pdf_of(pages, self.title or sheets[0]["title"]))
        return warnings

    def __repr__(self) -> str:
        return f"<Book of {counted(len(self.puzzles), 'puzzle')}>"


def sheet_of(made: MadePuzzle) -> Sheet:
    game, language = GAMES[made.game], LANGUAGES[made.language]
    unlisted = offensive_keys(language).union(match.letters for match in made.answer)
    others = [m for m in made.words if m.common is not False and m.letters not in unlisted]
    said = made.message.split() if game.search == "lines" else []
    return {
        "game": made.game,
        "options": made.options,
        "title": made.title,
        "board": made.board,
        "entries": [
            {
                "word": match.word,
                "clue": match.clue or "",
                "paths": [*(match.paths or [match.path])],
            }
            for match in made.answer
        ],
        "message": [(word, len(letters_of(word, language, made.accents))) for word in said],
        "others": [match.word for match in others] if game.scoring else [],
        "version": made.version,
    }


def suffix_of(file: File) -> str:
    suffix = os.path.splitext(file)[1].lower()
    if suffix not in (".pdf", ".svg"):
        raise PuzzleError(f"The file {quoted(os.fspath(file), 200)} should end in .pdf or .svg.")
    return suffix


def _write(file: File, contents: bytes) -> None:
    try:
        with open(file, "wb") as stream:
            stream.write(contents)
    except OSError as error:
        name = quoted(os.fspath(file), 200)
        raise PuzzleError(f"The file {name} cannot be written: {error.strerror}.") from None
