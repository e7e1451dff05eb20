"""PDFs in unusual fonts, with faulty banks, and in the oldest browsers that the site supports."""

import pytest
from playwright.sync_api import expect

from tests.browser.pdfs import BANK, ROWS, columns, heading, lines, one_by_one, pdf, scan, text
from tests.browser.pictures import choose
from tests.browser.test_pdf import read

KANA = ["あいうえお", "かきくけこ", "さしすせそ", "たちつてと", "ねこのいぬ"]
MISSING = ["WALRUS", "BADGER", "PANDA"]
# Takes away what came after Safari 16.4, Chrome 112 or Firefox 121.
AGEING = """{
    const iterators = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
    for (const [owner, names] of [
        [globalThis, "Iterator Float16Array ImageDecoder CompressionStream"],
        [iterators, "map filter take drop flatMap reduce toArray forEach some every find"],
        [Promise, "withResolvers try"],
        [Object, "groupBy"],
        [Map, "groupBy"],
        [Map.prototype, "getOrInsert getOrInsertComputed"],
        [WeakMap.prototype, "getOrInsert getOrInsertComputed"],
        [Set.prototype, "union intersection difference isSubsetOf isSupersetOf isDisjointFrom"],
        [Array, "fromAsync"],
        [ArrayBuffer.prototype, "transfer transferToFixedLength detached"],
        [Uint8Array, "fromBase64 fromHex"],
        [Uint8Array.prototype, "toBase64 toHex setFromBase64 setFromHex"],
        [Math, "sumPrecise f16round"],
        [RegExp, "escape"],
        [URL, "parse canParse"],
        [AbortSignal, "any"],
        [Blob.prototype, "bytes"],
        [Response.prototype, "bytes"],
        [ReadableStream.prototype, "values"],
    ]) for (const name of names.split(" ")) delete owner[name];
    delete ReadableStream.prototype[Symbol.asyncIterator];
}"""


def test_the_oldest_supported_browsers_read_text_and_scans(fresh):
    aged = []

    def age(route):
        aged.append(route.request.url)
        response = route.fetch()
        route.fulfill(response=response, body=AGEING + response.text())

    # The page first fetches each script to check its size, and only then runs it.
    fresh.page.context.route(
        "**/pdf-*.js",
        lambda route: route.fallback() if route.request.resource_type == "fetch" else age(route),
    )
    sheet = heading() + "q 300 0 0 300 80 385 cm /Scan Do Q\n" + columns()
    assert read(fresh, pdf(sheet, image=scan())) == (ROWS, BANK)
    assert len(set(aged)) == 2


@pytest.mark.parametrize("rows", [ROWS, KANA], ids=["latin", "kana"])
def test_a_font_that_needs_a_character_map(app, rows):
    assert read(app, pdf(one_by_one(rows, font="Mincho")))[0] == rows


def test_a_character_map_that_cannot_be_fetched_is_not_taken_for_an_empty_page(fresh):
    fresh.page.route("**/*.bcmap", lambda route: route.abort())
    choose(fresh.open(), pdf(one_by_one(font="Mincho")), "application/pdf")
    expect(fresh.alert).to_contain_text("could not be loaded")


def test_greek_in_the_symbol_font(app):
    grid = one_by_one(["GABED", "ZHQIK", "LMNXO", "PRSTU", "FCYWA"], font="Symbol")
    assert read(app, pdf(grid))[0] == ["ΓΑΒΕΔ", "ΖΗΘΙΚ", "ΛΜΝΞΟ", "ΠΡΣΤΥ", "ΦΧΨΩΑ"]


@pytest.mark.parametrize(
    ("bank", "lay_out"),
    [
        ([*MISSING, *BANK[:5]], columns),
        ([*BANK[:3], *MISSING, *BANK[3:5]], columns),
        ([*BANK[:5], *MISSING], lambda bank: lines(100, 340, ["WORD BANK", *bank])),
        ([*MISSING, *BANK[:5]], lambda bank: lines(100, 340, ["WORDS:", *bank])),
        ([*BANK[:3], *MISSING, "WOLF", "MOOSE"], lambda bank: text(40, 340, ", ".join(bank))),
        ([*BANK[2:5], *MISSING], lambda bank: text(40, 340, " ".join(bank))),
    ],
    ids=["a first column", "a middle column", "the end", "the start", "commas", "spaces"],
)
def test_a_faulty_sheet_keeps_its_missing_words(app, bank, lay_out):
    assert read(app, pdf(heading() + one_by_one() + lay_out(bank))) == (ROWS, bank)


def test_a_column_of_translations_is_not_missing_words(app):
    spanish = ["TIGRE", "OSO BLANCO", "CABALLO", "CEBRA", "CONEJO", "LOBO MARINO", "NUTRIA"]
    sheet = one_by_one() + lines(100, 340, BANK) + lines(250, 340, spanish)
    assert read(app, pdf(sheet)) == (ROWS, BANK)
