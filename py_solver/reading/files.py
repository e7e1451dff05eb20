"""From bytes to text."""

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from ..errors import PuzzleError, quoted, with_option
from ..letters import Language
from ..messages import say
from .limits import MAX_FILE_BYTES, MAX_LINE_CHARACTERS

FileName = str | os.PathLike[str]

_WIDE = [f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")]
_UNICODE = ("ascii", "utf-8", "utf-8-sig", *_WIDE)
_GZIP = b"\x1f\x8b"
_PDF = b"%PDF-"
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf")
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a")
_START_BYTES = 2**16  # A stream's encoding is judged from so much.


@contextmanager
def opened(path: FileName) -> Iterator[io.BufferedReader]:
    try:
        file = _buffered(io.FileIO(path))
    except (OSError, ValueError) as problem:
        cause = getattr(problem, "strerror", None) or "that is not a file name"
        raise PuzzleError(
            f"The file {_quoted_name(path)} cannot be read: {cause.lower()}."
        ) from None
    with file:
        yield file


def read_file(
    path: FileName, language: Language, encoding: str | None = None, *, downloaded: bool = False
) -> tuple[str, list[str]]:
    with opened(path) as file:
        data = file.read(MAX_FILE_BYTES + 1)
    return decode(data, path, language, encoding, downloaded=downloaded)


def decode(
    data: bytes,
    name: FileName,
    language: Language,
    encoding: str | None = None,
    *,
    downloaded: bool = False,
) -> tuple[str, list[str]]:
    """The text in a file's bytes, gzipped or not, with a note if it is not Unicode.

    What people type is in Unicode or Windows' code page; a `downloaded` list may be in another.
    """
    file = _quoted_name(name)
    with _unpacked(_buffered(io.BytesIO(data)), file) as stream:
        data = stream.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        limit = MAX_FILE_BYTES // 10**6
        raise PuzzleError(
            say(
                "The file {file} is too large: the limit is {limit} MB, unpacked.",
                file=file,
                limit=limit,
            )
        )
    encoding, notes = _encoding_of(data, file, language, encoding, downloaded)
    try:
        return data.decode(encoding), notes
    except UnicodeError as problem:
        line = data.count(b"\n", 0, getattr(problem, "start", 0)) + 1
        fault = say(
            "The file {file} is damaged at line {line}, or is not {encoding} text.",
            file=file,
            line=line,
            encoding=_known_as(encoding),
        )
        raise PuzzleError(with_option("encoding", fault)) from None


def decode_lines(
    source: io.BufferedReader,
    name: FileName,
    language: Language,
    encoding: str | None,
    notes: list[str],
) -> Iterator[str]:
    """Like `decode`, as the lines come. A damaged one has U+FFFD, so that the rest can be read."""
    file = _quoted_name(name)
    with _unpacked(source, file) as stream:
        encoding, said = _encoding_of(stream.peek(), file, language, encoding, downloaded=False)
        notes += said
        text = io.TextIOWrapper(stream, encoding, errors="replace")
        yield from iter(partial(text.readline, MAX_LINE_CHARACTERS), "")
        text.detach()  # The source is for its owner to close.


def _encoding_of(
    data: bytes, file: str, language: Language, given: str | None, downloaded: bool
) -> tuple[str, list[str]]:
    _refuse_other_formats(data, file)
    try:
        "".encode("ascii" if given is None else given)
    except (LookupError, TypeError, ValueError):
        raise PuzzleError(say("There is no encoding {given}.", given=quoted(str(given)))) from None
    import chardet  # Solving should not wait for it to load.

    encoding = chardet.detect(
        data,
        max_bytes=MAX_FILE_BYTES,
        include_encodings=_UNICODE + language.encodings[: None if downloaded else 1],
        no_match_encoding=language.encodings[0],
        compat_names=False,
    )["encoding"]
    if given and encoding not in _UNICODE[1:]:  # One option serves every file of a command.
        return given, []
    if encoding is None and b"\0" in data:
        raise PuzzleError(with_option("encoding", say("The file {file} is not text.", file=file)))
    if encoding is None or encoding == "ascii":  # A board may start with BM, as a bitmap does.
        return "utf-8", []
    if encoding.startswith("koi8"):
        fault = say(
            "The file {file} is either Windows-1251 in capitals or {encoding}, which have "
            "the same bytes; save it as UTF-8.",
            file=file,
            encoding=_known_as(encoding),
        )
        raise PuzzleError(with_option("encoding", fault))
    note = say(
        "The file {file} is not Unicode, so it was read as {encoding}, for {language}.",
        file=file,
        encoding=_known_as(encoding),
        language=language.name_in_messages,
    )
    return encoding, [] if encoding in _UNICODE else [with_option("encoding", note)]


def _refuse_other_formats(data: bytes, file: str) -> None:
    if data.startswith(_PDF):
        fault = say("The file {file} is a PDF, not text.", file=file)
    elif data.startswith(_DOCUMENTS):
        fault = say("The file {file} is a zip archive or an office document, not text.", file=file)
    elif data.startswith(_PICTURES):
        fault = say("The file {file} is a picture, not text.", file=file)
    else:
        return
    raise PuzzleError(" ".join([fault, say("Save it as plain text or CSV.")]))


def _known_as(encoding: str) -> str:
    return encoding.upper().replace("CP125", "Windows-125").replace("ISO8", "ISO 8")


@contextmanager
def _unpacked(source: io.BufferedReader, file: str) -> Iterator[io.BufferedReader]:
    import gzip  # Nor should solving wait for these.
    import zlib

    try:
        is_packed = source.peek().startswith(_GZIP)
        yield _buffered(gzip.GzipFile(fileobj=source)) if is_packed else source
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise PuzzleError(say("The file {file} is a damaged gzip file.", file=file)) from None


def _buffered(source: Any) -> io.BufferedReader:
    return io.BufferedReader(source, _START_BYTES)


def _quoted_name(path: FileName) -> str:
    # The end of a long path says more than its start.
    name = os.fspath(path)
    return quoted(name if len(name) <= 200 else "…" + name[-199:], 200)
