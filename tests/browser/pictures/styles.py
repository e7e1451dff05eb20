"""Worksheets as publishers dress them: each look changes one thing about a plain sheet."""

import math
from dataclasses import dataclass

from PIL import Image, ImageDraw, ImageFont

from .canvas import Picture, face, random_rows, square, write_centred
from .sheets import PENS, SINGLES, hide

PASTELS = ("#ffd9d9", "#d9ecff", "#dcf5d0", "#fff1b8", "#e6d9f5", "#d8d8d8")


@dataclass
class Sheet:
    image: Image.Image
    rows: list[list[str]]
    hidden: dict
    box: tuple[float, float, float, float]
    pitch: float
    letters: ImageFont.FreeTypeFont

    @property
    def pen(self):
        return ImageDraw.Draw(self.image, "RGBA")

    def place(self, row, column):
        return self.box[0] + (column + 0.5) * self.pitch, self.box[1] + (row + 0.5) * self.pitch

    def cells(self):
        return [(r, c) for r, row in enumerate(self.rows) for c in range(len(row))]

    def answers(self):
        return [[self.place(*cell) for cell in ends] for ends in self.hidden.values()]


def dressed(random, font=None, look=None, *, side=None):
    side, pitch = side or random.randint(10, 17), random.randint(34, 60)
    rows = random_rows(random, side, side)
    hidden = hide(random, rows, random.sample(SINGLES.split(), min(side, 14)))
    box = (2 * pitch, 3 * pitch, (side + 2) * pitch, (side + 3) * pitch)
    image = Image.new("RGB", ((side + 4) * pitch, (side + 9) * pitch), "white")
    letters = face(font, pitch * random.uniform(0.55, 0.75))
    sheet = Sheet(image, rows, hidden, box, pitch, letters)
    inks = (look and look(sheet, random)) or {}
    case = random.choice((str.upper, str.upper, str.upper, str.lower))
    for row, column in sheet.cells():
        x, y = sheet.place(row, column)
        y -= 0.08 * letters.size * (case is str.lower)
        ink = inks.get((row, column), "black")
        write_centred(sheet.pen, x, y, case(rows[row][column]), letters, ink)
    write_centred(sheet.pen, image.width / 2, pitch, "Word Search", face(font, pitch), "black")
    small = face(font, 0.5 * pitch)
    for index, word in enumerate(hidden):
        x, y = box[0] + index % 3 * side * pitch / 3, box[3] + (1.5 + 0.8 * (index // 3)) * pitch
        sheet.pen.text((x, y), case(word), "black", small)
    return Picture(image, rows, list(hidden), box)


def heavy_rules(sheet, random):
    width = round(sheet.pitch * random.uniform(0.03, 0.07))
    for cell in sheet.cells():
        box = square(*sheet.place(*cell), (sheet.pitch + width) / 2)
        sheet.pen.rectangle(box, None, "black", width)


def rings(sheet, random):
    fill = random.choice((None, *PASTELS))
    for cell in sheet.cells():
        sheet.pen.ellipse(square(*sheet.place(*cell), 0.46 * sheet.pitch), fill, "#333", 2)


def chequer(sheet, random):
    shades = random.choice((("white", "#c8c8c8"), ("white", "#9cd0f0"), PASTELS))
    for row, column in sheet.cells():
        shade = shades[(row + column) % len(shades)]
        sheet.pen.rectangle(square(*sheet.place(row, column), sheet.pitch / 2), shade)


def rainbow(sheet, random):
    return {cell: random.choice((*PENS, "black")) for cell in sheet.cells()}


def numbered(sheet, random):
    """Numbers down the side, and numbers or the alphabet along the top."""
    is_lettered, ink = random.random() < 0.4, random.choice(("black", "#777"))
    for index in range(len(sheet.rows)):
        above = chr(ord("A") + index) if is_lettered else str(index + 1)
        write_centred(sheet.pen, *sheet.place(-1, index), above, sheet.letters, ink)
        write_centred(sheet.pen, *sheet.place(index, -1), str(index + 1), sheet.letters, ink)
    sheet.pen.rectangle(sheet.box, None, "black", 2)


def watermark(sheet, random):
    left, top, right, bottom = sheet.box
    big, shade = face(None, 0.25 * (right - left)), random.choice(("#ddd", "#c8c8c8", "#cde4f4"))
    write_centred(sheet.pen, (left + right) / 2, (top + bottom) / 2, "SAMPLE", big, shade)


def loops(sheet, random):
    """An answer key, with a line round each word."""
    ink, reach = random.choice(("black", "black", "#555", *PENS[:2])), 0.4 * sheet.pitch
    width = round(sheet.pitch * random.uniform(0.025, 0.045))
    for start, end in sheet.answers():
        heading = math.atan2(end[1] - start[1], end[0] - start[0])
        outline = [
            (x + reach * math.cos(angle), y + reach * math.sin(angle))
            for (x, y), facing in ((end, heading), (start, heading + math.pi))
            for angle in (facing + step * math.pi / 12 for step in range(-6, 7))
        ]
        sheet.pen.line([*outline, outline[0]], ink, width)


def pencil(sheet, random):
    """A grey line through some of the words."""
    for ends in sheet.answers()[::2]:
        places = [tuple(at + random.gauss(0, 0.07 * sheet.pitch) for at in end) for end in ends]
        sheet.pen.line(places, random.choice(("#555", "#888")), round(0.04 * sheet.pitch))


def shaded_answers(sheet, random):
    """An answer key whose words are on dark cells, or whose other letters are pale."""
    cells = {
        (row + (to_row - row) * step // steps, column + (to_column - column) * step // steps)
        for (row, column), (to_row, to_column) in sheet.hidden.values()
        for steps in [max(abs(to_row - row), abs(to_column - column))]
        for step in range(steps + 1)
    }
    if random.random() < 0.5:
        return {cell: "#b8b8b8" for cell in sheet.cells() if cell not in cells}
    for cell in cells:
        sheet.pen.rectangle(square(*sheet.place(*cell), sheet.pitch / 2), "#444")
    return dict.fromkeys(cells, "white")


DECORATIONS = (heavy_rules, rings, chequer, rainbow, numbered, watermark)
MARKINGS = (loops, pencil, shaded_answers)
