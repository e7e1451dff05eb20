"""What the page asks, and what it gets back."""

import json
import shutil

import pytest

from py_solver import bridge, data
from py_solver.bridge import ops
from py_solver.bridge.catalogue import catalogue
from py_solver.search import many_words

CATALOGUE = catalogue()
SOLVE = {"op": "solve", "game": "boggle", "board": "ca/ts"}


def last_reply(**request):
    return json.loads(list(bridge.replies(json.dumps(SOLVE | request)))[-1])


def result(**request):
    return last_reply(**request)["result"]


def words(**request):
    return [match["word"] for match in result(**request)["words"]]


def games(**request):
    return result(op="read", findGames=True, **request)["games"]


@pytest.fixture
def own(tmp_path, monkeypatch):
    shutil.copy(f"{data.FOLDER}/offensive-en.txt.gz", tmp_path)
    monkeypatch.setattr(data, "FOLDER", str(tmp_path))
    return {"id": tmp_path.name, "name": "mine.txt", "keepNames": False}


def test_bad_input_is_a_sentence():
    reply = last_reply(board="abc/de/fgh")
    assert "Row 2" in reply["error"] and "option" not in reply


@pytest.mark.parametrize(
    ("game", "name", "text"),
    [
        ("boggle", "min", "x"),
        ("boggle", "diagonal", "maybe"),
        ("ruzzle", "values", "k=many"),
        ("ruzzle", "bonuses", "QW -/- -"),
        ("straight-line", "directions", "sideways"),
        ("strands", "count", "40"),
        ("strands", "found", "zebra"),
    ],
)
def test_an_error_names_the_option_at_fault(game, name, text):
    assert last_reply(game=game, options={name: text})["option"] == name


def test_options_come_back_as_python_read_them():
    given = {"bonuses": "-,TW/3L,-", "directions": "down-right", "diagonal": "0", "min": " 3"}
    ruzzle = result(op="read", game="ruzzle", options=given)["options"]
    assert ruzzle["bonuses"] == [[None, "TW"], ["TL", None]]
    assert (ruzzle["diagonal"], ruzzle["min"], "directions" in ruzzle) == (False, 3, False)
    lines = result(op="read", game="straight-line", board="", options=given | {"min": "x"})
    assert (lines["board"], lines["options"]) == (None, {"directions": ["SE"]})


def test_a_file_is_asked_for_and_then_used(own, tmp_path):
    assert last_reply(list=own) == {"need": own["id"]}
    (tmp_path / own["id"]).write_text("cat\nact\n")
    assert words(list=own) == ["act", "cat"]
    edits = {"added": "Tacs, cat", "banned": "ACT zoo"}
    assert words(list=own, edits=edits) == ["Tacs", "cat"]
    assert words(list=own) == ["act", "cat"]


def test_a_dictionary_may_be_in_an_older_code_page(own, tmp_path):
    words = "съешь\nэтих\nмягких\nфранцузских\nбулок\nвыпей\nчаю\n"
    (tmp_path / "old").write_bytes(words.encode("cp866"))
    asked = {"op": "text", "file": "old", "name": "old.txt", "language": "ru"}
    assert result(**asked, isDictionary=True)["text"] == words


def test_a_refusal_names_the_list_or_the_ban(own, tmp_path):
    (tmp_path / own["id"]).write_text("cat\nact\n")
    check = {"op": "check", "list": own, "edits": {"banned": "act"}}
    assert result(**check, word="cast")["message"].endswith("not in your list.")
    assert "banned" in result(**check, word="act")["message"]


def test_stopping_gives_what_was_found(monkeypatch):
    monkeypatch.setattr(many_words, "_SMALL_BOARD", 0)
    monkeypatch.setattr(many_words, "_FEW_WORDS", 0)
    monkeypatch.setattr(ops, "_SLICE_SECONDS", 0)
    replies = bridge.replies(json.dumps(SOLVE | {"words": "act, cat"}))
    assert 0 < json.loads(next(replies))["progress"] < 1
    stopped = json.loads(replies.send(True))["result"]
    assert (stopped["complete"], stopped["unfinished"]) == (False, ["cat"])


