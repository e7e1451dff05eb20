"""The Make place, and what it prints and saves."""

import json
import re
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from py_solver import make
from py_solver.making.themes import all_themes
from tests.browser.pictures import choose

SPACE = ["Comet", "Milky Way", "Orbit", "Saturn", "Eclipse", "Galaxy", "Meteor", "Nebula"]
FIFTY = [f"{a}{b}x{c}ing".title() for a in "bcdfg" for b in "aeiou" for c in ("t", "er stand")]
TABLE = "German\tEnglish\tLesson\nKäfer\tbeetle\t1\nTür\tdoor\t1\nWiese\tmeadow\t2"
WORDS, MESSAGE = "Words to hide", "Message in the letters left over"
VERSIONS = "Versions, with the same words in other places"
PRINTED = """() => {
    dispatchEvent(new Event("beforeprint"));
    const pages = [...document.querySelectorAll(".printout > *")].map((page) => page.textContent);
    dispatchEvent(new Event("afterprint"));
    return pages;
}"""
DROP = """(text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "list.txt", { type: "text/plain" }));
    const event = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
    document.querySelector("main").dispatchEvent(event);
}"""


class Maker:
    def __init__(self, app):
        self.app, self.page, self.button = app.go_to("Make"), app.page, app.button
        self.preview = app.page.get_by_role("img", name="The page as it will print")
        self.warnings = app.page.get_by_role("list", name="Before you print")
        expect(self.button("Print")).to_be_visible()

    def field(self, label):
        self.page.evaluate("document.querySelectorAll('details').forEach((f) => (f.open = true))")
        return self.page.get_by_label(label, exact=True)

    def fill(self, fields):
        for label, text in fields.items():
            field = self.field(label)
            is_choice = field.evaluate("(field) => field.matches('select')")
            (field.select_option if is_choice else field.fill)(text)
        return self

    def ready(self):
        expect(self.button("Print")).to_be_enabled()
        return self

    def letters(self):
        texts = self.ready().preview.locator("text").all_text_contents()
        return "".join(text for text in texts if len(text) == 1)

    def printed(self):
        """The text of each page that the browser's own Print would give now."""
        return self.page.evaluate(PRINTED)

    def print_to_pdf(self):
        return self.ready().page.pdf(prefer_css_page_size=True)

    def save(self, what):
        self.ready().button("Save").click()
        with self.page.expect_download() as download:
            self.button(what).click()
        return download.value.suggested_filename, download.value.path().read_bytes()


@pytest.fixture
def maker(app):
    return Maker(app.open("game=boggle&board=CAT/ORE/DOG"))


def letters_of(puzzle):
    return "".join(tile for row in puzzle.board for tile in row if tile)


def pages_in(pdf):
    return len(re.findall(rb"/Type ?/Page\b", pdf))


def test_a_theme_then_own_words_make_the_librarys_puzzles_across_restarts(phone, axe):
    maker = Maker(phone.open())
    maker.button("Ocean").tap()
    ocean = letters_of(make(all_themes()["en"]["Ocean"], directions="medium", seed=1))
    assert maker.letters() == ocean
    expect(maker.preview).to_contain_text("Ocean")
    maker.button("Shuffle").tap()
    shuffled = maker.letters()

    maker = Maker(phone.restart())
    assert maker.letters() == shuffled != ocean
    phone.paste(TABLE)
    expect(maker.field("Title")).to_have_value("")
    maker.fill({"Title": "<b>Garten"})
    expect(maker.ready().preview).to_contain_text("<b>Garten")
    expect(maker.preview).not_to_contain_text("coral")
    assert axe(phone.page) == []
    phone.page.set_viewport_size({"width": 320, "height": 568})
    assert phone.page.locator("main").evaluate("(main) => main.scrollWidth") == 320


def test_a_draft_of_format_2_opens_whole(maker, app):
    draft = {"title": "Im Garten", "words": "Tür, Käfer", "message": "gut", "shape": "drawn"}
    draft |= {"drawing": ".XXXX./XXXXXX/XXXXXX/.XXXX.", "directions": "easy", "language": "de"}
    draft |= {"spangram": "", "size": "", "versions": "2", "seed": 7, "version": 2}
    app.page.evaluate(
        """(draft) => {
            localStorage.setItem("wordtrail:make:straight-line", draft);
            dispatchEvent(new StorageEvent("storage"));
        }""",
        json.dumps(draft),
    )
    expect(app.box(MESSAGE)).to_be_visible()
    wishes = {name: draft[name] for name in ("message", "directions", "language", "seed")}
    assert maker.letters() == letters_of(make(draft["words"], shape=draft["drawing"], **wishes))
    assert ["Im Garten" in page for page in maker.printed()] == [True] * 3


