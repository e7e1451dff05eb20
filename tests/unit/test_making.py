"""Made puzzles, checked by brute force rather than by the solver that proved them."""

import pickle
import random
import re
from itertools import islice, pairwise, product
from unicodedata import category

import pytest

from py_solver import Lexicon, PuzzleError, Solution, make, roll, solve
from py_solver.frequencies import letter_frequencies
from py_solver.letters import LANGUAGES
from py_solver.lexicon import offensive_keys
from py_solver.making import Roll, maker, order_of, suggestions
from py_solver.making.frames import SHAPES
from py_solver.work import progress

EVERY_WAY = [move for move in product((-1, 0, 1), repeat=2) if any(move)]
SPACE = ["comet", "earth", "orbit", "Milky Way", "saturn"]
FRUIT = ["fruit salad", "banana", "mango", "apple", "cherry", "grape", "melon", "orange"]


@pytest.fixture
def hasty(monkeypatch):
    monkeypatch.setattr("py_solver.making.winding._CELLS_SOLVED", 200)
    monkeypatch.setattr("py_solver.making.covers._TRIES_PER_CELL", 20)
    monkeypatch.setattr("py_solver.making.word_search._TRIES_WITH_PATIENCE", 600)


def letters_of(made):
    fold = LANGUAGES[made.language].fold
    return {(r, c): fold(t) for r, row in enumerate(made.board) for c, t in enumerate(row) if t}


def lines(made, word):
    """The move of each line that spells `word`."""
    cells, key = letters_of(made), LANGUAGES[made.language].fold(word)
    return [
        (down, right)
        for (row, column), first in cells.items()
        for down, right in EVERY_WAY * (first == key[0])
        if all(cells.get((row + n * down, column + n * right)) == a for n, a in enumerate(key))
    ]


def is_traced(made, match):
    cells, path = letters_of(made), match.path
    steps = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(path)]
    spelled = "".join(cells[cell] for cell in path)
    return spelled == match.letters and len(set(path)) == len(path) and {*steps} <= {*EVERY_WAY}


def size_of(made):
    return len(made.board), len(made.board[0])


def invented(chance, language, lengths):
    weights = letter_frequencies(LANGUAGES[language])
    return ["".join(chance.choices([*weights], [*weights.values()], k=n)) for n in lengths]


@pytest.mark.parametrize("language", ["en", "cs", "ru", "tr", "el"])
def test_a_crowded_grid_holds_each_word_once(language):
    words = invented(random.Random(language), language, [5, 6, 7, 8, 9] * 3 + [7] * 4)
    made = make(words, size=12, language=language, seed=1)
    assert sum(map(len, words)) >= 0.92 * 144 and size_of(made) == (12, 12)
    assert [len(lines(made, word)) for word in words] == [1] * len(words)
    assert [match.word for match in made.words] == words


def test_filler_spells_no_word_again_and_nothing_offensive():
    words = ["tea", "one", "net", "ion", "as"]
    made = make(words, size="40x30", seed=2)
    assert [len(lines(made, word)) for word in words] == [1] * 5
    offensive = Lexicon([*offensive_keys(LANGUAGES["en"]), "ass", "sex"])
    assert solve(made.board, offensive, game="straight-line", min_length=1).words == []
    assert made.leftover.count("E") > 10 * made.leftover.count("Z")


def test_filler_is_in_the_script_of_the_words():
    assert re.fullmatch("[א-ת]+", make(["שלום", "ספר", "כדור"], size=6, seed=1).leftover)


@pytest.mark.parametrize(
    ("directions", "moves"),
    [("easy", {(0, 1), (1, 0)}), ("Medium", {(0, 1), (1, 0), (1, 1), (-1, 1)}), ("W", {(0, -1)})],
)
def test_the_directions_allowed_are_all_used(directions, moves):
    made = make(SPACE, size=12, directions=directions, seed=3)
    assert {move for word in SPACE for move in lines(made, word)} == moves


def test_letters_fold_as_the_language_does():
    made = make(["Straße", "Tür", "Fußgänger"], language="de", accents=False, seed=1)
    assert [match.letters for match in made.words] == ["strasse", "tuer", "fussgaenger"]
    assert size_of(made) == (11, 11)


