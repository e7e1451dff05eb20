"""A dictionary to solve with."""

import os
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from .. import data
from ..errors import PuzzleError, counted, expected
from ..letters import Language, language_named
from ..messages import locale, say, say_of
from ..reading import MAX_WORDS, Column, read_dictionary, read_file
from .index import WordIndex
from .lost_letters import foreign_words, note_on_letters
from .packed import PackedList


class Lexicon:
    """A word list. It is indexed when first used, so keep it for the next board."""

    def __init__(self, words: Iterable[str], *, language: str = "en") -> None:
        """`words` are taken as they are. `language` is what `solve` uses unless told otherwise."""
        if isinstance(words, str | bytes | os.PathLike):
            raise PuzzleError("A Lexicon takes a list of words; for a file, use Lexicon.from_file.")
        self.language = language_named(language).code
        self._words = list(expected(words, Iterable, "A list of words"))
        self._notes: list[str] = []
        self._file_notes: list[str] = []
        self._clues: dict[str, str] = {}
        # The file's text and the column asked for, if names may have been left out.
        self._with_names: tuple[str, Column | None] | None = None
        self._indexes: dict[tuple[str, str], tuple[WordIndex, list[str]]] = {}
        if len(self._words) > MAX_WORDS:
            raise PuzzleError(
                say_of(
                    "The list has {count} word, and the limit is {limit}.",
                    "The list has {count} words, and the limit is {limit}.",
                    len(self),
                    limit=MAX_WORDS,
                )
            )

    @staticmethod
    def builtin(language: str = "en") -> "Lexicon":
        """The list that ships for a language; not every language has one."""
        return _bundled(language_named(language))

    @staticmethod
    def from_file(
        path: str | os.PathLike[str],
        *,
        language: str = "en",
        keep_names: bool = False,
        column: Column | None = None,
        encoding: str | None = None,
    ) -> "Lexicon":
        """Read a word list in any of the usual formats."""
        text, notes = read_file(path, language_named(language), encoding, downloaded=True)
        lexicon = from_text(text, language, keep_names, column)
        lexicon._file_notes = notes
        return lexicon

    def __len__(self) -> int:
        return len(self._words)

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)

    def __contains__(self, word: object) -> bool:
        language = language_named(self.language)
        return isinstance(word, str) and language.fold(word) in indexed(self, language)[0].trie

    def __repr__(self) -> str:
        return f"<Lexicon of {counted(len(self), 'word')}>"

    def __getstate__(self) -> dict[str, Any]:
        # An index is quicker to make again than to send to another process.
        return vars(self) | {"_indexes": {}}

    def _index(self, language: Language) -> tuple[WordIndex, list[str]]:
        words, notes = self._words, self._notes
        if self._with_names and language.capitalises_nouns:
            text, column = self._with_names
            read = read_dictionary(text, language, column=column)
            words, notes = read.words, read.notes
        try:
            index = WordIndex.of(words, language)
        except TypeError:
            place = next(n for n, word in enumerate(words, 1) if not isinstance(word, str))
            raise PuzzleError(f"Entry {place:,} of the word list is not text.") from None
        return index, self._file_notes + notes + note_on_list(words, language)


class _Bundled(Lexicon):
    def __init__(self, language: Language) -> None:
        super().__init__((), language=language.code)
        self._packed = PackedList(data.read(f"{language.code}.words"), language)

    def __len__(self) -> int:
        return len(self._packed)

    def __iter__(self) -> Iterator[str]:
        return iter(self._packed)

    def __reduce__(self) -> tuple[Any, ...]:
        return Lexicon.builtin, (self.language,)

    def _index(self, language: Language) -> tuple[WordIndex, list[str]]:
        if self.language in (language.code, "en"):  # Every language folds a to z alike.
            return self._packed.index(), []
        words = list(self)
        return WordIndex.of(words, language), note_on_list(words, language)


def from_text(text: str, language: str, keep_names: bool, column: Column | None = None) -> Lexicon:
    read = read_dictionary(text, language_named(language), keep_names, column)
    lexicon = Lexicon(read.words, language=language)
    lexicon._notes, lexicon._clues = read.notes, read.clues
    lexicon._with_names = (text, column) if read.notes and not keep_names else None
    return lexicon


def clues_of(lexicon: Lexicon) -> dict[str, str]:
    """What its file gave beside each word."""
    return lexicon._clues


def indexed(lexicon: Lexicon, language: Language) -> tuple[WordIndex, list[str]]:
    """A lexicon's index for one language's folding, and what its reader had to say."""
    if (key := (language.code, locale())) not in lexicon._indexes:
        lexicon._indexes[key] = lexicon._index(language)
    return lexicon._indexes[key]


def note_on_list(words: list[str], language: Language) -> list[str]:
    """A warning if the words seem to be another language's. Façade and piñata are English."""

    def is_loan(word: str) -> bool:
        # A short foreign word is often an English one by chance: Bär.
        return language.code == "en" and len(word) > 4 and word in Lexicon.builtin()

    return note_on_letters(
        "".join(foreign_words(words, language, is_loan)), language, is_board=False
    )


@cache
def _bundled(language: Language) -> Lexicon:
    if not language.bundled:
        raise PuzzleError(
            say(
                "No {language} word list is bundled; give your own list or words.",
                language=language.name_in_messages,
            )
        )
    return _Bundled(language)
