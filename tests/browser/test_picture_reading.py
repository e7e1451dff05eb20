"""What the reader makes of pictures of each kind."""

from random import Random

import pytest
from PIL import Image, ImageDraw, ImageOps

from tests.browser.pictures import (
    Picture,
    dice,
    photograph,
    read,
    screenshot,
    typed_grid,
    word_list,
    worksheet,
)

ORIENTATION = 0x0112


@pytest.fixture
def app(app):
    # Going by way of another board clears the last test's message.
    return app.open("board=any/one").open("game=squaredle&board=old/old/old")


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
def test_a_phone_screen(app, theme, shape, extras):
    picture = screenshot(Random(1), theme=theme, shape=shape, extras=extras)
    assert read(app, picture.encode()) == picture.board
    assert app.words.input_value() == ""


def test_a_ruled_worksheet_with_its_bank_beside_it(app):
    picture = worksheet(Random(2), side=12, ruled=True, lower=False, beside=True)
    assert read(app, picture.encode("WEBP")) == picture.board
    assert app.words.input_value().split("\n") == picture.bank


def test_a_photo_of_a_lower_case_worksheet_with_its_bank_below(app):
    random = Random(3)
    picture = photograph(worksheet(random, side=10, ruled=False, lower=True, beside=False), random)
    assert read(app, picture.encode("JPEG")) == picture.board
    assert sorted(app.words.input_value().split("\n")) == sorted(picture.bank)


def test_a_photo_of_dice_turned_every_way(app):
    random = Random(4)
    picture = photograph(dice(random, side=5), random, tilt=15)
    assert read(app, picture.encode("JPEG")) == picture.board


def test_a_grid_typed_in_a_proportional_font(app):
    picture = typed_grid(Random(5))
    assert read(app, picture.encode()) == picture.board


def test_the_cameras_orientation_is_respected(app):
    picture = dice(Random(6), side=4)  # Nothing but the tag says which way up dice are.
    picture.image = picture.image.rotate(90)
    exif = Image.Exif()
    exif[ORIENTATION] = 6
    assert read(app, picture.encode("JPEG", exif=exif)) == picture.board


@pytest.mark.parametrize("degrees", [90, 180])
def test_a_turned_picture_is_not_taken_for_dice(app, degrees):
    picture = screenshot(Random(7), theme="bare", shape="8x6", extras=[])
    picture.image = picture.image.rotate(degrees, expand=True)
    assert read(app, picture.encode()) == picture.board


def test_cmyk(app):
    picture = screenshot(Random(8), theme="blue", shape="4x4", extras=[])
    picture.image = picture.image.convert("CMYK")
    assert read(app, picture.encode("JPEG")) == picture.board


@pytest.mark.parametrize("ink", ["black", "white"])
def test_letters_on_a_transparent_ground(app, ink):
    picture = screenshot(Random(9), theme="bare", shape="4x4", extras=[])
    letters = ImageOps.invert(picture.image.convert("L"))
    picture.image = Image.new("RGBA", letters.size, ink)
    picture.image.putalpha(letters)
    assert read(app, picture.encode()) == picture.board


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
def test_what_is_no_grid_leaves_the_board_alone(app, draw):
    assert read(app, draw().encode()) == "old/old/old"
    assert "No grid of letters was found" in app.alert.inner_text()
