"""How a real letter differs from its font's: written by hand, printed thin, or worn."""

from itertools import pairwise
from random import Random

from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageStat

from .fonts import Ink

ROOM = 4  # Around a letter, for it to bend into.
PATCHES = 3  # A side of the mesh that bends it.


def by_hand(text: Ink, random: Random) -> Ink:
    """Each corner of a mesh over the letter strays a little."""
    mask = ImageOps.expand(text.mask, ROOM)
    xs, ys = ([side * i // PATCHES for i in range(PATCHES + 1)] for side in mask.size)
    strayed = {(x, y): (x + random.gauss(0, 1.4), y + random.gauss(0, 1.4)) for x in xs for y in ys}
    mesh = [
        (
            (x, y, to_x, to_y),
            strayed[x, y] + strayed[x, to_y] + strayed[to_x, to_y] + strayed[to_x, y],
        )
        for x, to_x in pairwise(xs)
        for y, to_y in pairwise(ys)
    ]
    bent = mask.transform(mask.size, Image.Transform.MESH, mesh, Image.Resampling.BILINEAR)
    left, top, right, bottom = bent.getbbox() or (0, 0, *bent.size)
    return Ink(bent.crop((left, top, right, bottom)), text.ascent + ROOM - top)


def thinned(text: Ink, random: Random) -> Ink:
    """Stems lose their edges, and hairlines nearly all of their ink."""
    core = text.mask.filter(ImageFilter.MinFilter(3))
    return Ink(Image.blend(text.mask, core, random.uniform(0.5, 0.85)), text.ascent)


def worn(text: Ink, random: Random) -> Ink:
    """As from a typewriter or a copier: ink clots in some places, and fails in others."""
    side, least = random.choice((5, 8, 14)), random.randint(110, 200)
    grain = Image.frombytes("L", (side, side), random.randbytes(side * side))
    pressure = grain.point(lambda value: least + value * (255 - least) // 255)
    soft = text.mask.filter(ImageFilter.BoxBlur(1))
    pressed = ImageChops.multiply(soft, pressure.resize(soft.size, Image.Resampling.BICUBIC))
    printed = pressed.point(lambda value: 4 * (value - 90))
    is_legible = ImageStat.Stat(printed).sum[0] > 0.6 * ImageStat.Stat(text.mask).sum[0]
    return Ink(printed, text.ascent) if is_legible else text
