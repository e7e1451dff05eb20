"""Worksheets given as PDFs."""

from itertools import zip_longest

import pytest
from playwright.sync_api import expect

from tests.browser.pdfs import BANK, ROWS, columns, heading, lines, one_by_one, pdf, scan, text
from tests.browser.pictures import choose

SPACED = [" ".join(row) for row in ROWS]
SHEET = heading() + one_by_one() + columns()
OTHER_ROWS = [row[::-1] for row in ROWS]
OTHER_SHEET = heading("More animals") + one_by_one(OTHER_ROWS) + columns()
COVER = text(100, 600, "A book of puzzles", 30)
SHAPE = [*ROWS[:6], "  OCLAZYGT", "  SEALION ", "   WUKFH  ", " RETTOG   "]
ONLY_ANSWERS = [
    *("TIGER     ", "HPOLARBEAR", "OZ       A", "R E      B", "S  B     B"),
    *("E   R    I", "     A   T", "  SEALION ", "          ", " RETTO    "),
]
LOCK = (
    f"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <{'1' * 64}> /U <{'2' * 64}> >> /ID [<00>]"
)


def read(app, contents, kind="application/pdf"):
    choose(app.open("game=boggle&board=ab/cd"), contents, kind)
    expect(app.board).not_to_have_value("ab/cd")
    rows = app.board.input_value().splitlines()
    return [row[::2].replace(".", " ") for row in rows], app.words.input_value().splitlines()


GRIDS = {
    "shadowed": one_by_one() + one_by_one(x=100.4, y=659.6),
    "spaced, in a proportional font": lines(100, 660, SPACED, 18, 26),
    "packed": lines(100, 660, ROWS, 18, 26, "Courier"),
    "tracked": lines(100, 660, ROWS, 18, 26, "Courier", "14 Tc"),
    "under a spaced title": lines(100, 686, ["Z O O", *SPACED], 18, 26, "Courier", "0 Tc"),
    "with rulers": one_by_one(
        [" ABCDEFGHIJ", *(f"{(n + 1) % 10}{row}" for n, row in enumerate(ROWS))], y=670
    ),
    "above a small key": one_by_one() + one_by_one(OTHER_ROWS, 400, 200, 12),
    "above an upturned key": one_by_one()
    + f"q -1 0 0 -1 612 792 cm {one_by_one(OTHER_ROWS, y=760, pitch=20)} Q\n",
}
BANKS = {
    "tick boxes": lines(420, 660, BANK, leading=28)
    + lines(407, 660, "o" * 7, 12, 28, "ZapfDingbats"),
    "numbers": text(100, 360, "Word Bank")
    + columns([f"{n}. {word}" for n, word in enumerate(BANK, 1)]),
    "commas": lines(
        100, 340, ["Words: TIGER, POLAR", "BEAR, HORSE, ZEBRA, RABBIT,", "SEA LION, and OTTER."]
    ),
    "spaces": lines(
        100, 340, ["TIGER POLAR BEAR HORSE ZEBRA", "RABBIT SEA LION OTTER", "Go NE, SE, WN"]
    ),
    "translations": lines(100, 340, [f"{word} - {word.lower()}qq" for word in BANK]),
    "tracking": lines(100, 340, BANK, state="2.5 Tc"),
    "columns": columns(),
}


@pytest.mark.parametrize(("grid", "bank"), list(zip_longest(GRIDS, BANKS, fillvalue="columns")))
def test_layouts(app, grid, bank):
    sheet = heading("Tiger and friends") + GRIDS[grid] + BANKS[bank]
    assert read(app, pdf(sheet)) == (ROWS, BANK)
    expect(app.page.get_by_label("Game", exact=True)).to_have_value("straight-line")


def test_a_word_that_the_grid_lacks_stays_in_the_bank(app):
    bank = [*BANK[:4], "WALRUS", *BANK[4:]]
    assert read(app, pdf(heading() + one_by_one() + columns(bank))) == (ROWS, bank)
    expect(app.status).to_contain_text("1 missing")


def test_a_shape_with_its_bank_overleaf(app):
    assert read(app, pdf(heading() + one_by_one(SHAPE), columns(y=700))) == (SHAPE, BANK)


