"""The lines of a list that are no rows of it: titles, headings, remarks and answers.

They are known by their looks, but what is on the board is an entry however it looks.
"""

import re

from ..layout import OnBoard
from ..limits import SAMPLE_LINES
from ..remarks import ANSWERS_HEADING, BANK_HEADING, FORM_FIELD, MARKER, SECTION, TITLE, is_remark
from ..text import has_letters, skipped
from .cells import separator_of, split

_LONGEST_SHEET = 2000  # A longer list is a dictionary, which has its asides at the top.
_COMMENT = re.compile(
    r"\s*+(?:#(?!\d+\.? |\w*[,;\t])|%|;[; ]|/[/*]|-- |```|sep=.$|[-=*_+|:,;\"\s]*$)"
)
_NOTICE = re.compile(r"(?s).{0,5000}?\w [a-z]+ [a-z]+[.,:]\s.{0,5000}?^[-=]{3,}$", re.MULTILINE)
_SENTENCE = re.compile(r"[A-Z][^,]*,?[^,]*(?: \S+ \S*[a-z][.!?]+|(?: [a-z]+){5}\W*)")
_GROUP_NAME = re.compile(r"[A-Z][\w ]{0,40}: (?=(?:[\w'-]+(?: [\w'-]+)?(?:, ?|\.?$)){2,}$)")


def without_asides(
    lines: list[str], text: str, on_board: OnBoard | None, notes: list[str]
) -> list[str]:
    is_sheet = len(lines) <= _LONGEST_SHEET
    end = next((at for at, line in enumerate(lines) if at and is_sheet and _ends(line)), len(lines))
    start = (
        notice[0].count("\n") - notice[0].count("\n\n") if (notice := _NOTICE.match(text)) else 0
    )
    passed, lines = lines[:start] + lines[end:], lines[start:end]
    lines = [line for line in lines if line.isalpha() or not _COMMENT.match(line)]
    separator, kept = separator_of(lines), list[str]()
    has_groups = all(_GROUP_NAME.match(line) for line in lines if ": " in line)
    for line in lines[:_LONGEST_SHEET]:
        is_row = any(split(line, separator)[1:])
        heading = (not is_row or line.count(",") > 1) and BANK_HEADING.match(line)
        heading = heading or (has_groups and _GROUP_NAME.match(line))
        rest = line[heading.end() :] if heading else line
        bare = rest[:300].strip(' \t,;"')
        if lines[1:] and (FORM_FIELD.match(line) or (not is_row and _is_aside(bare, lines))):
            rest = rest if _is_on(on_board, bare) else ""
        passed += [line.removesuffix(rest)] if rest != line else []
        kept += [rest] if rest else []
    while kept[1:] and _is_title(kept, text, bool(on_board)) and not _is_on(on_board, kept[0]):
        passed.append(kept.pop(0))
    if (
        on_board
        and kept[1:]
        and MARKER.fullmatch(kept[-1][:100])
        and not _is_on(on_board, kept[-1])
    ):
        passed.append(kept.pop())
    notes += skipped(list(filter(str.strip, passed)), "as no part of the list of words")
    return kept + lines[_LONGEST_SHEET:]


def _ends(line: str) -> bool:
    """Whether the answers start here. `key: it opens a lock` is an entry."""
    heading = ANSWERS_HEADING.match(line)
    return bool(heading and not re.search("[a-z] [a-z]", line[heading.end() :]))


def _is_aside(line: str, lines: list[str]) -> bool:
    """A remark, or what would be an entry only among its like: a number, a letter, a sentence."""
    for is_odd in (str.isdecimal, _is_initial, _SENTENCE.fullmatch):
        if is_odd(line):
            return sum(map(bool, map(is_odd, lines[:50]))) <= len(lines[:50]) / 2
    return not line.isalpha() and bool(SECTION.fullmatch(line) or is_remark(line))


def _is_initial(line: str) -> bool:
    return len(line) == 1 and line.isupper()


def _is_title(lines: list[str], text: str, can_be_checked: bool) -> bool:
    line, rest = lines[0].strip(' \t,;"')[:100], lines[1:SAMPLE_LINES]
    if re.search(r"[\t;|]|,\S|,.*,", line) or not has_letters(line):
        return False
    says_so = TITLE.fullmatch(line) or (can_be_checked and MARKER.fullmatch(line))
    if says_so and (rest[1:] or " " in line) and not rest[0].startswith(line):
        return True
    is_apart = text.startswith(lines[0]) and re.match(r".+\n(?:\W*\n.+(?:\n.| .* )|[-=]{3})", text)
    stands_out = rest[1:] and all(each.isupper() != line.isupper() for each in rest)
    is_lone_name = line.isupper() and " " not in line and not can_be_checked  # Such as NASA.
    return not line.islower() and bool(is_apart or (stands_out and not is_lone_name))


def _is_on(on_board: OnBoard | None, line: str) -> bool:
    """Whether the line is on the board, or most of its words are."""
    words = re.findall(r"\w+", line[:200])
    return bool(on_board and (on_board([line[:200]]) or len(on_board(words)) > len(words) / 2))
