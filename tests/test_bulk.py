"""The recipes of docs/reference/library.md give what a plain loop gives."""

import importlib
import os
import re
from pathlib import Path

import pytest

from py_solver import Lexicon, roll, solve

RECIPES = (Path(__file__).parents[1] / "docs/reference/library.md").read_text(encoding="utf-8")
WORDS = ["tea", "eat", "ate", "net", "ten", "toe", "one", "sit", "note", "stone"]
SEEDS = range(350)


class CountedLexicon(Lexicon):
    sent = 0

    def __reduce__(self):
        self.sent += 1
        return Lexicon, (WORDS,)


@pytest.mark.parametrize("recipe", ["with_pool", "with_dask"])
def test_a_recipe_matches_the_serial_result(recipe, tmp_path, monkeypatch):
    (tmp_path / "bulk.py").write_text(re.search(r"# bulk.py\n(.*?)```", RECIPES, re.S)[1])
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    lexicon, bulk = CountedLexicon(WORDS), importlib.import_module("bulk")
    serial = [solve(roll(seed=seed), lexicon).score for seed in SEEDS]
    with bulk.dask.config.set(num_workers=2):
        assert getattr(bulk, recipe)(lexicon, SEEDS) == serial
    assert any(serial) and lexicon.sent <= 2