@pytest.mark.parametrize(
    ("words", "directions", "counts", "warning"),
    [
        ("sun,sunflower", None, [1, 1], '"sun" is contained in "sunflower", so it is hidden only'),
        ("rat,star", None, [1, 1], '"rat" is contained, backwards, in "star", so it is hidden'),
        ("rat,star", "E,W,S", [1, 1], "hidden only there"),
        ("rat,star", "easy", [2, 1], "shows more than once"),
        ("sun,sunset,sunday", None, [2, 1, 1], "shows more than once"),
        ("ana,banana", "easy", [4, 1], "shows more than once"),
    ],
)
def test_a_word_inside_another(words, directions, counts, warning):
    for seed in range(4):
        made = make(words, size=9, directions=directions, seed=seed)
        assert [len(lines(made, word)) for word in words.split(",")] == counts
        assert warning in " ".join(made.warnings) and len(made.words) == len(counts)


def test_entries_with_the_same_letters_are_listed_once():
    made = make(["its", "it's", "cat", "cat"], seed=1)
    assert [match.word for match in made.words] == ["its", "cat"]
    assert made.warnings == [
        '"it\'s" has the same letters as "its", so it is not listed again.',
        'Given more than once, and hidden once: "cat".',
    ]


@pytest.mark.parametrize("game", ["straight-line", "word-search"])
@pytest.mark.parametrize(
    ("words", "lengths"),
    [("किताब,पानी,कमल", [3, 2, 3]), ("กินข้าว,น้อง", [5, 3]), ("பள்ளி,வீடு", [3, 2])],
)
def test_a_letter_keeps_its_marks(game, words, lengths):
    made = make(words, game=game, size=6, seed=1)
    assert [len(match.path) for match in made.words] == lengths
    assert not any(category(tile[0]).startswith("M") for row in made.board for tile in row)


def test_a_made_puzzle_has_its_answer_title_clues_and_message():
    made = make({"Sun": "A star", "Moon": "Ours"}, title=" Sky ", message="Look up", seed=1)
    assert [(match.word, match.clue) for match in made.answer] == [*made.clues.items()]
    assert (made.title, made.message, made.clues["Sun"]) == ("Sky", "Look up", "A star")
    assert pickle.loads(pickle.dumps(made)) == made and isinstance(made, Solution)


def test_digits_and_words_of_one_letter():
    assert make("R2D2,7 up,C3PO", seed=1).warnings == []
    assert [len(m.paths) for m in make("猫,犬,小鳥,大きい魚", size=5, seed=1).words] == [1] * 4


def test_a_palindrome_lies_on_one_line():
    made = make("level,noon", size=8, seed=1)
    assert ([len(match.paths) for match in made.words], made.warnings) == ([1, 1], [])


@pytest.mark.parametrize("size", [None, 15])
def test_a_message_is_spelled_by_the_leftover_letters_and_repeats_no_word(size):
    made = make(SPACE, size=size, message="The Earth is round, class!", seed=1)
    assert made.leftover.startswith("THEEARTHISROUNDCLASS")
    assert [len(lines(made, word)) for word in SPACE] == [1] * 5


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("size", [(14, 14), (11, 17)])
def test_shapes_are_symmetrical_and_reach_every_edge(shape, size):
    made = make(SPACE, shape=shape, size=size, seed=1)
    cells = letters_of(made).keys()
    assert size_of(made) == size and len(cells) < 0.85 * size[0] * size[1]
    assert {(row, size[1] - 1 - column) for row, column in cells} == cells
    assert [len(set(side)) for side in zip(*cells, strict=True)] == list(size)


def test_a_shape_with_no_size_is_large_enough_to_be_known():
    assert size_of(make("cat,dog", shape="heart", seed=1)) == (9, 9)


@pytest.mark.parametrize("shape", [".XXX/XX.X/XXXX", ".###\n##.#\n####", "0111/1101/1111"])
def test_any_board_is_a_shape(shape):
    made = make("cat,dog", shape=shape, seed=1)
    assert [[bool(tile) for tile in row] for row in made.board] == [
        [0, 1, 1, 1], [1, 1, 0, 1], [1, 1, 1, 1]
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("words", "options", "cause"),
    [
        ("cat,hippopotamus", {"size": 5}, 'long enough for "hippopotamus"'),
        ("abc,def,ghi,jkl", {"size": 3}, "no room for"),
        ("abc,def", {"size": 3, "message": "well done"}, "The message needs 8 spare cells"),
        ("abcdef,ghijkl,mnopr", {"game": "boggle"}, "at least 17 tiles"),
    ],
)
def test_what_does_not_fit_is_told_a_size_that_does(words, options, cause, hasty):
    with pytest.raises(PuzzleError, match=cause) as refusal:
        make(words, seed=1, **options)
    size = re.search(r"(\d+x\d+) would do", str(refusal.value))[1]
    made = make(words, seed=1, **options | {"size": size})
    assert all(word in made for word in words.split(","))


