import dataclasses
import pickle
import random
import sys
from xml.etree import ElementTree

import pytest

from py_solver import Lexicon, Match, PuzzleError, check, exist, play_order, roll, solve
from py_solver.search import many_words
from tests import oracle

CAT = "CAT/ORE/DOG"


def words(solution):
    return [match.word for match in solution.words]


def test_a_dictionary_gives_its_best_words_first():
    solution = solve(CAT, Lexicon(["cat", "at", "crate", "zoo", "rate", "act"]))
    assert [(m.word, m.score) for m in solution.words] == [("crate", 2), ("rate", 1), ("cat", 1)]
    assert (solution.score, solution.missing, solution.complete) == (4, [], True)


def test_the_bundled_list_tells_common_words_from_rare():
    common = {match.word: match.common for match in solve("pa/nw").words}
    assert (common["pawn"], common["nap"], common["awn"]) == (True, True, False)


def test_each_bank_entry_ends_in_one_place():
    solution = solve(CAT, ["Rate", "zoo", "at", "C-a-t", "RATE", "Rate", "--"])
    assert [(m.word, m.score) for m in solution.words] == [("Rate", 1), ("C-a-t", 1), ("RATE", 0)]
    assert (solution.score, solution.missing) == (2, ["zoo", "at", "--"])
    assert solution.warnings == ['Too short, as a word needs 3 letters: "at", "--".']


def test_spellings_that_fold_alike_are_one_match():
    (match,) = solve("co/et", Lexicon(["côte", "cote", "côté"]), language="fr").words
    assert (match.word, match.spellings) == ("côte", ("côte", "cote", "côté"))


def test_a_lexicon_brings_its_language():
    assert "año" in words(solve("añ/os", Lexicon.builtin("es")))


def test_german_keeps_the_nouns_of_a_file_read_as_english(tmp_path):
    (tmp_path / "list.txt").write_text("Haus\naus\nund\noder\n")
    lexicon = Lexicon.from_file(tmp_path / "list.txt")
    assert words(solve("ha/su", lexicon)) == ["aus"]
    assert words(solve("ha/su", lexicon, language="de")) == ["Haus", "aus"]


@pytest.mark.parametrize(
    ("game", "scores"),
    [
        ("boggle", [1, 1, 2, 3, 5, 11, 11]),
        ("big-boggle", [1, 2, 3, 5, 11, 11]),
        ("super-big-boggle", [1, 2, 3, 5, 11, 18]),
        ("word-hunt", [100, 400, 800, 1400, 1800, 2200, 2600]),
        ("squaredle", [0] * 6),
        ("word-search", [0] * 9),
    ],
)
def test_points_by_length(game, scores):
    solution = solve("abc/fed/ghi", ["abcdefghi"[:n] for n in range(1, 10)], game=game)
    assert [match.score for match in solution.words] == scores


@pytest.mark.parametrize(
    ("options", "tile", "expected"),
    [
        ({}, "QU", ["quit"]),
        ({"q": "q"}, "Q", ["qat"]),
        ({"q": "either"}, "Q", ["quit", "qat"]),
        ({"game": "word-hunt"}, "Q", ["qat"]),
    ],
)
def test_what_q_stands_for(options, tile, expected):
    solution = solve("qi/at", ["quit", "qat"], **options)
    assert (solution.board[0][0], words(solution)) == (tile, expected)


def test_blanks_say_what_they_stood_for():
    solution = solve("q?/.t", ["quit", "qat"], q="either")
    assert [match.blanks for match in solution.words] == [(((0, 1), "I"),), (((0, 1), "A"),)]


