"""Labelled crops of letters, numbers, badges, words and junk."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random
from string import ascii_lowercase, ascii_uppercase, digits

from .camera import Crop, crop_line, crop_subject
from .fonts import can_write, ink
from .junk import draw_junk
from .labels import BADGES, PAIRS, labels_of, without_accent
from .scenes import MIDDLE, Scene

ACCENTED = "àáâãäåçèéêëíîïñòóôõöùúûüýąćčďęěğńňřśşšťůźżžååääööüüññ"
CYRILLIC = "абвгґдеєжзиіїйёклмнопрстуфхцчшщъыьэюябджзийлпфцчшщыьэюяй"
# Each stock of texts, and its share of the single letters.
STOCKS = {
    tuple(ascii_uppercase): 44,
    (*ascii_lowercase, *"illjt"): 19,
    (*PAIRS, *["Qu"] * 6): 3.5,
    tuple(ACCENTED.upper() + "ÆØŁĐİ" * 2): 11,
    tuple(ACCENTED + "æøłđıß" * 2): 4,
    tuple(CYRILLIC.upper()): 13,
    tuple(CYRILLIC): 7,
    tuple("ΓΔΘΛΞΠΣΦΨΩ"): 2,
}
# The same for the letters of words.
WORD_STOCKS = {
    ascii_uppercase: 50,
    ascii_lowercase: 32,
    ascii_uppercase * 4 + ACCENTED.upper(): 4,
    ascii_lowercase * 4 + ACCENTED: 4,
    CYRILLIC.upper(): 5,
    CYRILLIC: 5,
}


@dataclass(frozen=True)
class Sample:
    crop: Crop
    labels: tuple[int, int]


def sample(random: Random, fonts: list[Path]) -> Sample:
    kinds: dict[Callable[[Random, list[Path]], Sample], int]
    kinds = {_letter: 50, _in_word: 24, _junk: 15, _number: 6, _badge: 5}
    return random.choices(list(kinds), list(kinds.values()))[0](random, fonts)


def _scene_for(texts: list[str], random: Random, fonts: list[Path]) -> Scene:
    while True:
        font = random.choice(fonts)
        if all(can_write(font, text) for text in texts):
            return Scene(random, font)


def _letter(random: Random, fonts: list[Path]) -> Sample:
    text = random.choice(random.choices(list(STOCKS), list(STOCKS.values()))[0])
    scene = _scene_for([text], random, fonts)
    turned = scene.chance(0.1 if text.islower() else 0.4 if text.isascii() else 0.25)
    turn = random.randint(1, 3) if turned else 0
    if scene.chance(0.1 if text.islower() else 0.3 + 0.5 * turned):
        _draw_on_tile(scene, text)
    else:
        _draw_on_paper(scene, text)
    if scene.chance(0.16):
        scene.stroke()
    boxed = scene.chance(0.72)
    plain = "ı" if text in "ijіíîï" else without_accent(text)
    if plain != text and boxed and scene.chance(0.5):
        scene.forget_accent(plain)
    return Sample(crop_subject(scene, turn, boxed), labels_of(text, turn))


def _draw_on_tile(scene: Scene, text: str) -> None:
    scene.tile(ink(scene.font, text).mask.width / 2)
    if text == "Qu" and scene.chance(0.4):
        scene.write_pair("Q", "U", scene.random.uniform(1, 4), scene.random.uniform(0.5, 1))
    else:
        left, right = scene.write(text)
        if scene.chance({"M": 0.5, "W": 0.5, "Z": 0.6, "N": 0.04}.get(text, 0)):
            scene.underline(left, right)
    for draw, chance in ((scene.numbers, 0.25), (scene.side_of_die, 0.15), (scene.glare, 0.25)):
        if scene.chance(chance):
            draw()


def _draw_on_paper(scene: Scene, text: str) -> None:
    left, right = scene.write(text)
    if text not in PAIRS and scene.chance(0.5):
        scene.neighbours(left, right, text.islower() or scene.chance(0.2))
    elif scene.chance(0.5):
        scene.rules((right - left) / 2)
    if scene.chance(0.12):
        scene.outline(20)
    if scene.chance(0.08):
        scene.glare()


def _in_word(random: Random, fonts: list[Path]) -> Sample:
    """The letter in the middle of a window on a word, or junk if the middle falls between two."""
    stock = random.choices(list(WORD_STOCKS), list(WORD_STOCKS.values()))[0]
    letters = random.choices(stock, k=5)
    if stock.islower() and random.random() < 0.25:
        capital = random.choice((1, 2))
        letters[capital] = letters[capital].upper()
    scene = _scene_for(letters, random, fonts)
    for end in ((0, 1), (3, 4)):
        for index in end if scene.chance(0.17) else ():
            letters[index] = " "
    shift = random.uniform(-3.5, 3.5) if scene.chance(0.6) else random.uniform(-30, 30)
    gap = random.uniform(-0.5, 5) if scene.chance(0.8) else random.uniform(5, 12)
    boxes = scene.write_word(letters, gap, shift)
    written = {box: text for box, text in zip(boxes, letters, strict=True) if text != " "}
    miss, text = min((abs((box[0] + box[2]) / 2 - MIDDLE), text) for box, text in written.items())
    if 3.5 < miss < 5.5:  # Neither on a letter nor off it.
        return _in_word(random, fonts)
    for draw, chance in ((scene.strike, 0.3), (scene.bleed, 0.2)):
        if scene.chance(chance):
            draw()
    top, bottom = min(box[1] for box in written), max(box[3] for box in written)
    return Sample(crop_line(scene, top, bottom), labels_of(text if miss <= 3.5 else None, 0))


def _junk(random: Random, fonts: list[Path]) -> Sample:
    scene = Scene(random, random.choice(fonts))
    boxed = scene.chance(0.72)
    draw_junk(scene, boxed)
    turn = random.choice((0, 0, 0, 1, 2, 3))
    return Sample(crop_subject(scene, turn, boxed), labels_of(None, turn))


def _number(random: Random, fonts: list[Path]) -> Sample:
    """A digit of a tile's value, or the stroke of an either/or tile."""
    scene, text = Scene(random, random.choice(fonts)), random.choice(digits + "1/")
    if scene.chance(0.5):
        scene.tile(16)
    left, right = scene.write(text)
    if text == "/":
        scene.neighbours(left, right, lower=False)
    elif scene.chance(0.3):
        other, gap = ink(scene.font, random.choice(digits)), random.uniform(1, 7)
        scene.stamp(other, random.choice((right + gap, left - gap - other.mask.width)))
    return Sample(crop_subject(scene, 0, scene.chance(0.8)), labels_of(text, 0))


def _badge(random: Random, fonts: list[Path]) -> Sample:
    """A bonus, or a badge that holds something else, such as the count of a hint."""
    scene, text = Scene(random, random.choice(fonts)), random.choice(BADGES)
    is_bonus = scene.chance(0.88)
    scene.badge(text if is_bonus else random.choice((str(random.randint(10, 40)), "+5", "OK")))
    crop = crop_subject(scene, 0, scene.chance(0.7))
    return Sample(crop, labels_of(text if is_bonus else None, 0))
