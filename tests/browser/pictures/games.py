"""Phone screens of tile games, and trays of dice."""

from collections import namedtuple
from itertools import product

from PIL import Image, ImageDraw

from .canvas import LETTERS, Picture, face, random_rows, square, write_centred

Theme = namedtuple("Theme", "ground tile ink faded lit")
THEMES = {
    "light": Theme("#ffffff", "#e2e2e2", "#111111", "#b4b4b4", "#f6c945"),
    "dark": Theme("#121212", "#303030", "#f4f4f4", "#5c5c5c", "#aedfee"),
    "wood": Theme("#47633f", "#eec686", "#000000", "#b89860", "#9cf08e"),
    "blue": Theme("#2678b8", "#f3f3f3", "#333333", "#bbbbbb", "#f59b23"),
    "inverse": Theme("#f2efe8", "#3559a8", "#ffffff", "#7590cc", "#8fe0b0"),
    "bare": Theme("#ffffff", None, "#111111", "#bbbbbb", "#aedfee"),
    "bare dark": Theme("#101010", None, "#f0f0f0", "#555555", "#f8cd05"),
}
SHAPES = {
    "4x4": "XXXX/" * 4,
    "5x5": "XXXXX/" * 5,
    "3x3": "XXX/" * 3,
    "8x6": "XXXXXX/" * 8,
    "ring": ".XXX./XXXXX/XX.XX/XXXXX/.XXX./",
    "cross": "XX.XX/XXXXX/.XXX./XXXXX/XX.XX/",
    "diamond": "..X../.XXX./XXXXX/.XXX./..X../",
    "heart": ".XX.XX./XXXXXXX/XXXXXXX/.XXXXX./..XXX../...X.../",
}
EXTRAS = ("numbers", "faded", "lit", "trail", "qu")
SCREEN = (780, 1690)


def screenshot(random, font=None, *, theme=None, shape=None, extras=None, letters=LETTERS):
    theme = THEMES[theme or random.choice(list(THEMES))]
    mask = SHAPES[shape or random.choice(["4x4", "4x4", "8x6", *SHAPES])].split("/")[:-1]
    extras = [extra for extra in EXTRAS if random.random() < 0.3] if extras is None else extras
    rows = random_rows(random, len(mask), len(mask[0]), letters)
    cells = [(r, c) for r, line in enumerate(mask) for c, at in enumerate(line) if at == "X"]
    rows = [
        [tile if (r, c) in cells else "." for c, tile in enumerate(row)]
        for r, row in enumerate(rows)
    ]
    if "qu" in extras:
        row, column = random.choice(cells)
        rows[row][column] = "Qu"
    image = Image.new("RGB", SCREEN, theme.ground)
    pitch = min(random.uniform(560, 750) / len(mask[0]), 900 / len(mask))
    left, top = (SCREEN[0] - pitch * len(mask[0])) / 2, random.uniform(380, 520)
    box = (left, top, left + pitch * len(mask[0]), top + pitch * len(mask))
    places = {(r, c): (left + (c + 0.5) * pitch, top + (r + 0.5) * pitch) for r, c in cells}
    pen = ImageDraw.Draw(image, "RGBA")
    if theme is THEMES["wood"]:
        _draw_pattern(pen, random)
    draw_surroundings(pen, random, font, theme, box)
    _draw_tiles(pen, random, font, theme, extras, rows, places, pitch)
    return Picture(image, rows, box=box)


def _draw_pattern(pen, random):
    for x in range(0, SCREEN[0], 36):
        for y in range(0, SCREEN[1], 36):
            rise = random.choice((0, 36))
            pen.line((x, y + rise, x + 36, y + 36 - rise), "#ffffff1c", 10)


def draw_surroundings(pen, random, font, theme, box):
    ink = theme.ink if theme.tile is None else theme.tile if theme.ground < "#8" else "#222222"
    pen.text((40, 30), "10:41", ink, face(font, 32))
    pen.text((390, 170), "WORDS: 7  SCORE: 3600", ink, face(font, 52), anchor="ms")
    title = random.choice(["TODAY'S THEME", "Think again!", "P U Z Z L E", "STONE (+800)"])
    size = random.randint(30, 70)
    pen.text((390, box[1] - random.uniform(25, 90)), title, ink, face(font, size), anchor="ms")
    top = box[3] + random.uniform(15, 70)
    for x in range(120, 700, random.randint(110, 190)):
        pen.ellipse(square(x, top + 30, 24), outline=ink, width=4)
        pen.text((x, top + 30), random.choice("?i+x"), ink, face(font, 30), anchor="mm")
    for line, text in enumerate(
        ["3 of 8 theme words found.", "RATE   TONE   LIST", "SEAT   NOTE   MIST"]
    ):
        pen.text((90, top + 90 + 46 * line), text, ink, face(font, 34))


