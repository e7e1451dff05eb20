"""A page as SVG."""

from binascii import b2a_base64

from .marks import Bars, Line, Mark, Page, Text
from .typeface import FAMILY, font_file

_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def svg_of(page: Page, with_fonts: bool = True) -> str:
    """Without its fonts, it is for a web page that has loaded them."""
    width, height = _number(page.width), _number(page.height)
    groups = [
        f'<g transform="translate({_number(x)} {_number(y)})">{"".join(map(_drawn, marks))}</g>'
        for (x, y), (_, marks) in page.blocks
    ]
    fonts = f"<style>{_font_face(False)}{_font_face(True)}</style>" if with_fonts else ""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{width}pt" height="{height}pt" font-family="{FAMILY}, Andika, sans-serif" '
        'text-rendering="geometricPrecision" stroke-linecap="round" stroke-linejoin="round">'
        f'{fonts}<rect width="{width}" height="{height}" fill="#fff"/>{"".join(groups)}</svg>'
    )


def _drawn(mark: Mark) -> str:
    match mark:
        case Text(text, x, y, size, anchor, bold, colour):
            weight = ' font-weight="bold"' if bold else ""
            return (
                f'<text x="{_number(x)}" y="{_number(y)}" font-size="{_number(size)}" '
                f'text-anchor="{anchor}" fill="{colour}"{weight}>{text.translate(_ESCAPES)}</text>'
            )
        case Line(points, width, colour):
            path = "L".join([f"{_number(x)} {_number(y)}" for x, y in points])
            return f'<path d="M{path}" fill="none" stroke="{colour}" stroke-width="{width:.3g}"/>'
        case Bars(boxes):
            outlines = ["M{0} {1}h{2}v{3}h-{2}z".format(*map(_number, box)) for box in boxes]
            return f'<path d="{"".join(outlines)}"/>'


def _font_face(bold: bool) -> str:
    font = b2a_base64(font_file(bold), newline=False).decode()
    return (
        f'@font-face{{font-family:"{FAMILY}";font-weight:{700 if bold else 400};'
        f"src:url(data:font/ttf;base64,{font})}}"
    )


def _number(length: float) -> str:
    return f"{round(length, 2):g}"
