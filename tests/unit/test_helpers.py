"""Check, hints and score."""

import random
from collections import Counter

import pytest

from py_solver import Lexicon, PuzzleError, check, hints, score
from tests import oracle

CAT = "CAT/ORE/DOG"


@pytest.mark.parametrize(
    ("word", "reason", "reached", "message"),
    [
        ("rate", None, 4, "RATE counts, for 1 point."),
        ("at", "too-short", 2, "AT is too short: a word needs 3 letters."),
        ("cab", "letters-missing", 2, "CAB needs B, which is not on the board."),
        ("rare", "tile-reused", 2, "RARE gets as far as RA, but cannot be finished without"),
        ("tag", "not-adjacent", 2, "TAG gets as far as TA, but no unused G tile touches"),
        ("ocrt", "not-a-word", 4, "OCRT is on the board, but not in the English list."),
    ],
)
def test_check_gives_the_first_reason(word, reason, reached, message):
    verdict = check(CAT, word)
    assert (verdict.ok, verdict.reason, len(verdict.reached)) == (reason is None, reason, reached)
    assert verdict.message.startswith(message)


def test_check_follows_the_game():
    assert check("TAT/XCX", "cat", game="ruzzle", bonuses="- - TW/- - -").score == 18
    assert check(CAT, "rate", game="straight-line").reason == "not-adjacent"
    assert check("qa/tx", "qat").reason == "not-adjacent"
    assert check("c?/tx", "cut").ok
    assert "needs B" in check("c?/tx", "cab").message


def test_hints_count_a_word_once_on_every_tile_it_can_use():
    left = hints("TAT/XCX", ["cat", "tax", "CAT"], found="TAX, zoo")
    assert (left.remaining, left.refused) == ({3: 1}, ["zoo"])
    assert (left.starts, left.uses) == ([[0, 0, 0], [0, 1, 0]], [[1, 1, 1], [0, 1, 0]])


def test_hints_can_leave_out_rare_words():
    left = [match.word for match in hints("pa/nw", common_only=True, found="pan nap").words]
    assert "pawn" in left and not {"awn", "pan", "nap"} & set(left)


@pytest.mark.parametrize("game", ["boggle", "word-search", "straight-line"])
def test_hints_against_the_brute_force(game):
    chance = random.Random(game)
    for _ in range(40):
        rows = oracle.random_rows(chance, [*"aabb?", "ab", None], 3, 3)
        rows[0][0] = "a"
        paths = oracle.simple_paths(rows, game == "boggle", 4)
        table = oracle.by_spelling(rows, oracle.straight_paths(rows) if "line" in game else paths)
        bank = sorted({"".join(chance.choices("ab", k=chance.randint(3, 4))) for _ in range(8)})
        left = hints(oracle.as_text(rows), bank, found=bank[:1], game=game)
        truth = {word: paths for word in bank[1:] if (paths := oracle.paths_of(word, table))}
        starts = Counter(cell for paths in truth.values() for cell in {p[0] for p in paths})
        uses = Counter(cell for paths in truth.values() for cell in set().union(*paths))
        assert left.remaining == Counter(map(len, truth))
        assert left.starts == [[starts[r, c] for c in range(3)] for r in range(3)]
        assert left.uses == [[uses[r, c] for c in range(3)] for r in range(3)]


def test_shared_words_score_for_nobody():
    lexicon = Lexicon(["cat", "crate", "dog", "grate", "rod"])
    scores = score(CAT, {"red": "cat crate zoo at", "blue": ["CAT", "dog", "dog"]}, lexicon)
    red, blue = scores.players.values()
    assert (red.score, red.words, red.cancelled) == (2, ["crate"], ["cat"])
    assert red.reasons == {"zoo": "letters-missing", "at": "too-short"}
    assert (blue.score, blue.words, blue.cancelled, blue.refused) == (1, ["dog"], ["CAT"], [])
    assert [match.word for match in scores.unfound] == ["grate", "rod"]


def test_a_player_given_twice_is_named():
    with pytest.raises(PuzzleError, match='"Red" is given twice'):
        score(CAT, [("red", "cat"), ("Red", "dog")])


def test_a_player_who_is_no_pair_is_named():
    with pytest.raises(PuzzleError, match="Player 2 must be a pair"):
        score(CAT, [("red", "cat"), ("blue", "dog", "rod")])


def test_check_names_a_move_that_is_switched_off():
    backwards = check(CAT, "tac", ["tac"], game="straight-line", directions="E,S")
    assert backwards.message == "TAC runs in a direction that is switched off: ← (W)."
    assert "diagonals are off" in check(CAT, "crate", diagonal=False).message
    assert check(CAT, "crate", game="word-search", diagonal=True).ok