def test_blanks_and_holes_against_the_brute_force():
    chance = random.Random(1)
    for _ in range(100):
        rows = oracle.random_rows(chance, ["a", "b", "c", "ab", "?", None], 2, 3)
        rows[0][0] = "a"
        table = oracle.by_spelling(rows, oracle.simple_paths(rows, True, 5))
        bank = sorted({"".join(chance.choices("abcd", k=chance.randint(1, 5))) for _ in range(10)})
        solution = solve(oracle.as_text(rows), bank, min_length=1)
        assert words(solution) == [word for word in bank if oracle.paths_of(word, table)]
        assert all(match.path in oracle.paths_of(match.word, table) for match in solution.words)


def test_running_out_of_time_calls_no_word_missing(monkeypatch):
    monkeypatch.setattr(many_words, "_FEW_WORDS", 0)
    monkeypatch.setattr(many_words, "_SMALL_BOARD", 0)  # So that it pauses after each first letter.
    solution = solve(CAT, ["cat", "rate", "rare"], time_limit=0)
    assert (words(solution), solution.missing) == (["cat"], [])
    assert (solution.unfinished, solution.complete) == (["rate", "rare"], False)
    assert "stopped" in solution.warnings[0]


def test_a_bank_that_is_settled_as_time_runs_out_is_complete(monkeypatch):
    monkeypatch.setattr(many_words, "_FEW_WORDS", 0)
    assert solve(CAT, ["cat", "zoo"], time_limit=0).complete


def test_a_phrase_on_the_board_is_not_split():
    solution = solve("HOTAIRBALLOON", "hot air balloon", game="straight-line")
    assert words(solution) == ["hot air balloon"]


def test_a_lone_phrase_that_is_missing_gets_a_word_about_commas():
    assert "put commas between words" in solve(CAT, "cat zebra").warnings[0]


def test_a_phrase_whose_words_are_on_the_board_is_parted_with_a_warning():
    solution = solve(CAT, "dog cat")
    assert words(solution) == ["dog", "cat"]
    assert solution.warnings == ['Read "dog cat" as words; a comma keeps a phrase whole.']
    assert solve(CAT, "dog cat,").missing == ["dog cat"]


def test_a_misprinted_phrase_in_a_list_stays_whole():
    solution = solve(
        "HOTAIRBALLOOM/CATXXXXXXXDOG", "cat\nhot air balloon\ndog", game="straight-line"
    )
    assert (list(solution.misprints), solution.warnings) == (["hot air balloon"], [])


def test_a_lexicon_of_lines_drops_their_ends():
    assert words(solve(CAT, Lexicon(["cat\n", "dog\r\n"]))) == ["cat", "dog"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"game": "chess"}, 'no game "chess"'),
        ({"language": "xx"}, 'no language "xx"'),
        ({"language": "it"}, "No Italian word list"),
        ({"min_length": 0}, "minimum length"),
        ({"time_limit": -1}, "time limit"),
        ({"time_limit": float("nan")}, "time limit"),
        ({"game": "ruzzle", "values": [1]}, "values cannot be of type list"),
        ({"game": "ruzzle", "bonuses": [1, 2]}, "row of the bonus grid cannot be of type int"),
        ({"q": "k"}, "Q tile"),
        ({"bonuses": "TL"}, "no setting for bonuses"),
        ({"game": "straight-line", "diagonal": False}, "no setting for diagonal"),
        ({"count": 7}, "no setting for count"),
        ({"words": ["cat", 3]}, "Entry 2"),
        ({"words": Lexicon(["cat", None])}, "Entry 2"),
    ],
)
def test_bad_options_are_named(options, message):
    with pytest.raises(PuzzleError, match=message):
        solve(CAT, **options)


def test_lexicons_and_solutions_pickle():
    lexicon = Lexicon(["cat", "Rôde"])
    solution = solve(CAT, lexicon)
    assert pickle.loads(pickle.dumps(solution)) == solution
    assert solve(CAT, pickle.loads(pickle.dumps(lexicon))) == solution
    assert pickle.loads(pickle.dumps(Lexicon.builtin())) is Lexicon.builtin()


