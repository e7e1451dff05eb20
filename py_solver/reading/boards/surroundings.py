"""The lines around a board: where among them the bank starts, if there is one."""

import re
from itertools import chain

from ...messages import say_of
from ..layout import OnBoard
from ..lists import guess_list
from ..remarks import BARE_HEADING, is_remark
from ..text import has_digits, skipped
from ..word_list import Choice, WordList, plain_list
from .lines import Line

_TITLE_OR_SENTENCE = re.compile(
    r"word ?(?:search|find|hunt)|^\s*(?:#|//|sep=)|\S \S.*[.!?]\s*$", re.IGNORECASE
)
_TITLE_OF_ANSWERS = re.compile(r"(?:[^,]{0,40} )?(?:answers?|solutions?)", re.IGNORECASE)


def bank_around(
    above: list[Line],
    beside: list[str],
    below: list[Line],
    on_board: OnBoard,
    notes: list[str],
) -> WordList:
    """The words to find that stand around a board, with notes on them and on all the rest."""
    banks = [
        _bank(above, "above", on_board, notes),
        guess_list("\n".join(beside), Choice(on_board=on_board)),
        _bank(below, "below", on_board, notes),
    ]
    whole = plain_list([])
    for bank in banks:
        notes += bank.notes
        whole.words.extend(bank.words)
        whole.clues.update(bank.clues)
    if whole.words:
        notes.append(
            say_of(
                "Read {count} word to find from around the grid.",
                "Read {count} words to find from around the grid.",
                len(whole.words),
            )
        )
    return whole


def _bank(lines: list[Line], place: str, on_board: OnBoard, notes: list[str]) -> WordList:
    """A bank runs from a heading, or from the first paragraph that looks like one, to the end."""

    def is_absent(line: Line) -> bool:
        return not on_board(re.findall(r"\w+", line.text))

    paragraphs = _paragraphs(lines, on_board)
    last = paragraphs[-1] if paragraphs[1:] and place == "above" else []
    if len(last) == 1 and not last[0].heads_bank and is_absent(last[0]):
        paragraphs.pop()  # A title may stand between the bank and the board.
    opening = (at for at, each in enumerate(paragraphs[:100]) if _opens_bank(each, place, on_board))
    kept = list(chain(*paragraphs[next(opening, len(paragraphs)) :]))
    # At the very top of a sheet, a capital is enough to set a title apart.
    has_title = place == "above" and kept[1:] and kept[0].text.istitle() and kept[1].text.islower()
    if kept and (BARE_HEADING.fullmatch(kept[0].text) or (has_title and is_absent(kept[0]))):
        del kept[0]
    places = set(map(id, kept))
    notes += skipped([line.given for line in lines if id(line) not in places])
    text = "\n".join("\n" * bool(line.gap) + line.given for line in kept)
    return guess_list(text, Choice(on_board=on_board))


def _paragraphs(lines: list[Line], on_board: OnBoard) -> list[list[Line]]:
    """The lines that may list words, up to the answers. Gaps and other lines part them."""
    paragraphs: list[list[Line]] = [[]]
    for line in lines:
        if line.gap and _TITLE_OF_ANSWERS.fullmatch(line.text) and not on_board([line.text]):
            break
        if not _may_list_words(line):
            paragraphs.append([])
        elif line.gap or line.heads_bank:
            paragraphs.append([line])
        else:
            paragraphs[-1].append(line)
    return list(filter(None, paragraphs))


def _may_list_words(line: Line) -> bool:
    is_row = line.spacing == "tiles" and sum(len(cell) == 1 for cell in line.cells) > 1
    if is_row or line.is_measure:
        return False
    is_prose = line.text.count(",") < 3 and _TITLE_OR_SENTENCE.search("".join(line.rows)[:200])
    return line.heads_bank or not (is_prose or is_remark(line.text))


def _opens_bank(paragraph: list[Line], place: str, on_board: OnBoard) -> bool:
    first, is_below = paragraph[0], place == "below"
    if first.heads_bank:
        return True
    text = "\n".join(line.given for line in paragraph[:20])
    entries = guess_list(text, Choice(on_board=on_board)).words[:20]
    if len(entries) < (1 if is_below else 2):
        return False
    if len(on_board(entries)) / len(entries) >= (0.5 if is_below or paragraph[1:] else 0.6):
        return True
    # Failing that, it must be laid out as a list: a title may have a comma, or a second line.
    is_listed = "," in first.text or first.label or (paragraph[1:] and ": " not in first.text)
    if not is_listed or sum(map(has_digits, entries)) >= len(entries) / 2:
        return False
    alike = len({entry.istitle() for entry in entries}) == 1
    return is_below or all(map(str.islower, entries)) or (alike and len(entries) > 2)
