"""From bytes to text."""

import gzip

import pytest

from py_solver.errors import PuzzleError
from py_solver.reading import decode, files, read_file

WIDE = ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


@pytest.mark.parametrize("text", ["cat", "mère\r\ncœur\r\n", "мой\nмох", "一二\n三"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", *WIDE])
def test_unicode_with_or_without_a_mark(text, mark, encoding):
    data = (mark + text).encode(encoding)
    assert decode(data, "f") == decode(gzip.compress(data), "f") == text


@pytest.mark.parametrize("text", ["été", "mère\r\ncœur", "“CAT”", "ÄÖÜ\nABC", "C\xa0A"])
def test_windows_1252(text):
    assert decode(text.encode("cp1252"), "f") == text


def test_joined_and_padded_gzip_files_are_read_whole():
    assert decode(gzip.compress(b"cat\n") + gzip.compress(b"act") + b"\0\0", "f") == "cat\nact"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (bytes(range(256)) * 9, "is not text"),
        (bytes(100), "is not text"),
        (b"%PDF-1.7\n", "a PDF, not text"),
        (b"PK\x03\x04", "zip archive"),
        (b"\x89PNG\r\n", "a picture, not text"),
        (b"{\\rtf1 cat}", "rich-text"),
        (gzip.compress(b"cat\n" * 99)[:-9], "damaged gzip"),
        (b"\x1f\x8bnonsense", "damaged gzip"),
        ("mère\nété\n".encode() + b"\xff", "line 3"),
        ("привет\nслово\n".encode("cp1251"), "unknown encoding"),
        ("cat".encode("utf-16")[:-1], "damaged"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_what_is_not_text_is_refused_by_name(data, message):
    with pytest.raises(PuzzleError, match=f'"mine.txt".*{message}'):
        decode(data, "mine.txt")


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_the_size_limit_holds_after_unpacking(monkeypatch, tmp_path, pack):
    monkeypatch.setattr(files, "MAX_FILE_BYTES", 1000)
    (tmp_path / "big").write_bytes(pack(b"cat\n" * 1000))
    with pytest.raises(PuzzleError, match="too large"):
        read_file(tmp_path / "big")


@pytest.mark.parametrize("name", ["nowhere.txt", ".", "a\0b", "\x1b[2J"])
def test_an_unreadable_file_is_named_harmlessly(tmp_path, name):
    with pytest.raises(PuzzleError, match="cannot be read") as refusal:
        read_file(f"{tmp_path}/{name}")
    assert str(refusal.value).isprintable()
    assert ascii(name)[1:-1] in str(refusal.value)
