"""Sheets, books and links."""

import json
from base64 import urlsafe_b64decode
from collections import Counter
from xml.etree import ElementTree

import pytest

from py_solver import PuzzleError, make, make_book, solve
from py_solver.letters import LANGUAGES
from py_solver.making import BookMaker
from py_solver.making.made import sheet_of
from py_solver.making.themes import all_themes, theme_named
from py_solver.reading.titled_lists import read_titled_lists
from py_solver.sheets.layout import lay_out
from py_solver.sheets.marks import Bars, Line, Text
from py_solver.sheets.pdf import pdf_of
from py_solver.sheets.sheet import style_of, wording_of
from py_solver.sheets.typeface import glyphs, width_of
from py_solver.work import to_end
from tests.unit.test_bridge import result

SPELLING = ["because", "friend", "through", "Wednesday", "beautiful", "could", "people", "school"]
SPELLING += ["different", "favourite", "necessary", "separate"]
CLUES = {"comet": "Icy, with a tail", "orbit": "A path round a star", "Milky Way": "Our galaxy"}
SITE = "https://example.org/wordtrail/"


def laid_out(puzzles, book=None, **style):
    return to_end(lay_out(list(map(sheet_of, puzzles)), style_of(style), book))


def texts(page):
    return [mark.text for _, block in page.blocks for mark in block.marks if isinstance(mark, Text)]


def boxes(page):
    """Round each text and QR code."""
    for (left, top), block in page.blocks:
        for mark in block.marks:
            if isinstance(mark, Text) and mark.text:
                width = width_of(mark.text, mark.size, mark.bold)
                x = left + mark.x - width * ["start", "middle", "end"].index(mark.anchor) / 2
                yield x, top + mark.y - 0.7 * mark.size, x + width, top + mark.y
            elif isinstance(mark, Bars):
                side = max(x + width for x, _, width, _ in mark.boxes)
                yield left, top, left + side, top + side


def spelled(made):
    return ["".join(made.board[row][column] for row, column in m.path) for m in made.answer]


def many_words(count):
    return [f"{a}{b}{c}lz" for a in "bdghjm" for b in "aeiou" for c in "mnrvw"][:count]


@pytest.mark.parametrize(
    ("language", "words", "tiles"),
    [
        ("de", "Käfer,Tür,Straße", ["KÄFER", "TÜR", "STRAßE"]),
        ("pt", "avó,avô,maça\u0303", ["AVÓ", "AVÔ", "MAÇÃ"]),
        ("tr", "ılık,iyi", ["ILIK", "İYİ"]),
        ("ru", "ёжик,дом", ["ЁЖИК", "ДОМ"]),
    ],
)
def test_words_are_spelled_as_taught_and_filler_gives_nothing_away(language, words, tiles):
    made = make(words, language=language, size=9, seed=1)
    assert spelled(made) == tiles and [len(m.paths) for m in made.answer] == [1] * len(tiles)
    marked = set("".join(tiles)) - set(LANGUAGES[language].script.upper())
    assert marked - {"İ"} <= set(made.leftover)
    assert solve(made.board, words, game="straight-line", language=language).missing == []


@pytest.mark.parametrize(("level", "directions"), [("easy", 2), ("medium", 4), ("hard", 8)])
def test_words_are_spread_evenly_over_directions_and_lines(level, directions):
    for seed in range(3):
        made = make(SPELLING, directions=level, seed=seed)
        moves = [(m.path[1][0] - m.path[0][0], m.path[1][1] - m.path[0][1]) for m in made.answer]
        lines = Counter(max((down, right), (-down, -right)) for down, right in moves)
        assert len(set(moves)) == directions and len(set(lines.values())) == 1
        assert made.warnings == []


def test_a_size_that_prevents_an_even_spread_is_told():
    made = make("planet,rocket,galaxy,meteor", size=(4, 7), seed=1)
    assert made.warnings[0].startswith("At this size the words could not be spread evenly")


