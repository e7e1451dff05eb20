"""What the reader makes of pictures of each kind."""

from itertools import chain
from random import Random

import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from py_solver.letters import LANGUAGES
from tests.browser.pictures import (
    Picture,
    Reader,
    dice,
    photograph,
    plain,
    scored_screen,
    screenshot,
    scribbled,
    typed_grid,
    wend,
    word_list,
    word_search_app,
    worksheet,
)
from tests.browser.pictures.camera import in_a_book, thumbnail
from tests.browser.pictures.canvas import face, square, write_centred
from tests.browser.pictures.styles import DECORATIONS, MARKINGS, dressed
from web.tools.paths import MODULES

ORIENTATION = 0x0112
# Pillow's own font has no accents and no Cyrillic.
WIDE_FONT = MODULES / "pdfjs-dist/standard_fonts/LiberationSans-Bold.ttf"


@pytest.fixture(scope="module")
def read(new_context, site, dist):
    with new_context() as context:
        yield Reader(context.new_page(), site, dist).read


@pytest.mark.parametrize(
    ("theme", "shape", "extras"),
    [
        ("light", "5x5", ["numbers", "faded"]),
        ("dark", "diamond", ["faded"]),
        ("wood", "ring", ["lit", "trail"]),
        ("inverse", "heart", ["qu"]),
        ("bare dark", "8x6", ["lit"]),
    ],
)
def test_a_phone_screen(read, theme, shape, extras):
    picture = screenshot(Random(1), theme=theme, shape=shape, extras=extras)
    reading = read(picture.encode())
    assert reading.rows == picture.rows
    assert (reading.is_loose, reading.bank, reading.bonuses) == (False, [], "")


@pytest.mark.parametrize("seed", range(2))
def test_bonus_badges_in_any_colour(read, seed):
    picture = scored_screen(Random(seed), long_tiles=[], bonus_count=6)
    reading = read(picture.encode())
    assert (reading.rows, reading.bonuses) == (picture.rows, picture.bonuses)
    assert reading.values.items() <= picture.values.items()


@pytest.mark.parametrize("tiles", [["At", "U|M"], ["Sub-", "-Ed"], ["Ing"]], ids=" ".join)
def test_tiles_of_several_letters_with_their_values(read, tiles):
    picture = scored_screen(Random(3), long_tiles=tiles)
    reading = read(picture.encode())
    assert (reading.rows, reading.values) == (picture.rows, picture.values)


def test_a_wide_tile_in_a_corner_does_not_bend_the_frame(read):
    picture = plain(" TSW", "RAOR", "PALE", "OONG")
    write_centred(ImageDraw.Draw(picture.image), 70, 70, "U/M", face(None, 32), "black")
    assert read(picture.encode()).rows == [["U|M", *"TSW"], *picture.rows[1:]]


@pytest.mark.parametrize(
    ("language", "drawn", "expected"),
    [
        ("ru", "ЙИЖЫЯБДЩНРЁ", "ЙИЖЫЯБДЩНРЕ"),
        ("pl", "ĄAĆŁLŃŻŹZÓĘ", "ĄAĆŁLŃŻŹZÓĘ"),
        ("sv", "ÅÄAÖOÉKTRSN", "ÅÄAÖOEKTRSN"),
        ("tr", "İIĞGŞÇÜKTRA", "İIĞGŞÇÜKTRA"),
        ("el", "ΓΔΘΛΞΠΣΦΨΩΑ", "ΓΔΘΛΞΠΣΦΨΩΑ"),
        ("fr", "ÉÈÇÀÔÑKTRSB", "EECAONKTRSB"),
    ],
)
def test_a_letter_counts_where_the_language_has_it(read, language, drawn, expected):
    picture = screenshot(Random(2), WIDE_FONT, theme="light", shape="5x5", extras=[], letters=drawn)
    rows = [[expected[drawn.index(tile)] for tile in row] for row in picture.rows]
    assert read(picture.encode(), alphabet=LANGUAGES[language].alphabet).rows == rows


def test_a_ruled_and_marked_worksheet_with_its_bank_beside_it(read):
    picture = worksheet(Random(2), side=10, ruled=True, lower=False, beside=True, marked=True)
    reading = read(picture.encode("WEBP", method=0))
    assert (reading.rows, reading.bank) == (picture.rows, picture.bank)


