"""Worksheets, grids typed as plain text, and lists that only look like grids."""

import math

from PIL import Image, ImageDraw, ImageFilter

from .canvas import Picture, face, random_rows, square, write_centred

SINGLES = """
    ANCHOR BASKET CANDLE DOLPHIN EAGLE FOREST GARDEN HAMMER ISLAND JACKET KITTEN LEMON MIRROR
    NEEDLE ORANGE PILLOW QUILT RIVER SILVER TULIP UMBRELLA VIOLIN WALNUT YELLOW ZEBRA FOX OWL
    MILK WIND CLIFF TRAIN
"""
WORDS = [*SINGLES.split(), "ICE CREAM", "SEA LION", "HOT DOG"]
PAGE = (1240, 1754)
# Whether a point is inside, where x and y run from -1 to 1 and y points up.
SHAPES = {
    "heart": lambda x, y: _is_in_heart(1.15 * x, 1.025 * y + 0.175),
    "egg": lambda x, y: math.hypot(x * (1 + 0.2 * y), y) < 1,
    "diamond": lambda x, y: abs(x) + abs(y) < 1.05,
    "tree": lambda x, y: abs(x) < (0.2 if y < -0.7 else 0.62 * (1.1 - y)),
}
PENS = ("#d02020", "#2040c0", "#10903c", "#f08010", "#a030b0")


def worksheet(
    random, font=None, *, side=None, ruled=None, lower=None, beside=None, shaped=None, marked=False
):
    side = side or random.randint(8, 20)
    ruled, lower, beside = (
        random.random() < chance if given is None else given
        for given, chance in ((ruled, 0.4), (lower, 0.25), (beside, 0.4))
    )
    rows = random_rows(random, side + random.choice((0, 0, 2)), side)
    if shaped:
        rows = _cut_to(SHAPES[shaped], rows)
    hidden = hide(random, rows, random.sample(WORDS, side))
    image = Image.new("RGB", PAGE, "white")
    pen = ImageDraw.Draw(image)
    across = (800 if beside else random.uniform(800, 1040)) / side
    down = min(across * random.choice((1, 1, 1.15)), 1050 / len(rows))
    left, top = 70 if beside else (PAGE[0] - across * side) / 2, 260
    box = (left, top, left + across * side, top + down * len(rows))
    _draw_heading(pen, random, font, top)
    letters = face(font, min(across, down) * random.uniform(0.5, 0.8))
    for row, tiles in enumerate(rows):
        for column, tile in enumerate(tiles):
            x, y = left + (column + 0.5) * across, top + (row + 0.5) * down
            text = (tile.lower() if lower else tile).strip(".")
            write_centred(pen, x, y - 0.08 * lower * letters.size, text, letters, "black")
            if ruled and tile != ".":
                pen.rectangle(
                    (x - across / 2, y - down / 2, x + across / 2, y + down / 2), outline="#444"
                )
    frame, width = (box[0] - 8, box[1] - 8, box[2] + 8, box[3] + 8), random.randrange(4)
    if shaped:
        _draw_outline(image, rows, box)
    else:
        pen.rectangle(frame, outline="black", width=width)
    _draw_bank(pen, random, font, list(hidden), box, beside)
    for ends in list(hidden.values())[::2] if marked else ():
        places = [(left + (c + 0.5) * across, top + (r + 0.5) * down) for r, c in ends]
        colour, width = random.choice((("#ffe00080", 0.8), ("#ff60a060", 0.8), ("#3040c0", 0.05)))
        mark_word(ImageDraw.Draw(image, "RGBA"), places, colour, width * across)
    return Picture(image, rows, list(hidden), box)


def mark_word(pen, ends, colour, width):
    (x, y), (to_x, to_y) = ends
    beyond = 0.35 * width / math.dist(*ends)
    dx, dy = (to_x - x) * beyond, (to_y - y) * beyond
    pen.line((x - dx, y - dy, to_x + dx, to_y + dy), colour, round(width))


def _is_in_heart(x, y):
    return (x * x + y * y - 1) ** 3 < x * x * y**3


def _cut_to(is_inside, rows):
    height, width = len(rows), len(rows[0])
    return [
        [
            tile if is_inside((2 * c + 1) / width - 1, 1 - (2 * r + 1) / height) else "."
            for c, tile in enumerate(row)
        ]
        for r, row in enumerate(rows)
    ]