def test_a_long_search_sends_what_it_has(monkeypatch):
    monkeypatch.setattr(many_words, "_SMALL_BOARD", 0)
    monkeypatch.setattr(many_words, "_FEW_WORDS", 0)
    monkeypatch.setattr(ops, "_SLICE_SECONDS", 0)
    monkeypatch.setattr(ops, "_FIRST_PARTIAL_SECONDS", 0)
    first = json.loads(next(bridge.replies(json.dumps(SOLVE | {"words": "act, cat"}))))
    assert [match["word"] for match in first["partial"]["words"]] == ["act"]


def test_bonuses_stay_in_place_on_a_board_of_another_size():
    solved = result(game="ruzzle", words="cat", options={"bonuses": "TW - DL"})
    assert [tile["bonus"] for tile in solved["tiles"]] == ["TW", None, None, None]
    assert solved["score"] == 18


def test_a_board_is_read_without_solving():
    read = result(op="read", board="C A T\nD O Q\n\nWords: cat, dog")
    assert (read["board"][1], read["bank"]) == (["D", "O", "QU"], "cat, dog")


@pytest.mark.parametrize(
    ("text", "game"),
    [
        ('Input: board = [["A","B"],["C","D"]], word = "ABD"\nOutput: true', "word-search"),
        ('board =\n[["a","b"],["c","d"]]\nwords =\n["abd","ad"]', "word-search"),
        ('[["A","B"],["C","D"]]\n"ABD"', "word-search"),
        ('[["a"]]\n["a"]', "word-search"),
        ('{"board": [["a","b"],["c","d"]], "words": ["ab"]}', "word-search"),
        ("char[][] board = {{'A','B'},{'C','D'}}; String word = \"AB\";", "word-search"),
        ('[["A","B"],["C","D"]]', None),
        ('{"grid": [["a","b"],["c","d"]], "words": ["ab"]}', None),
        ('{"board": [["A","B"],["C","D"]], "words": [{"word": "ab", "score": 1}]}', None),
    ],
)
def test_a_leetcode_case_names_its_game(text, game):
    assert (games(board=text) == ["word-search"]) == bool(game)


def square(side):
    return "/".join(["rstlneaiodhcmpu"[:side]] * side)


STRANDS = "BAAMAN/NNLPOG/ARFEPA/UITSAL/REHCDA/RYEELO/GPMARN/RANGEO"
SHEET = "PLUMXKQ\nEFIGWIU\nAZQVBWI\nRLIMEIN\nDATEHJC\nNOCYUSE\nMELONAB"
WITH_BANKS = ["straight-line", "word-search"]
BOGGLES = {"boggle", "big-boggle", "super-big-boggle"}


@pytest.mark.parametrize(
    ("text", "likeliest", "possible", "impossible"),
    [
        (square(4), "boggle", {"word-hunt", "ruzzle", "squaredle"}, {"big-boggle", "strands"}),
        (square(5), "big-boggle", {"word-hunt", "squaredle"}, {"boggle", "ruzzle"}),
        (square(6), "super-big-boggle", {"squaredle"}, {"boggle", "word-hunt"}),
        (square(3), "squaredle", {"boggle", "word-hunt"}, {"big-boggle"}),
        ("BRA./ELID/TSGN/.AME", "squaredle", {"boggle"}, {"strands"}),
        (square(8), "straight-line", {"squaredle"}, BOGGLES),
        (square(12), "straight-line", {"word-search"}, {"squaredle"}),
        (STRANDS, "strands", {"straight-line"}, {"squaredle", *BOGGLES}),
        (STRANDS.replace("/", ""), "strands", set(), BOGGLES),
        ("abcdefghijklmnoprstu", "word-hunt", set(), BOGGLES),
        ("RE- A D S/P L E|I N/O T CH G/S A R -ED", "wordament", set(), BOGGLES),
        ("A | B | C | D\nE | F | G | H\nI | J | K | L\nM | N | O | P", "boggle", set(), set()),
        ("|A|B|C|D|\n|E|F|G|H|\n|I|J|K|L|\n|M|N|O|P|", "boggle", set(), set()),
        ("p-e-r-s\nl-a-t-g\ns-i-n-e\nt-e-r-s", "boggle", set(), set()),
        ("pers-latg-sine-ters", "boggle", set(), set()),
        (f"{SHEET}\n\nWords: plum, pear, quince", "straight-line", set(), {"squaredle", *BOGGLES}),
        ("PLUM\nEFIG\nAZQV\nRLIM\n\nWords: plum, pear, fig", "straight-line", set(), BOGGLES),
        ("CAT\nORE\nDOG\n\nWords: rate, rod", "word-search", {"boggle"}, set()),
    ],
)
def test_a_text_names_the_games_that_it_can_be(text, likeliest, possible, impossible):
    found = games(board=text)
    assert found[0] == likeliest and possible <= set(found) and not impossible & set(found)
    assert games(board=text, game="straight-line") == found


