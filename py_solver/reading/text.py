"""Evening out the characters that editors, phones and web pages put into text."""

import re
import unicodedata

from ..errors import quoted
from ..letters import Translation
from ..messages import say, say_of

_LINE_END = re.compile(r"\r\n?|[\v\f\x85\u2028\u2029]")
_ODD_SPACE = re.compile(r"[\xa0\u1680\u2000-\u200a\u202f\u205f\u2800\u3000]")
# Soft hyphens, zero-width spaces, direction marks, byte order marks, the DOS end of file.
_INVISIBLE = re.compile(r"[\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\x1a]")
_HALF_A_CHARACTER = re.compile(r"[\ud800-\udfff]")  # These cannot be written out again.
_LOOKALIKES = {
    **dict.fromkeys("“”„«»″", '"'),
    **dict.fromkeys("‘’‚′´", "'"),
    **dict.fromkeys("‐‑‒–—―−", "-"),
    **dict.fromkeys("│┃║┆┇┊┋╎╏¦", "|"),
    **dict.fromkeys("、،", ","),
    "…": "...",  # Phones make it of three holes.
}
# NFKC would turn these into several tiles, or fuse them with their neighbours.
_KEPT_WHOLE = ("HANGUL", "THAI", "LAO", "LATIN CAPITAL LIGATURE IJ", "LATIN SMALL LIGATURE IJ")


def tidy(text: str) -> str:
    """`text` with one kind of line end and of space, and nothing invisible. Spelling is kept."""
    text = text.replace("\r\n", "\n")
    if text.isascii() and not any(char in text for char in "\r\v\f\x1a"):
        return text
    text = _HALF_A_CHARACTER.sub("\ufffd", _INVISIBLE.sub("", text))
    return _ODD_SPACE.sub(" ", _LINE_END.sub("\n", text))


def one_line(entry: str) -> str:
    """An entry from within quotes, where escapes may have spelled anything."""
    return entry if entry.isalpha() else " ".join(tidy(entry).split())


def plain(text: str) -> str:
    """`text` in its plainest characters: `Ｃ，Ⓐ│` is `C,A|`."""
    return text if text.isascii() else unicodedata.normalize("NFC", text.translate(_PLAIN))


def _plain_character(char: str) -> str:
    name, category = unicodedata.name(char, ""), unicodedata.category(char)
    if char in _LOOKALIKES:
        return _LOOKALIKES[char]
    if category == "Cf" or name.startswith("VARIATION SELECTOR"):
        return ""
    if name.startswith("BOX DRAWINGS"):
        return "-"
    if category == "So" and re.search(r"LETTER [A-Z]$", name):
        return name[-1]
    plainer = unicodedata.normalize("NFKC", char)
    is_sign = len(plainer) > 1 and not char.isalpha()  # ™ is not T and M.
    return char if is_sign or name.startswith(_KEPT_WHOLE) else plainer


_PLAIN = Translation(_plain_character)


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def has_digits(text: str) -> bool:
    return bool(re.search(r"\d", text))


def skipped(lines: list[str]) -> list[str]:
    """A note on the lines that were passed over, if there were any."""
    if not lines:
        return []
    first = quoted(lines[0].strip())
    if more := len(lines) - 1:
        return [
            say_of(
                "Skipped {line} and {count} more line.",
                "Skipped {line} and {count} more lines.",
                more,
                line=first,
            )
        ]
    return [say("Skipped {line}.", line=first)]
