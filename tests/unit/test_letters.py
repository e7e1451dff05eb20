"""Folding, language by language."""

import unicodedata

import pytest

from py_solver.errors import PuzzleError
from py_solver.frequencies import letter_frequencies
from py_solver.letters import LANGUAGES, language_named


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize(
    ("code", "text", "folded"),
    [
        ("en", "Crème brûlée", "cremebrulee"),
        ("en", "T-shirt’s, R2-D2", "tshirtsr2d2"),
        ("en", "Æsop piñata Łódź", "aesoppinatalodz"),
        ("en", "ＣＡＴ ﬁsh", "catfish"),
        ("fr", "Œuf cœur garçon", "oeufcoeurgarcon"),
        ("es", "AÑO pingüino canción", "añopinguinocancion"),
        ("de", "Öl Bär Tür Maße STRAẞE café", "oelbaertuermassestrassecafe"),
        ("tr", "KIR KİR kır kir", "kırkirkırkir"),
        ("tr", "ÇĞÖŞÜ kâğıt", "çğöşükağıt"),
        ("nl", "Ĳs ideeën", "ijsideeen"),
        ("pt", "Maçã", "maca"),
        ("pl", "ZAŻÓŁĆ gęślą jaźń café", "zażółćgęśląjaźńcafe"),
        ("sv", "Åsnä öl idé", "åsnäölide"),
        ("da", "Æble ØL på München", "æbleølpåmunchen"),
        ("ca", "Braç col·legi Ŀl cafè", "braçcollegillcafe"),
        ("ro", "Țară ţări", "taratari"),
        ("cs", "PŘÍLIŠ žluťoučký kůň", "přílišžluťoučkýkůň"),
        ("hr", "Ǆep Đak ćuk", "džepđakćuk"),
        ("hu", "ÁRVÍZTŰRŐ tükörfúrógép", "árvíztűrőtükörfúrógép"),
        ("ru", "ЁЖ мой мои", "ежмоймои"),
        ("uk", "Ґедзь п'є ЇЙ ліс", "ґедзьпєїйліс"),
        ("el", "Μέρες ΜΕΡΕΣ προϊόν", "μερεσμερεσπροιον"),
        ("en", "ΦΩΣ φώς", "φωσφωσ"),
        ("en", "שָׁלוֹם מים", "שלוממימ"),
        ("en", "МОЙ мо\u0301и", "моймои"),
        ("en", "كِتَـاب", "كتاب"),
        ("en", "किताब", "किताब"),
        ("en", "がか 한글", "がか한글"),
    ],
)
def test_folding(code, text, folded, form):
    assert LANGUAGES[code].fold(unicodedata.normalize(form, text)) == folded


def test_a_list_folds_line_by_line():
    assert LANGUAGES["fr"].fold_lines("Côté\n-\nl'œil") == "cote\n\nloeil"


@pytest.mark.parametrize(
    ("code", "tile", "shown"),
    [("en", "qu", "QU"), ("de", "ß", "ß"), ("de", "aß", "Aß"), ("tr", "iı", "İI")],
)
def test_tiles_are_shown_in_capitals(code, tile, shown):
    assert LANGUAGES[code].upper(tile) == shown


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_showing_a_tile_never_changes_how_it_folds(language):
    letters = [chr(code) for code in range(0x530) if chr(code).isalpha()]
    letters.remove("ĳ")  # Dutch, and Turkish has its own capital for the i in it.
    assert [x for x in letters if language.fold(language.upper(x)) != language.fold(x)] == []


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_each_language_has_frequencies_of_letters_that_its_code_pages_hold(language):
    frequencies = letter_frequencies(language)
    letters = "".join(frequencies)
    assert language.fold(letters) == letters
    assert sum(frequencies.values()) == pytest.approx(1000, abs=10)
    for encoding in language.encodings:
        assert letters.encode(encoding).decode(encoding) == letters


def test_a_language_is_found_by_its_code():
    assert language_named(" FR_ca ") is LANGUAGES["fr"]
    with pytest.raises(PuzzleError, match='no language "xx"; choose from en, fr'):
        language_named("xx")