def test_a_text_that_is_no_board_has_no_game():
    assert games(board="abc/de/fgh") == games(board="") == []


RUZZLE_VALUES = {"A": 1, "U": 2, "G": 3, "B": 4, "X": 8, "J": 10}


@pytest.mark.parametrize(
    ("board", "picture", "first"),
    [
        (square(4), {"isTiled": True}, ["word-hunt", "squaredle"]),
        (square(5), {"isTiled": True}, ["squaredle", "word-hunt", "big-boggle"]),
        (square(4), {"isLoose": True}, ["boggle"]),
        (square(5), {"isLoose": True}, ["big-boggle"]),
        (square(8), {"isTiled": True}, ["squaredle"]),
        (square(8), {}, ["straight-line"]),
        (STRANDS, {}, ["strands"]),
        (square(4), {"bonuses": "TW -"}, ["ruzzle", "word-blitz", "boggle-with-friends"]),
        (square(4), {"values": RUZZLE_VALUES}, ["ruzzle"]),
        (square(4), {"values": RUZZLE_VALUES | {"U": 1, "G": 2, "B": 3, "J": 8}}, ["word-blitz"]),
    ],
)
def test_a_picture_adds_hints(board, picture, first):
    assert games(board=board, picture=picture)[: len(first)] == first


def test_a_screenshot_of_tiles_is_no_word_search():
    assert not set(WITH_BANKS) & set(games(board=square(4), picture={"isTiled": True}))


def test_a_picture_with_a_bank_is_a_sheet():
    assert games(board=square(6), words="cat, dog, owl", picture={}) == WITH_BANKS


def test_a_boards_size_says_which_boggle_it_is():
    sized = [result(op="read", game="big-boggle", board=square(n))["game"] for n in (3, 4, 5, 6, 7)]
    assert sized == ["boggle", "boggle", "big-boggle", "super-big-boggle", "super-big-boggle"]
    assert result(op="read", game="ruzzle", board=square(5))["game"] == "ruzzle"


@pytest.mark.parametrize(
    ("board", "chosen", "offered"),
    [
        ("ко/ты", "en", ["ru"]),
        ("кo/ты", "en", ["ru"]),  # With a Latin o.
        ("añ/os", "en", ["es"]),
        ("bå/tö", "en", ["sv"]),
        ("łą/ka", "de", ["pl"]),
        ("ca/ts", "ru", ["en", "fr", "es", "de", "tr", "nl", "pt", "pl", "sv", "da"]),
        ("ca/fé", "en", []),
        ("añ/os", "es", []),
        ("αβ/γδ", "en", []),
    ],
)
def test_letters_of_another_alphabet_offer_their_language(board, chosen, offered):
    assert result(op="read", board=board, options={"language": chosen})["languages"] == offered


