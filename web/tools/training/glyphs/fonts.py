"""The open fonts of package.json, and the ink of a piece of text in one of them."""

import json
import unicodedata
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

CAP_HEIGHT = 36
WEIGHTS = (200, 300, 400, 400, 400, 500, 700, 700, 900)
# Look-alikes of the system fonts that most games, dice and worksheets are set in.
COMMON = ("arimo", "carlito", "courier-prime", "cousine", "dejavu-sans", "inter", "roboto", "tinos")


@dataclass(frozen=True)
class Ink:
    """A mask cut to the marks, and how far its top is above the baseline."""

    mask: Image.Image
    ascent: int


def font_files(node_modules: Path) -> list[Path]:
    """Each family counts equally, however few its weights, but a common one counts six times."""
    packages = json.loads(Path(__file__).with_name("package.json").read_text())["dependencies"]
    files = []
    for package in packages:
        family = package.removeprefix("@fontsource/")
        found = (node_modules / package / "files").glob(f"{family}-latin-???-normal.woff")
        by_weight = {int(file.name.split("-")[-2]): file for file in sorted(found)}
        for weight in WEIGHTS * (6 if family in COMMON else 1):
            files.append(by_weight[min(by_weight, key=lambda near: abs(near - weight))])
    return files


@cache
def can_write(file: Path, text: str) -> bool:
    """A letter that a font lacks comes out as its stand-in, which is no use to learn from."""
    subset = _subset(file, text)
    return subset.exists() and _draw(file, subset, text) != _draw(file, subset, "\uffff")


@cache
def ink(file: Path, text: str) -> Ink:
    return _draw(file, _subset(file, text), text)


def _subset(file: Path, text: str) -> Path:
    """The file of the same font that holds a text's script."""
    script = unicodedata.name(text[0]).split()[0].lower()
    if script not in ("cyrillic", "greek"):
        script = "latin-ext" if "\u0100" <= text < "\u0250" and text != "ı" else "latin"
    return file.with_name(file.name.replace("-latin-", f"-{script}-"))


@cache
def _font(file: Path, subset: Path) -> ImageFont.FreeTypeFont:
    cap_height = -ImageFont.truetype(file, 100).getbbox("H", anchor="ls")[1]
    return ImageFont.truetype(subset, 100 * CAP_HEIGHT / cap_height)


def _draw(file: Path, subset: Path, text: str) -> Ink:
    sheet = Image.new("L", (160, 96))
    ImageDraw.Draw(sheet).text((16, 64), text, 255, _font(file, subset), anchor="ls")
    box = sheet.getbbox() or (16, 63, 17, 64)
    return Ink(sheet.crop(box), 64 - box[1])
