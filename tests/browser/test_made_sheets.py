"""What the library prints and links to, as the page reads it back."""

import pytest
from playwright.sync_api import expect

from py_solver import make
from py_solver.making.themes import all_themes
from tests.browser.pictures import choose

SITE = "https://example.org/"


@pytest.mark.parametrize(
    ("words", "wishes"),
    [
        (all_themes()["en"]["Ocean"], {"message": "Well done", "site": SITE}),
        ("Käfer, Löwe, Tür, Blume", {"language": "de", "letters": "small", "shape": "heart"}),
        ("Happy, Birthday", {"game": "boggle"}),
        (all_themes()["en"]["Animals"], {"game": "word-search"}),
        ("Orchestra, Violin, Cello, Trumpet, Flute, Oboe, Harp, Trombone", {"game": "strands"}),
    ],
)
def test_a_pdf_reads_back_as_its_game(app, tmp_path, words, wishes):
    made = make(words, title="For Monday", seed=1, output=tmp_path / "sheet.pdf", **wishes)
    other = "straight-line" if made.game == "boggle" else "boggle"
    app.open(f"game={other}&board=ab/cd&language={made.language}")
    choose(app, (tmp_path / "sheet.pdf").read_bytes(), "application/pdf")
    expect(app.board).not_to_have_value("ab/cd")
    read = app.wait().link()
    assert "".join(read["board"].replace("/", "").split()).upper() == "".join(
        tile or "." for row in made.board for tile in row
    )
    bank = [match.word for match in made.answer] if made.from_bank else []
    assert (read["game"], sorted(read.get("words", "").splitlines())) == (made.game, sorted(bank))
