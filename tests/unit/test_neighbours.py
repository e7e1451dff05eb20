"""Every search takes its neighbours from one function, so changing that changes them all."""

import random
from itertools import product

import pytest

from py_solver import Lexicon, board, check, find_path, hints, solve
from py_solver.search import cell_sets, many_words
from py_solver.solving.puzzle import prepare
from py_solver.solving.trace import ruling_on
from tests import oracle

WORDS = ["".join(letters) for n in (3, 4) for letters in product("abc", repeat=n)]


@pytest.fixture(autouse=True)
def wrapping_edges(monkeypatch):
    def along(length, step):
        return {at: (at + step) % length for at in range(length)}

    for module in board, cell_sets:
        monkeypatch.setattr(module, "along", along)
    board.neighbours.cache_clear()
    yield
    board.neighbours.cache_clear()


def wrapped_paths(rows, moves, straight=False):
    """By brute force, each word of `WORDS` with all its paths."""
    found = {}
    for start, length in product(oracle.cells_of(rows), (2, 3)):
        for way in product(moves, repeat=length):
            path = [start]
            for down, right in way:
                path.append(
                    ((path[-1][0] + down) % len(rows), (path[-1][1] + right) % len(rows[0]))
                )
            if len(set(path)) == len(path) and not (straight and len(set(way)) > 1):
                for word in product(*(rows[r][c].replace("?", "abc") for r, c in path)):
                    found.setdefault("".join(word), set()).add(tuple(path))
    return found


@pytest.mark.parametrize("steps", [60, 0], ids=["plainly", "the hard way"])
@pytest.mark.parametrize("letters", ["aaabc", "aaaaabbc?"])
def test_winding_words(letters, steps, monkeypatch):
    for limit in "_PLAIN_STEPS", "_STEPS_PER_WORD", "_STEPS_PER_WORD_WITH_WILDCARDS":
        monkeypatch.setattr(many_words, limit, steps)
    rows = oracle.random_rows(random.Random(3), letters, 3, 3)
    truth, options = wrapped_paths(rows, oracle.FOUR), {"game": "word-search"}
    matches = solve(rows, Lexicon(WORDS), **options).words
    assert {match.word for match in matches if match.path in truth[match.word]} == set(truth)
    assert {word for word in WORDS if check(rows, word, WORDS, **options).ok} == set(truth)
    starts = [cell for paths in truth.values() for cell in {path[0] for path in paths}]
    counts = [[starts.count((row, column)) for column in range(3)] for row in range(3)]
    assert hints(rows, WORDS, **options).starts == counts
    puzzle = prepare(rows, WORDS, options)
    assert {ruling_on(puzzle, path).outcome for path in set().union(*truth.values())} == {"counts"}


def test_the_best_path():
    bonuses = "- - - TW/- - - -/- - - -"
    (match,) = solve("atxt/xxxx/xxxx", ["at"], game="ruzzle", bonuses=bonuses).words
    assert match.path == ((0, 0), (0, 3))


def test_a_long_word():
    rows = ["aaabaaa"] * 5
    assert len(set(find_path(rows, "a" * 30))) == 30
    assert find_path(rows, "a" * 31) is None


def test_straight_lines():
    rows = oracle.random_rows(random.Random(1), "abc", 3, 5)
    solution = solve(rows, WORDS, game="straight-line", directions="E,S,SE")
    truth = wrapped_paths(rows, [(0, 1), (1, 0), (1, 1)], straight=True)
    assert {match.word: set(match.paths) for match in solution.words} == truth
    near = solve("tigxca/xxxxxx/xxxxxx", ["cot"], game="straight-line").near
    assert near == {"cot": ((0, 4), (0, 5), (0, 0))}


def test_strands():
    solution = solve("tsdoca/xxxxxx/zygszz", Lexicon(["cats", "dogs"]), game="strands")
    assert {match.word for match in solution.partial} == {"cats", "dogs"}
