"""Games whose tiles have values: their scores, and best paths against the brute force."""

import random
from itertools import product
from math import prod

import pytest

from py_solver import check, hints, solve
from py_solver.search import many_words
from tests import oracle

SNAKE = "abc/fed/ghi"
PREFIXES = ["abcdefghi"[:length] for length in range(2, 10)]


def scores(board, words, game, **options):
    return {match.word: match.score for match in solve(board, words, game=game, **options).words}


@pytest.mark.parametrize(
    ("game", "points"),
    [
        ("word-blitz", [4 + 3, 7 + 4, 9 + 6, 10 + 9, 14 + 11, 16 + 14, 20 + 16, 21 + 18]),
        ("boggle-with-friends", [5, 9, 11, 12 + 3, 16 + 6, 19 + 10, 22 + 15, 23 + 20]),
        ("wordament", [10, 13, 14 * 3 // 2, 19 * 2, 23 * 2, 27 * 5 // 2, 29 * 5 // 2]),
    ],
)
def test_points_by_letter_and_length(game, points):
    assert list(scores(SNAKE, PREFIXES, game).values()) == points


def test_boggle_with_friends_has_one_value_for_qu():
    assert scores("qi/tx", ["quit", "qi"], "boggle-with-friends") == {"quit": 12}
    for values in ("Q=5", "Qu=5"):
        assert scores("qi/tu", ["quit", "tu"], "boggle-with-friends", values=values) == {
            "quit": 7,
            "tu": 3,
        }


def test_wordament_tiles_and_their_values():
    board, words = "RE- A|O D\nTH -ED X", ["read", "rod", "red", "doth", "thaed", "edd", "are"]
    assert scores(board, words, "wordament") == {
        "read": 12 + 20 + 3,
        "doth": 3 + 20 + (2 + 4 + 2) + 5,
        "thaed": (8 + 20 + 12) * 3 // 2 + 5,
    }
    changed = scores(board, ["read", "doth"], "wordament", values="TH=1, A/O=2, RE-=3")
    assert changed == {"read": 3 + 2 + 3, "doth": 3 + 2 + 1 + 5}
    assert check(board, "are", game="wordament").reason == "not-adjacent"


@pytest.mark.parametrize(
    ("board", "values", "points"),
    [
        ("P A -Y/X X X", None, 4 + 2 + 12),
        ("P- A Y/X X X", None, 12 + 2 + 5),
        ("P A -Y/X X X", "Y=1", 4 + 2 + 12),
        ("P- A -Y/X X X", "-Y=1, P-=3", 3 + 2 + 1),
    ],
)
def test_a_prefix_or_suffix_of_one_letter_is_worth_as_much_as_any(board, values, points):
    assert scores(board, ["pay"], "wordament", values=values) == {"pay": points}


def spellings(rows, path):
    """What a path can spell over the letters a and b."""
    faces = [rows[row][column] for row, column in path]
    if any(f.endswith("-") for f in faces[1:]) or any(f.startswith("-") for f in faces[:-1]):
        return set()
    choices = [face.strip("-").replace("?", "a|b").split("|") for face in faces]
    return set(map("".join, product(*choices)))


def wordament_score(rows, _, word, path):
    values = {"a": 2, "b": 5, "ab": 9, "a|b": 20, "ab-": 12, "-ba": 12, "?": 0}
    faces = [rows[row][column] for row, column in path]
    factor = {5: 1.5, 6: 2, 7: 2}.get(len(word), 1)
    return int(sum(map(values.get, faces)) * factor) + 5 * ("ab" in faces)


def bonus_score(values, added):
    def score(rows, bonuses, word, path):
        total = sum(values[rows[r][c]] * {"DL": 2, "TL": 3}.get(bonuses[r][c], 1) for r, c in path)
        factor = prod({"DW": 2, "TW": 3}.get(bonuses[r][c], 1) for r, c in path)
        return total * factor + added[len(word) - 3]

    return score


PLAIN = ["a", "a", "a", "b", "b", "ab", "?"]
GAMES = {
    "ruzzle": (PLAIN, bonus_score({"a": 1, "b": 4, "ab": 5, "?": 0}, [0, 0, 5, 10])),
    "word-blitz": (PLAIN, bonus_score({"a": 1, "b": 3, "ab": 4, "?": 0}, [4, 6, 9, 11])),
    "boggle-with-friends": (PLAIN, bonus_score({"a": 1, "b": 4, "ab": 5, "?": 0}, [0, 0, 3, 6])),
    "wordament": ([*PLAIN, "a|b", "ab-", "-ba"], wordament_score),
}


@pytest.mark.parametrize("walk", [True, False], ids=["walked", "sought singly"])
@pytest.mark.parametrize("game", GAMES)
def test_best_paths_and_hints_against_the_brute_force(game, walk, monkeypatch):
    if not walk:
        monkeypatch.setattr(many_words, "_STEPS_PER_WORD", 0)
        monkeypatch.setattr(many_words, "_STEPS_PER_WORD_WITH_WILDCARDS", 0)
    chance, (faces, score) = random.Random(game), GAMES[game]
    for _ in range(15):
        rows = oracle.random_rows(chance, faces, 2, 3)
        bonuses = oracle.random_rows(chance, ["-", "-", "DL", "TL", "DW", "TW"], 2, 3)
        options = {"game": game} | ({} if game == "wordament" else {"bonuses": bonuses})
        bank = sorted({"".join(chance.choices("ab", k=chance.randint(3, 6))) for _ in range(12)})
        truth = {}
        for path in oracle.simple_paths(rows, True, 6):
            for word in spellings(rows, path).intersection(bank):
                truth.setdefault(word, {})[path] = score(rows, bonuses, word, path)
        matches = solve(rows, bank, **options).words
        assert [match.word for match in matches] == sorted(truth)
        for match in matches:
            assert match.score == truth[match.word][match.path] == max(truth[match.word].values())
        starts = [cell for paths in truth.values() for cell in {path[0] for path in paths}]
        counts = [[starts.count((row, column)) for column in range(3)] for row in range(2)]
        assert hints(rows, bank, **options).starts == counts


@pytest.mark.parametrize(("board", "word"), [("A RE-/D X", "dare"), ("-ED A/M X", "edam")])
def test_check_blames_a_prefix_or_suffix_that_is_out_of_place(board, word):
    verdict = check(board, word, game="wordament")
    assert (verdict.reason, "with a dash" in verdict.message) == ("not-adjacent", True)
