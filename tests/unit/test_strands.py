"""The cover search against a brute force, and on whole puzzles that the tests lay out."""

import random
from itertools import pairwise

import pytest

from py_solver import Lexicon
from py_solver.board import EIGHT_WAYS, Board
from py_solver.errors import PuzzleError
from py_solver.search.cell_sets import members
from py_solver.search.grid import Grid
from py_solver.strands import CoverSearch
from py_solver.strands.phrases import PhraseFinder
from py_solver.strands.placements import CornerGrid, Source
from py_solver.tile import Tile
from py_solver.trie import Trie
from py_solver.work import to_end


def board_of(text):
    rows = (row.split() if " " in row else row for row in text.split("/"))
    return Board(tuple(tuple(None if tile == "." else tile for tile in row) for row in rows))


def grid_of(board):
    return Grid.of(board.rows, lambda letters: Tile((letters,)), EIGHT_WAYS)


def finished(board, words, **options):
    search = CoverSearch(grid_of(board), words, **options)
    progress = list(search.run())
    assert progress == sorted(progress) and progress[0] >= 0 and progress[-1] == 1
    return search


def from_bank(text, bank, **options):
    return finished(board_of(text), bank.split(), english=False, **options)


def spelled(cover):
    return frozenset(piece.word.replace(" ", "") for piece in cover)


def answers(search):
    return [spelled(cover) for cover in search.covers()]


def touch(one, other):
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) == 1


def crossings(path):
    return {(a[0] + b[0], a[1] + b[1]) for a, b in pairwise(path) if a[0] != b[0] and a[1] != b[1]}


def spans(board, path):
    tiles = dict(board.faces())
    return any(
        {min(cell[axis] for cell in tiles), max(cell[axis] for cell in tiles)}
        <= {cell[axis] for cell in path}
        for axis in (0, 1)
    )


def assert_lie_together(board, pieces):
    cells = [cell for piece in pieces for cell in piece.path]
    corners = [corner for piece in pieces for corner in crossings(piece.path)]
    assert len(cells) == len(set(cells)) and len(corners) == len(set(corners))
    for word, path, spangram in pieces:
        assert "".join(board[cell] for cell in path) == word.replace(" ", "")
        assert all(touch(*step) for step in pairwise(path))
        assert spans(board, path) or not spangram


def assert_is_cover(board, cover):
    assert_lie_together(board, cover)
    assert sum(len(piece.path) for piece in cover) == len(list(board.faces()))
    assert [piece.spangram for piece in cover] == [True] + [False] * (len(cover) - 1)


# Against a brute force


def paths_of(board, word):
    tiles = dict(board.faces())
    paths = [(cell,) for cell in tiles if tiles[cell] == word[0]]
    for letter in word[1:]:
        paths = [
            (*path, cell)
            for path in paths
            for cell in tiles
            if tiles[cell] == letter and cell not in path and touch(cell, path[-1])
        ]
    return paths


def brute_force(board, bank, count):
    """Every set of words that tiles the board. The spangram may be two of the bank's."""
    singles = [(word, path) for word in bank for path in paths_of(board, word)]
    doubles = [(a + b, path) for a in bank for b in bank for path in paths_of(board, a + b)]

    def tilings(free, corners, words):
        if not free:
            if len(words) > 1 and count in (None, len(words)):
                yield words
            return
        for word, path in singles:
            fits = min(free) in path and free >= set(path) and not corners & crossings(path)
            if fits and word not in words:
                yield from tilings(free - set(path), corners | crossings(path), words | {word})

    cells = set(dict(board.faces()))
    return {
        words
        for word, path in singles + doubles
        if spans(board, path)
        for words in tilings(cells - set(path), crossings(path), frozenset([word]))
    }


def walk(rng, cells, length):
    path = [rng.choice(sorted(cells))]
    while len(path) < length:
        steps = [cell for cell in sorted(cells) if cell not in path and touch(cell, path[-1])]
        if not steps:
            break
        path.append(rng.choice(steps))
    return path


