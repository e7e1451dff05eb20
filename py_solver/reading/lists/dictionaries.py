"""Which entries of a dictionary count: not its numbers, abbreviations or names."""

import re
from itertools import filterfalse

from ...errors import PuzzleError, quoted, with_option
from ...messages import say
from ..limits import MAX_WORDS, within_word_limit
from ..text import has_letters, tidy
from ..word_list import Choice, WordList, plain_list
from . import guess_list

_FLAGS = re.compile(r"(?m)^[^\s/<:,;]+/(?![a-z]{2,}$)[^\s/]+(?:\s|$)")  # `cat/S`, and not `and/or`.
_NO_STEM = re.compile(r"(?m)(?:(?<!\\)/|\t| \w\w:|^[ #]).*|\\(?=/)")
_ONLY_A_HEADING = re.compile(r"[A-Z][\w ]{0,30} (?:list|words)|(?i:words?[,;\t]\w+)")


def guess_dictionary(text: str, keep_names: bool, choice: Choice) -> WordList:
    read = _read(tidy(text), choice)
    words, notes, letters = read.words, read.notes, "".join(read.words)
    if not letters.isalpha():
        # Numbers count only in a list that has nothing else, for a number search.
        words = list(filter(has_letters, words)) or list(filter(str.isdecimal, words))
        short = [word for word in words if word[-1] == "."]
        if 0 < len(short) <= len(words) / 2:  # Or else a full stop ends each entry.
            notes.append(
                say(
                    "Left out abbreviations ({number}), such as {word}.",
                    number=len(short),
                    word=quoted(short[0]),
                )
            )
            words = [word for word in words if word[-1] != "."]
    # In a list that is mostly lower case, a capital marks a name, which games do not allow.
    if not (keep_names or (letters.isalpha() and letters.islower())):
        names = [w for w in words if w != w.lower() or w.endswith(("'s", "’s", "s'", "s’"))]
        if names and sum(map(str.islower, words)) > len(words) / 2:
            note = say(
                "Left out names and possessives ({number}), such as {word}.",
                number=len(names),
                word=quoted(names[0]),
            )
            notes.append(with_option("keep_names", note))
            words = list(filterfalse(set(names).__contains__, words))
    if not words:
        raise PuzzleError(say("The word list is empty: it has no words."))
    return read._replace(words=words)


def _read(text: str, choice: Choice) -> WordList:
    if re.match(r"\s*<(?:!doctype|html|\?xml)", text, re.IGNORECASE):
        raise PuzzleError(say("The word list is a web page or XML; save its words as plain text."))
    top = text[:50_000]
    flagged, is_counted = len(_FLAGS.findall(top)), re.match(r"[1-9]\d*\s", top)
    if flagged > (0 if is_counted else max(1, top.count("\n") / 3)):
        stems = within_word_limit(re.findall(r"\S(?:.*\S)?", _NO_STEM.sub("", text)), spare=1)
        note = say("This is a Hunspell dictionary: only its stems were read, and no other forms.")
        return plain_list(stems)._replace(notes=[note])
    # Most are a word a line, which is quickly read once the top proves to have no title.
    if text.replace("\n", "").isalpha() and not guess_list(top[:500], choice).notes:
        return plain_list(within_word_limit(text.split(maxsplit=MAX_WORDS)))
    if _ONLY_A_HEADING.fullmatch(text := text.strip()):
        return plain_list([])
    read = guess_list(text if "\n" in text else text.removesuffix("."), choice)
    return read._replace(words=read.words[0].split()) if len(read.words) == 1 else read
