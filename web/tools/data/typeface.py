"""Write the sheets' typeface: Andika, which is drawn for new readers, with Noto Sans's Greek.

A cut-down Andika may not go by that name. py_solver/sheets/typeface.py reads what this writes.
"""

import json
from collections.abc import Iterable
from io import BytesIO
from itertools import chain

from fontTools.merge import Merger
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont
from fontTools.ttLib.scaleUpem import scale_upem

from py_solver.sheets.typeface import FAMILY, UNITS, WEIGHTS

from ..paths import DATA, LIST_SOURCES
from .packing import gzipped

_STYLES = {"regular": "400Regular", "bold": "700Bold"}
_GREEK = range(0x386, 0x3CF)
_OTHERS = [
    *(range(0x20, 0x180), range(0x218, 0x21C), range(0x1E9E, 0x1EFA)),  # Latin
    *(range(0x1A0, 0x1A2), range(0x1AF, 0x1B1), range(0x1CD, 0x1DD)),  # Vietnamese and pinyin
    *(range(0x400, 0x460), range(0x490, 0x492)),  # Cyrillic
    *(range(0x2010, 0x2027), range(0x2039, 0x203B), range(0x2080, 0x208A)),
    [ord(sign) for sign in "ʼ€№™−≤≥≈→"],
]


def write() -> None:
    metrics = {}
    for weight in WEIGHTS:
        style = _STYLES[weight]
        andika = _cut(f"andika/Andika_{style}.ttf", chain(*_OTHERS))
        greek = _cut(f"noto-sans/{style}/NotoSans_{style}.ttf", _GREEK)
        font = Merger().merge([andika, greek])
        _rename(font, weight)
        (DATA / f"sheet-{weight}.ttf").write_bytes(_saved(font).getvalue())
        metrics[weight] = {
            chr(code): [font.getGlyphID(name), font["hmtx"][name][0]]
            for code, name in sorted(font.getBestCmap().items())
        }
    (DATA / "sheet-metrics.json.gz").write_bytes(gzipped(json.dumps(metrics)))


def _cut(file: str, codes: Iterable[int]) -> BytesIO:
    """With no kerning or ligatures, so that a text is as wide in SVG as in a PDF."""
    font = TTFont(LIST_SOURCES / "@expo-google-fonts" / file)
    options = Options(hinting=False, layout_features=[], notdef_outline=True)
    options.drop_tables += ["GDEF", "GPOS", "GSUB", "STAT", "gasp"]
    subsetter = Subsetter(options)
    subsetter.populate(unicodes=list(codes))
    subsetter.subset(font)
    scale_upem(font, UNITS)
    return _saved(font)


def _rename(font: TTFont, weight: str) -> None:
    names = {
        0: "Copyright SIL International and the Noto Project Authors",
        1: FAMILY,
        2: weight.title(),
        4: f"{FAMILY} {weight.title()}",
        6: f"{FAMILY.replace(' ', '')}-{weight.title()}",
        13: "SIL Open Font License, Version 1.1",
    }
    font["name"].names = []
    for number, text in names.items():
        font["name"].setName(text, number, 3, 1, 0x409)


def _saved(font: TTFont) -> BytesIO:
    font.recalcTimestamp = False
    font["head"].created = font["head"].modified = 3_800_000_000
    font.save(file := BytesIO())
    file.seek(0)
    return file


if __name__ == "__main__":
    write()
