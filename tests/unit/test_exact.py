import copy
import random

import pytest

from py_solver import PuzzleError, exist, find_path, find_words
from tests import oracle

CAT = ["CAT", "ORE", "DOG"]


@pytest.mark.parametrize(
    ("board", "word", "expected"),
    [
        (CAT, "RATE", True),
        (CAT, "ROD", True),
        (CAT, "rod", False),
        (CAT, "CRG", False),
        (["AB"], "ABA", False),
        (["A#"], "A#", True),
        (["AB"], "AB#", False),
        (["A.B"], "A.B", True),
        (["A?"], "AB", False),
        (["A"], "", True),
        ([], "", True),
        ([], "A", False),
        ([""], "A", False),
        ([["QU", "I"], ["E", "T"]], "QUITE", True),
        ([["QU", "I"], ["E", "T"]], "Q", False),
        ([["QU", "I"], ["E", "T"]], "UIT", False),
        ([["TH", "I", "TH"]], "THITH", True),
    ],
)
def test_examples(board, word, expected):
    assert exist(board, word) is expected
    assert find_words(board, [word]) == [word] * expected


def test_diagonals_are_a_choice():
    assert find_path(CAT, "CRG", diagonal=True) == ((0, 0), (1, 1), (2, 2))


def test_path_is_in_reading_order_when_the_search_starts_at_the_rarer_end():
    assert find_path(["AAAB"], "AAAB") == ((0, 0), (0, 1), (0, 2), (0, 3))


def test_words_come_once_each_in_the_order_given():
    assert find_words(CAT, ["ROD", "X", "CAT", "ROD", ""]) == ["ROD", "CAT", ""]


def test_arguments_are_left_alone():
    board, words = [list(row) for row in CAT], ["ROD", "CAT"]
    before = copy.deepcopy((board, words))
    assert find_words(board, words) and exist(board, "ROD")
    assert (board, words) == before


def test_thousands_of_letters_do_not_overflow_the_stack():
    word = "ab" * 1500
    assert len(find_path([word], word)) == 3000
    assert find_words([word], [word, word + "a"]) == [word]


@pytest.mark.parametrize(
    ("board", "message"),
    [(["AB", "C"], "Row 2 has 1 tile"), ("AB/CD", "as rows"), ([[1]], "Row 1 has a tile")],
)
def test_bad_boards_are_named(board, message):
    with pytest.raises(PuzzleError, match=message):
        exist(board, "A")


@pytest.mark.parametrize("seed", range(10))
def test_a_thousand_boards_against_the_brute_force(seed):
    chance = random.Random(seed)
    for _ in range(100):
        tiles = chance.choice(["ab", "abc", "aaab", ["a", "b", "ab", "ba", None]])
        rows = oracle.random_rows(chance, tiles, chance.randint(1, 3), chance.randint(1, 4))
        diagonal = chance.random() < 0.5
        truth = set(oracle.by_spelling(rows, oracle.simple_paths(rows, diagonal, 5)))
        words = chance.choices(sorted(truth) or ["a"], k=5)
        words += ["".join(chance.choices("abc", k=chance.randint(1, 5))) for _ in range(5)]
        assert find_words(rows, words, diagonal) == [w for w in dict.fromkeys(words) if w in truth]
        for word in words:
            path = find_path(rows, word, diagonal)
            assert (path is not None) == (word in truth), (rows, word, diagonal)
            assert path is None or oracle.is_trail(rows, path, word, diagonal)
