"""The examples in the docs run, and their links and paths lead somewhere."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from py_solver.cli import main

ROOT = Path(__file__).parents[1]
PAGES = {
    page.relative_to(ROOT).as_posix(): (page, page.read_text(encoding="utf-8"))
    for page in [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]
}
COMMANDS = [
    line for _, text in PAGES.values() for line in re.findall(r"^wordtrail (.*)$", text, re.M)
]


def test_there_are_examples_to_run():
    assert ">>>" in PAGES["README.md"][1]
    assert len(COMMANDS) >= 5


@pytest.mark.parametrize("name", sorted(name for name in PAGES if ">>>" in PAGES[name][1]))
def test_python_examples(name):
    outcome = doctest.testfile(str(PAGES[name][0]), module_relative=False, encoding="utf-8")
    assert outcome.attempted and not outcome.failed


@pytest.mark.parametrize("command", sorted(set(COMMANDS)))
def test_command_examples(command, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("vocabulary.csv").write_text("word,clue\ncomet,It has a tail\nearth,We live here\n")
    Path("lists.txt").write_text("# Pets\ncat, dog\n\n# Farm\ncow, hen\n")
    arguments = shlex.split(command, comments=True)
    assert main(arguments) == (1 if "# exits with 1" in command else 0)
    if "--output" in arguments:
        assert Path(arguments[arguments.index("--output") + 1]).read_bytes()
    else:
        assert capsys.readouterr().out.strip()


def anchors_in(page):
    prose = re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))
    headings = re.findall(r"^#+ (.*)", prose, re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_relative_links_and_their_anchors_resolve():
    broken = []
    for name, (page, text) in PAGES.items():
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors_in(target)):
                broken.append((name, path, anchor))
    assert broken == []


def test_the_readme_leads_to_every_page():
    assert {name for name in PAGES if f"]({name})" not in PAGES["README.md"][1]} == {"README.md"}


def test_the_files_that_the_docs_name_exist():
    made = ("py_solver/data/", "web/generated", "web/node_modules")
    gone = [
        (name, path)
        for name, (_, text) in PAGES.items()
        for path in re.findall(r"`((?:py_solver|web|tests)/[\w./-]+)`", text)
        if not path.startswith(made) and not (ROOT / path).exists()
    ]
    assert gone == []
