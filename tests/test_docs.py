"""The examples in the docs run, and their links lead somewhere."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from py_solver.cli import main

ROOT = Path(__file__).parents[1]
PAGES = {
    page.name: (page, page.read_text(encoding="utf-8"))
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
}
COMMANDS = [
    line for _, text in PAGES.values() for line in re.findall(r"^wordtrail (.*)$", text, re.M)
]


@pytest.mark.parametrize("name", ["README.md", "library.md"])
def test_python_examples(name):
    outcome = doctest.testfile(str(PAGES[name][0]), module_relative=False, encoding="utf-8")
    assert outcome.attempted and not outcome.failed


@pytest.mark.parametrize("command", sorted(COMMANDS))
def test_command_examples(command, capsys):
    assert main(shlex.split(command, comments=True)) in (0, 1)
    assert capsys.readouterr().out


def test_links():
    broken = [
        (name, target)
        for name, (page, text) in PAGES.items()
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", text)
        if not (page.parent / target).exists()
    ]
    assert broken == []