def scribbled(picture, random):
    """With lines in coloured pens through some rows, columns and diagonals."""
    left, top, right, bottom = picture.box
    height, width = len(picture.rows), len(picture.rows[0])
    across, down = (right - left) / width, (bottom - top) / height
    pen = ImageDraw.Draw(picture.image)
    for _ in range(8):
        row, column = random.randrange(height - 5), random.randrange(width - 5)
        by_row, by_column = random.choice(((0, 1), (1, 0), (1, 1)))
        places = [
            (
                left + (column + step * by_column + random.gauss(0.5, 0.04)) * across,
                top + (row + step * by_row + random.gauss(0.5, 0.04)) * down,
            )
            for step in range(6)
        ]
        pen.line(places, random.choice(PENS), round(across * random.uniform(0.04, 0.09)), "curve")
    return picture


def _draw_outline(image, rows, box):
    """A smooth line a little way outside the letters."""
    cells = Image.new("L", (len(rows[0]), len(rows)))
    cells.putdata([255 * (tile != ".") for row in rows for tile in row])
    left, top, right, bottom = map(round, box)
    shape = Image.new("L", image.size)
    shape.paste(cells.resize((right - left, bottom - top), Image.Resampling.NEAREST), (left, top))
    blurred = shape.filter(ImageFilter.GaussianBlur(0.45 * (right - left) / cells.width))
    image.paste("black", mask=blurred.point(lambda value: 255 * (22 < value < 36)))


def hide(random, rows, words):
    """Write words into the rows in straight lines; gives the ends of those that found room."""
    taken, hidden = {}, {}
    for word in words:
        letters = word.replace(" ", "")
        for _ in range(40):
            row, column = random.randrange(len(rows)), random.randrange(len(rows[0]))
            down, across = random.choice(((0, 1), (1, 0), (1, 1), (-1, 1), (0, -1), (-1, 0)))
            cells = {(row + i * down, column + i * across): at for i, at in enumerate(letters)}
            inside = all(0 <= r < len(rows) and 0 <= c < len(rows[0]) for r, c in cells)
            inside = inside and all(rows[r][c] != "." for r, c in cells)
            if inside and all(taken.get(cell, at) == at for cell, at in cells.items()):
                taken |= cells
                hidden[word] = (row, column), list(cells)[-1]
                break
    for (row, column), letter in taken.items():
        rows[row][column] = letter
    return hidden


def _draw_heading(pen, random, font, top):
    pen.text((70, 40), "Name: ______________     Date: ________", "black", face(font, 26))
    title = random.choice(["WORD SEARCH", "Things Around Us", "A U T U M N   F U N"])
    pen.text((620, top - 100), title, "black", face(font, random.randint(44, 80)), anchor="ms")
    advice = "Find the words in the grid. They can go across, down or diagonally."
    pen.text((620, top - random.randint(30, 50)), advice, "black", face(font, 26), anchor="ms")
    pen.text((620, 1720), "Free to copy for the classroom", "#555", face(font, 20), anchor="ms")


def _draw_bank(pen, random, font, bank, box, beside):
    size, case = random.randint(22, 32), random.choice((str.upper, str.upper, str.lower, str.title))
    left, top, columns = (box[2] + 60, box[1], 1) if beside else (130, box[3] + 40, 4)
    marker = random.choice(("", "", "", "number", "box"))
    pen.text((left, top), "Word list", "black", face(font, size))
    for index, word in enumerate(bank):
        x, y = left + 265 * (index % columns), top + 1.5 * size * (1.2 + index // columns)
        text = f"{index + 1}. {case(word)}" if marker == "number" else case(word)
        pen.text((x, y), text, "black", face(font, size))
        if marker == "box":
            pen.rectangle(square(x - 0.8 * size, y + 0.6 * size, 0.3 * size), outline="black")


def typed_grid(random, font=None):
    rows = random_rows(random, random.randint(6, 12), random.randint(8, 13))
    gap = random.choice(("", " "))
    return Picture(_lines([gap.join(row) for row in rows], font, random), rows)


def word_list(random, font=None):
    words = random.choice((WORDS, [word for word in WORDS if len(word) == 6]))
    case = random.choice((str.upper, str.lower))
    return Picture(_lines([case(word) for word in random.sample(words, 12)], font, random), [])


def _lines(lines, font, random):
    size = random.randint(20, 40)
    image = Image.new("RGB", (18 * size, 22 * size), "white")
    pen, leading = ImageDraw.Draw(image), size * random.uniform(1.2, 1.6)
    for index, line in enumerate(lines):
        pen.text((size, size + index * leading), line, "black", face(font, size))
    return image
