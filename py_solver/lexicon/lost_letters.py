"""Noticing a board or a list that is in another language than the one chosen."""

import unicodedata
from collections.abc import Callable
from functools import reduce

from ..letters import LANGUAGES, Language
from ..messages import say

# Czech keeps the vowels, but nearly all who write them mean an accent: café. ß is ss everywhere.
_HARMLESS = "áéíóúß"
_WORDS_SAMPLED = 5000
_TELLING_SHARE = 0.005  # Any dictionary has a few foreign words; one Spanish word in 60 has ñ.


def foreign_words(
    words: list[str], language: Language, is_loan: Callable[[str], bool]
) -> list[str]:
    """Some of the words that lose a letter under `language`, unless there are too few to tell."""
    sample = words[:: len(words) // _WORDS_SAMPLED + 1]
    text = "".join(sample)
    if text.isascii() or not (lost := _lost(_letters(text), language)):
        return []
    foreign = [word for word in sample if lost & _letters(word) and not is_loan(word)]
    return foreign if len(foreign) >= _TELLING_SHARE * len(sample) else []


def note_on_letters(text: str, language: Language, *, is_board: bool) -> list[str]:
    """A warning if `language` folds away letters of `text` that another language keeps."""
    if text.isascii() or not (lost := _lost(letters := _letters(text), language)):
        return []
    fit = {
        other: (len(lost & _own(other)), len(letters & _own(other))) for other in LANGUAGES.values()
    }
    best = max(fit.values())
    keepers = [other for other in fit if fit[other] == best]
    named = sorted(lost & _own(keepers[0]))
    parts = {
        "language": language.name_in_messages,
        "letters": ", ".join(named),
        "plain": ", ".join(map(language.fold, named)),
    }
    if is_board:
        note = say("In the board, {language} reads {letters} as {plain}.", **parts)
    else:
        note = say("In the words, {language} reads {letters} as {plain}.", **parts)
    choices = [
        f"{each.name_in_messages} ({each.code})" for each in keepers if _own(each) >= {*named}
    ]
    either = reduce(lambda one, other: say("{one} or {other}", one=one, other=other), choices)
    advice = say("To tell them apart, set the language to {choices}.", choices=either)
    return [f"{note} {advice}"]


def languages_for(text: str, language: Language) -> list[Language]:
    """The bundled languages that have more of the letters of `text` than `language` has."""
    letters = set(filter(str.isalpha, _letters(text)))

    def lacking(other: Language) -> int:
        alien = {letter for letter in letters if set(other.fold(letter)) - set(other.alphabet)}
        return len(alien | _lost(letters, other))

    if not (lacked := lacking(language)):
        return []
    lacks = {other: lacking(other) for other in LANGUAGES.values() if other.bundled}
    best = [other for other in lacks if lacks[other] == min(lacks.values()) < lacked]
    return sorted(best, key=lambda other: -len(letters & _own(other)))


def _letters(text: str) -> set[str]:
    # İ has no small letter that is its own.
    return {char if char == "İ" else char.lower() for char in unicodedata.normalize("NFC", text)}


def _own(language: Language) -> set[str]:
    return _letters(language.alphabet + "".join(language.capitals.values()))


def _lost(letters: set[str], language: Language) -> set[str]:
    strange = letters - _own(language) - set(language.accented + _HARMLESS)
    return {
        letter
        for other in (LANGUAGES.values() if strange else ())
        for letter in strange & _own(other)
        if language.fold(letter) != letter
    }
