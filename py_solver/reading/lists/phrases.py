"""Whether spaces part words, as in `cat dog hen`, or join them, as in `hot air balloon`."""

import re
from itertools import chain

from ...errors import some_of, with_option
from ...messages import say
from ..layout import OnBoard
from ..limits import MAX_WORDS, within_word_limit
from ..text import has_letters
from .cells import BULLET, COMMAS, GLOSS

_JOINED = re.compile(
    r"[<>=()]| (?:and?|at|de[lrs]?|du|el|e[nt]|for|in|l[ae]|of|on|the|to|und|[ay]) ", re.I
)
_ASKED = 50  # The board is asked about this many entries.


def split_at_spaces(
    entries: list[str], lines: list[str], on_board: OnBoard | None, notes: list[str]
) -> list[str]:
    """They join if anything plainer parts the lines. Else the board tells, or their number."""
    top, phrases = "\n".join(lines[:_ASKED]), [e for e in entries[:_ASKED] if re.search("[ /]", e)]
    is_parted = (
        re.search(f'["{COMMAS}]|\\S  +\\S', top)
        or GLOSS.search(top)
        or all(map(BULLET.match, lines))
    )
    if is_parted or not phrases:
        return entries
    found = on_board(phrases) if on_board else []
    absent = [phrase for phrase in phrases if phrase not in found]
    words, are_most = [*chain(*map(_words, absent))], len(absent) >= len(entries[:_ASKED]) / 2
    are_long = are_most and len(words) >= len(absent) * (4 if entries[1:] else 3)
    if found or not are_long or sum(map(bool, map(_JOINED.search, absent))) >= len(absent) / 2:
        # Among single words, a phrase that is partly there is more likely misprinted.
        needed = len(words[:_ASKED]) // 2 + 1 if are_most else len(words[:_ASKED])
        if not (words and on_board) or len(on_board(words[:_ASKED])) < needed:
            if are_most and len(words) >= 3 * len(absent) > 3:
                notes.append(
                    with_option(
                        "column", say("Read {words} as phrases, whole.", words=some_of(absent, 1))
                    )
                )
            return entries
        notes.append(
            say("Read {words} as words; a comma keeps a phrase whole.", words=some_of(absent, 3))
        )
    return within_word_limit(chain.from_iterable([e] if e in found else _words(e) for e in entries))


def _words(entry: str) -> list[str]:
    words = re.split("[ /]", entry, maxsplit=MAX_WORDS)
    return list(filter(has_letters, words)) or list(filter(str.isdecimal, words))
