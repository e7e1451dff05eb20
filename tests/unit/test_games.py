"""Ruzzle's options, straight lines and Strands, through `solve`."""

import random

import pytest

from py_solver import Lexicon, Match, PuzzleError, solve
from py_solver.board import DIRECTIONS
from py_solver.solving.solver import most_agreed_first
from tests import oracle


@pytest.mark.parametrize("bonuses", ["- - TW/- - -", ["- - 3w", "- - -"]])
def test_ruzzle_takes_the_path_over_the_bonus(bonuses):
    (match,) = solve("TAT/XCX", ["cat"], game="ruzzle", bonuses=bonuses).words
    assert (match.score, match.path) == (18, ((1, 1), (0, 1), (0, 2)))


@pytest.mark.parametrize("values", ["c=10, at: 2", {"C": 10, "a": 2, "t": 2}])
def test_ruzzle_values_can_be_changed(values):
    assert solve("TAT/XCX", ["cat"], game="ruzzle", values=values).score == 14


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"bonuses": "- - -"}, "bonus grid has 1 row, but the board has 2"),
        ({"bonuses": "- - -/- -"}, "Row 2 of the bonus grid has 2 cells"),
        ({"bonuses": "- - -/- QW -"}, '"QW" in row 2, column 2'),
        ({"values": "c=many"}, '"c=many"'),
    ],
)
def test_bad_bonuses_are_named(options, message):
    with pytest.raises(PuzzleError, match=message):
        solve("TAT/XCX", ["cat"], game="ruzzle", **options)


def lines(board, words, **options):
    return solve(board, words, game="straight-line", **options)


def test_phrases_and_the_hidden_message():
    solution = lines("ICECREAM/TSHIRTOK", ["ice cream", "T-shirt"])
    assert (len(solution.words), solution.leftover) == (2, "OK")


def test_a_near_miss_names_its_wrong_letter():
    solution = lines("TIGFR/XXXXX", ["tiger", "zebra"])
    assert solution.missing == ["tiger", "zebra"]
    assert solution.near == {"tiger": tuple((0, column) for column in range(5))}
    assert solution.misprints == {"tiger": ((0, 3), "E")}


def test_with_no_bank_the_longest_words_come_first():
    solution = lines("STRAINX/XXXXXXX", Lexicon(["rain", "strain", "train", "ain"]))
    assert [match.word for match in solution.words] == ["strain", "train", "rain"]


@pytest.mark.parametrize("directions", ["W,se", ["left", "down-right"], "west southeast"])
def test_directions_go_by_several_names(directions):
    assert lines("CAT/XOX/XXW", ["cat", "tac", "cow"], directions=directions).missing == ["cat"]


def test_an_unknown_direction_is_named():
    with pytest.raises(PuzzleError, match='no direction "sideways"'):
        lines("CAT/XOX", ["cat"], directions="E,sideways")


def test_placements_and_near_misses_against_the_brute_force():
    chance = random.Random(3)
    for _ in range(150):
        rows = oracle.random_rows(chance, [*"aaabbbc?", None], chance.randint(1, 4), 5)
        rows[0][0] = "a"
        names = chance.sample(list(DIRECTIONS), chance.randint(1, 8))
        table = oracle.by_spelling(rows, oracle.straight_paths(rows, map_moves(names)))
        bank = sorted({"".join(chance.choices("abc", k=chance.randint(1, 4))) for _ in range(10)})
        solution = lines(oracle.as_text(rows), bank, directions=names)
        placed = {match.word: match.paths for match in solution.words}
        used = {cell for paths in placed.values() for path in paths for cell in path}
        unused = [tile for cell, tile in oracle.cells_of(rows).items() if cell not in used]
        assert solution.leftover == "".join(unused).upper()
        for word in bank:
            same = frozenset if word == word[::-1] else tuple
            expected = set(map(same, oracle.paths_of(word, table)))
            assert len(placed.get(word, ())) == len(expected)
            assert set(map(same, placed.get(word, ()))) == expected
            variants = [word[:n] + c + word[n + 1 :] for n in range(len(word)) for c in "abc"]
            near = [path for variant in variants for path in oracle.paths_of(variant, table)]
            assert (word in solution.near) == bool(near and not expected and len(word) > 1)
            assert word not in solution.near or solution.near[word] in near


def map_moves(names):
    return [DIRECTIONS[name] for name in names]


def test_strands_gives_covers_with_one_spangram():
    solution = solve("FRUIT/LEMON/GRAPE", ["fruit", "lemon", "grape", "rule"], game="strands")
    cover = solution.covers[0]
    assert sorted(match.word for match in cover) == ["fruit", "grape", "lemon"]
    assert [match.spangram for match in cover].count(True) == 1


def test_strands_without_a_cover_says_what_is_left():
    solution = solve("FRUIT/LEMON/XXZZQ", ["fruit", "lemon"], game="strands")
    assert (solution.covers, solution.leftover) == ([], "XXZZQ")
    assert sorted(match.word for match in solution.partial) == ["fruit", "lemon"]


def test_strands_refuses_a_blank():
    with pytest.raises(PuzzleError, match="row 2, column 1 is blank"):
        solve("FRUIT/?EMON", game="strands")


@pytest.mark.parametrize(("column", "word"), [("A B", "a"), ("TH A TH", "thath")])
def test_a_word_that_reads_both_ways_is_placed_once(column, word):
    assert len(lines([[tile] for tile in column.split()], [word]).words[0].paths) == 1


def test_a_column_has_no_diagonals():
    assert lines([["A"], ["B"]], ["ab"], directions="E,NW").words == []


def test_strands_covers_follow_the_shortest_word():
    def covers(board, bank, **options):
        found = solve(board, bank, game="strands", **options).covers
        return {frozenset(match.word for match in cover) for cover in found}

    assert covers("CAT/DOG", ["cat", "dog"]) == set()
    assert covers("CAT/DOG", ["cat", "dog"], min_length=3) == {frozenset(["cat", "dog"])}
    assert covers("CATS/DOGS", ["cats", "dogs"], min_length=5) == set()


def test_strands_covers_follow_the_moves():
    puzzle = ("CT/AS/DO/SG", ["cats", "dogs"])
    assert solve(*puzzle, game="strands").covers
    assert not solve(*puzzle, game="strands", diagonal=False).covers


def test_strands_hints_begin_where_the_covers_agree():
    covers = [[Match(word, (), 0, word) for word in text.split()] for text in ("a b c", "c b", "c")]
    assert [match.word for match in most_agreed_first(covers)] == ["c", "b", "a"]
