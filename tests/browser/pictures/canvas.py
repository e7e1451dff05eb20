"""What all the drawings share."""

import io
from dataclasses import dataclass, field

from PIL import Image, ImageDraw, ImageFont

LETTERS = "AAAAAABBCCDDDEEEEEEEEEFFGGHHHIIIIIJKLLLLMMNNNNNOOOOOPPQRRRRRSSSSSTTTTTTUUUVWWXYYZ"


@dataclass
class Picture:
    image: Image.Image
    rows: list[list[str]]
    bank: list[str] = field(default_factory=list)
    box: tuple[float, float, float, float] = (0, 0, 0, 0)  # the grid's, as first drawn
    bonuses: str = ""
    values: dict[str, int] = field(default_factory=dict)
    lengths: list[int] = field(default_factory=list)

    @property
    def board(self):
        return "\n".join(" ".join(row) for row in self.rows)

    @property
    def pitch(self):
        return (self.box[3] - self.box[1]) / len(self.rows)

    def encode(self, format="PNG", **options):
        file = io.BytesIO()
        self.image.save(file, format, **{"compress_level": 1} | options)
        return file.getvalue()


def face(file, size):
    """Without a file, Pillow's own font, which the network was not trained on."""
    return ImageFont.truetype(file, size) if file else ImageFont.load_default(size)


def random_rows(random, height, width, letters=LETTERS):
    return [random.choices(letters, k=width) for _ in range(height)]


def square(x, y, reach):
    return (x - reach, y - reach, x + reach, y + reach)


def write_centred(pen, x, y, text, font, ink):
    pen.text((x, y + 0.35 * font.size), text, ink, font, anchor="ms")


def plain(*rows, bank=(), font=None):
    """Letters at steps of 70 pixels from (70, 70), and a bank under them; # is a blot."""
    foot = 70 * len(rows) + 60
    image = Image.new("RGB", (70 * len(rows[0]) + 70, foot + 10 + 42 * len(bank)), "white")
    pen = ImageDraw.Draw(image)
    for y, row in enumerate(rows, 1):
        for x, letter in enumerate(row, 1):
            write_centred(pen, 70 * x, 70 * y, letter, face(font, 42), "black")
            if letter == "#":
                pen.ellipse(square(70 * x, 70 * y, 16), "black")
    for index, word in enumerate(bank):
        pen.text((70, foot + 40 * index), word, "black", face(font, 28))
    return Picture(image, [list(row) for row in rows], list(bank))
