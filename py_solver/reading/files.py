"""From bytes to text."""

import codecs
import os
import re
import zlib

from ..errors import PuzzleError, quoted
from .limits import MAX_FILE_BYTES

_GZIP = b"\x1f\x8b"
# UTF-32 comes first, because its little-endian mark starts with that of UTF-16.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_OTHER_FORMATS = {
    "a PDF": (b"%PDF-",),
    "a zip archive or an office document": (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"),
    "a rich-text document": (b"{\\rtf",),
    "a picture": (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"),
}
_SAMPLE = 8192


def read_file(path: str | os.PathLike[str]) -> str:
    """The text of a file, as `decode` reads it."""
    name = os.fspath(path)
    try:
        with open(name, "rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except (OSError, ValueError) as problem:
        cause = getattr(problem, "strerror", None) or "that is not a file name"
        raise _refusal(name, f"cannot be read: {cause.lower()}") from None
    return decode(data, name)


def decode(data: bytes, name: str) -> str:
    """The text in a file's bytes: UTF-8, UTF-16, UTF-32 or Windows-1252, gzipped or not."""
    if data.startswith(_GZIP) and len(data) <= MAX_FILE_BYTES:
        data = _unpacked(data, name)
    if len(data) > MAX_FILE_BYTES:
        raise _refusal(name, f"is too large: the limit is {MAX_FILE_BYTES // 10**6} MB, unpacked")
    for kind, signatures in _OTHER_FORMATS.items():
        if data.startswith(signatures):
            raise _refusal(name, f"is {kind}, not text; save its contents as plain text or CSV")
    text = _text(data, name)
    if _is_binary(text):
        raise _refusal(name, "is not text")
    return text.removeprefix("\ufeff")


def _unpacked(data: bytes, name: str) -> bytes:
    """What a gzip file holds, up to just past the limit. It may be several joined end to end."""
    unpacked, unpacker = bytearray(), zlib.decompressobj(wbits=31)
    try:
        for start in range(0, len(data), _SAMPLE):
            chunk = data[start : start + _SAMPLE]
            while chunk := chunk.lstrip(b"\0") if unpacker.eof else chunk:
                if unpacker.eof:
                    unpacker = zlib.decompressobj(wbits=31)
                unpacked += unpacker.decompress(chunk)
                chunk = unpacker.unused_data
            if len(unpacked) > MAX_FILE_BYTES:
                return bytes(unpacked)
    except zlib.error:
        raise _refusal(name, "is a damaged gzip file") from None
    if not unpacker.eof:
        raise _refusal(name, "is a damaged gzip file: its end is missing")
    return bytes(unpacked)


def _text(data: bytes, name: str) -> str:
    marked = next((code for mark, code in _BYTE_ORDER_MARKS.items() if data.startswith(mark)), None)
    encoding = marked or _wide_encoding(data[:_SAMPLE]) or "utf-8"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as problem:
        line = data.count(b"\n", 0, problem.start) + 1
    if not marked and _is_binary(data[:_SAMPLE].decode("latin-1")):
        raise _refusal(name, "is not text")
    if marked or not _is_western(data):
        raise _refusal(name, f"is damaged or in an unknown encoding at line {line}; use UTF-8 text")
    return data.decode("cp1252")


def _wide_encoding(sample: bytes) -> str | None:
    """UTF-16 and UTF-32 with no mark give themselves away by where their zero bytes fall."""
    zeros = [sample[place::4].count(0) for place in range(4)]
    if not any(zeros):
        return None
    if sum(zeros[2:]) == len(sample) / 2:
        return "utf-32-le"
    if sum(zeros[:2]) == len(sample) / 2:
        return "utf-32-be"
    # Any bytes pass for Chinese in UTF-16, so ask for line breaks or mostly plain characters.
    for encoding in ("utf-16-le", "utf-16-be"):
        text = sample.decode(encoding, "ignore")
        if "\n" in text or sum(map(str.isascii, text)) > len(text) / 2:
            return encoding
    return None


def _is_western(data: bytes) -> bool:
    """Whether bytes that are not UTF-8 make sense as Windows-1252, where accents are sparse."""
    as_utf8, sample = data.decode("utf-8", "replace"), data[:_SAMPLE]
    bad = as_utf8.count("\ufffd")
    good = len(as_utf8) - len(as_utf8.encode("ascii", "ignore")) - bad
    dense = sum(map(len, re.findall(rb"[\xa1-\xff]{4,}", sample))) > len(sample) / 3
    undefined = re.search(rb"[\x81\x8d\x8f\x90\x9d]", data)
    return good < bad and bool(re.search(rb"[A-Za-z]", sample)) and not (dense or undefined)


def _is_binary(text: str) -> bool:
    controls = re.findall(r"[\x01-\x06\x0e-\x19\x1c-\x1f]", text[:_SAMPLE])
    return "\0" in text or len(controls) > len(text[:_SAMPLE]) / 50


def _refusal(name: str, cause: str) -> PuzzleError:
    # The end of a long path says more than its start.
    shown = name if len(name) <= 200 else "…" + name[-199:]
    return PuzzleError(f"The file {quoted(shown, 200)} {cause}.")