def small_puzzle(rng):
    """A bank read off walks that try to share out the board, so that many have a cover."""
    height, width = rng.choice([(3, 4), (4, 3), (2, 5), (4, 4), (3, 5)])
    tiles = {(r, c): rng.choice("abcdefgh") for r in range(height) for c in range(width)}
    if rng.random() < 0.3:
        del tiles[rng.choice(sorted(tiles))]
    bank = set()
    for _ in range(6):
        free = set(tiles)
        while free:
            path = walk(rng, free, len(free) if len(free) < 8 else rng.randint(4, 6))
            free -= set(path)
            bank.add("".join(tiles[cell] for cell in path))
    rows = tuple(tuple(tiles.get((r, c)) for c in range(width)) for r in range(height))
    return Board(rows), sorted(word for word in bank if len(word) >= 4)


@pytest.mark.parametrize("count", [None, 2])
def test_small_boards_have_the_covers_that_brute_force_finds(count):
    rng = random.Random(count or 0)
    solvable = 0
    for _ in range(40):
        board, bank = small_puzzle(rng)
        expected = brute_force(board, bank, count)
        search = finished(board, bank, english=False, count=count)
        assert set(answers(search)) <= expected
        assert len(set(answers(search))) == len(answers(search)) == min(len(expected), 20)
        for cover in search.covers():
            assert_is_cover(board, cover)
        assert_lie_together(board, search.partial())
        solvable += bool(expected)
    assert 10 <= solvable < 40


def test_regions_are_what_steps_can_reach():
    rng = random.Random(1)
    grid = CornerGrid(grid_of(board_of("aaaaa/aa.aa/aaaaa/aaaa.")))
    for _ in range(300):
        used = rng.getrandbits(grid.corner_shift * 2)
        expected = set()
        for index in members(grid.everything & ~used):
            reached = [index]
            for at in reached:
                steps = [
                    to for to, corner in grid.steps(at).items() if not (corner | 1 << to) & used
                ]
                reached += set(steps) - set(reached)
            expected.add(sum(1 << each for each in reached))
        assert sorted(grid.free_regions(used)) == sorted(expected)


# The rules

BANK_BOARD = "abcd/efgh/ijkl"


def test_words_may_not_cross():
    assert answers(from_bank("abcd/efgh", "abcd efgh")) == [{"abcd", "efgh"}]
    assert answers(from_bank("abcd/efgh", "abgh efcd")) == []


def test_a_word_may_cross_itself():
    assert answers(from_bank("abcd/efgh", "afbe cdhg")) == [{"afbe", "cdhg"}]


def test_a_tile_may_hold_several_letters():
    search = from_bank("qu i t/th e n", "quit then", count=2)
    assert answers(search) == [{"quit", "then"}]


def test_a_bank_may_hold_a_spangram_of_any_length():
    long = "abcdefghijklmnopqrstuvwx"
    (cover,) = from_bank("abcdef/lkjihg/mnopqr/xwvuts/yyyzzz", f"{long} yyyzzz").covers()
    assert (cover[0].word, cover[0].spangram) == (long, True)


def test_a_bank_gets_no_english_words():
    assert answers(from_bank("lion/bear", "lion")) == []


def test_the_count_chooses_among_covers():
    bank = "abcd efgh ijkl abcdhg feijkl"
    assert answers(from_bank(BANK_BOARD, bank, count=2)) == [{"abcdhg", "feijkl"}]
    assert answers(from_bank(BANK_BOARD, bank, count=3)) == [{"abcd", "efgh", "ijkl"}]


def test_found_rejected_and_added_words_are_obeyed():
    bank = "abcd dcba efgh"
    assert answers(from_bank(BANK_BOARD, bank)) == []
    assert len(answers(from_bank(BANK_BOARD, bank, added=["ijkl"], count=3))) == 2
    only = from_bank(BANK_BOARD, bank, found=["lkji"], rejected=["abcd"], count=3)
    assert answers(only) == [{"dcba", "efgh", "lkji"}]


def test_each_path_of_a_found_word_is_tried():
    """ABCD can end on either D, but only one of them leaves room for the rest."""
    for board in ("abcd/efgd/ijkl", "ijkl/efgd/abcd"):
        search = from_bank(board, "efgd ijkl", found=["abcd"], count=3)
        assert answers(search) == [{"abcd", "efgd", "ijkl"}]


def test_found_words_that_fill_the_board_are_its_cover():
    assert answers(from_bank("abcd/efgh", "", found=["abcd", "efgh"])) == [{"abcd", "efgh"}]


