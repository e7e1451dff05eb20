"""Where each board starts, in a text that has one on each line or in each block of lines."""

import re
from collections.abc import Iterable, Iterator

from .layout import Layout
from .limits import MAX_PUZZLE_LINES
from .remarks import BANK_HEADING
from .text import tidy

_GAP = re.compile(r"[\s,;]*|[-=*_]{3,}|(?:#|//) .*[^\W\d]{2}.*")  # Blank, a rule or a comment.


def boards_in(lines: Iterable[str], layout: Layout) -> Iterator[tuple[int, str]]:
    """Each board's first line, from 1, and its text, as soon as its end is known.

    Once a line is a whole board, so is each up to the next gap: a faulty one takes no other along.
    """
    block: list[str] = []
    start, by_line, after_gap = 0, False, False
    for number, given in enumerate(lines, 1):
        line = tidy(given).rstrip("\n")
        if _GAP.fullmatch(line.strip()[:200]):
            by_line, after_gap = False, True
            continue
        alone = re.sub(r"^\d+[.):]\s+", "", line)
        by_line = by_line or ((after_gap or not block[1:]) and _is_whole_board(alone, layout))
        is_next = after_gap or (block[2:] and _label(block[0]) and _label(block[0]) == _label(line))
        if block and (by_line or (is_next and not BANK_HEADING.match(line))):
            if not (len(block) == 1 and block[0].isdecimal()):  # That only counts the boards.
                yield start, "\n".join(block)
            block = []
        if by_line:
            yield number, alone
        elif len(block) <= MAX_PUZZLE_LINES + 1:
            start = start if block else number
            block.append(line)
        after_gap = False
    if block:
        yield start, "\n".join(block)


def _label(line: str) -> str:
    """The form of a line like `4 4` or `Board 2`, which may head each board in place of a gap."""
    return re.sub(r"\d+", "0", line) if re.fullmatch(r"(?:\w+ #?)?\d{1,6}:?\s*", line) else ""


def _is_whole_board(line: str, layout: Layout) -> bool:
    """Whether it marks its own rows, or has the tiles for one of a game's small boards."""
    if re.search(r"\[\[.*\]\]|\[.\w{3}.*\]\}?\s*$", line[:5000]):
        return True
    if line.rstrip().endswith("/") and line.count("/") == 1:  # It is marked as a row.
        return False
    if "/" in line and ":" not in line:  # In Wordament, `A/E` may be a tile of a row.
        return not layout.special_tiles or len(re.findall(r"\w+", line)) not in range(5, 9)
    groups = re.split(r"[\s,;-]+", line.strip(' \t,;"')[:200])
    run, counts = "".join(groups), {*map(len, groups)}
    # Its groups are its tiles, with a Qu among them, or its rows. A title has others.
    is_even = max(counts) <= 2 or (max(counts) - min(counts) <= ("qu" in run.lower()))
    sizes = len(groups), len(run), len(run) - run.lower().count("qu")
    fits = any(size >= 9 and layout.shape_for(size) for size in sizes)
    is_title = run.istitle() and len(run) < 16
    return fits and is_even and not (layout.one_row or is_title or re.search(r"[^\w.?]", run))