def test_a_paste_or_a_file_is_words_and_can_be_undone(maker, app):
    words, example = maker.field(WORDS), maker.letters()
    assert maker.fill({WORDS: words.get_attribute("placeholder")}).letters() == example
    maker.fill({WORDS: "cat", "Title": "Pets", "Language of the words": "ru"})
    app.paste("ABCD\nEFGH")
    expect(words).to_have_value("ABCD\nEFGH")
    app.page.evaluate(DROP, "dog\nhen")
    expect(words).to_have_value("dog\nhen")
    maker.button("Clear").click()
    maker.button("Undo").click()
    expect(words).to_have_value("dog\nhen")

    maker.button("Clear").click()
    with app.page.expect_file_chooser() as chooser:
        maker.button("Open file").click()
    file = {"name": "pets.txt", "mimeType": "text/plain", "buffer": "кот\nпёс".encode("cp1251")}
    chooser.value.set_files(file)
    expect(words).to_have_value("кот\nпёс")
    expect(maker.ready().preview).to_contain_text("пёс")
    expect(maker.preview).not_to_contain_text("Pets")


def test_taps_choose_a_tables_words_and_clues_which_are_played_that_way(maker, app):
    app.paste(TABLE)
    expect(maker.ready().preview).to_contain_text("Käfer")
    first = app.page.get_by_role("group", name="Column 1")
    first.get_by_role("button", name="Clues").click()
    sheet, key = maker.ready().printed()
    assert "Käfer" in sheet and "beetle" not in sheet and "beetle" in key
    maker.button("Play").click()
    expect(app.page).to_have_url(re.compile("#game=straight-line&sealed=[^&]*&v=2$"))
    expect(app.page.get_by_role("region", name="Your progress")).to_contain_text("Käfer")
    expect(app.page.locator("main")).not_to_contain_text("beetle")

    maker = Maker(app).fill({WORDS: "sun, moon"})
    expect(maker.ready().preview).to_contain_text("moon")


def test_what_does_not_fit_offers_a_size_and_what_is_tiny_says_so(maker, app):
    maker.ready().fill({WORDS: "cat, hippopotamus", "Size": "5"})
    expect(app.alert).to_contain_text('"hippopotamus"')
    expect(maker.button("Print")).to_be_disabled()
    assert "not ready" in maker.printed()[0]
    maker.button("Use 12x12").click()
    assert len(maker.letters()) == 144
    maker.button("Share").click()
    expect(app.page.get_by_text("A link to this puzzle is copied.")).to_be_visible()
    assert "#game=straight-line&sealed=" in app.page.evaluate("navigator.clipboard.readText()")
    maker.fill({"Size": "12x60"})
    expect(maker.warnings).to_contain_text("would print at only")


def test_strands_helps_to_reach_48(maker, app):
    maker.fill({"Kind of puzzle": "strands"})
    app.page.get_by_label("Spangram").fill("Fruit salad")
    maker.fill({"Theme words": "banana mango apple cherry grape orange"})
    expect(app.status).to_have_text("7 words · 43 of 48 letters")
    expect(app.page.locator("main")).to_contain_text("Add a word of 5 letters")
    maker.button("Suggest words").click()
    maker.button("peach").click()
    assert len(maker.letters()) == 48


def test_the_browsers_print_follows_the_draft(maker):
    maker.fill({WORDS: ",".join(FIFTY), "Title": "A title that runs long " * 2, "Size": "28"})
    maker.fill({MESSAGE: "Well done", VERSIONS: "2"})
    for paper, width in ("A4", 595), ("US Letter", 612):
        maker.button(paper).click()
        pdf = maker.print_to_pdf()
        assert pages_in(pdf) == 3
        assert float(re.search(rb"/MediaBox \[0 0 (\S+)", pdf)[1]) == pytest.approx(width, abs=1)
    first, second, keys = maker.printed()
    assert "Version 1" in first and "Version 2" in second and keys.count("Answer key") == 2

    maker.fill({WORDS: "sun, moon", "Title": "Sky", VERSIONS: "1", "Size": ""})
    assert not any("Baxting" in page for page in maker.printed())
    assert ["Sky" in page and "moon" in page for page in maker.ready().printed()] == [True, True]