@pytest.mark.parametrize(
    "shape", [".@@/@@@/@@.", " ♥♥\n♥♥♥\n♥♥", "_oo/ooo/oo_", ". + +/+ + +/+ + ."]
)
def test_a_shape_is_drawn_with_any_one_character(shape):
    made = make("cat", shape=shape, seed=1)
    assert [[bool(tile) for tile in row] for row in made.board] == [[0, 1, 1], [1, 1, 1], [1, 1, 0]]


@pytest.mark.parametrize(
    ("listed", "shown", "hidden"),
    [("words", "Milky Way", "Our galaxy"), ("clues", "Our galaxy", "Milky Way"),
     ("none", "Hidden words: 3", "Milky Way")],
)  # fmt: skip
def test_the_sheet_lists_what_is_asked_and_the_key_has_the_words(listed, shown, hidden):
    (sheet, key), warnings = laid_out([make(CLUES, seed=1)], list=listed, instruction="Go!")
    assert {shown, "Go!"} <= set(texts(sheet)) and hidden not in texts(sheet)
    assert "Milky Way" in " ".join(texts(key)) and warnings == []


def test_small_letters_follow_the_language():
    (sheet, _), _ = laid_out([make("ILIK", language="tr", size=(1, 4), seed=1)], letters="small")
    assert sorted(text for text in texts(sheet) if len(text) == 1) == ["k", "l", "ı", "ı"]
    assert "Her kelimeyi tabloda bul." in texts(sheet)


@pytest.mark.parametrize("paper", ["a4", "letter", "6x9"])
@pytest.mark.parametrize("style", [{}, {"large_print": True}, {"list": "clues"}, {"list": "none"}])
def test_nothing_overlaps_or_leaves_the_margins(paper, style):
    clues = {word: "A clue that goes on for rather a long while " + word for word in SPELLING}
    title = "The words that we learned in the second week of the spring term, " + "x" * 60
    made = make(clues, title=title, message="Well done, all of you!", seed=1)
    for page in laid_out([made], paper=paper, site=SITE, **style).pages:
        placed = sorted(boxes(page))
        for number, (left, top, right, bottom) in enumerate(placed):
            assert left > 36 and right < page.width - 36 and top > 36 and bottom < page.height - 36
            later = [box for box in placed[number + 1 :] if box[0] < right - 0.1]
            assert not [box for box in later if box[1] < bottom and top < box[3]]


def test_a_sheet_that_would_print_badly_says_so():
    assert laid_out([make(many_words(50), seed=1)]).warnings == []
    assert laid_out([make("cat", size=50, seed=1)], site=SITE).warnings == [
        "The grid's letters would print at only 7 points.",
        "The QR code is left off, as the puzzle is too large for one that a phone could read.",
    ]
    pages, warnings = laid_out([make(many_words(60), seed=1)], large_print=True, paper="6x9")
    assert "The list runs on to another page." in warnings
    assert set(many_words(60)) <= {*texts(pages[0]), *texts(pages[1]), *texts(pages[2])}


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_language_can_be_printed(code):
    language, sheet = LANGUAGES[code], {"options": {"language": code}}
    letters = language.alphabet + "".join(language.letters) + "".join(wording_of(sheet).values())
    assert {*letters, *language.upper(letters)} <= glyphs(False).keys() & glyphs(True).keys()
    assert wording_of(sheet).keys() == wording_of({"options": {}}).keys()


def test_a_pdf_is_written_but_not_with_letters_that_it_lacks():
    assert pdf_of(laid_out([make(CLUES, seed=1)], site=SITE).pages).count(b"/Type /Page/") == 2
    with pytest.raises(PuzzleError, match="save it as SVG"):
        pdf_of(laid_out([make("किताब,पानी", seed=1)]).pages)


@pytest.mark.slow
def test_a_notebook_shows_the_puzzle_and_its_key_when_asked():
    made = make(CLUES, title="<b>Tom & Jerry\x00", seed=1)
    puzzle, key = made._repr_svg_(), made.picture(key=True)._repr_svg_()
    assert "<b>Tom & Jerry" in ElementTree.fromstring(puzzle).itertext()
    assert "Answer key" in key and "Answer key" not in puzzle


