"""The message catalogues in web/locales: gathering their English, and compiling them for the site.

Each language has two. `page.po` holds ICU messages, and `solver.po` Python's, for gettext.
"""

import ast
import io
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, mofile, pofile

from py_solver.bridge.catalogue import catalogue

from ..paths import LOCALES, PACKAGE, ROOT, WEB

DOMAINS = ("page", "solver")
_IN_ENGLISH_ALONE = (WEB / "src/places/learn",)
# Babel's reader of JavaScript loses its way in TSX. A message is always one plain string.
_CALL_OF_T = re.compile(r"""\bt\(\s*((["'])(?:\\.|(?!\2).)*\2)""")


def languages() -> list[str]:
    return sorted(folder.name for folder in LOCALES.glob("*/") if folder.is_dir())


def english(domain: str) -> Catalog:
    """Every message of the page's, or the solver's, that is in the source today."""
    messages = Catalog()
    for text, file in _of_the_page() if domain == "page" else _of_the_solver():
        messages.add(text, locations=[(file.relative_to(ROOT).as_posix(), 0)])
    return messages


def translated(code: str, domain: str) -> Catalog:
    file = LOCALES / code / f"{domain}.po"
    if not file.exists():
        return Catalog(code, project="Wordtrail", header_comment="", fuzzy=False)
    with file.open("rb") as contents:
        return pofile.read_po(contents, code, abort_invalid=True)


def for_the_page(code: str) -> bytes:
    texts = {m.id: m.string for m in translated(code, "page") if m.id and m.string and not m.fuzzy}
    return json.dumps(texts, ensure_ascii=False).encode()


def for_the_solver(code: str) -> bytes:
    mofile.write_mo(compiled := io.BytesIO(), translated(code, "solver"))
    return compiled.getvalue()


def update(codes: list[str]) -> None:
    """Give these languages' files each new message, untranslated, and drop those that are gone."""
    for domain in DOMAINS:
        source = english(domain)
        for code in codes:
            messages = translated(code, domain)
            messages.update(source, no_fuzzy_matching=True, update_creation_date=False)
            for message in messages:
                # ICU's braces are not Python's, whatever Babel takes them for.
                message.flags -= {"python-brace-format"} if domain == "page" else set()
            (LOCALES / code).mkdir(exist_ok=True)
            with (LOCALES / code / f"{domain}.po").open("wb") as file:
                pofile.write_po(file, messages, width=0, ignore_obsolete=True, include_lineno=False)


def _of_the_page() -> Iterator[tuple[str | tuple[str, ...], Path]]:
    for file in sorted((WEB / "src").rglob("*.ts*")):
        if not any(map(file.is_relative_to, _IN_ENGLISH_ALONE)):
            for literal, *_quote in _CALL_OF_T.findall(file.read_text(encoding="utf-8")):
                yield ast.literal_eval(literal), file
    known = catalogue()
    texts = [text for game in known["games"] for text in (game["title"], game["about"])]
    for option in known["options"]:
        choices = [] if option["name"] == "language" else [text for _, text in option["choices"]]
        texts += [option["label"], option["help"], *choices]
    yield from ((text, PACKAGE / "bridge/catalogue.py") for text in texts)


def _of_the_solver() -> Iterator[tuple[str | tuple[str, ...], Path]]:
    for file in sorted(PACKAGE.rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_bytes())):
            match node:
                case ast.Call(ast.Name("say"), [text]):
                    yield ast.literal_eval(text), file
                case ast.Call(ast.Name("say_of"), [one, many, _]):
                    yield (ast.literal_eval(one), ast.literal_eval(many)), file


if __name__ == "__main__":
    update(sys.argv[1:] or languages())
