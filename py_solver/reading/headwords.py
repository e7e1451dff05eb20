"""Cutting a dictionary's line down to its word."""

import re
from collections.abc import Iterator

from ..errors import quoted

_SAMPLE = 200
_BEFORE = re.compile(r"[-*•+] +|\d[\d,]*+[.):]? +(?=[^\W\d]|\*)|\d++[.)](?=[^\W\d])")
# Punctuation or a number shows where the word ends. A space alone does not: see `ice cream`.
_AFTER = re.compile(
    r"""\t|:|(?<=\S)\ ++(?:[-–—=]+\ |[(\[{<#/]|[-+]?\d[\d.,e+%-]*+(?:\ |$))|[,;]\ |—"""
)
_CAPITALS = re.compile(r"(?:\S++ ){1,6}?(?=\S*[a-zà-ÿа-я]|[AI] \S*[a-z])")
_QUOTES = '"“”*`'


def headwords(lines: list[str], notes: list[str]) -> list[str]:
    """Each line without its number, count or definition."""
    sample = lines[:_SAMPLE]
    in_capitals = sum(_starts_in_capitals(line) for line in sample) > len(sample) / 2
    words = [line if line.isalpha() else _headword(line, in_capitals) for line in lines]
    cut = next(
        (line for line, word in zip(lines, words, strict=True) if word != line.strip()), None
    )
    if cut:
        notes.append(f"Read only the word from lines such as {quoted(cut.strip())}.")
    phrases = [word for word in words[:_SAMPLE] if " " in word]
    if len(phrases) > len(sample) / 2:
        notes.append(
            f"Read lines such as {quoted(phrases[0])} as phrases. "
            "If they hold definitions, put a tab or a colon after each word."
        )
    return words


def _starts_in_capitals(line: str) -> bool:
    first = _without_prefix(line.strip()).partition(" ")[0]
    return first.isupper()


def _without_prefix(line: str) -> str:
    prefix = _BEFORE.match(line)
    return line[prefix.end() :] if prefix else line


def _headword(line: str, in_capitals: bool) -> str:
    word = _without_prefix(line.strip())
    if (end := _AFTER.search(word)) and end.start():
        word = word[: end.start()]
    if in_capitals and (head := _CAPITALS.match(word)) and head[0].isupper():
        word = head[0]
    word = word.strip().rstrip(",;")
    return word.strip(_QUOTES) if word[:1] in _QUOTES else word


def is_hunspell(lines: list[str]) -> bool:
    """Whether this is a `.dic` file: a count, then stems with flags such as `cat/S`."""
    flagged = sum(bool(re.match(r"[^\s/<]+/[^\s/]+(?:\s|$)", line)) for line in lines[:5000])
    if lines and re.match(r"\s*\d+\s*(?:#|$)", lines[0]):
        return flagged > 0
    return flagged > len(lines[:5000]) / 3


def stems(lines: list[str]) -> Iterator[str]:
    """Stems without flags or morphology (`cat/S po:noun`). Indented lines are comments."""
    for line in lines[1:] if lines[0].strip()[:1].isdigit() else lines:
        if not line[0].isspace():
            yield re.split(r"(?<!\\)/|\t| \w\w:", line, maxsplit=1)[0].replace("\\/", "/")