def test_stopping_a_class_set_keeps_what_was_made(maker, app):
    maker.fill({WORDS: ",".join(SPACE), VERSIONS: "501"})
    expect(app.alert).to_contain_text("the limit is 500")
    maker.fill({VERSIONS: "500"})
    app.page.wait_for_function("() => document.querySelector('.activity progress')?.value > 0.004")
    maker.button("Stop").click()
    expect(maker.warnings).to_contain_text(re.compile(r"Stopped after \d+ puzzles of 500"))
    assert "Version 2" in maker.ready().printed()[1]


def test_a_book_names_the_list_that_does_not_fit(maker, app):
    app.paste("# Sky\nsun, moon\n# Zoo\nhippopotamus, cat\n# Sea\ncrab, eel")
    maker.button("Make a book of these 3 lists").click()
    maker.fill({"Size": "6", "Title": "Rainy days"})
    expect(maker.warnings).to_contain_text('"Zoo": It was left out.')
    name, pdf = maker.save("PDF, with the answers")
    assert (name, pages_in(pdf), pages_in(maker.print_to_pdf())) == ("Rainy days.pdf", 4, 4)
    maker.button("Next page").click()
    expect(maker.preview).to_contain_text("1. Sky")

    maker.fill({"Book": "dealt", "Most words in a puzzle": "3", "Size": "", WORDS: ",".join(SPACE)})
    expect(app.status).to_contain_text("3 puzzles")
    assert "Rainy days 3" in maker.ready().printed()[3]


def test_a_picture_is_saved_for_print_and_an_svg_holds_its_fonts(maker):
    name, svg = maker.save("Answers as SVG")
    assert name == "The night sky (answers).svg"
    assert b"Answer key" in svg and b"data:font/ttf" in svg
    assert Image.open(BytesIO(maker.save("Puzzle as PNG")[1])).width > 2000


def read_back(app, file, language=""):
    app.open(f"game=word-hunt&board=ab/cd&language={language}")
    choose(app, file)
    expect(app.board).not_to_have_value(re.compile("^ab", re.IGNORECASE))
    return app.wait().link()


@pytest.mark.parametrize("shape", ["", "heart"])
def test_a_sheet_reads_back_as_printed_and_as_saved(maker, app, shape):
    maker.fill({WORDS: ",".join(SPACE), "Title": "Meteor shower"})
    maker.fill({"Size": "13", MESSAGE: "Well done", "Shape": shape})
    saved = [maker.save(what)[1] for what in ("PDF, with the answers", "Puzzle as PNG")]
    made = make(SPACE, size=13, shape=shape, directions="medium", message="Well done", seed=1)
    rows = [" ".join(tile or "." for tile in row) for row in made.board]
    for file in maker.print_to_pdf(), *saved:
        assert read_back(app, file)["game"] == "straight-line"
        expect(app.board).to_have_value("\n".join(rows))
        assert sorted(app.words.input_value().title().split("\n")) == sorted(SPACE)


@pytest.mark.parametrize("game", ["boggle", "strands", "word-search"])
def test_a_printed_sheet_reads_back_as_its_game(maker, app, game):
    letters = maker.fill({"Kind of puzzle": game}).letters()
    pdf = maker.print_to_pdf()
    app.open("game=straight-line&board=ab/cd&words=ab" if game == "boggle" else "game=boggle")
    choose(app, pdf)
    app.expect_part("game", game)
    assert re.sub(r"[\s/]", "", app.link()["board"]) == letters
    if game == "word-search":
        expect(app.listed()).to_have_count(5)


def test_a_german_sheet_keeps_its_umlauts_and_reads_back(maker, app):
    words = ["Straße", "Tür", "Fußgänger", "Bücher"]
    maker.fill({WORDS: ",".join(words), "Language of the words": "de"})
    assert "Ü" in maker.letters()
    read_back(app, maker.print_to_pdf(), "de")
    assert sorted(app.words.input_value().split()) == sorted(words)
    expect(app.listed()).to_have_count(4)