def test_a_solution_draws_itself_and_markup_stays_text():
    picture = ElementTree.fromstring(solve(CAT, ["<c>a&t\x1b"])._repr_svg_())
    assert picture.find("{*}title").text == "<c>a&t\\x1b"
    assert picture.find("{*}polyline").get("points") == "24,24 72,24 120,24"
    assert "".join(text.text for text in picture.findall("{*}text")) == "CATOREDOG"


@pytest.mark.parametrize(
    ("game", "side"), [("boggle", 4), ("big-boggle", 5), ("super-big-boggle", 6)]
)
def test_dice_fill_the_board_and_follow_the_seed(game, side):
    board = roll(game, seed=3)
    assert [len(row) for row in board] == [side] * side
    assert board == roll(game, seed=3) != roll(game, seed=4)
    assert solve(board, [], game=game).board == board


def test_each_die_is_used_once():
    # Only one Boggle die has a Qu, and only one an X.
    tiles = [[tile for row in roll(seed=seed) for tile in row] for seed in range(200)]
    assert {max(board.count("QU"), board.count("X")) for board in tiles} == {0, 1}


def test_play_order_keeps_a_family_together_on_one_path():
    bank = ["rat", "rate", "tear", "rates", "rated", "derates"]
    order = play_order(solve("e t e d/r a . s/e d . .", bank, game="word-hunt"))
    assert [match.word for match in order] == ["derates", "rate", "rated", "rates", "tear", "rat"]
    assert order[1].path == order[2].path[:4] == order[3].path[:4]


def test_results_are_plain_data():
    solution = solve(CAT, ["Crâte", "zoo"])
    assert type(solution.words) is list
    (match,) = dataclasses.asdict(solution)["words"]
    assert match["path"] == ((0, 0), (1, 1), (0, 1), (0, 2), (1, 2))
    assert Match(**match) == solution.words[0]
    assert Match(word="cat", path=((0, 0),), score=1).path == ((0, 0),)


def test_a_solution_says_whether_it_has_a_word():
    solution = solve("añ/os", ["año", "ano"], language="es")
    assert [word in solution for word in ("AÑO", "a-ño", "ano", 3)] == [True, True, False, False]
    assert solve(CAT, ["zoo"])


@pytest.mark.parametrize("game", ["boggle", "word-search", "ruzzle", "strands"])
def test_diagonals_are_a_choice_in_any_winding_game(game):
    assert words(solve(CAT, ["crate", "rate"], game=game, diagonal=True)) == ["crate", "rate"]
    assert words(solve(CAT, ["crate", "rate"], game=game, diagonal=False)) == ["rate"]


@pytest.mark.parametrize(
    ("cell", "name"),
    [
        ("\x07", "a control character (U+0007)"),
        ("\ue000", "a control character (U+E000), or one that cannot be shown"),
        ("\ud83d", "a damaged character"),
        ("\u0301", "an accent on its own"),
        ("👍🏽", '"👍🏽", which is not a letter'),
    ],
    ids=ascii,
)
def test_errors_name_characters_as_people_do(cell, name):
    with pytest.raises(PuzzleError) as error:
        solve(f"a b {cell}/d e f")
    assert f"column 3 has {name}" in str(error.value)


@pytest.mark.parametrize(
    ("question", "search"),
    [
        (lambda: solve(CAT), "boggle"),
        (lambda: solve(CAT, "rate, rod, cog", game="word-search"), "word_search"),
        (lambda: check(CAT, "rate"), "word_search"),
        (lambda: exist(CAT.split("/"), "RATE"), "word_search"),
    ],
    ids=["every word", "a few words", "check", "exist"],
)
def test_a_plain_question_runs_one_of_the_two_short_searches_and_no_other(question, search):
    run = set()
    sys.setprofile(lambda frame, *_: run.add(frame.f_code.co_name))
    try:
        question()
    finally:
        sys.setprofile(None)
    assert run & {"boggle", "word_search", "wild_boggle", "first_path"} == {search}