@pytest.mark.parametrize(
    "draw",
    [
        lambda random: photograph(
            worksheet(random, side=10, ruled=False, lower=False, beside=False), random
        ),
        lambda random: worksheet(random, side=12, ruled=False, lower=True, shaped="heart"),
        lambda random: word_search_app(random, found=0.8),
    ],
    ids=["a photo", "a heart in small letters", "an app with words struck out"],
)
def test_a_word_search_and_its_bank(read, draw):
    picture = draw(Random(3))
    reading = read(picture.encode("JPEG"))
    assert (reading.rows, sorted(reading.bank)) == (picture.rows, sorted(picture.bank))


@pytest.mark.parametrize("look", DECORATIONS + MARKINGS)
def test_a_worksheet_as_publishers_dress_it(read, look):
    picture = dressed(Random(0), look=look, side=9)
    reading = read(picture.encode())
    assert (reading.rows, sorted(reading.bank)) == (picture.rows, sorted(picture.bank))


def test_a_worksheet_in_a_book(read):
    random = Random(0)
    picture = in_a_book(dressed(random, side=9), random)
    assert read(picture.encode()).rows == picture.rows


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("spoil", [thumbnail, scribbled])
def test_a_spoilt_worksheet_has_at_most_one_mistake_and_marks_it(read, spoil, seed):
    random = Random(seed)
    picture = spoil(dressed(random, side=9), random)
    reading = read(picture.encode())
    tiles = zip(
        *map(chain.from_iterable, (picture.rows, reading.rows, reading.doubts)), strict=True
    )
    assert [is_marked for drawn, tile, is_marked in tiles if tile != drawn] in ([], [True])


ROWS = [
    "GARDENKM",
    "BPWSUTYF",
    "CANDLEHB",
    "MKUYGWSP",
    "SILVERTD",
    "HFBMKYUW",
    "PTWGHSCK",
    "YUMBFDGA",
]
BANK = ["GARDEN", "CANDLE", "SILVER"]


@pytest.mark.parametrize(
    ("language", "rows", "bank"),
    [
        ("en", ["COWG", "AAOP", "IDTI", "HENG"], ["cat", "dog", "pig"]),
        ("en", ["ILLINOIS", "BOXKUPHM", *ROWS[4:]], ["ox", "Illinois", "Silver", "up"]),
        ("en", ["JELLYKMB", "JACKETPW", *ROWS[4:]], ["jelly", "jacket", "silver"]),
        ("de", ["STRASSEK", "BTUERWMY", *ROWS[4:]], ["Straße", "Silver", "Tür"]),
        ("ru", ["МЫШЬБДЖГ", "ЛИСАФЦЮЯ", "ДЫНЯГШЛП", "ЖЗПЧЭБУЩ"], ["мышь", "лиса", "дыня"]),
    ],
    ids=["a tiny grid", "short words and stems", "a tall j", "umlauts in full", "Ы in two parts"],
)
def test_a_bank_such_as_the_maker_prints(read, language, rows, bank):
    picture = plain(*rows, bank=bank, font=WIDE_FONT)
    reading = read(picture.encode(), alphabet=LANGUAGES[language].alphabet)
    assert list(map(str.upper, reading.bank)) == list(map(str.upper, bank))


def test_the_board_corrects_a_blotted_bank_word(read):
    picture = plain(*ROWS, bank=BANK)
    ImageDraw.Draw(picture.image).ellipse(square(117, 677, 10), "black")
    assert read(picture.encode()).bank == picture.bank


def test_a_tile_that_the_bank_contradicts_is_doubtful(read):
    picture = plain("GARBENKM", *ROWS[1:], bank=BANK)
    reading = read(picture.encode())
    assert (reading.rows, reading.bank) == (picture.rows, picture.bank)
    assert reading.doubts == [[(r, c) == (0, 3) for c in range(8)] for r in range(8)]


def test_an_o_under_a_pale_trail_is_not_taken_for_a_c(read):
    picture = plain("CAT", "ORE", "DUG")
    ImageDraw.Draw(picture.image, "RGBA").line((70, 140, 140, 140), "#ffffffb0", 14)
    reading = read(picture.encode())
    assert (reading.rows, reading.doubts[0]) == (picture.rows, [False] * 3)


