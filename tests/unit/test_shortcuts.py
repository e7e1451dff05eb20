"""What keeps boards of nearly one letter quick. Effort is counted in pauses, not in seconds."""

import random
from itertools import islice

import pytest

from py_solver.board import EIGHT_WAYS, FOUR_WAYS
from py_solver.search import many_words
from py_solver.search.coverage import Coverage
from py_solver.search.grid import Grid
from py_solver.search.hard import backtracking
from py_solver.search.hard.plans import confined, plans, tilings
from py_solver.search.many_words import ManyWords
from py_solver.tile import Tile
from py_solver.trie import Trie
from tests import oracle

OPEN = ["aaaaaa"] * 4
HARD = {
    "rare letters apart": (["baaaaa", *OPEN, "aaaaac"], "a" * 14 + "bc" + "a" * 14, False),
    "parity": (["baaaaa", *OPEN, "aaaaac"], "b" + "a" * 34 + "c", False),
    "rare middle": ([*OPEN, "aabcaa", "aaaaaa"], "a" * 16 + "bc" + "a" * 16, True),
    "small regions": ([*OPEN, "bbbbbb", *OPEN], "a" * 25, False),
    "one door, three rooms": (
        ["aaaabaaaa"] * 4 + ["bbbaaabbb", "bbbbabbbb"] + ["a" * 9] * 2,
        "a" * 42,
        False,
    ),
    "large regions": (["a" * 30] * 15 + ["b" * 30] + ["a" * 30] * 14, "a" * 451, False),
    "a dead end of the wrong colour": (
        ["bbbba", "aaaaa", "aaaaa", "abaaa", *["aaaaa"] * 4],
        "a" * 35,
        False,
    ),
    "every cell": (["a" * 9] * 9, "a" * 81, True),
}


def grid_of(rows, diagonal=False):
    moves = EIGHT_WAYS if diagonal else FOUR_WAYS
    return Grid.of(rows, lambda face: Tile((face.strip("?"),)), moves)


def run(search, pauses):
    assert len(list(islice(search.run(), pauses))) < pauses
    return search


@pytest.mark.parametrize("name", HARD)
def test_hard_words_take_few_steps(name):
    rows, word, expected = HARD[name]
    search = run(ManyWords(grid_of(rows), Trie([word]).root), pauses=500)
    assert (word in search.found) == expected
    assert search.ruled_out(word) != expected


def test_many_hard_words_take_few_steps():
    words = sorted("a" * n + end for n in range(20, 34) for end in ("b", "bc", "z"))
    search = run(ManyWords(grid_of(["baaaaa", *OPEN, "aaaaac"]), Trie(words).root), pauses=1000)
    assert sorted(search.found) == [word for word in words if word.endswith("b")]


def test_an_unfinished_word_is_not_ruled_out(monkeypatch):
    monkeypatch.setattr(many_words, "_SMALL_BOARD", 0)
    monkeypatch.setattr(many_words, "_FEW_WORDS", 0)
    search = ManyWords(grid_of(["ab", "cd"]), Trie(["ab", "ca", "cb"]).root)
    next(search.run())
    assert list(search.found) == ["ab"]
    assert not search.ruled_out("ca")


def long_words(seed):
    """Boards of nearly one letter, with words that fill most of them."""
    chance = random.Random(seed)
    for _ in range(25):
        diagonal = chance.random() < 0.3
        height, width = chance.choice([(2, 3), (2, 4)] if diagonal else [(3, 3), (3, 4), (2, 6)])
        rows = oracle.random_rows(chance, [*"aaaaaaabc", None], height, width)
        truth = oracle.by_spelling(rows, oracle.simple_paths(rows, diagonal, height * width))
        letters = list(oracle.cells_of(rows).values())
        words = sorted(truth, key=len)[-3:]
        for _ in range(12):
            words.append(
                "".join(chance.sample(letters, max(1, len(letters) - chance.randrange(4))))
            )
        yield rows, diagonal, sorted(set(words)), truth


@pytest.mark.parametrize("seed", range(4))
def test_the_careful_search_against_the_brute_force(seed):
    for rows, diagonal, words, truth in long_words(seed):
        grid = grid_of(rows, diagonal).bits
        for word in words:
            trails = [
                next(filter(None, backtracking._CarefulBacktracker(grid, tighter).trails()), None)
                for pieces in tilings(grid, word)
                for plan in plans(grid, pieces)
                if (tighter := confined(grid, plan))
            ]
            assert any(trails) == (word in truth), (rows, word, diagonal)
            assert all(grid.path(trail) in truth[word] for trail in trails if trail)


@pytest.mark.parametrize("limit", ["_STEPS_PER_PAUSE", "_STEPS_PER_WORD"])
@pytest.mark.parametrize("seed", range(3))
def test_a_walk_that_is_split_or_given_up_against_the_brute_force(seed, limit, monkeypatch):
    monkeypatch.setattr(many_words, limit, 1)
    for rows, diagonal, words, truth in long_words(seed):
        coverage = Coverage()
        list(coverage.search(grid_of(rows, diagonal), Trie(sorted(words))))
        present = [word for word in words if word in truth]
        assert cells(coverage.starts) == {w: {path[0] for path in truth[w]} for w in present}
        assert cells(coverage.uses) == {w: set().union(*truth[w]) for w in present}


def cells(paths_by_word):
    return {word: set(paths) for word, paths in paths_by_word.items()}


def test_adjacent_blanks_are_walked_and_not_left_to_single_searches():
    chance = random.Random(0)
    words = sorted({"".join(chance.choices("abcdefghijklm", k=6)) for _ in range(2000)})
    search = run(ManyWords(grid_of(["a??b", "c??d"], True), Trie(words).root), pauses=200)
    assert search.found and not search.hard_words


def test_blanks_that_take_too_many_steps_are_left_to_single_searches(monkeypatch):
    monkeypatch.setattr(many_words, "_STEPS_PER_WORD_WITH_WILDCARDS", 0)
    search = run(ManyWords(grid_of(["c?", "xt"]), Trie(["cat", "cut", "dog"]).root), pauses=50)
    assert set(search.found) == {"cat", "cut"} < search.hard_words
