"""Pages as a PDF, with their fonts, and with text that can be searched and copied."""

from io import BytesIO
from typing import Any

from ..errors import PuzzleError, some_of
from ..messages import say
from .extras import pydyf
from .marks import Bars, Line, Mark, Page, Text
from .typeface import FAMILY, UNITS, WEIGHTS, font_file, glyphs, width_of

_SHARE_BEFORE = {"start": 0, "middle": 0.5, "end": 1}
_ROUND = 1
_MOST_IN_A_CMAP_BLOCK = 100


def pdf_of(pages: list[Page], title: str = "") -> bytes:
    lib = pydyf()
    pdf, used = lib.PDF(), _characters_on(pages)
    pdf.info["Title"] = lib.String(title)
    fonts = lib.Dictionary({WEIGHTS[bold]: _font(pdf, bold, used[bold]) for bold in used})
    resources = _added(pdf, lib.Dictionary({"Font": fonts}))
    for page in pages:
        stream = lib.Stream(compress=True)
        stream.set_matrix(1, 0, 0, -1, 0, page.height)
        stream.set_line_cap(_ROUND)
        stream.set_line_join(_ROUND)
        for corner, block in page.blocks:
            stream.push_state()
            stream.set_matrix(1, 0, 0, 1, *corner)
            for mark in block.marks:
                _draw(stream, mark)
            stream.pop_state()
        box = lib.Array([0, 0, page.width, page.height])
        entries = {"Type": "/Page", "Parent": pdf.pages.reference, "MediaBox": box}
        pdf.add_page(
            lib.Dictionary(entries | {"Resources": resources, "Contents": _added(pdf, stream)})
        )
    pdf.write(file := BytesIO())
    return file.getvalue()


def _characters_on(pages: list[Page]) -> dict[bool, set[str]]:
    """By whether they are bold."""
    used: dict[bool, set[str]] = {}
    for page in pages:
        for mark in [mark for _, block in page.blocks for mark in block.marks]:
            if isinstance(mark, Text):
                used.setdefault(mark.bold, set()).update(mark.text)
    if lacking := sorted({char for bold in used for char in used[bold] - glyphs(bold).keys()}):
        raise PuzzleError(
            say(
                "A PDF can have Latin, Greek and Cyrillic letters, but not {letters}. Print "
                "the sheet from the page, or save it as SVG.",
                letters=some_of(lacking, 4),
            )
        )
    return used


def _draw(stream: Any, mark: Mark) -> None:
    match mark:
        case Text(text, x, y, size, anchor, bold, colour):
            x -= _SHARE_BEFORE[anchor] * width_of(text, size, bold)
            stream.set_color_rgb(*_rgb(colour))
            stream.begin_text()
            stream.set_font_size(WEIGHTS[bold], round(size, 2))
            stream.set_text_matrix(1, 0, 0, -1, round(x, 2), round(y, 2))
            stream.show_text(f"<{''.join([f'{glyphs(bold)[char][0]:04x}' for char in text])}>")
            stream.end_text()
        case Line(points, width, colour):
            stream.set_color_rgb(*_rgb(colour), stroke=True)
            stream.set_line_width(width)
            for number, (x, y) in enumerate(points):
                (stream.line_to if number else stream.move_to)(round(x, 2), round(y, 2))
            stream.stroke()
        case Bars(boxes):
            stream.set_color_rgb(0, 0, 0)
            for box in boxes:
                stream.rectangle(*box)
            stream.fill()


def _font(pdf: Any, bold: bool, characters: set[str]) -> Any:
    """A text is the numbers of its glyphs, so the font also says which characters those are."""
    lib, file = pydyf(), font_file(bold)
    name = f"/{FAMILY.replace(' ', '')}-{WEIGHTS[bold].title()}"
    used = [(*glyphs(bold)[char], char) for char in sorted(characters)]
    descriptor = {
        **{"Type": "/FontDescriptor", "FontName": name, "Flags": 4, "ItalicAngle": 0, "StemV": 90},
        **{"Ascent": UNITS, "Descent": -250, "CapHeight": 725},
        "FontBBox": lib.Array([-UNITS, -UNITS, 2 * UNITS, 2 * UNITS]),
        "FontFile2": _added(pdf, lib.Stream([file], {"Length1": len(file)}, compress=True)),
    }
    outlines = {
        **{"Type": "/Font", "Subtype": "/CIDFontType2", "BaseFont": name},
        "CIDSystemInfo": "<</Registry (Adobe) /Ordering (Identity) /Supplement 0>>",
        "CIDToGIDMap": "/Identity",
        "FontDescriptor": _added(pdf, lib.Dictionary(descriptor)),
        "W": lib.Array([f"{glyph} [{width}]" for glyph, width, _ in used]),
    }
    meanings = _cmap([f"<{glyph:04x}> <{ord(char):04x}>" for glyph, _, char in used])
    font = {
        **{"Type": "/Font", "Subtype": "/Type0", "BaseFont": name, "Encoding": "/Identity-H"},
        "DescendantFonts": lib.Array([_added(pdf, lib.Dictionary(outlines))]),
        "ToUnicode": _added(pdf, lib.Stream(meanings, compress=True)),
    }
    return _added(pdf, lib.Dictionary(font))


def _cmap(pairs: list[str]) -> list[str]:
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange <0000> <ffff> endcodespacerange",
    ]
    for start in range(0, len(pairs), _MOST_IN_A_CMAP_BLOCK):
        block = pairs[start : start + _MOST_IN_A_CMAP_BLOCK]
        lines += [f"{len(block)} beginbfchar", *block, "endbfchar"]
    return [*lines, "endcmap CMapName currentdict /CMap defineresource pop end end"]


def _added(pdf: Any, part: Any) -> Any:
    pdf.add_object(part)
    return part.reference


def _rgb(colour: str) -> list[float]:
    return [round(byte / 255, 3) for byte in bytes.fromhex(colour[1:])]