@pytest.mark.parametrize("colour", ["#ff5050d8", "#2040c0"], ids=["a trail", "a pen"])
def test_a_coloured_line_is_not_part_of_a_letter(read, colour):
    picture = plain("CATD", "WOFO", "IRLG", "NOAS")
    line = [(70, 140), (140, 140), (140, 210), (210, 210), (280, 280)]
    ImageDraw.Draw(picture.image, "RGBA").line(line, colour, 9 if len(colour) > 7 else 4)
    assert read(picture.encode()).rows == picture.rows


def test_a_nicked_letter_stays_apart_from_the_one_that_it_resembles(read):
    picture = plain(*ROWS)
    pen = ImageDraw.Draw(picture.image)
    for row, tiles in enumerate(ROWS, 1):
        for column, tile in enumerate(tiles, 1):
            if tile == "G":
                pen.rectangle(square(70 * column + 6, 70 * row + 2, 3), "white")
    assert read(picture.encode()).rows == picture.rows


def test_a_small_blurred_l_is_told_from_an_i_without_doubt(read):
    rows = ["illinois", "bpwlutyi", "candlehb", "mkuigwsl", "silvertd", "hflmkyiw", "ptwghlck"]
    picture = plain(*rows, font=WIDE_FONT)
    picture.image = picture.image.reduce(2).filter(ImageFilter.GaussianBlur(0.6))
    reading = read(picture.encode())
    assert reading.rows == [list(row.upper()) for row in rows]
    assert not any(map(any, reading.doubts))


def test_small_letters_among_capitals_are_read_and_doubted(read):
    rows = ["GARDEnKm", *ROWS[1:]]
    reading = read(plain(*rows).encode())
    assert reading.rows == [list(row) for row in ROWS]
    assert reading.doubts[0] == [letter.islower() for letter in rows[0]]


def test_a_q_with_a_stub_for_a_tail_is_no_o(read):
    picture = plain("CATO", "WOFO", "IRLG", "NOAS", font=WIDE_FONT)
    ImageDraw.Draw(picture.image).rectangle((139, 154, 141, 158), "black")
    assert read(picture.encode()).rows[1] == list("WQFO")


def test_tiny_letters_on_a_large_page(read):
    picture = plain(*ROWS)
    page = Image.new("RGB", (800, 1000), "white")
    page.paste(picture.image.reduce(5), (300, 300))
    picture.image = page
    assert read(picture.encode()).rows == picture.rows


def test_a_shape_keeps_its_short_rows_even_if_they_are_set_a_little_off(read):
    picture = plain("   KM   ", "  WSUT  ", *ROWS[2:6], "  WGHS  ", "   BF   ")
    for top in 35, 525:
        row = picture.image.crop((0, top, picture.image.width - 20, top + 70))
        picture.image.paste(row, (18, top))
    assert read(picture.encode()).rows == [
        [tile.strip() or "." for tile in row] for row in picture.rows
    ]


def test_what_cannot_be_read_at_a_shapes_edge_is_no_hole(read):
    reading = read(plain("  RDEN  ", " PWSUTY ", "%ANDLEHB", *ROWS[3:6], "  WGHS  ").encode())
    assert reading.rows[2][0] != "."
    assert reading.doubts[2][0]


def test_a_word_is_not_trimmed_to_fit_the_grid(read):
    picture = plain(*ROWS, bank=[*BANK, "XCANDLE"])
    reading = read(picture.encode())
    assert (reading.bank, reading.doubtful_entries) == (picture.bank, ["XCANDLE"])


def test_a_word_that_the_edge_cuts_is_doubtful(read):
    picture = plain(*ROWS, bank=BANK)
    font = face(None, 28)
    left = picture.image.width - font.getlength("HFBMK")
    ImageDraw.Draw(picture.image).text((left, 620), "HFBMKYU", "black", font)
    reading = read(picture.encode())
    assert (reading.bank, reading.doubtful_entries) == ([*BANK, "HFBMK"], ["HFBMK"])


def test_a_sentence_that_the_edge_halves_gives_no_entries(read):
    picture = plain(*ROWS, bank=BANK)
    advice = "Find the words in the grid. They go across or down."
    ImageDraw.Draw(picture.image).text((20, -15), advice, "black", face(None, 26))
    assert read(picture.encode()).bank == BANK