@pytest.mark.parametrize(
    ("words", "options", "sentence"),
    [
        ("", {}, "at least one word"),
        (["cat", "?!"], {}, 'no letters in "\\?!"'),
        (["cat"] * 1001, {}, "the limit is 1,000"),
        (["a" * 101], {}, 'long enough for "aaa'),
        ("cat", {"size": "big"}, "rows × columns"),
        ("cat", {"size": (3, 101)}, "from 1 to 100"),
        ("cat", {"shape": "hart"}, "There is no shape"),
        ("cat", {"shape": "XXX/X.X", "size": 5}, "leave out the size"),
        ("horse", {"shape": "XXX/X.X"}, '"horse". Draw a larger shape'),
        ("cat", {"seed": "x"}, "The seed"),
        ("cat", {"game": "boggle", "directions": "easy"}, "no setting for directions"),
        ("Iraq", {"game": "boggle-with-friends"}, "only Qu"),
        (FRUIT[:-1], {"game": "strands"}, "have 42. Add a word of 6 letters"),
        ([*FRUIT, "lime"], {"game": "strands"}, 'have 52. Leave out "lime"'),
        ([*FRUIT[:-1], "lemon"], {"game": "strands"}, "have 47. Swap .* 1 letter longer"),
        ([*FRUIT[:-1], "oranges"], {"game": "strands"}, 'Swap "oranges" for a word of 6'),
        ([*FRUIT[:-1], "fig", "nut"], {"game": "strands"}, 'needs 4 letters: "fig", "nut"'),
        (FRUIT, {"game": "strands", "size": "20x24"}, "at most 200 cells"),
        (FRUIT[2:] + FRUIT[:2], {"game": "strands"}, 'spangram "mango"'),
    ],
)
def test_bad_orders(words, options, sentence):
    with pytest.raises(PuzzleError, match=sentence):
        make(words, **options)


@pytest.mark.parametrize(
    "lengths", [[6, 21, 21], [6, *[4] * 8, 5, 5], [7, 5, 6, 7, 7, 8, 8], [24, 4, 9, 11], [44, 4]]
)
def test_strands_is_a_cover_that_never_crosses(lengths, hasty):
    words = invented(random.Random(len(lengths)), "it", lengths)
    made = make(words, game="strands", language="it", seed=1)
    cover = made.covers[0]
    assert [(m.word, m.spangram) for m in cover] == [(w, w == words[0]) for w in words]
    assert all(is_traced(made, match) for match in cover)
    assert sorted(cell for m in cover for cell in m.path) == list(product(range(8), range(6)))
    middles = [(a[0] + b[0], a[1] + b[1]) for m in cover for a, b in pairwise(m.path)]
    assert len(middles) == len(set(middles))
    rows, columns = map(set, zip(*cover[0].path, strict=True))
    assert {0, 7} <= rows or {0, 5} <= columns


@pytest.mark.slow
def test_the_solver_finds_the_answer_of_a_made_strands():
    made = make(FRUIT, game="strands", seed=1)
    assert "fruit salad" in [match.word for match in made.words] and len(made.words) > 100
    solved = solve(made.board, game="strands", count=8)
    assert sorted(sorted(m.path) for m in solved.covers[0]) == sorted(
        sorted(m.path) for m in made.covers[0]
    )


@pytest.mark.parametrize(
    ("words", "options", "warning"),
    [
        (["will", "you", "marry", "me", "Jessica"], {}, 'too short to score: "me"'),
        (["abcdefghijklmnop"], {"diagonal": False, "language": "it"}, "No Italian list"),
        (["happy birthday", "Siobhán"], {}, ""),
        (["will", "you"], {"language": "ru"}, "Is that the language?"),
        (["Tariq", "queen"], {}, "the Q tile means Q"),
        (["quiz"], {"game": "word-hunt", "shape": ".XX./XXXX/.XX."}, ""),
    ],
)
def test_boggle_hides_the_words(words, options, warning, hasty):
    made = make(words, **{"game": "boggle"} | options, seed=1)
    found = {match.word: match for match in made.words}
    assert all(is_traced(made, found[word]) for word in words)
    assert warning in " ".join(made.warnings) and len(made.board[0]) == 4
    assert made.score == sum(match.score for match in made.words)


