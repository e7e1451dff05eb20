"""Python's errors, warnings and reasons in the page's language, tried with a made-up one."""

import ast
import re
import shutil
import struct
from gettext import NullTranslations
from pathlib import Path

import pytest

import py_solver
from py_solver import data, messages
from tests.unit.test_bridge import last_reply

PACKAGE = Path(py_solver.__file__).parent
ENGLISH_ALONE = {"cli", "judging", "watching", "answers", "exact.py", "judging.py", "watching.py"}
# How each sentence starts that only a program or the command can bring about.
NOT_FOR_THE_PAGE = (
    *("A Lexicon takes", "A board is text", "A tile is a", "A column can be", "Give words as"),
    *("Entry X of", "X cannot be of type", "The game X has no setting", "For X, choose from"),
    *("The file X cannot be", "The file X should end", "Several puzzles can be saved"),
    *("The time limit", "The least number", "The board on line", "A PDF or a QR code"),
    *("The data file", "A maker has lost", "There is no theme", "There are no ready themes"),
    "Player X must be a pair",
)
SENTENCE = re.compile(r"[A-Z].* [a-z]+\b.*[.?]", re.DOTALL)


def unsaid_texts(node):
    match node:
        case ast.Expr(ast.Constant()):
            pass
        case ast.Call(ast.Name("say" | "say_of"), _, parts):
            yield from (text for part in parts for text in unsaid_texts(part))
        case ast.Constant(str(text)):
            yield text
        case ast.JoinedStr(parts):
            yield "".join(part.value if isinstance(part, ast.Constant) else "X" for part in parts)
        case _:
            yield from (
                text for child in ast.iter_child_nodes(node) for text in unsaid_texts(child)
            )


def test_no_sentence_is_left_out():
    files = [
        f for f in PACKAGE.rglob("*.py") if ENGLISH_ALONE.isdisjoint(f.relative_to(PACKAGE).parts)
    ]
    if not files:
        pytest.skip("The site has only bytecode.")
    texts = {text for file in files for text in unsaid_texts(ast.parse(file.read_bytes()))}
    sentences = set(filter(SENTENCE.fullmatch, texts))
    assert "The data file X is missing from X." in sentences
    assert {text for text in sentences if not text.startswith(NOT_FOR_THE_PAGE)} == set()


class Bracketed(NullTranslations):
    def gettext(self, message):
        return f"⟦{message}⟧"

    def ngettext(self, one, many, count):
        return f"⟦{many}⟧"


def outside_brackets(text):
    while (shorter := re.sub("⟦[^⟦⟧]*⟧", "", text)) != text:
        text = shorter
    return text.strip()


def said_in(reply):
    result = reply.get("result", {})
    texts = [reply.get("error"), result.get("message"), result.get("why")]
    texts += [result.get("refusal", {}).get("text"), *result.get("warnings", [])]
    return list(filter(None, texts))


@pytest.mark.parametrize(
    "asked",
    [
        *({"board": board} for board in ("abc/de/fgh", "ab/c$", "ab/c\x1b", "abcde", "../..")),
        *({"board": board} for board in ("cat/ore/d0g", "ča/jx", "# Mine\ncat\nore\n\nrate, rod")),
        {"game": "chess"},
        {"options": {"min": "x"}},
        {"options": {"language": "it"}},
        {"game": "ruzzle", "options": {"bonuses": "XX -/- -"}},
        {"game": "strands", "board": "cats/dogs", "options": {"count": "9"}},
        {"words": "at, cat", "options": {"min": "3"}},
        *({"op": "check", "word": word} for word in ("cat", "at", "cta", "caz", "cact")),
        {"op": "trace", "path": [[0, 0], [1, 0], [0, 1]], "found": ""},
        {"op": "hints", "found": "dog", "commonOnly": False},
        {"op": "make", "game": "straight-line", "words": "horse", "size": "3", "seed": 1},
        {"op": "make", "game": "straight-line", "words": "sun, sunny, sun", "seed": 1},
        {"op": "make", "game": "strands", "spangram": "orchestra", "words": "flute", "seed": 1},
    ],
)
def test_all_that_is_said_is_translated_and_only_when_asked(asked, monkeypatch):
    monkeypatch.setattr(messages, "_catalogue", lambda code: Bracketed())
    texts = said_in(last_reply(**asked, locale="xx"))
    assert set(map(outside_brackets, texts)) == {""}
    assert "⟦" not in "".join(said_in(last_reply(**asked)))


def mo_file(translations):
    texts = [text.encode() for side in (translations, translations.values()) for text in side]
    count, start, table = len(translations), 20 + 8 * len(texts), b""
    for text in texts:
        table += struct.pack("<2I", len(text), start)
        start += len(text) + 1
    head = struct.pack("<5I", 0x950412DE, 0, count, 20, 20 + 8 * count)
    return head + table + b"".join(text + b"\0" for text in texts)


def test_a_catalogue_is_asked_for_and_gives_its_plurals_and_numbers(tmp_path, monkeypatch):
    shutil.copy(f"{data.FOLDER}/offensive-en.txt.gz", tmp_path)
    monkeypatch.setattr(data, "FOLDER", str(tmp_path))
    assert last_reply(locale="yy") == {"need": "messages-yy.mo"}
    header = "Content-Type: text/plain; charset=utf-8\nPlural-Forms: nplurals=2; plural=n%10!=1;"
    translations = {"": header, "1,000,000": "1.000.000", "a\0b": "{count} слово\0{count} слов"}
    (tmp_path / "messages-yy.mo").write_bytes(mo_file(translations))
    with messages.speaking("yy"):
        said = [messages.say_of("a", "b", count) for count in (21, 1025)]
    assert said == ["21 слово", "1.025 слов"]
    assert messages.say("{number}", number=1025) == "1,025"


def test_a_note_on_a_list_is_not_kept_in_another_language(tmp_path, monkeypatch):
    shutil.copy(f"{data.FOLDER}/offensive-en.txt.gz", tmp_path)
    monkeypatch.setattr(data, "FOLDER", str(tmp_path))
    monkeypatch.setattr(messages, "_catalogue", lambda code: Bracketed())
    (tmp_path / "noted").write_text("cat\nact\ncast\nParis\n")
    own = {"id": "noted", "name": "mine.txt", "keepNames": False}
    notes = [said_in(last_reply(list=own, locale=code))[0] for code in ("xx", "en", "xx")]
    assert [note[:5] for note in notes] == ["⟦Left", "Left ", "⟦Left"]