def test_a_book_has_a_title_page_numbers_a_binding_margin_and_keys_in_fours():
    book = make_book(dict(list(all_themes()["en"].items())[:5]), title="Five", seed=1)
    pages, _ = laid_out(book.puzzles, book.title, paper="6x9")
    assert [texts(page).count("Answer key") for page in pages] == [0] * 6 + [4, 1]
    assert texts(pages[0]) == ["Five"] and texts(pages[2])[0] == "2. Autumn"
    assert [texts(page)[-1] for page in pages[1:]] == list("2345678")
    assert [page.blocks[0][0][0] for page in pages[1:3]] == [42, 60]
    assert any(isinstance(m, Line) for _, block in pages[6].blocks for m in block.marks)


def test_a_list_that_does_not_fit_is_named_and_the_rest_are_kept():
    book = make_book("# Pets\ncat\ndog\n# Wild\nhippopotamus\n# Farm\ncow", size=5, seed=1)
    assert [made.title for made in book.puzzles] == ["Pets", "Farm"]
    assert book.warnings[0].startswith('"Wild": It was left out. No line is long enough')


def test_a_book_with_no_puzzle_gives_the_cause_and_not_a_note_on_the_reading():
    with pytest.raises(PuzzleError, match=r'^"Wild": It was left out\. No line is long enough'):
        make_book("Wild\nhippopotamus\nelephant\n\nFarm\nchicken\ndonkey", size=3, seed=1)


def test_a_stopped_book_keeps_what_was_made():
    task = BookMaker(all_themes()["en"], {"seed": 1})
    next(share for share in task.run() if share and share > 2.5 / 12)
    assert task.result().warnings == ["Stopped after 3 puzzles of 12."]


def test_a_long_list_is_dealt_with_its_clues():
    words = {word: word[::-1] for word in many_words(25)}
    book = make_book({"Week": words}, words_per_puzzle=10, seed=1)
    assert [(m.title, len(m.answer)) for m in book.puzzles] == [
        ("Week 1", 8), ("Week 2", 8), ("Week 3", 9)
    ]  # fmt: skip
    assert [item for made in book.puzzles for item in made.clues.items()] == [*words.items()]


def test_versions_differ_but_have_one_size_and_start_with_the_seeds_own_puzzle():
    puzzles = make_book(list(CLUES), versions=60, seed=1).puzzles
    assert [made.version for made in puzzles] == list(range(1, 61))
    assert len({made.board for made in puzzles}) == 60 and len({len(m.board) for m in puzzles}) == 1
    assert puzzles[0].board == make(CLUES, seed=1).board
    few = make_book(["cat"], versions=3, size=(1, 3), directions="E,W", seed=1)
    assert few.warnings == ["Only 2 versions could be made at this size."]


@pytest.mark.parametrize(
    "text",
    [
        "# Pets\ncat\ndog\nrat\n\n# Farm\ncow\nhen\npig",
        "# A book\r\n## Pets\r\n- cat\r\n- dog\r\n- rat\r\n## Farm\r\n- cow\r\n- hen\r\n- pig\r\n",
        "Pets:\ncat\ndog\nrat\nFarm:\ncow, hen, pig",
        "[Pets]\ncat\ndog\nrat\n[Farm]\ncow\nhen\npig",
        "Pets\n====\ncat\ndog\nrat\n\nFarm\n====\ncow\nhen\npig",
        "Pets: cat, dog, rat\nFarm: cow, hen, pig",
        "Pets\ncat\ndog\nrat\n\n\nFarm\ncow\nhen\npig",
        "theme,word\nPets,cat\nPets,dog\nPets,rat\nFarm,cow\nFarm,hen\nFarm,pig",
    ],
)
def test_lists_under_titles_are_read_as_people_write_them(text):
    lists = {made.title: [m.word for m in made.answer] for made in make_book(text, seed=1).puzzles}
    assert lists == {"Pets": ["cat", "dog", "rat"], "Farm": ["cow", "hen", "pig"]}
    assert read_titled_lists(text).title == ("A book" if "book" in text else "")