@pytest.mark.slow
@pytest.mark.parametrize(
    "code", [each["code"] for each in CATALOGUE["languages"] if each["bundled"]]
)
def test_each_language_has_a_rich_and_clean_example(code):
    (board,) = [each["example"] for each in CATALOGUE["languages"] if each["code"] == code]
    solved = result(board=board, options={"language": code, "min": "2"})
    assert sum(match["common"] is not False for match in solved["words"]) > 100
    assert not solved["warnings"]
    assert not [match["word"] for match in solved["words"] if match.get("masked")]


def strands(found, **request):
    options = {"found": found}
    return result(game="strands", board=STRANDS, options=options, **request)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("found", "locked"),
    [
        ("banana mango", ["banana", "mango"]),
        ("banana fruit salad mango", ["banana", "fruit salad", "mango"]),
        ("man go, banana", ["man go", "banana"]),
    ],
)
def test_spaces_part_found_words_but_not_a_phrase(found, locked):
    assert [entry for _, entry in strands(found)["locked"]] == locked


@pytest.mark.slow
def test_a_half_typed_found_word_disturbs_nothing():
    before = strands("banana")
    for half in "m", "mang", "mangz":
        assert strands(f"banana {half}", typingFound=True) == before
    whole = strands("banana Mango", typingFound=True)
    assert whole["locked"] == [["banana", "banana"], ["mango", "Mango"]]


def test_a_leetcode_cases_output_needs_no_warning():
    case = 'Input: board = [["A","B"],["C","D"]], word = "ABD"\nOutput: true'
    assert result(game="word-search", board=case)["warnings"] == []


def test_a_bank_that_is_read_can_be_sent_back_whole():
    bank = result(op="read", board="C A T\nD O G\n\nWords: Polar Bear, cat, dog cat, dog")["bank"]
    assert result(board="cat/dog", words=bank)["missing"] == ["Polar Bear", "dog cat"]


def test_watch_lists_no_offensive_word_beside_a_prefix():
    trace = result(op="watch_puzzle", board="sh/ti", most=1000)
    near = [moment["trie"] for moment in trace["moments"] if moment["spelled"] == "shit"]
    assert near and not any(["shit", True] in branches for branches in near)
    assert "'this'" in trace["returned"] and "'shit'" not in trace["returned"]


def test_a_tile_finds_a_word_by_any_of_its_paths():
    ask = {"op": "touching", "board": "TAT/XCX", "words": "cat, tax", "cell": [0, 2]}
    assert result(**ask, through=False)[0][0] == "tax"
    assert dict(result(**ask, through=True))["cat"] == [[1, 1], [0, 1], [0, 2]]


@pytest.mark.parametrize("game", CATALOGUE["games"], ids=lambda game: game["name"])
def test_each_game_solves_its_example(game):
    example = game["example"]
    solved = result(game=game["name"], options=example, **example)
    assert solved["words"] and not solved["warnings"]
    assert game["about"] and set(game["featured"]) <= set(game["options"])


def test_offensive_words_are_marked_wherever_they_come_from_a_dictionary():
    board = {"game": "boggle", "board": "sh/ti"}
    lists = [
        result(op="solve", **board)["words"],
        result(op="play", **board),
        result(op="hints", found="", commonOnly=False, **board)["words"],
        result(op="score", players=[["Red", "hit"]], **board)["unfound"],
    ]
    for matches in lists:
        assert [match["word"] for match in matches if match.get("masked")] == ["shit"]
    assert "masked" not in result(op="solve", words="shit", **board)["words"][0]


@pytest.mark.parametrize(
    ("asked", "tiers"),
    [
        ({"commonOnly": False}, {"common", "likely", "rare"}),
        ({"commonOnly": False, "skipRare": True}, {"common", "likely"}),
        ({"commonOnly": True, "skipRare": True}, {"common"}),
    ],
)
def test_hints_count_the_tiers_asked_for(asked, tiers):
    hints = result(op="hints", game="boggle", board="per/lat/sin", found="", **asked)
    assert {match["tier"] for match in hints["words"]} == tiers