def test_boggle_is_otherwise_rich():
    made = make([], game="boggle", message="Happy birthday!", seed=1)
    assert "happy" in made and "birthday" in made
    assert sum(bool(match.common) for match in made.words) > 150
    assert not {match.letters for match in made.words} & offensive_keys(LANGUAGES["en"])


def test_a_phrase_too_long_for_one_path_is_hidden_word_by_word(hasty):
    made = make(["happy birthday grandma"], game="boggle", seed=1)
    assert "grandma" in made and "word by word" in made.warnings[0]


def test_a_winding_search_may_have_many_words():
    words = invented(random.Random(1), "en", [5, 6, 7, 8] * 5)
    made = make(words, game="word-search", size=13, seed=1)
    assert [match.word for match in made.words if is_traced(made, match)] == words


def test_a_rich_roll():
    assert sum(match.common for match in solve(roll(seed=1, min_words=300)).words) >= 300
    assert roll(seed=1, min_words=1) == roll(seed=1)


def test_a_roll_that_is_too_rich_names_the_best(monkeypatch):
    monkeypatch.setattr("py_solver.making.rolling._CELLS_SOLVED", 160)
    with pytest.raises(PuzzleError, match=r"5,000 common words was found; the richest had \d+"):
        roll(seed=1, min_words=5000)


def test_a_seed_gives_the_same_puzzle_in_every_python():
    """These tests also run in the page's Python, which is of another version."""
    assert "".join(make(SPACE, seed=7).board[0]) == "PEENTTAY"
    assert "".join(make(FRUIT, game="strands", seed=7).board[0]) == "DALFRU"
    assert make(SPACE, seed=7) != make(SPACE, seed=8)


def test_making_can_be_stopped():
    task = maker(order_of(SPACE, {"game": "straight-line"}))
    assert 0 <= next(progress(task)) < 1
    with pytest.raises(PuzzleError, match="Stopped"):
        task.result()


def test_a_time_limit_keeps_the_best_puzzle_so_far():
    task = maker(order_of("happy", {"game": "boggle", "seed": 1}))
    next(_ for _ in task.run() if task.draft)
    assert "happy" in task.result() and "Stopped early" in task.result().warnings[-1]
    with pytest.raises(PuzzleError, match="Stopped before"):
        make(FRUIT, game="strands", time_limit=0)


def test_the_search_for_a_rich_roll_can_be_stopped():
    task = Roll("boggle", "en", seed=1, min_words=10_000)
    assert len(list(islice(task.run(), 5))) == 5
    with pytest.raises(PuzzleError, match="No roll with 10,000 common words"):
        task.result()


def test_suggestions_suit_the_theme_and_leave_a_count_that_can_be_reached():
    words = suggestions.words_for(order_of("Fruit salad,bananas,mango", {"game": "strands"}), 9)
    assert "pineapple" in words and "banana" not in words
    assert set(map(len, words)) <= {4, 5, 9}


@pytest.mark.parametrize(("size", "tiles"), [(None, 16), ("5x5", 25), ("ring", 20), ("Cross", 21)])
def test_word_hunt_is_rolled_in_each_shape_with_no_letter_more_than_twice(size, tiles):
    for seed in range(20):
        letters = [tile for row in roll("word-hunt", seed=seed, size=size) for tile in row if tile]
        assert len(letters) == tiles
        assert max(map(letters.count, letters)) <= 2


def test_a_roll_of_another_size_uses_the_dice_made_for_it():
    assert roll("boggle", seed=3, size=5) == roll("big-boggle", seed=3)
    assert list(map(len, roll("boggle", size=(3, 7)))) == [7, 7, 7]
    with pytest.raises(PuzzleError, match="at most 10x10, not 11x11"):
        roll(size=11)


def test_letters_are_said_to_be_lost_only_if_the_grid_loses_them():
    kept, folded = (make(["Käfer", "Mücke"], seed=1, accents=on) for on in (True, False))
    assert {"Ä", "Ü"} <= {tile for row in kept.board for tile in row}
    assert kept.warnings == []
    assert folded.warnings[0].startswith("In the words, English reads ä, ü as a, u.")