def test_with_no_cover_the_partial_takes_most_of_the_board():
    search = from_bank("abcde/fghij/klmno", "abcd fghij klmno bghm")
    assert search.covers() == []
    assert spelled(search.partial()) == {"abcd", "fghij", "klmno"}


def test_before_any_work_the_partial_is_the_found_words():
    search = CoverSearch(grid_of(board_of(BANK_BOARD)), [], found=["efgh"])
    assert (search.covers(), spelled(search.partial())) == ([], {"efgh"})


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"found": ["abcl"]}, '"ABCL" is not on the board'),
        ({"found": ["abc"]}, '"ABC" is too short'),
        ({"found": ["abcd", "ijkl", "aefg"]}, 'words "ABCD" and "AEFG" cannot lie'),
        ({"found": ["abgh", "efcd"]}, "cannot lie on the board together"),
        ({"count": 1}, "count of 1 is impossible"),
        ({"count": 4}, "board holds at most 3 words"),
        ({"count": 2, "found": ["abcd", "efgh"]}, "leave 4 letters over"),
        ({"count": 3, "found": ["abcdhg"]}, "at most 2 words"),
    ],
)
def test_impossible_givens_get_a_sentence(options, message):
    with pytest.raises(PuzzleError, match=message):
        CoverSearch(grid_of(board_of(BANK_BOARD)), [], **options)


@pytest.mark.slow
def test_a_board_of_one_letter_ends():
    board = board_of("/".join(["aaaaaa"] * 8))
    search = finished(board, ["a" * 4, "a" * 12], english=False)
    assert search.covers() == []
    assert_lie_together(board, search.partial())


# English


@pytest.fixture(scope="module")
def english():
    trie = Trie(list(Lexicon.builtin()))
    return lambda board: {each.word for each in CornerGrid(grid_of(board)).placements(Source(trie))}


STRINGS = ("stringsection", "violin", "cello", "viola", "harp", "banjo", "bass", "guitar")
STRINGS_BOARD = "sablec/sbolrp/jaugha/onioiv/latlrt/oaniis/ivrngs/noitce"
ODD_BOARD = "sablec/sbolrp/jaqzha/onxoiv/lajlrt/ovniis/ivkngs/noitce"  # ZQXJVK for GUITAR.
IDIOM_BOARD = "nerest/icherx/lriula/celpni/nglewn/ueelsd/lotiet/ysaeka"


@pytest.mark.parametrize("count", [8, None])
def test_the_theme_comes_first_and_its_spangram_is_spaced(english, count):
    board = board_of(STRINGS_BOARD)
    search = finished(board, english(board), count=count)
    assert answers(search)[0] == set(STRINGS)
    assert search.covers()[0][0].word == "string section"
    for cover in search.covers():
        assert_is_cover(board, cover)


def test_a_spangram_may_be_three_words(english):
    board = board_of(IDIOM_BOARD)
    best, *_ = finished(board, english(board), count=8).covers()
    assert (best[0].word, best[0].spangram) == ("take it easy", True)


@pytest.mark.slow
def test_english_obeys_found_rejected_and_banned_words(english):
    board = board_of(STRINGS_BOARD)
    words = english(board) - {"harp"}
    search = finished(board, words, found=["stringsection"], rejected=["banjo"])
    assert search.partial()
    for answer in [*answers(search), spelled(search.partial())]:
        assert "stringsection" in answer and not answer & {"banjo", "harp"}


@pytest.mark.slow
def test_an_added_word_fills_the_gap_that_the_list_leaves(english):
    words = (*STRINGS[:-1], "zqxjvk")
    board = board_of(ODD_BOARD)
    without = finished(board, english(board), count=8)
    assert without.covers() == []
    assert {"violin", "cello"} <= spelled(without.partial())
    assert answers(finished(board, english(board), count=8, added=["zqxjvk"]))[0] == set(words)


def test_an_unlikely_word_does_not_hide_an_easy_phrase():
    grid = CornerGrid(grid_of(board_of("catsdogs")))
    costs = {"cat": 999.0, "cats": 1.0, "dog": 999.0, "dogs": 1.0}
    finder = PhraseFinder(grid, grid.placements(Source.of(costs)), costs)
    assert [phrase.word for phrase in to_end(finder.filling(0))] == ["cats dogs"]