@pytest.mark.parametrize("code", [code for code, each in LANGUAGES.items() if each.bundled])
def test_a_ready_theme_needs_no_warning(code):
    made = [make(words, language=code, seed=1) for words in all_themes()[code].values()]
    assert [(len(each.answer), each.warnings) for each in made] == [(12, [])] * 12


def test_a_theme_is_named_in_its_own_language_or_in_english():
    german = LANGUAGES["de"]
    assert theme_named("space", german) == theme_named(" WELTALL", german)
    assert theme_named("space", german) == ("Weltall", all_themes()["de"]["Weltall"])
    with pytest.raises(PuzzleError, match="choose from tiere, herbst"):
        theme_named("Autos", german)
    with pytest.raises(PuzzleError, match="no ready themes"):
        theme_named("space", LANGUAGES["fi"])


def test_a_link_is_sealed_as_the_page_seals_it():
    """The page's own `seal` gave this."""
    made = make({"Tür": "door"}, language="de", size=(1, 3), directions="E", list="clues")
    sealed = (
        "mo4mv9MArHJVGc2PhTgFDiS_GYltWrfXGNaSUJXRoW7E3p7j60F-iZUqmg6yUT3TyK4H09K5sv2Fqj-n"
        "Xebmvm_OL3ePyYDPyflZGqszBAgG8zQ3506Dx6jarLJ7X9rESzlga-2MFoAEZMTmyC5YtgQ"
    )
    assert made.link(f"{SITE}#place=make") == f"{SITE}#game=straight-line&sealed={sealed}&v=2"


def opened(made):
    """The request that the page sends for a made puzzle's link."""
    sealed = made.link(SITE).partition("sealed=")[2].partition("&")[0]
    scrambled = enumerate(urlsafe_b64decode(sealed[5:] + "=="), 1)
    parts = json.loads(bytes(byte ^ pow(48271, n, 2**31 - 1) % 256 for n, byte in scrambled))
    return {"game": made.game, "options": parts, **parts}


def test_a_short_name_counts_in_boggle_and_brings_no_other_short_word():
    request = opened(make("Jo,happy", game="boggle", seed=1))
    words = [match["word"] for match in result(op="solve", **request)["words"]]
    assert [word.lower() for word in words if len(word) < 3] == ["jo"]
    assert result(op="check", word="Jo", **request)["ok"]


@pytest.mark.parametrize(
    ("words", "wishes"),
    [
        ("comet,orbit", {"message": "Room 101 at 5"}),
        ("Straße,Tür,Öl", {"language": "de", "shape": "heart"}),
        ("maçã,limão,pêra", {"language": "pt"}),
        ("café,naïve,señor", {}),
        (["Word list", "ice cream", "hot dog", "salt, pepper"], {}),
        ("Happy 40th", {"game": "boggle"}),
    ],
)
def test_a_link_opens_with_its_words_and_no_warning(words, wishes):
    made = make(words, seed=1, **wishes)
    solution = result(op="solve", **opened(made))
    assert solution["board"] == list(map(list, made.board)) and solution["warnings"] == []
    assert {m.letters for m in made.answer} <= {m["letters"] for m in solution["words"]}


@pytest.mark.parametrize(
    ("wishes", "sentence"),
    [
        ({"list": "clues"}, "no clues to print"),
        ({"paper": "A3"}, "choose from a4, letter, 6x9"),
        ({"site": "example.org"}, "should start with https://"),
        ({"output": "sheet.docx"}, "should end in .pdf or .svg"),
        ({"output": "no/such/folder/sheet.svg"}, "cannot be written"),
    ],
)
def test_bad_wishes(wishes, sentence):
    with pytest.raises(PuzzleError, match=sentence):
        make("cat", **wishes)


def test_too_many_puzzles_are_refused_and_not_cut_down():
    with pytest.raises(PuzzleError, match="501 puzzles, and the limit is 500"):
        make_book(["cat"], versions=501)
