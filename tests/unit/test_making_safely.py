"""No made board offends or misleads, by a search that shares nothing with the makers'."""

from itertools import product

import pytest

from py_solver import PuzzleError, make, roll
from py_solver.letters import LANGUAGES
from py_solver.lexicon import offensive_keys
from py_solver.making import Roll
from py_solver.making.maker import Draft
from py_solver.making.winding import WindingMaker
from py_solver.work import finish

MOVES = [move for move in product((-1, 0, 1), repeat=2) if any(move)]
FARM = "farm animals,horse,sheep,goat,chicken,duck,donkey,turkey"


def cell_sets(board, key, moves=MOVES):
    tiles = {(r, c): t.lower() for r, row in enumerate(board) for c, t in enumerate(row) if t}

    def walk(cell, rest, used):
        if cell in tiles and cell not in used and rest.startswith(tiles[cell]):
            rest, used = rest.removeprefix(tiles[cell]), used | {cell}
            if not rest:
                yield used
            for down, right in moves:
                yield from walk((cell[0] + down, cell[1] + right), rest, used)

    starts = [cell for cell in tiles if tiles[cell][0] == key[0]]
    return {cells for cell in starts for cells in walk(cell, key, frozenset())}


def offensive_on(board, language="en", straight=False):
    ways = [[move] for move in MOVES] if straight else [MOVES]
    keys = offensive_keys(LANGUAGES[language])
    return {key for key in keys if any(cell_sets(board, key, moves) for moves in ways)}


@pytest.mark.parametrize("seed", range(2))
def test_a_strands_is_clean_and_its_words_fit_only_their_own_cells(seed):
    made = make(FARM, game="strands", seed=seed)
    assert offensive_on(made.board) == set() and made.warnings == []
    for match in made.answer:
        assert cell_sets(made.board, match.letters) == {frozenset(match.path)}


def test_a_strands_word_that_must_fit_elsewhere_is_named():
    made = make("backyard,yard,wolf", game="strands", size=4, seed=1)
    assert made.warnings == ['"yard" also fits other tiles, but counts only on its own.']


@pytest.mark.parametrize(
    ("words", "options"),
    [
        ("bone,rent", {"game": "boggle"}),
        ("this,hits,sits", {"game": "word-hunt"}),
        ("stash,taste,state", {"game": "word-search", "size": 12, "diagonal": True}),
        ("court,once", {"game": "boggle", "language": "fr"}),
    ],
)
def test_winding_boards_are_clean(words, options, monkeypatch):
    monkeypatch.setattr("py_solver.making.winding._CELLS_SOLVED", 200)
    for seed in range(3):
        made = make(words, seed=seed, **options)
        assert offensive_on(made.board, made.language) == set()


def test_only_the_cells_of_the_users_own_word_may_spell_what_it_contains():
    made = make("class,grape", size=25, seed=1)
    assert offensive_on(made.board, straight=True) == {"ass", "rape"}
    lines = {cells for move in MOVES for cells in cell_sets(made.board, "ass", [move])}
    assert lines == {frozenset(made.words[0].path[2:])}


def test_the_words_of_a_message_do_not_run_together_into_one():
    for seed in range(3):
        made = make("owl,wren", size=12, message="as soon as it is", seed=seed)
        assert offensive_on(made.board, straight=True) == set()


def test_filler_in_another_script_is_checked_in_a_language_of_that_script():
    made = make("хор,уйти,блюдо,яд", size=20, seed=1)
    assert offensive_on(made.board, "ru", straight=True) == set()


def test_a_board_that_cannot_be_clean_is_refused():
    with pytest.raises(PuzzleError, match="spelled an offensive word"):
        make("sash", game="boggle", shape="XX/XX", seed=1)


def test_no_maker_gets_a_board_past_the_proof(monkeypatch):
    def careless(self, draft):
        self.draft = Draft((("T", "H"), ("I", "S")))
        yield

    monkeypatch.setattr(WindingMaker, "improve", careless)
    with pytest.raises(PuzzleError, match="spelled an offensive word"):
        make("this", game="boggle", seed=1)


@pytest.mark.parametrize("game", ["boggle", "super-big-boggle"])
def test_a_roll_is_clean_unless_its_seed_stands_for_one_that_is_not(game):
    seed = next(seed for seed in range(50) if offensive_on(roll(game, seed=seed)))
    assert offensive_on(finish(Roll(game, "en", seed, min_words=60, clean=True))) == set()
    assert offensive_on(roll(game)) == set()
