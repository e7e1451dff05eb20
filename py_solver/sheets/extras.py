"""The libraries of the optional extra, which only a PDF or a QR code needs."""

from typing import Any

from ..errors import PuzzleError

_NOT_INSTALLED = 'A PDF or a QR code needs an extra: pip install "wordtrail[pdf]".'


def pydyf() -> Any:
    try:
        import pydyf
    except ImportError:
        raise PuzzleError(_NOT_INSTALLED) from None
    return pydyf


def qr_code(text: str) -> list[list[bool]] | None:
    """Which squares are dark, unless the text is too long for any code."""
    try:
        from qrcodegen import DataTooLongError, QrCode, QrSegment
    except ImportError:
        raise PuzzleError(_NOT_INSTALLED) from None
    try:
        # A sealed link is noise already, so comparing the eight masks would only take time.
        code = QrCode.encode_segments(QrSegment.make_segments(text), QrCode.Ecc.LOW, mask=0)
    except DataTooLongError:
        return None
    side = range(code.get_size())
    return [[code.get_module(x, y) for x in side] for y in side]
