"""What a hand-held camera does to a picture."""

import io
import math
from dataclasses import replace

from PIL import Image, ImageChops, ImageFilter


def photograph(picture, random, tilt=8):
    image = _on_a_table(picture.image, random, tilt)
    image = ImageChops.multiply(image, _mottle(random, image.size, (3, 3), darkest=140))
    image = image.filter(ImageFilter.GaussianBlur(random.uniform(0.4, 1.3)))
    image = ImageChops.multiply(image, _mottle(random, image.size, image.size, darkest=230))
    file = io.BytesIO()
    image.save(file, "JPEG", quality=random.randint(45, 90))
    return replace(picture, image=Image.open(file).convert("RGB"))


def photocopy(picture, random):
    """Thin or clotted, unevenly inked, and saved small."""
    grey = picture.image.convert("L").filter(ImageFilter.GaussianBlur(random.uniform(0.6, 1.1)))
    grain = _mottle(random, grey.size, (grey.width // 4, grey.height // 4), darkest=170)
    ink = ImageChops.multiply(ImageChops.invert(grey), grain.convert("L"))
    least = random.randint(20, 70)
    image = ink.point(lambda value: 255 - 3 * (value - least))
    scale = min(1, random.uniform(19, 30) * len(picture.rows) / (picture.box[3] - picture.box[1]))
    size = [round(side * scale) for side in image.size]
    return replace(picture, image=image.resize(size, Image.Resampling.LANCZOS).convert("RGB"))


def _on_a_table(image, random, tilt):
    """Turned a little, and seen from one side."""
    table = tuple(random.randint(40, 170) for _ in "rgb")
    width, height = (round(1.25 * side) for side in image.size)
    angle = math.radians(random.uniform(-tilt, tilt))
    cos, sin = math.cos(angle), math.sin(angle)
    g, h = random.uniform(-0.12, 0.12) / width, random.uniform(-0.2, 0.2) / height
    depth = 1 - g * width / 2 - h * height / 2
    rows = [
        (a + middle * g, b + middle * h, middle * depth - a * width / 2 - b * height / 2)
        for a, b, middle in ((cos, -sin, image.width / 2), (sin, cos, image.height / 2))
    ]
    terms = [term / depth for term in (*rows[0], *rows[1], g, h)]
    return image.transform(
        (width, height),
        Image.Transform.PERSPECTIVE,
        terms,
        Image.Resampling.BICUBIC,
        fillcolor=table,
    )


def _mottle(random, size, grain, darkest):
    noise = Image.frombytes("L", grain, random.randbytes(grain[0] * grain[1]))
    noise = noise.point(lambda value: darkest + value * (255 - darkest) // 255)
    return noise.resize(size, Image.Resampling.BICUBIC).convert("RGB")
