"""The lines of a list that are no rows of it: titles, headings, remarks and answers.

They are known by their looks, but what is on the board is an entry however it looks.
"""

import re

from .. import remarks
from ..layout import OnBoard
from ..limits import SAMPLE_LINES
from ..text import has_letters, skipped
from .cells import lines_of, separator_of

_LONGEST_SHEET = 2000  # A longer list is a dictionary, which has its asides at the top.


def lines_of_rows(text: str, on_board: OnBoard | None, notes: list[str]) -> list[str]:
    def is_absent(line: str) -> bool:
        words = re.findall(r"\w+", line[:200])
        return not on_board or not (on_board([line[:200]]) or len(on_board(words)) > len(words) / 2)

    start = notice.end() if (notice := remarks.NOTICE.match(text)) else 0
    passed, lines = lines_of(text[:start]), lines_of(text[start:])
    if len(lines) <= _LONGEST_SHEET:
        end = next((at for at, line in enumerate(lines) if at and _heads_answers(line)), len(lines))
        passed, lines = passed + lines[end:], lines[:end]
    lines = [line for line in lines if line.isalpha() or not remarks.COMMENT.match(line)]
    top, separator, kept = lines[:SAMPLE_LINES], separator_of(lines), list[str]()
    has_groups = all(remarks.GROUP_NAME.match(line) for line in top if ": " in line)
    for line in lines[:_LONGEST_SHEET]:
        is_row = any(separator.split(line)[1:])
        heading = (not is_row or line.count(",") > 1) and remarks.BANK_HEADING.match(line)
        heading = heading or (has_groups and remarks.GROUP_NAME.match(line))
        passed += [heading[0]] if heading else []
        if rest := line[heading.end() :] if heading else line:
            is_aside = remarks.FORM_FIELD.match(rest) or (not is_row and _is_aside(rest, top))
            (passed if is_aside and top[1:] and is_absent(rest) else kept).append(rest)
    while kept[1:] and _is_title(kept, text, bool(on_board)) and is_absent(kept[0]):
        passed.append(kept.pop(0))
    if on_board and kept[1:] and remarks.MARKER.fullmatch(kept[-1][:100]) and is_absent(kept[-1]):
        passed.append(kept.pop())
    notes += skipped(passed)
    return kept + lines[_LONGEST_SHEET:]


def _heads_answers(line: str) -> bool:
    heading = remarks.ANSWERS_HEADING.match(line)
    return bool(heading and not line[heading.end() :].islower())  # Not `solutions: mixtures`.


def _is_aside(line: str, others: list[str]) -> bool:
    """A remark, or what would be an entry only among its like: a number, an initial, a sentence."""
    line = line[:300].strip(' \t,;"')
    if remarks.NO_WORD.fullmatch(line):
        are_odd = [other for other in others[:50] if remarks.NO_WORD.fullmatch(other[:300])]
        return len(are_odd) <= len(others[:50]) / 2
    return not line.isalpha() and bool(remarks.SECTION.fullmatch(line) or remarks.is_remark(line))


def _is_title(lines: list[str], text: str, has_board: bool) -> bool:
    """Whether the first line says that it is one, stands apart, or is in another letter case."""
    line, rest = lines[0].strip(' \t,;"')[:100], lines[1:SAMPLE_LINES]
    if re.search(r"[\t;|]|,\S|,.*,", line) or not has_letters(line):
        return False
    says_so = remarks.TITLE.fullmatch(line) or (has_board and remarks.MARKER.fullmatch(line))
    if says_so and (rest[1:] or " " in line) and not rest[0].startswith(line):
        return True
    is_apart = text.startswith(lines[0]) and re.match(r".+\n(?:\W*\n.+(?:\n.| .* )|[-=]{3})", text)
    stands_out = rest[1:] and all(each.isupper() != line.isupper() for each in rest)
    may_be_name = line.isupper() and " " not in line and not has_board  # Such as NASA.
    return not line.islower() and bool(is_apart or (stands_out and not may_be_name))