def test_a_page_on_its_side_from_an_app_that_gives_no_type(app):
    sideways = pdf(SHEET, each_page="/Rotate 90")
    assert read(app, sideways, kind="application/octet-stream") == (ROWS, BANK)


def test_a_table_printed_from_a_browser(app, page):
    cells = "".join("<tr>" + "".join(f"<td>{letter}" for letter in row) for row in ROWS)
    items = "".join(f"<li>{word.title()}" for word in BANK)
    page.set_content(f"""<style>td {{ width: 2em; height: 2em; text-align: center }}</style>
        <h1>Zebra's friends</h1><table border>{cells}</table><ol style="columns: 3">{items}</ol>""")
    assert read(app, page.pdf()) == (ROWS, [word.title() for word in BANK])


def test_a_scan_is_read_from_its_picture_and_not_from_the_guesses_behind_it(app):
    guesses = one_by_one([row.replace("O", "0") for row in ROWS], state="3 Tr")
    sheet = heading() + "q 300 0 0 300 80 385 cm /Scan Do Q\n" + guesses + columns()
    assert read(app, pdf(sheet, image=scan())) == (ROWS, BANK)


@pytest.mark.parametrize(
    "before",
    [
        COVER,
        heading("Animals - Answer Key") + one_by_one(OTHER_ROWS) + columns(),
        heading() + one_by_one(ONLY_ANSWERS) + columns(),
    ],
    ids=["a cover", "a key", "a key with no heading"],
)
def test_the_first_page_with_a_puzzle_opens(app, before):
    puzzle = heading("Solutions and mixtures") + one_by_one() + columns()
    assert read(app, pdf(before, puzzle, OTHER_SHEET)) == (ROWS, BANK)
    expect(app.page.get_by_label("Page of the PDF")).to_have_value("2")


def test_a_page_past_those_searched_can_be_chosen(app):
    book = pdf(*[""] * 13, SHEET, each_page="/MediaBox [0 0 9000 792]")  # Strips draw quickly.
    choose(app.open("game=boggle&board=ab/cd"), book, "application/pdf")
    expect(app.alert).to_contain_text("up to page 12")
    app.page.get_by_label("Page of the PDF").select_option(index=13)
    expect(app.words).to_have_value("\n".join(BANK))


def test_another_page_can_be_chosen(app):
    assert read(app, pdf(SHEET, COVER, OTHER_SHEET)) == (ROWS, BANK)
    pages = app.page.get_by_label("Page of the PDF")
    pages.select_option(index=1)
    expect(app.alert).to_have_text("No grid of letters was found on page 2.")
    expect(pages).to_have_value("2")
    pages.select_option(index=2)
    expect(app.board).to_have_value("\n".join(" ".join(row) for row in OTHER_ROWS))
    expect(pages).to_have_value("3")
    choose(app, b"", "application/pdf")
    expect(app.alert).to_contain_text("damaged")
    expect(pages).to_have_count(0)


def test_a_page_keeps_its_corrections(app):
    read(app, pdf(SHEET, OTHER_SHEET))
    mended = app.mend(18, "X").board.input_value()
    pages = app.page.get_by_label("Page of the PDF")
    pages.select_option(index=1)
    expect(app.board).not_to_have_value(mended)
    pages.select_option(index=0)
    expect(app.board).to_have_value(mended)
    assert mended.startswith("T I G E R Q W K V X")


@pytest.mark.parametrize(
    ("contents", "sentence"),
    [
        (pdf(SHEET, trailer=LOCK), "That PDF is locked with a password."),
        (pdf(SHEET)[:150], "That PDF is damaged"),
        (b"", "That PDF is damaged"),
        (pdf(COVER), "No grid of letters was found in that PDF."),
    ],
    ids=["locked", "cut short", "empty", "no puzzle"],
)
def test_a_pdf_that_cannot_be_used_gets_a_sentence(app, contents, sentence):
    choose(app.open("game=boggle&board=ab/cd"), contents, "application/pdf")
    expect(app.alert).to_contain_text(sentence)
    expect(app.board).to_have_value("ab/cd")
