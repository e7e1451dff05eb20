"""What a camera, a copier or a scanner does to a picture."""

import io
import math
from dataclasses import replace

from PIL import Image, ImageChops, ImageDraw, ImageFilter


def photograph(picture, random, tilt=8):
    image = _on_a_table(picture.image, random, tilt)
    image = ImageChops.multiply(image, _mottle(random, image.size, (3, 3), darkest=140))
    image = image.filter(ImageFilter.GaussianBlur(random.uniform(0.4, 1.3)))
    image = ImageChops.multiply(image, _mottle(random, image.size, image.size, darkest=230))
    return replace(picture, image=_as_jpeg(image, random))


def photocopy(picture, random):
    """Thin or clotted, unevenly inked, and saved small."""
    grey = picture.image.convert("L").filter(ImageFilter.GaussianBlur(random.uniform(0.6, 1.1)))
    grain = _mottle(random, grey.size, (grey.width // 4, grey.height // 4), darkest=170)
    ink = ImageChops.multiply(ImageChops.invert(grey), grain.convert("L"))
    least = random.randint(20, 70)
    image = ink.point(lambda value: 255 - 3 * (value - least))
    scale = min(1, random.uniform(19, 30) / picture.pitch)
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


def thumbnail(picture, random):
    """As a search engine shows it, with 14 to 20 pixels to a cell."""
    scale = random.uniform(14, 20) / picture.pitch
    size = [round(side * scale) for side in picture.image.size]
    return replace(picture, image=_as_jpeg(picture.image.resize(size), random))


def in_a_book(picture, random):
    """A page that curves towards its spine, partly in the shadow of the phone."""
    width, height = picture.image.size
    rise = random.uniform(0.02, 0.06) * height

    def edge(x):
        lift = rise * (1 - x / width) ** 3
        return (x, -lift), (x, height + 0.3 * lift)

    strips = [(x, min(x + 16, width)) for x in range(0, width, 16)]
    mesh = [
        ((left, 0, right, height), sum((*edge(left), *reversed(edge(right))), ()))
        for left, right in strips
    ]
    image = picture.image.transform(
        (width, height), Image.Transform.MESH, mesh, Image.Resampling.BICUBIC, fillcolor="white"
    )
    shadow = Image.new("RGB", image.size, "#fff8e8")
    x, y = random.uniform(0.2, 0.7) * width, random.uniform(0.3, 0.6) * height
    ImageDraw.Draw(shadow).rounded_rectangle((x, y, 2 * width, 2 * height), 80, "#889")
    shadow = shadow.filter(ImageFilter.GaussianBlur(random.uniform(3, 15)))
    return photograph(replace(picture, image=ImageChops.multiply(image, shadow)), random)


def speckled(picture, random):
    """A dirty scan, put in askew."""
    image = picture.image.rotate(
        random.uniform(-25, 25), Image.Resampling.BICUBIC, expand=True, fillcolor="white"
    )
    most = random.randint(3, 16)
    noise = Image.frombytes("L", image.size, random.randbytes(image.width * image.height))
    image.paste("black", mask=noise.point(lambda value: 255 * (value < most)))
    image.paste("white", mask=noise.point(lambda value: 255 * (value > 255 - most)))
    return replace(picture, image=image)


def cropped(picture, random):
    """Cut to the grid, or a little inside its edge."""
    inset = random.uniform(0, 0.15) * picture.pitch
    left, top, right, bottom = picture.box
    image = picture.image.crop((left + inset, top + inset, right - inset, bottom - inset))
    return replace(picture, image=image, bank=[])


def _as_jpeg(image, random):
    file = io.BytesIO()
    image.save(file, "JPEG", quality=random.randint(45, 90))
    return Image.open(file).convert("RGB")
