"""Small PDFs, written operator by operator as worksheet makers write them."""

import io

from PIL import Image, ImageDraw, ImageFont

ROWS = [
    *("TIGERQWKVB", "HPOLARBEAR", "OZMXJYFUDA", "RKEVWNCQLB", "SGYBHTXAMB"),
    *("EWUFRJKDVI", "QNOCLAZYGT", "MVSEALIONX", "BJDWUKFHPC", "YRETTOGZNS"),
]
BANK = ["TIGER", "POLAR BEAR", "HORSE", "ZEBRA", "RABBIT", "SEA LION", "OTTER"]
FONTS = "/Font <<{}>>".format(
    " ".join(
        f"/{name} << /Type /Font /Subtype /Type1 /BaseFont /{name} {encoding} >>"
        for name, encoding in [
            *((name, "/Encoding /WinAnsiEncoding") for name in ("Helvetica", "Courier")),
            ("ZapfDingbats", ""),
            ("Symbol", ""),
        ]
    )
    + " /Mincho << /Type /Font /Subtype /Type0 /BaseFont /HeiseiMin-W3 /Encoding /UniJIS-UCS2-H"
    " /DescendantFonts [<< /Type /Font /Subtype /CIDFontType0 /BaseFont /HeiseiMin-W3"
    " /CIDSystemInfo << /Registry (Adobe) /Ordering (Japan1) /Supplement 2 >>"
    " /FontDescriptor << /Type /FontDescriptor /FontName /HeiseiMin-W3 /Flags 6 >> >>] >>"
)


def text(x, y, words, size=12, font="Helvetica", state=""):
    if font == "Mincho":
        words = "".join(f"\\{byte:03o}" for byte in words.encode("utf-16-be"))
    return f"q BT /{font} {size} Tf {state} {x} {y} Td ({words}) Tj ET Q\n"


def lines(x, y, texts, size=12, leading=18, font="Helvetica", state=""):
    shown = " ".join(f"({line}) Tj T*" for line in texts)
    return f"q BT /{font} {size} Tf {state} {leading} TL {x} {y} Td {shown} ET Q\n"


def one_by_one(rows=ROWS, x=100, y=660, pitch=28, state="", font="Helvetica"):
    return "".join(
        text(x + column * pitch, y - row * pitch, letter, pitch * 0.6, font, state)
        for row, letters in enumerate(rows)
        for column, letter in enumerate(letters)
        if letter != " "
    )


def columns(entries=BANK, y=340):
    return "".join(lines(100 + 140 * at, y, entries[3 * at : 3 * at + 3]) for at in range(3))


def heading(title="Animals"):
    return (
        text(60, 760, "Name: ______________    Date: ________")
        + text(100, 720, title, 22)
        + text(100, 695, "Find the words in the grid. A word can go in any direction.")
        + text(100, 30, "www.example.com")
    )


def scan(rows=ROWS):
    """A JPEG of a grid, for `pdf` to place where a page says `/Scan Do`."""
    picture = Image.new("L", (640, 640), 250)
    pen, font = ImageDraw.Draw(picture), ImageFont.load_default(38)
    for row, letters in enumerate(rows):
        for column, letter in enumerate(letters):
            pen.text((50 + 60 * column, 50 + 60 * row), letter, 20, font, "mm")
    picture.save(file := io.BytesIO(), "JPEG")
    return file.getvalue()


def pdf(*pages, image=b"", each_page="", trailer=""):
    """One page for each content stream."""

    def stream(contents, entries=""):
        return f"<< {entries} /Length {len(contents)} >>\nstream\n{contents}\nendstream"

    kids = " ".join(f"{4 + 2 * index} 0 R" for index in range(len(pages)))
    jpeg = "/Subtype /Image /Width 640 /Height 640 /ColorSpace /DeviceGray /BitsPerComponent 8"
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} /MediaBox [0 0 612 792] >>",
        stream(image.decode("latin-1"), f"{jpeg} /Filter /DCTDecode"),
    ]
    for page in pages:
        resources = f"/Resources << {FONTS} /XObject << /Scan 3 0 R >> >>"
        contents = f"/Contents {len(objects) + 2} 0 R"
        objects += [f"<< /Type /Page /Parent 2 0 R {resources} {contents} {each_page} >>"]
        objects += [stream(page)]
    body, table = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, contents in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{contents}\nendobj\n"
    end = f"trailer\n<< /Size {len(objects) + 1} /Root 1 0 R {trailer} >>\nstartxref\n{len(body)}"
    return f"{body}{table}{end}\n%%EOF".encode("latin-1")
