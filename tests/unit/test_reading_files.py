"""From bytes to text."""

import gzip

import pytest

from py_solver import Lexicon, PuzzleError
from py_solver.letters import LANGUAGES
from py_solver.reading import decode, files, read_file

ENGLISH = LANGUAGES["en"]
WIDE = ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


@pytest.mark.parametrize("text", ["cat\nore\ndog", "mère\r\ncœur\r\n", "мой\nмох\nдом\nкот\n"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", *WIDE])
def test_unicode_with_or_without_a_mark(text, mark, encoding):
    data = (mark + text).encode(encoding)
    assert decode(data, "f", ENGLISH) == decode(gzip.compress(data), "f", ENGLISH) == (text, [])


@pytest.mark.parametrize(
    ("language", "encoding", "text"),
    [
        *(("en", "Windows-1252", text) for text in ("été", "“CAT”", "ÄÖÜ\nABC", "C\xa0A")),
        ("pl", "Windows-1250", "świąt\nźródło\nśląski"),
        ("pl", "Windows-1250", "ĄOE\nNKT"),
        ("ru", "Windows-1251", "привет\nслово"),
        ("ru", "Windows-1251", "ДОМ\r\nКОТ\r\nЛЕС"),
        ("tr", "Windows-1254", "ağaç\nşarkı"),
    ],
)
def test_a_code_page_is_the_languages_own_and_is_named(language, encoding, text):
    decoded, notes = decode(text.encode(encoding), "f", LANGUAGES[language])
    assert decoded == text
    assert encoding in notes[0]


def test_a_downloaded_list_may_be_in_an_older_code_page():
    text = "świąt\nźródło\nśląski"
    assert decode(text.encode("iso8859-2"), "f", LANGUAGES["pl"], downloaded=True)[0] == text


@pytest.mark.parametrize(
    ("encoding", "text"), [("cp1251", "ПРИВЕТ\nСЛОВО"), ("koi8-r", "привет\nслово")]
)
def test_a_list_that_two_code_pages_fit_is_refused_until_one_is_named(tmp_path, encoding, text):
    (file := tmp_path / "list").write_text(text, encoding)
    with pytest.raises(PuzzleError, match="either Windows-1251 in capitals or KOI8-R"):
        Lexicon.from_file(file, language="ru")
    assert list(Lexicon.from_file(file, language="ru", encoding=encoding)) == text.split()


@pytest.mark.parametrize("encoding", ["klingon", "hex", "", "a\0b", 8])
def test_an_unknown_encoding_is_refused(encoding):
    with pytest.raises(PuzzleError, match="There is no encoding"):
        decode(b"cat", "f", ENGLISH, encoding)


def test_a_file_in_unicode_is_read_so_whatever_is_named_for_the_others():
    assert decode("кот\nдом".encode(), "f", ENGLISH, "koi8-r") == ("кот\nдом", [])


def test_the_wrong_encoding_is_refused_with_the_line():
    with pytest.raises(PuzzleError, match="damaged at line 2, or is not UTF-8 text"):
        decode(b"cat\ncaf\xe9\n", "f", ENGLISH, "utf-8")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32", "cp1252", *WIDE])
def test_what_the_first_page_stored_as_bytes_opens(encoding):
    first, second = "café\r\n".encode(encoding), "café\r\nfec\r\n".encode(encoding)
    packed = gzip.compress(first) + bytes(3) + gzip.compress(second[len(first) :]) + bytes(512)
    for data in second, packed:
        assert decode(data, "f", ENGLISH, downloaded=True)[0] == "café\r\nfec\r\n"


@pytest.mark.parametrize(
    "text", ["", "BMW\ncafé", "BMX\nORE\nDOG", "MZ\nAB", "OTTO\nANNA", "dex\ncat", "cat\x1a"]
)
def test_plain_text_is_not_taken_for_a_binary_format(text):
    assert decode(text.encode(), "f", ENGLISH) == (text, [])


def test_joined_and_padded_gzip_files_are_read_whole():
    data = gzip.compress(b"cat\n") + gzip.compress(b"act") + b"\0\0"
    assert decode(data, "f", ENGLISH) == ("cat\nact", [])


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (bytes(range(256)) * 9, "is not text"),
        (bytes(100), "is not text"),
        (b"%PDF-1.7\n", "a PDF, not text"),
        (b"PK\x03\x04", "zip archive"),
        (b"\x89PNG\r\n", "a picture, not text"),
        (b"{\\rtf1 cat}", "office document"),
        (gzip.compress(b"cat\n" * 99, mtime=0)[:-9], "damaged gzip"),
        (b"\x1f\x8bnonsense", "damaged gzip"),
        ("cat".encode("utf-16")[:-1], "damaged"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_what_is_not_text_is_refused_by_name(data, message):
    with pytest.raises(PuzzleError, match=f'"mine.txt".*{message}'):
        decode(data, "mine.txt", ENGLISH)


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_the_size_limit_holds_after_unpacking(monkeypatch, tmp_path, pack):
    monkeypatch.setattr(files, "MAX_FILE_BYTES", 1000)
    (tmp_path / "big").write_bytes(pack(b"cat\n" * 1000))
    with pytest.raises(PuzzleError, match="too large"):
        read_file(tmp_path / "big", ENGLISH)


@pytest.mark.parametrize("name", ["nowhere.txt", ".", "a\0b", "\x1b[2J"])
def test_an_unreadable_file_is_named_harmlessly(tmp_path, name):
    with pytest.raises(PuzzleError, match="cannot be read") as refusal:
        read_file(f"{tmp_path}/{name}", ENGLISH)
    assert str(refusal.value).isprintable()
    assert ascii(name)[1:-1] in str(refusal.value)