def _draw_tiles(pen, random, font, theme, extras, rows, places, pitch):
    letters = face(font, pitch * random.uniform(0.35, 0.62))
    reach, rounding = pitch * random.uniform(0.42, 0.48), pitch * random.uniform(0, 0.25)
    path = _walk(random, places)
    lit = path if "lit" in extras else []
    if lit and not theme.tile:
        pen.line([places[cell] for cell in path], theme.lit, round(0.22 * pitch))
    for (row, column), (x, y) in places.items():
        ink = theme.faded if "faded" in extras and random.random() < 0.25 else theme.ink
        fill, ink = (theme.lit, "#000000") if (row, column) in lit else (theme.tile, ink)
        if theme.tile:
            pen.rounded_rectangle(square(x, y, reach), rounding, fill)
        elif fill:
            pen.ellipse(square(x, y, 0.4 * pitch), fill)
        write_centred(pen, x, y, rows[row][column], letters, ink)
        for side, colour in ((-1, "#d03030"), (1, ink)) if "numbers" in extras else ():
            number, small = str(random.randint(1, 14)), face(font, 0.17 * pitch)
            write_centred(pen, x + side * 0.3 * pitch, y + 0.32 * pitch, number, small, colour)
    if "trail" in extras:
        colour = random.choice(["#ffffffa0", "#ff303070"])
        pen.line([places[cell] for cell in path], colour, round(0.09 * pitch), joint="curve")


def _walk(random, cells):
    path = [random.choice(list(cells))]
    for _ in range(6):
        row, column = path[-1]
        steps = [
            c for c in cells if c not in path and max(abs(c[0] - row), abs(c[1] - column)) == 1
        ]
        path += random.sample(steps, min(1, len(steps)))
    return path


def wend(random, font=None):
    """A square of cells, some of them blocked, over a row of small squares for each word."""
    side, is_dark = random.randint(5, 8), random.random() < 0.5
    ground, block, ink = ("#1b1f23", "#59606a", "#f0f0f0") if is_dark else ("#fff", "#bbb", "#222")
    rows = random_rows(random, side, side)
    for row, column in random.sample(list(product(range(side), repeat=2)), side + 1):
        rows[row][column] = "."
    tiles = side * side - side - 1
    lengths = [(tiles + word) // (side - 1) for word in range(side - 1)]
    image = Image.new("RGB", SCREEN, ground)
    pen, pitch = ImageDraw.Draw(image), 680 / side
    for row, column in product(range(side), repeat=2):
        x, y, tile = 50 + (column + 0.5) * pitch, 260 + (row + 0.5) * pitch, rows[row][column]
        pen.rectangle(square(x, y, pitch / 2), block if tile == "." else None, block, 2)
        write_centred(pen, x, y, tile.strip("."), face(font, 0.5 * pitch), ink)
    pen.rounded_rectangle((44, 254, 736, 946), 10, outline="#c8a070", width=6)
    step = random.uniform(36, 50)
    for word, length in enumerate(lengths):
        for at in range(length):
            pen.rounded_rectangle(
                square(70 + at * step, 1010 + 1.2 * word * step, 0.44 * step), 5, block
            )
    for x, text in ((220, "Undo"), (560, "Hint")):
        pen.rounded_rectangle((x - 150, 1480, x + 150, 1570), 45, outline=ink, width=2)
        write_centred(pen, x, 1525, text, face(font, 34), ink)
    return Picture(image, rows, lengths=lengths)


def dice(random, font=None, *, side=None, sides=None, upright=False):
    sides = random.random() < 0.5 if sides is None else sides
    side, pitch = side or random.choice((4, 4, 5)), random.randint(90, 170)
    rows = [
        ["Qu" if tile == "Q" else tile for tile in row] for row in random_rows(random, side, side)
    ]
    image = Image.new(
        "RGB", ((side + 1) * pitch,) * 2, random.choice(["#14508c", "#d86018", "#202028"])
    )
    ink, size = random.choice(["#101010", "#14407c", "#1c6878"]), pitch * random.uniform(0.5, 0.64)
    for row, tiles in enumerate(rows, 1):
        for column, tile in enumerate(tiles, 1):
            die = _die(tile, face(font, size * (0.8 if tile == "Qu" else 1)), ink, pitch)
            turn = 90 * random.randrange(4) * (not upright) + random.gauss(0, 4)
            die = die.rotate(turn, Image.Resampling.BICUBIC)
            place = [round((at - 0.5 + random.gauss(0, 0.03)) * pitch) for at in (column, row)]
            image.paste(die, place, die)
            if sides:
                _draw_side(image, random, face(font, size), ink, place, pitch)
    return Picture(image, rows)


def _draw_side(image, random, font, ink, place, pitch):
    """The foreshortened face to the right of a die's top."""
    face = _die(random.choice("ABEHKMNRS"), font, ink, pitch).resize((pitch // 7, pitch))
    image.paste(face, (place[0] + round(0.85 * pitch), place[1]), face)


def _die(tile, font, ink, pitch):
    die, middle = Image.new("RGBA", (pitch, pitch)), pitch / 2
    pen = ImageDraw.Draw(die)
    pen.rounded_rectangle(square(middle, middle, 0.44 * pitch), 0.14 * pitch, "#c8bca4")
    pen.ellipse(square(middle, middle, 0.43 * pitch), "#efe6d2")
    write_centred(pen, middle, middle, tile, font, ink)
    if tile in "MWZ":
        y, reach = middle + 0.46 * font.size, 0.3 * font.size
        pen.line((middle - reach, y, middle + reach, y), ink, round(0.03 * pitch))
    return die
