"""Wend and Fillwords."""

import pytest

from py_solver import PuzzleError, hints, make, solve
from py_solver.bridge.choosing import games_for
from py_solver.letters import LANGUAGES
from py_solver.making.made import sheet_of
from py_solver.sheets.layout import instruction_for

NOTEBOOK = "NOTE/KOOB/.CAT"
WORDS = ["map", "trail", "forest", "compass", "river"]


def answers(board, game="wend", **options):
    return [[m.letters for m in cover] for cover in solve(board, game=game, **options).covers]


def test_fewer_words_are_likelier_unless_the_lengths_say_otherwise():
    assert answers(NOTEBOOK)[0] == answers(NOTEBOOK, "fillwords")[0] == ["cat", "notebook"]
    assert answers(NOTEBOOK, lengths="4, 3 4")[0] == ["cat", "note", "book"]
    assert answers(NOTEBOOK, lengths=[8, 3]) == [["cat", "notebook"]]


def test_the_player_steers_the_answer():
    assert answers(NOTEBOOK, found="book")[0] == ["cat", "note", "book"]
    assert all("notebook" not in cover for cover in answers(NOTEBOOK, rejected="notebook"))
    assert answers("CAT/ZQX", added="xqz") == [["cat", "xqz"]]


def test_a_russian_noun_beats_its_other_forms():
    assert answers("РО/АГ", "fillwords", language="ru")[0] == ["гора"]  # Not the plural РОГА.


def test_fillwords_may_have_a_word_of_two_letters():
    assert answers("NOTE/KOOB/..OX", "fillwords")[0] == ["ox", "notebook"]


def test_a_word_that_the_list_lacks_is_tried_last():
    assert answers("SUD/UKO/CAT", lengths="3,6") == [["cat", "sudoku"]]


def test_with_no_answer_the_nearest_is_given():
    solution = solve("NOTE/KOOB/QQZZ", game="fillwords")
    assert solution.covers == []
    assert ([match.word for match in solution.partial], solution.leftover) == (["notebook"], "QQZZ")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"lengths": "4,4"}, "add up to 8, but the board has 11 letters"),
        ({"lengths": "9,2"}, "A length of 2 is impossible"),
        ({"lengths": "4,x"}, "should be numbers"),
        ({"lengths": "8,3", "found": "book"}, "no word of that length is left"),
        ({"found": "book,notebook"}, "cannot lie on the board together"),
    ],
)
def test_what_cannot_be_so_is_named(options, message):
    with pytest.raises(PuzzleError, match=message):
        solve(NOTEBOOK, game="wend", **options)


def test_hints_are_about_the_answer_that_has_the_players_words():
    assert hints(NOTEBOOK, game="wend").remaining == {3: 1, 8: 1}
    left = hints(NOTEBOOK, game="wend", found="book")
    assert left.remaining == {3: 1, 4: 1}
    assert left.uses == [[1, 1, 1, 1], [0, 0, 0, 0], [0, 1, 1, 1]]


@pytest.mark.parametrize("game", ["wend", "fillwords"])
@pytest.mark.parametrize("seed", range(3))
def test_a_made_board_solves_to_its_own_words(game, seed):
    made = make(WORDS, game=game, seed=seed)
    assert made.warnings == []
    assert made.options == ({"lengths": "3,5,5,6,7"} if game == "wend" else {})
    solved = solve(made.board, game=game, **made.options).covers[0]
    assert {(m.word, m.path, m.spangram) for m in solved} == {
        (m.word, m.path, None) for m in made.covers[0]
    }
    assert "theme" not in instruction_for(sheet_of(made), "words")


def test_the_maker_owns_up_to_another_answer():
    made = make("stressed, cake", game="fillwords", seed=1)
    assert [len(made.board), len(made.board[0])] == [4, 3]
    assert made.warnings == ['Another answer has "desserts", but only your words count.']
    with pytest.raises(PuzzleError, match=r"too many for 4x4\. A size of 6x6 would do"):
        make(WORDS, game="wend", size=4)


def test_they_are_offered_where_the_board_can_be_theirs():
    def offered(board, picture=None):
        return [game.name for game in games_for(board, "", LANGUAGES["en"], picture)]

    holed = "HELLI/S.ROS/.CHBL/ARARA/B..DN"
    assert {"wend", "fillwords"} <= set(offered(holed))
    assert offered(holed, {"isTiled": True, "lengths": [4, 5, 6, 6]}) == ["wend"]
    assert "wend" not in offered(holed.replace(".", "E"))
    assert offered("WORD/SANG/SSNA/TELE")[-1] == "fillwords"


@pytest.mark.parametrize(
    ("game", "options", "shown"),
    [
        ("fillwords", {"found": "bilgi"}, '"BİLGİ" is not on the board'),
        ("strands", {"found": "iki"}, '"İKİ" is too short'),
        ("wend", {"found": "kedi", "lengths": "3,5"}, '"KEDİ" has 4 letters'),
        ("fillwords", {"found": "kedi, dia"}, '"DİA" and "KEDİ" cannot lie'),
    ],
)
def test_a_found_word_is_quoted_in_its_languages_capitals(game, options, shown):
    with pytest.raises(PuzzleError, match=shown):
        solve("kedi/masa", game=game, language="tr", **options)
