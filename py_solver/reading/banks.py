"""Reading a bank: the words that someone wants found, each kept as it was spelled."""

import re
from itertools import pairwise

from .limits import within_word_limit
from .structured import structured_words
from .text import has_letters, tidy

HEADING = re.compile(
    r"[\s#*\"]*+(?:(?:word ?(?:bank|list)|(?:hidden|find the(?:se)?) words|words to find)[\s*:,;\"]*$"
    r"|[^:=,\n]{0,60}?\b(?:words?|bank|find|mots|palabras|wörter)\b[^:=,\n]{0,40}[:=]\**(?:\s|$))",
    re.IGNORECASE,
)
# `Animals:` on its own, or before a list; a Markdown heading; a code fence; a rule.
_NO_ENTRY = re.compile(r"^[\w ]{1,40}:(?:\s*$| (?=.*,))|^#+ .*|^```\w*$|^[-=_*+|:\s]+$")
_ENTRY = re.compile(
    r"""[ ]*+(?:"([^"]*+)"|“([^“”]*+)”|'([^']*+)'|‘([^‘’]*+)’)(?=[ ,;\t|]|$)
      | ((?:[^,;\t|，、،；•·●▪◦☐□ ]|[ ](?![ ]|/[ ]))++)(?:[ ]/[ ])?""",
    re.VERBOSE,
)
_BULLET = re.compile(
    r"^(?:[-*+–—>‣○■✓✔☑] +|\[[ xX]?\] *|\(?\d{1,4}[.):](?: +|$|(?=[^\W\d]))|[a-z][.)] +(?=\w\w+$))+"
)
_INLINE_NUMBER = re.compile(r"(?<=\S) (?=\d{1,3}[.)] ?[^\W\d])")
_LETTER_COUNT = re.compile(r" \(\d\d?\)$")
_JOINING_WORDS = frozenset(
    "a an and at de del der des du el en et for in la le of on the to und y".split()
)


def read_bank(text: str) -> list[str]:
    """The entries of a bank, parted by lines, commas, columns, numbers or bullets."""
    text = tidy(text).strip()
    if (words := structured_words(text, [])) is not None:
        return words
    lines = [_without_heading(line.strip()) for line in text.split("\n")]
    rows = [row for line in lines if (row := _entries(line))]
    entries = _without_numbers(within_word_limit(entry for row in rows for entry in row))
    if all(len(row) == 1 for row in rows) and '"' not in text and _are_words(entries):
        return within_word_limit(
            word for entry in entries for word in re.split("[ /]", entry) if word
        )
    return entries


def _without_heading(line: str) -> str:
    heading = HEADING.match(line)
    return line[heading.end() :] if heading else _NO_ENTRY.sub("", line)


def _entries(line: str) -> list[str]:
    if line.isalpha():
        return [line]
    if line[:1].isdigit():
        line = _INLINE_NUMBER.sub(",", line)
    found = (match[match.lastindex or 0].strip() for match in _ENTRY.finditer(line))
    entries = (_LETTER_COUNT.sub("", _BULLET.sub("", entry)) for entry in found)
    return [entry for entry in entries if entry.strip("-*")]


def _without_numbers(entries: list[str]) -> list[str]:
    """Drop numbers that only count the entries: `1 cat, 2 dog`, but not `7 up`."""
    matches = [match for entry in entries if (match := re.match(r"(\d{1,7})(?: -)?(?: |$)", entry))]
    numbers = [int(match[1]) for match in matches]
    counting = numbers[1:] and numbers[0] <= 1 and all(b == a + 1 for a, b in pairwise(numbers))
    if not counting or not any(map(has_letters, entries)):
        return entries
    rests = {match.string: match.string[match.end() :] for match in matches}
    return [rest for entry in entries if (rest := rests.get(entry, entry))]


def _are_words(lines: list[str]) -> bool:
    """Whether lines with no other separator hold too many words each to be phrases."""
    rows = [re.split("[ /]", line) for line in lines]
    words = [word for row in rows for word in row]
    if not words or not all(re.fullmatch(r"[^<>=()]+", word) for word in words):
        return False
    joining = sum(word.lower() in _JOINING_WORDS for row in rows for word in row[1:-1])
    return len(words) / len(rows) >= (4 if rows[1:] else 3) and joining < len(words) / 5
