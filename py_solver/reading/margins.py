"""The lines above and below a grid: which are a bank of words, and which only a title."""

import re
from collections.abc import Sequence

from ..errors import counted
from .banks import read_bank
from .cells import filled_cells
from .finder import Finder
from .labels import SIZE_LINE, is_alphabet, is_ruler
from .lines import BARE_HEADING, Kind, Line
from .sheets import Sheet
from .text import has_digits, has_letters, skipped

# Instructions, form fields, addresses and credits.
_CHATTER = re.compile(
    r"word ?(?:search|find|hunt)|\b(?:name|date|page|puzzle|score)\b *[:#_\d]|__"
    r"|©|www\.|://|\.com\b|^\s*(?:#|//|sep=)|\S \S.*[.!?]\s*$",
    re.IGNORECASE,
)
_SEPARATOR = re.compile(r"[,;\t]|\S  +\S")
_MOST_PARAGRAPHS = 100  # Past these, a bank is simply spaced out.


def bank_around(sheet: Sheet, finder: Finder, notes: list[str]) -> list[str]:
    """The words to find that stand around the grid, with notes on them and on all the rest."""
    if not (sheet.above or sheet.beside or sheet.below):
        return []
    banks = {
        "above": _bank(sheet.above, "above", finder, notes),
        "beside": read_bank("\n".join(sheet.beside)),
        "below": _bank(sheet.below, "below", finder, notes),
    }
    for place, bank in banks.items():
        notes += [f"Read {counted(len(bank), 'word')} to find {place} the grid."] if bank else []
    return [entry for bank in banks.values() for entry in bank]


def _bank(lines: Sequence[Line], place: str, finder: Finder, notes: list[str]) -> list[str]:
    """A paragraph is part of the bank if it follows a heading or other words, or looks so."""
    bank: list[str] = []
    passed, headed = [], False
    for paragraph in _paragraphs(lines):
        heading = paragraph[0].heads_bank
        bare_heading = BARE_HEADING.fullmatch(paragraph[0].text) and not (headed or bank)
        headed = headed or heading
        if bare_heading:
            continue
        if place == "above" and not (headed or bank) and _has_title(paragraph, finder):
            passed.append(paragraph.pop(0).given)
        entries = _entries(paragraph, finder) if heading or not _is_chatter(paragraph[0]) else []
        spaced_out = place == "below" and bank and " " not in "".join(entries)
        if entries and (headed or spaced_out or _is_bank(paragraph, entries, place, finder)):
            bank += entries
        elif not heading:
            passed += [line.given for line in paragraph]
    notes += skipped(passed, f"{place} the grid")
    return bank


def _entries(paragraph: list[Line], finder: Finder) -> list[str]:
    """A paragraph's entries. The board settles whether spaces part words or join phrases."""
    entries = read_bank("\n".join(line.given for line in paragraph), finder)
    phrases = [entry for entry in entries if " " in entry]
    if not phrases or any(_SEPARATOR.search(line.text) for line in paragraph):
        return entries
    apart = not finder.share(phrases) and finder.share(" ".join(phrases).split()) > 0.5
    return " ".join(entries).split() if apart else entries


def _is_bank(paragraph: list[Line], entries: list[str], place: str, finder: Finder) -> bool:
    if len(entries) == 1 and place == "above":
        return False
    if finder.share(entries) >= (0.5 if place == "below" or paragraph[1:] else 0.6):
        return True
    # Failing that, it must be laid out as a list: a title may have a comma, or a second line.
    listed = len(paragraph) > 1 or "," in paragraph[0].text or bool(paragraph[0].label)
    if not listed or sum(map(has_digits, entries)) >= len(entries) / 2:
        return False
    alike = len({entry.istitle() for entry in entries}) == 1
    return place == "below" or all(map(str.islower, entries)) or (alike and len(entries) > 2)


def _paragraphs(lines: Sequence[Line]) -> list[list[Line]]:
    """Lines that belong together. Chatter stands alone, and a heading starts afresh."""
    paragraphs: list[list[Line]] = []
    after_chatter = True
    for at, line in enumerate(lines):
        chatter = _is_chatter(line) and not line.heads_bank
        parted = line.before and len(paragraphs) < _MOST_PARAGRAPHS
        afresh = after_chatter or chatter or line.heads_bank
        if afresh or (parted and not _is_double_spaced(paragraphs[-1], lines[at : at + 2])):
            paragraphs.append([])
        paragraphs[-1].append(line)
        after_chatter = chatter or bool(BARE_HEADING.fullmatch(line.text))
    return paragraphs


def _is_double_spaced(paragraph: list[Line], following: Sequence[Line]) -> bool:
    """Whether single words go on across a gap, each with a gap of its own."""
    spaced = all(line.before for line in (*paragraph[1:2], *following))
    return spaced and paragraph[-1].kind == following[0].kind == Kind.RUN


def _has_title(paragraph: list[Line], finder: Finder) -> bool:
    """Whether a list's first line is neither on the board nor written like the next."""
    first = paragraph[0]
    if len(paragraph) < 2 or first.text.islower() or _SEPARATOR.search(first.text):
        return False
    entries = _entries([first], finder)
    return _look(first) != _look(paragraph[1]) and bool(entries) and not finder.share(entries)


def _look(line: Line) -> tuple[object, ...]:
    return line.kind, bool(line.label), line.text.isupper(), line.text.islower()


def _is_chatter(line: Line) -> bool:
    cells = filled_cells(line.text)
    measure = SIZE_LINE.fullmatch(line.text) or is_ruler(cells) or is_alphabet(cells)
    worded = has_letters(line.text) and _CHATTER.search("".join(line.rows)[:200])
    return bool(measure or (worded and line.text.count(",") < 3))
