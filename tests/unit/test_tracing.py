"""Rulings on traced paths, and made puzzles, as the page asks for them."""

import random

import pytest

from tests.unit.test_bridge import result, words

ROW = [[0, column] for column in range(4)]
STRANDS = {
    "game": "strands",
    "board": "ZORK/CATS",
    "hidden": "Zork\ncats",
    "paths": "0 1 2 3\n4 5 6 7",
}


def ruled(board, path, found="", **request):
    ruling = result(op="trace", board=board, path=path, found=found, **request)
    return ruling["why"] or ruling["match"]["word"]


@pytest.mark.parametrize(
    ("game", "board", "path", "options", "expected"),
    [
        ("boggle", "qit/xxx", ROW[:3], {}, "quit"),
        ("boggle", "qat/xxx", ROW[:3], {"q": "q"}, "qat"),
        ("boggle", "caf/xxé", [*ROW[:3], [1, 2]], {"language": "fr"}, "café"),
        ("boggle", "at/xx", ROW[:2], {}, "That is too short: a word needs 3 letters."),
        ("boggle", "cta/xxx", ROW[:3], {}, "That is not in the English list."),
        ("boggle", "cta/xxx", [[0, 0], [0, 2], [0, 1]], {},
         "That jumps between tiles that do not touch."),
        ("boggle", "ta/xx", [[0, 0], [0, 1], [0, 0]], {}, "That uses a tile twice."),
        ("word-search", "ca/tx", [*ROW[:2], [1, 0]], {},
         "That needs a diagonal step, and diagonals are off."),
        ("wordament", "RE- A|E D\nX X X", ROW[:3], {}, "read"),
        ("wordament", "A RE- A\nX X X", ROW[:3], {}, "That uses RE-, which only starts a word."),
        ("wordament", "R -ED O\nX X X", ROW[:3], {}, "That uses -ED, which only ends a word."),
        ("straight-line", "noil/xxxx", ROW, {}, "lion"),
        ("straight-line", "lio/xxn", [*ROW[:3], [1, 2]], {}, "That is not in a straight line."),
        ("straight-line", "hsif/xxxx", ROW, {"directions": "E"},
         "That runs in a direction that is switched off."),
    ],
)  # fmt: skip
def test_a_path_counts_or_is_told_why_not(game, board, path, options, expected):
    assert ruled(board, path, game=game, options=options) == expected


def test_a_blank_spells_each_of_its_words_in_turn_but_no_offensive_one():
    found = []
    while (word := ruled("?hit/xxxx", ROW, ", ".join(found))) != "That is found already.":
        found.append(word)
    assert sorted(found) == ["chit", "whit"]


@pytest.mark.parametrize("game", ["boggle", "ruzzle", "wordament"])
def test_every_word_of_a_solution_counts_on_its_path(game):
    letters = random.Random(game).choices("aeioustrnlq", k=8)
    board = "{}{}{}/{}?{}/{}{}{}".format(*letters)
    matches = result(game=game, board=board)["words"][::20]
    assert matches
    for match in matches:
        request = {"game": game, "board": board, "words": match["word"], "path": match["path"]}
        assert result(op="trace", found="", **request)["match"]["score"] == match["score"]


@pytest.mark.parametrize(
    ("path", "score"),
    [
        ([[1, 1], [0, 1], [0, 0]], 6),
        ([[1, 1], [0, 1], [1, 0]], 18),  # Corrections have since changed a tile,
        ([[1, 1], [0, 1], [0, 9]], 18),  # or taken one away.
    ],
)
def test_a_found_word_earns_what_its_traced_path_does(path, score):
    request = {"game": "ruzzle", "board": "TAT/XCX", "options": {"bonuses": "- - TW/- - -"}}
    hints = result(op="hints", found="cat", traced=[["cat", path]], commonOnly=False, **request)
    assert [match["score"] for match in hints["found"]] == [score]


def test_traced_and_typed_words_mix_in_one_list():
    request = {"op": "hints", "board": "pers/latg/sine/ters", "commonOnly": False}
    found = result(found="pan, pet, sine nest\nline\ntan, ", **request)["found"]
    assert len(found) == 6


@pytest.mark.parametrize("language", ["en", "it"])
def test_a_made_strands_has_the_answer_meant_whatever_the_list(language):
    solution = result(**STRANDS, options={"language": language}, edits={"banned": "cats"})
    ((spangram, other),) = solution["covers"]
    assert (spangram["word"], spangram["spangram"], other["spangram"]) == ("Zork", True, False)
    assert solution["meant"] and {"cats", "Zork"} <= {m["word"] for m in solution["words"]}


def test_a_made_strands_with_a_changed_tile_is_searched_like_any_other():
    assert "meant" not in result(**STRANDS | {"board": "WORK/CATS"})


def test_a_theme_word_counts_only_on_its_own_tiles():
    made = {"game": "strands", "hidden": "bats\ncats", "paths": STRANDS["paths"]}
    made |= {"cover": result(board="BATS/CATS", **made)["covers"][0], "meant": True}
    assert ruled("BATS/CATS", ROW, **made) == "bats"
    assert ruled("BATS/CATS", ROW, "Bats", **made) == "That is found already."
    assert (
        ruled("BATS/CATS", [[1, 0], *ROW[1:]], **made)
        == "That is the right word, but on other tiles."
    )
    assert ruled("BATS/CATS", ROW[::-1], **made) == "That is a word, but not a theme word."


def test_hidden_words_do_not_outlast_their_puzzle():
    assert "Zoka" in words(board="zo/ka", hidden="Zoka")
    assert "Zoka" not in words(board="zo/ka")
