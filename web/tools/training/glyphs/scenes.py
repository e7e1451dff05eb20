"""Made-up scenes: one letter, or one thing that is no letter, as puzzles surround it."""

import math
from pathlib import Path
from random import Random
from string import ascii_lowercase, ascii_uppercase

from PIL import Image, ImageDraw, ImageFilter

from .fonts import CAP_HEIGHT, Ink, ink
from .wear import by_hand, thinned, worn

SIZE = 144
MIDDLE = SIZE // 2
BASELINE = MIDDLE + CAP_HEIGHT // 2

Box = tuple[float, float, float, float]


class Scene:
    """Dark ink on a lighter ground. `subject` masks the marks that the label is about."""

    def __init__(self, random: Random, font: Path) -> None:
        self.random, self.font = random, font
        contrast = random.uniform(25, 90) if self.chance(0.2) else random.uniform(90, 255)
        self.paper = int(random.uniform(contrast, 255))
        self.ink = int(self.paper - contrast)
        self.image = Image.new("L", (SIZE, SIZE), self.paper)
        self.subject = Image.new("L", (SIZE, SIZE))
        self.pen = ImageDraw.Draw(self.image)

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def shade(self) -> int:
        return self.random.choice((self.ink, self.random.randrange(256), self.ink // 2 + 110))

    def stamp(self, text: Ink, left: float, *, drop: float = 0, subject: bool = False) -> None:
        place = (round(left), round(BASELINE - text.ascent + drop))
        self.image.paste(self.ink, place, text.mask)
        if subject:
            self.subject.paste(255, place, text.mask)

    def write(self, text: str) -> tuple[float, float]:
        """Write the subject in the middle; gives its left and right edges."""
        marks = ink(self.font, text)
        for alter, chance in ((by_hand, 0.12), (thinned, 0.1), (worn, 0.1)):
            if self.chance(chance):
                marks = alter(marks, self.random)
        left = MIDDLE - marks.mask.width / 2
        self.stamp(marks, left, subject=True)
        return left, left + marks.mask.width

    def forget_accent(self, plain: str) -> None:
        """Leave out of the subject what lies above the plain letter, as a blob does."""
        self.subject.paste(0, (0, 0, SIZE, BASELINE - ink(self.font, plain).ascent - 1))

    def write_word(self, letters: list[str], gap: float, shift: float) -> list[Box]:
        """Write a word whose third letter is `shift` off the middle; gives each letter's box."""
        marks = [ink(self.font, letter) for letter in letters]
        widths = [mark.mask.width + gap + self.random.uniform(-1, 1.5) for mark in marks]
        left = MIDDLE + shift - sum(widths[:2]) - marks[2].mask.width / 2
        boxes: list[Box] = []
        for mark, width in zip(marks, widths, strict=True):
            self.stamp(mark, left)
            top = BASELINE - mark.ascent
            boxes.append((left, top, left + mark.mask.width, top + mark.mask.height))
            left += width
        return boxes

    def write_pair(self, first: str, second: str, gap: float, scale: float = 1) -> None:
        big, small = ink(self.font, first), scaled(ink(self.font, second), scale)
        left = MIDDLE - (big.mask.width + gap + small.mask.width) / 2
        self.stamp(big, left, subject=True)
        self.stamp(small, left + big.mask.width + gap, subject=True)

    def underline(self, left: float, right: float) -> None:
        """Dice tell M from W and Z from N by a bar or a dot."""
        top = BASELINE + self.random.uniform(2, 5)
        bar = (left, top, right, top + self.random.uniform(1, 4))
        if self.chance(0.15):
            bar = (right + 2, BASELINE - 5, right + 7, BASELINE)
        self.pen.rectangle(bar, self.ink)
        if self.chance(0.3):
            ImageDraw.Draw(self.subject).rectangle(bar, 255)

    def tile(self, half_width: float) -> None:
        """A rounded tile, die or disc behind the subject."""
        reach = max(half_width + 2, self.random.uniform(23, 44))
        x, y = (MIDDLE + self.random.uniform(-3, 3) for _ in "xy")
        self.pen.rectangle((0, 0, SIZE, SIZE), self.shade())
        radius = self.random.uniform(0, reach if reach > half_width + 9 else 9)
        box = (x - reach, y - reach, x + reach, y + reach)
        self.pen.rounded_rectangle(box, int(radius), self.paper, self.shade(), self.width(3))

    def numbers(self) -> None:
        """The scores and hint counts in a tile's corners."""
        for _ in range(self.random.randint(1, 2)):
            number = ink(self.font, str(self.random.randrange(12)))
            mask = scaled(number, self.random.uniform(0.25, 0.45)).mask
            x, y = (
                MIDDLE + self.random.choice((-1, 1)) * self.random.randint(19, 30) for _ in "xy"
            )
            if self.chance(0.25):
                self.pen.ellipse((x - 10, y - 10, x + 10, y + 10), self.shade())
            self.image.paste(self.shade(), (x - mask.width // 2, y - mask.height // 2), mask)

    def badge(self, text: str) -> None:
        """A bonus on a disc or a tab, over the corner of a tile."""
        marks = scaled(ink(self.font, text), self.random.uniform(0.55, 0.75))
        width, height = marks.mask.size
        across = width / 2 + self.random.uniform(2, 10)
        down = across if self.chance(0.6) else height / 2 + self.random.uniform(4, 12)
        self.pen.rectangle((0, 0, SIZE, SIZE), self.shade())
        x, y = (MIDDLE + self.random.uniform(-20, 5) for _ in "xy")
        self.pen.rounded_rectangle((x, y, 2 * SIZE, 2 * SIZE), 15, self.shade(), self.shade(), 6)
        box = (MIDDLE - across, MIDDLE - down, MIDDLE + across, MIDDLE + down)
        radius = int(min(across, down) * self.random.choice((1, 1, 0.5, 0.2)))
        rim = self.random.choice((self.ink, self.paper, self.shade()))
        outer = (box[0] - 3, box[1] - 3, box[2] + 3, box[3] + 3)
        self.pen.rounded_rectangle(outer, radius + 3, rim)
        self.pen.rounded_rectangle(box, radius, self.paper)
        place = (MIDDLE - width // 2, MIDDLE - height // 2 + self.random.randint(-2, 2))
        self.image.paste(self.ink, place, marks.mask)
        self.subject.paste(255, place, marks.mask)
        if self.chance(0.4):
            ImageDraw.Draw(self.subject).rectangle(self.random.choice((box, outer)), 255)

    def side_of_die(self) -> None:
        """The foreshortened letter on a die's next face."""
        mask = ink(self.font, self.random.choice(ascii_uppercase)).mask
        mask = mask.resize((self.random.randint(4, 11), self.random.randint(22, 40)))
        x, y = self.random.choice((-1, 1)) * self.random.randint(25, 38), self.random.randint(-6, 6)
        if self.chance(0.5):
            mask, x, y = mask.transpose(Image.Transpose.ROTATE_90), y, x
        place = (MIDDLE + x - mask.width // 2, MIDDLE + y - mask.height // 2)
        self.image.paste(self.ink, place, mask)

    def outline(self, nearest: float) -> None:
        """The line round a shaped worksheet, or a pen's loop round a word."""
        angle, radius = self.random.uniform(0, math.tau), self.random.choice((28, 45, 90, 400))
        width = self.width(10)
        reach = radius + (nearest + self.random.uniform(0, 18)) * self.random.choice((-1, 1))
        x, y = MIDDLE + reach * math.cos(angle), MIDDLE + reach * math.sin(angle)
        if abs(abs(reach) - radius) >= nearest:
            radius += width // 2
            box = (x - radius, y - radius, x + radius, y + radius)
            self.pen.ellipse(box, None, self.ink, width)

    def strike(self) -> None:
        """The line through a word that has been found."""
        y, slope = MIDDLE + self.random.uniform(-3, 7), self.random.choice((0, 0, 0, 6, -6))
        shade = self.ink if self.chance(0.75) else self.shade()
        self.pen.line((0, y - slope, SIZE, y + slope), shade, self.width(6))

    def bleed(self) -> None:
        """Ink that spreads, as light does in a photo of a screen."""
        blurred = self.image.filter(ImageFilter.BoxBlur(self.random.uniform(1, 2.5)))
        self.image = Image.blend(Image.new("L", (SIZE, SIZE), self.paper), blurred, 1.5)

    def rules(self, half_width: float) -> None:
        shade, width = self.shade(), self.width(3)
        across = max(half_width + 1, self.random.uniform(20, 36))
        down, shift = self.random.uniform(23, 36), self.random.uniform(-4, 4)
        for side in (-1, 1):
            x, y = MIDDLE + side * across + shift / 2, MIDDLE + side * down + shift
            self.pen.line((x, 0, x, SIZE), shade, width)
            self.pen.line((0, y, SIZE, y), shade, width)

    def neighbours(self, left: float, right: float, lower: bool) -> None:
        """Letters on both sides, as in a word or a tight grid, and on the lines around."""
        alphabet = ascii_lowercase if lower else ascii_uppercase
        before, after, above, below = (
            ink(self.font, letter) for letter in self.random.choices(alphabet, k=4)
        )
        gap = self.random.uniform(0, 6) if self.chance(0.65) else self.random.uniform(6, 24)
        if self.chance(0.85):
            self.stamp(before, left - gap - self.random.uniform(-1, 2) - before.mask.width)
        if self.chance(0.85):
            self.stamp(after, right + gap + self.random.uniform(-1, 2))
        leading = self.random.uniform(46, 75)
        self.stamp(above, MIDDLE - self.random.uniform(0, 30), drop=-leading)
        self.stamp(below, MIDDLE - self.random.uniform(0, 30), drop=leading)

    def stroke(self) -> None:
        """A swipe's trail, a highlighter or a pencil line, over everything."""
        shade, width, strength, spread = self.random.choice(
            (
                (255, self.random.randint(5, 13), self.random.randint(120, 225), 3),
                (self.shade(), self.random.randint(5, 14), self.random.randint(50, 140), 3),
                (self.shade(), self.random.randint(25, 60), self.random.randint(30, 90), 30),
                (self.paper, self.width(4), 255, 18),  # Where a coloured line was wiped away.
                (self.ink, self.width(2), self.random.randint(100, 255), 26),
                (self.shade(), self.random.randint(2, 5), self.random.randint(150, 255), 7),
            )
        )
        x, y = (MIDDLE + self.random.uniform(-spread, spread) for _ in "xy")
        start, end = (
            (x + SIZE * self.random.randint(-1, 1), y + SIZE * self.random.randint(-1, 1))
            for _ in "ab"
        )
        trail = Image.new("L", (SIZE, SIZE))
        ImageDraw.Draw(trail).line((start, (x, y), end), strength, width, joint="curve")
        self.image.paste(shade, mask=trail)

    def glare(self) -> None:
        """Patches where the ink shines or has worn off."""
        side = self.random.choice((6, 12, 40))
        patches = Image.frombytes("L", (side, side), self.random.randbytes(side * side))
        strength = self.random.uniform(0.4, 0.95)
        patches = patches.point(lambda value: value * strength)
        self.image.paste(self.paper, mask=patches.resize((SIZE, SIZE), Image.Resampling.BILINEAR))

    def doodle(self) -> None:
        """Blots, arcs and boxes: icons, drawings and the gaps between tiles."""
        marks = Image.new("L", (SIZE, SIZE))
        pen = ImageDraw.Draw(marks)
        kind = self.random.randrange(4)
        for _ in range(self.random.randint(2, 5) if kind < 2 else 1):
            points = [MIDDLE + self.random.uniform(-22, 22) for _ in range(10)]
            x, y = points[:2] if kind < 2 else (MIDDLE, MIDDLE)
            wide, tall = self.random.uniform(9, 22), self.random.uniform(4, 20)
            box = (x - wide, y - min(tall, wide * 1.3), x + wide, y + min(tall, wide * 1.3))
            if kind == 0:
                pen.arc(box, points[2] * 50, points[3] * 50, 255, self.width(6))
                pen.line(points[4:8], 255, self.width(5))
            elif kind == 1:
                pen.polygon(points, 255)
            else:
                pen.rounded_rectangle(box, self.random.randrange(20), 255)
        self.image.paste(self.ink, mask=marks)
        self.subject = marks

    def width(self, most: int) -> int:
        return self.random.randint(1, most)


def scaled(text: Ink, factor: float) -> Ink:
    size = (max(1, round(text.mask.width * factor)), max(1, round(text.mask.height * factor)))
    return Ink(text.mask.resize(size, Image.Resampling.BILINEAR), round(text.ascent * factor))
