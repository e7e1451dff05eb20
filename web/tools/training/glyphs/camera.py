"""From a scene to a crop, cut the way the page cuts them from pictures."""

import io
import math
from random import Random

from PIL import Image, ImageFilter

from .fonts import CAP_HEIGHT
from .scenes import MIDDLE, SIZE, Box, Scene

CROP = 32
MARGIN = 1.4  # a crop's side, over the longer side of its box

Extent = tuple[float, float]  # the box's sides over the crop's; zeros if only a place is known
Crop = tuple[bytes, Extent]


def crop_subject(scene: Scene, turn: int, boxed: bool) -> Crop:
    warp = _warp(scene.random, turn)
    image = scene.image.transform(
        (SIZE, SIZE), Image.Transform.AFFINE, warp, Image.Resampling.BILINEAR, fillcolor=scene.paper
    )
    box = scene.subject.transform((SIZE, SIZE), Image.Transform.AFFINE, warp).getbbox()
    window, extent = _frame(scene.random, box or (60, 60, 84, 84), boxed)
    return _degrade(scene, image.crop(window)).tobytes(), extent


def crop_line(scene: Scene, top: float, bottom: float) -> Crop:
    """One of the windows that slide along a line of text."""
    y = (top + bottom) / 2 + scene.random.gauss(0, 1.5)
    reach = (bottom - top) * MARGIN * scene.random.uniform(0.46, 0.6)
    window = (MIDDLE - reach, y - reach, MIDDLE + reach, y + reach)
    return _degrade(scene, scene.image.crop(window)).tobytes(), (0, 0)


def _warp(random: Random, turn: int) -> tuple[float, ...]:
    """A turn, a tilt, a slant and a stretch about the middle."""
    tilt = random.uniform(-42, 42) if random.random() < 0.1 else random.gauss(0, 2 + 5 * bool(turn))
    cos, sin = math.cos(math.radians(90 * turn + tilt)), math.sin(math.radians(90 * turn + tilt))
    slant = random.uniform(0.1, 0.25) if random.random() < 0.04 else random.gauss(0, 0.025)
    stretch = math.exp(random.gauss(0, 0.07))
    a, b, c, d = stretch * cos - slant * sin, stretch * sin + slant * cos, -sin, cos
    return a, b, MIDDLE * (1 - a - b), c, d, MIDDLE * (1 - c - d)


def _frame(random: Random, box: Box, boxed: bool) -> tuple[Box, Extent]:
    """The window on a box found a little wrongly, or on a place known only from the grid."""
    slack, swell = random.choice((0.4, 0.8, 1.5)), random.uniform(-0.7, 1.2)
    left, top = (edge - swell + random.gauss(0, slack) for edge in box[:2])
    right, bottom = (edge + swell + random.gauss(0, slack) for edge in box[2:])
    width, height = max(right - left, 2), max(bottom - top, 2)
    x, y, side = (left + right) / 2, (top + bottom) / 2, max(width, height, 6) * MARGIN
    if not boxed:
        x, y = x + random.gauss(0, 2.5), y + random.gauss(0, 2.5)
        side = max(CAP_HEIGHT * MARGIN * random.uniform(0.85, 1.35), side * 0.75)
    window = (x - side / 2, y - side / 2, x + side / 2, y + side / 2)
    return window, (width / side, height / side) if boxed else (0, 0)


def _degrade(scene: Scene, image: Image.Image) -> Image.Image:
    """Specks, blur, ink spread, few pixels, noise and JPEG."""
    random = scene.random
    if scene.chance(0.06):
        _speckle(scene, image)
    if scene.chance(0.35):
        image = image.filter(ImageFilter.GaussianBlur(random.uniform(0.5, 2)))
    if scene.chance(0.15):
        gamma = random.choice((0.5, 2, 3))
        image = image.point([round(255 * (value / 255) ** gamma) for value in range(256)])
    side = random.randint(10, 22) if scene.chance(0.4) else random.randint(22, 40)
    image = image.resize(
        (side, side), random.choice((Image.Resampling.BOX, Image.Resampling.BICUBIC))
    )
    if scene.chance(0.5):
        grain = random.choice((2, 3, 6, side, side))
        noise = Image.frombytes("L", (grain, grain), random.randbytes(grain * grain))
        strength = random.uniform(0, 0.35) * (scene.paper - scene.ink) / 255
        image = Image.blend(
            image, noise.resize((side, side), Image.Resampling.BILINEAR), abs(strength)
        )
    if scene.chance(0.2):
        file = io.BytesIO()
        image.save(file, "JPEG", quality=random.randint(35, 90))
        image = Image.open(file)
    return image.resize((CROP, CROP), Image.Resampling.BILINEAR)


def _speckle(scene: Scene, image: Image.Image) -> None:
    side, most = scene.random.randint(24, 50), scene.random.randint(2, 20)
    for shade in (scene.ink, scene.paper):
        grain = Image.frombytes("L", (side, side), scene.random.randbytes(side * side))
        specks = grain.point(lambda value: 255 * (value < most))
        image.paste(shade, mask=specks.resize(image.size, Image.Resampling.BILINEAR))
