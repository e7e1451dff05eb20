"""The link that opens a made puzzle to play. web/src/state/fragment.ts and seal.ts read it."""

import json
from binascii import b2a_base64

from ..games import GAMES
from ..letters import LANGUAGES
from ..notation import HOLE, rows_of, text_of
from .sheet import Sheet, language_of

_CHECK_LENGTH = 5
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_FOR_AN_ADDRESS = str.maketrans("+/", "-_", "=")


def link_to(sheet: Sheet, listed: str, site: str) -> str:
    return site.partition("#")[0] + fragment_of(sheet, listed)


def fragment_of(sheet: Sheet, listed: str) -> str:
    """`listed` is what the player is shown: words, clues or none."""
    entries, width = sheet["entries"], len(sheet["board"][0])
    words = "\n".join([" ".join(entry["word"].split()) for entry in entries])
    parts = {"made": "1", "board": _board_text(sheet), **sheet["options"], "title": sheet["title"]}
    if GAMES[sheet["game"]].from_bank:
        parts |= {"words": words, "message": " ".join([word for word, _ in sheet["message"]])}
        parts["shows"] = "" if listed == "words" else listed
    else:
        numbers = [[row * width + column for row, column in e["paths"][0]] for e in entries]
        parts |= {"hidden": words, "paths": "\n".join([" ".join(map(str, n)) for n in numbers])}
    if listed == "clues":
        parts["clues"] = "\n".join([" ".join(entry["clue"].split()) for entry in entries])
    sealed = _sealed({name: text for name, text in parts.items() if text})
    return f"#game={sheet['game']}&sealed={sealed}&v=2"


def _board_text(sheet: Sheet) -> str:
    """With no spaces if it can be, which makes for a smaller QR code."""
    rows = tuple(map(tuple, sheet["board"]))
    short = "/".join(["".join([tile or HOLE for tile in row]) for row in rows])
    return short if rows_of(short, LANGUAGES[language_of(sheet)]) == rows else text_of(rows)


def _sealed(parts: dict[str, str]) -> str:
    """Scrambled so that no one reads it by accident. It is not encryption."""
    text = json.dumps(parts, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
    digest, noise, scrambled = 0xCBF29CE484222325, 1, bytearray()
    for byte in text:
        digest = (digest ^ byte) * 0x100000001B3 % 2**64  # FNV-1a
        noise = noise * 48271 % 0x7FFFFFFF
        scrambled.append(byte ^ noise % 256)
    check = [_DIGITS[digest // 36**place % 36] for place in reversed(range(_CHECK_LENGTH))]
    return "".join(check) + b2a_base64(scrambled, newline=False).decode().translate(_FOR_AN_ADDRESS)
