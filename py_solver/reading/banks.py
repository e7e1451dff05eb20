"""Reading a bank: the words that someone wants found, each kept as it was spelled."""

import re
from itertools import pairwise

from .arrays import words_of_array
from .finder import Finder
from .limits import MAX_WORDS, within_word_limit
from .tables import Table, column_of_words, headed_table
from .text import has_letters, one_line, tidy

HEADING = re.compile(
    r"""[\s#*"]*+(?:
      (?:word\ ?(?:bank|list) | (?:hidden|find\ the(?:se)?)\ words | words\ to\ find)[\s*:,;"]*+$
    | [^:=,\n]{0,60}? \b(?:words?|bank|find|mots|palabras|wörter)\b [^:=,\n]{0,40}+ [:=]\**(?:\s|$)
    )""",
    re.IGNORECASE | re.VERBOSE,
)
# `Animals:` on its own, or before a list; a Markdown heading; a code fence; a rule.
_NO_ENTRY = re.compile(
    r"^(?:[\w ]{1,40}:(?:$| (?=.*,))|(?:#+|//) [^,]*$|```\w*$|sep=.$|[-=_*+|:\s]++$)"
)
# Commas of several scripts, and bullets, down to those of Word's symbol fonts.
_SEPARATORS = ",;\t|，、،；•‣\u25a0-\u25ff\u2610-\u2612\u2700-\u27bf\uf000-\uf0ff"
_ENTRY = re.compile(
    rf"""(?:"([^"]*+)" | “([^“”]*+)” | '([^']*+)' | ‘([^‘’]*+)’ | \*\*([^*]++)\*\*)
         (?=[ {_SEPARATORS}]|$)
       | (?![/·]?\ ) ((?:[^ {_SEPARATORS}] | (?<=[^ {_SEPARATORS}])\ (?!\ |[/·]\ ))++)""",
    re.VERBOSE,
)
_BULLET = re.compile(
    r"^(?:[-*+–—>] +|\[[ xX]?\] *|#\d{1,4}\.? +|\(?\d{1,4}[.):](?: +|$|(?=[^\W\d])))++"
)
_NUMBER_WITHIN_LINE = re.compile(r"(?<=\S) (?=\d{1,3}[.)] ?[^\W\d])")
_LETTER_COUNT = re.compile(r"(?<=\w) \(\d\d?(?:[-,] ?\d\d?)*\)")
_WORD_AND_CLUE = re.compile(r"((?:\d+[.)] )?[^\W\d][\w' -]{0,40}?)(?::| [-–—]) \S.*")
_ORDINAL = re.compile(r"(\d{1,7})(?: -)?(?: |$)|([a-zA-Z])[.)] ")
_JOINING_WORD = re.compile(r"and?|at|de[lrs]?|du|el|e[nt]|for|in|l[ae]|of|on|the|to|und|[ay]")


def read_bank(text: str, finder: Finder | None = None) -> list[str]:
    """The entries of a bank, parted by lines, commas, columns, numbers or bullets.

    `cat dog hen` and `hot air balloon` look alike. With a `finder`, the board tells them apart.
    """
    text = tidy(text).strip()
    if (words := words_of_array(text, [])) is not None:
        return words
    given = (line[0].strip(" ") for line in re.finditer(".+", text))
    lines = within_word_limit(filter(None, map(_without_heading, given)))
    if headed := headed_table(lines):
        return within_word_limit(filter(None, map(one_line, column_of_words(lines, headed[1], []))))
    rows = _without_counts([row for line in _without_clues(lines) if (row := _entries(line))])
    entries = _without_labels(within_word_limit(entry for row in rows for entry in row))
    if not _too_long_for_phrases(entries) or _marks_its_entries(text, lines):
        return entries
    parts = (re.split("[ /]", entry, maxsplit=MAX_WORDS) for entry in entries)
    words = within_word_limit(word for part in parts for word in part if word.strip("-–—&+*"))
    phrases = [entry for entry in entries if " " in entry]
    return entries if finder and finder.share(phrases) else words


def _marks_its_entries(text: str, lines: list[str]) -> bool:
    """Whether something plainer than a space parts the entries: commas, columns or numbers."""
    return bool(re.search(f'["{_SEPARATORS}]|\\S  +\\S', text)) or all(map(_BULLET.match, lines))


def _without_heading(line: str) -> str:
    if " " not in line and line.isalpha():
        return line
    heading = HEADING.match(line)
    return line[heading.end() :] if heading else _NO_ENTRY.sub("", line)


def _without_clues(lines: list[str]) -> list[str]:
    """If every line is like `cat - a pet`, only the words."""
    if lines[1:] and all(map(_WORD_AND_CLUE.match, lines)):
        return [_WORD_AND_CLUE.sub(r"\1", line, count=1) for line in lines]
    return lines


def _entries(line: str) -> list[str]:
    if line.isalpha():
        return [line]
    if line[:1].isdigit():
        line = _NUMBER_WITHIN_LINE.sub(",", line)
    elif (listed := words_of_array(line, [])) is not None:
        return listed
    found = _ENTRY.finditer(_LETTER_COUNT.sub("", line).replace(", and ", ", "))
    entries = (_BULLET.sub("", match[match.lastindex or 0].strip()) for match in found)
    return within_word_limit(entry for entry in entries if entry.strip("-*"))


def _without_counts(rows: Table) -> Table:
    counted = all(len(row) == 2 and has_letters(row[0]) and row[1].isdecimal() for row in rows)
    return [row[:1] for row in rows] if counted and rows[1:] else rows


def _without_labels(entries: list[str]) -> list[str]:
    """Drop labels that show only by running through the list: `1 cat, 2 dog`, but not `7 up`."""
    if entries[1:] and all(entry[0] in "-*" for entry in entries):
        return [entry[1:] for entry in entries]
    labels = [label for entry in entries if (label := _ORDINAL.match(entry))]
    places = [int(label[1]) if label[1] else ord(label[2].lower()) - ord("a") for label in labels]
    counting = places[1:] and places[0] <= 1 and all(b == a + 1 for a, b in pairwise(places))
    if not counting or not any(map(has_letters, entries)):
        return entries
    rests = {label.string: label.string[label.end() :] for label in labels}
    return [rest for entry in entries if (rest := rests.get(entry, entry))]


def _too_long_for_phrases(lines: list[str]) -> bool:
    """Whether the lines hold many words each, and few that join a phrase, as `of` does."""
    rows = [re.split("[ /]", line[:1000]) for line in lines[:100]]
    if not rows or any(re.search("[<>=()]", line) for line in lines[:100]):
        return False
    count = sum(map(len, rows))
    joining = sum(bool(_JOINING_WORD.fullmatch(word.lower())) for row in rows for word in row[1:-1])
    return count / len(rows) >= (4 if rows[1:] else 3) and joining < count / 5