def test_the_word_count_of_strands(read):
    picture = screenshot(Random(1), theme="bare dark", shape="8x6", extras=[])
    assert read(picture.encode()).word_count == 8


@pytest.mark.parametrize("seed", range(2))
def test_the_lengths_of_wend(read, seed):
    picture = wend(Random(seed))
    reading = read(picture.encode())
    assert (reading.rows, reading.lengths) == (picture.rows, picture.lengths)


@pytest.mark.parametrize(
    ("language", "script", "rows", "bank"),
    [
        (
            "en",
            "cyrillic",
            ["МЫШЬБДЖГ", "ЛИСАФЦЮЯ", "ДЫНЯГШЛП", "ЖЗПЧЭБУЩ"],
            ["МЫШЬ", "ЛИСА", "ДЫНЯ"],
        ),
        ("en", "greek", ["ΓΑΤΑ", "ΔΘΛΞ", "ΠΣΦΨ", "ΩΡΟΝ"], []),
        ("ru", "latin", ROWS, BANK),
    ],
)
def test_another_script_is_read_as_itself(read, language, script, rows, bank):
    picture = plain(*rows, bank=bank, font=WIDE_FONT)
    reading = read(picture.encode(), alphabet=LANGUAGES[language].alphabet)
    assert (reading.script, reading.rows, reading.bank) == (script, picture.rows, bank)


def test_a_full_worksheet_has_no_holes(read):
    picture = plain(*ROWS[:3], "MKU GWSP", *ROWS[4:])
    reading = read(picture.encode())
    assert (reading.rows[3][3], reading.doubts[3][3]) == ("I", True)


@pytest.mark.parametrize("upright", [False, True])
def test_a_photo_of_dice(read, upright):
    random = Random(4)
    picture = photograph(dice(random, side=4, sides=not upright, upright=upright), random, tilt=15)
    reading = read(picture.encode("JPEG"))
    assert (reading.rows, reading.is_loose) == (picture.rows, True)


def test_a_grid_typed_in_a_proportional_font(read):
    picture = typed_grid(Random(5))
    assert read(picture.encode()).rows == picture.rows


def test_the_cameras_orientation_is_respected(read):
    picture = dice(Random(6), side=4)  # Nothing but the tag says which way up dice are.
    picture.image = picture.image.rotate(90)
    exif = Image.Exif()
    exif[ORIENTATION] = 6
    assert read(picture.encode("JPEG", exif=exif)).rows == picture.rows


@pytest.mark.parametrize("degrees", [90, 180])
def test_a_turned_picture_is_not_taken_for_dice(read, degrees):
    picture = screenshot(Random(7), theme="bare", shape="8x6", extras=[])
    picture.image = picture.image.rotate(degrees, expand=True)
    assert read(picture.encode()).rows == picture.rows


def test_cmyk(read):
    picture = screenshot(Random(8), theme="blue", shape="4x4", extras=[])
    picture.image = picture.image.convert("CMYK")
    assert read(picture.encode("JPEG")).rows == picture.rows


@pytest.mark.parametrize("ink", ["black", "white"])
def test_letters_on_a_transparent_ground(read, ink):
    picture = screenshot(Random(9), theme="bare", shape="4x4", extras=[])
    letters = ImageOps.invert(picture.image.convert("L"))
    picture.image = Image.new("RGBA", letters.size, ink)
    picture.image.putalpha(letters)
    assert read(picture.encode()).rows == picture.rows


def tick_boxes():
    image = Image.new("RGB", (600, 600), "white")
    for x in range(60, 540, 80):
        for y in range(60, 540, 80):
            ImageDraw.Draw(image).ellipse((x, y, x + 36, y + 36), outline="black", width=4)
    return Picture(image, [])


@pytest.mark.parametrize(
    "draw",
    [
        lambda: word_list(Random(0)),
        lambda: word_list(Random(1)),
        tick_boxes,
        lambda: Picture(Image.new("RGB", (1, 1)), []),
    ],
    ids=["equal words", "ragged words", "tick boxes", "one pixel"],
)
def test_what_is_no_grid_is_refused(read, draw):
    assert read(draw().encode()).rows == []
