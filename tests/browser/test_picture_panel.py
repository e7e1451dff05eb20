"""What the page makes of a picture, and mending what was read."""

from random import Random

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from py_solver.games import GAMES
from tests.browser.driver import ACCENT, PHONE, Driver, eventually
from tests.browser.pdfs import BANK, ROWS, columns, one_by_one, pdf
from tests.browser.pictures import Picture, choose, dice, give, plain, scored_screen, worksheet
from web.tools.site.server import serving

CAT = plain("CAT", "ORE", "DUG")
PICTURES_SAVED = """async () => {
    const result = (ask) => new Promise((done) => { ask.onsuccess = () => done(ask.result) });
    const pictures = await result(indexedDB.open("wordtrail-pictures"));
    return result(pictures.transaction("pictures").objectStore("pictures").count());
}"""


@pytest.fixture
def app(app):
    return app.open("board=any/one").open("game=boggle&board=old/old/old").fold()


def test_each_picture_chooses_its_game_unless_the_one_in_use_fits(app):
    sheet = plain(*ROWS, bank=BANK)
    give(app, sheet).expect_link(game="straight-line", board=sheet.board, words="\n".join(BANK))
    tray = dice(Random(1), side=5, sides=False)
    give(app, tray).expect_link(game="big-boggle", board=tray.board)
    give(app, plain(*(row[:6] for row in ROWS[:8]))).expect_part("game", "strands")

    screen = plain("PERS", "LATG", "SINE", "TERS")
    give(app, screen).expect_link(game="word-hunt", board=screen.board)
    app.button("Squaredle").click()
    app.expect_link(game="squaredle", board=screen.board, view="hints")
    screen = plain("TERS", "LATG", "SINE", "PERS")
    give(app, screen).expect_link(game="squaredle", board=screen.board, view="hints")

    give(app.open("game=ruzzle"), tray).expect_link(game="big-boggle", board=tray.board)


def test_printed_values_choose_the_game_and_the_next_picture_drops_its_bonuses(app):
    def values_of(game):
        return {letter.upper(): value for letter, value in GAMES[game].scoring.values.items()}

    game = "boggle-with-friends"
    screen = scored_screen(Random(1), long_tiles=[], bonus_count=3, values=values_of(game))
    give(app, screen).expect_link(game=game, board=screen.board, bonuses=screen.bonuses)
    values = values_of("wordament") | {"Re-": 15}
    screen = scored_screen(Random(2), long_tiles=["Re-"], values=values)
    give(app, screen).expect_link(game="wordament", board=screen.board, values="RE-=15")


def test_a_doubtful_tile_is_fixed_with_one_tap_and_one_key_and_stays_fixed(app):
    fixed = "P E R S\nL A T G\nS I N E\nT E R S"
    choose(app, plain("PERS", "LA#G", "SINE", "TERS").encode())
    expect(app.page.get_by_text("1 tile is doubtful")).to_be_visible()
    app.button("Check").click()
    app.page.keyboard.press("t")
    expect(app.board).to_have_value(fixed)
    expect(app.page.get_by_text("is doubtful")).to_have_count(0)
    app.button("Adjust grid").click()
    app.button("Read grid").click()
    expect(app.page.get_by_role("dialog")).to_be_hidden()
    expect(app.wait().board).to_have_value(fixed)


def test_a_grid_that_was_not_found_is_marked_by_hand(app, axe):
    picture = plain("STONE", "BRICK")
    choose(app, picture.encode())
    app.button("Mark the grid").click()
    assert axe(app.page) == []
    dialog = app.page.get_by_role("dialog")
    box = dialog.locator("canvas").bounding_box()
    scale = box["width"] / picture.image.width
    corners = {"Top left": (28, 38), "Top right": (392, 32), "Bottom right": (382, 182)}
    for name, (x, y) in {**corners, "Bottom left": (38, 172)}.items():
        app.page.get_by_role("button", name=f"{name} corner").hover()
        app.page.mouse.down()
        app.page.mouse.move(box["x"] + x * scale, box["y"] + y * scale)
        app.page.mouse.up()
    dialog.get_by_label("Rows").fill("0")
    app.button("Read grid").click()
    expect(dialog).to_contain_text("whole numbers from 1")
    dialog.get_by_label("Rows").fill("2")
    dialog.get_by_label("Columns").fill("5")
    app.button("Read grid").click()
    expect(app.board).to_have_value(picture.board)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: b"just some text", "not a picture"),
        (lambda: plain("CAT").encode()[:40], "picture is damaged"),
        (lambda: CAT.encode()[:2000], "picture is damaged"),
        (lambda: CAT.encode("JPEG")[:2000], "picture is damaged"),
        (lambda: bytes(30_000_001), "31 MB, and the limit is 30 MB"),
        (lambda: Picture(Image.new("1", (9000, 8000)), []).encode(), "9000 × 8000 pixels"),
    ],
    ids=["text", "only a header", "half a PNG", "half a JPEG", "too many bytes", "too many pixels"],
)
def test_a_bad_file_is_refused_and_the_board_stays(app, make, message, tmp_path):
    (tmp_path / "bad.png").write_bytes(make())
    app.page.get_by_label("Picture", exact=True).set_input_files(tmp_path / "bad.png")
    expect(app.alert).to_contain_text(message)
    expect(app.board).to_have_value("old/old/old")


def test_the_later_of_two_pictures_wins(app):
    choose(app, worksheet(Random(1), side=8).encode())
    expect(give(app, CAT).wait().board).to_have_value(CAT.board)


def test_the_readers_load_on_first_use_and_recover_from_failures(fresh):
    context, slow, requests = fresh.page.context, [], []
    context.on("request", lambda request: requests.append(request.url))
    fresh.open("board=old/old/old")
    assert not [url for url in requests if "glyphs" in url or "/pdf-" in url]

    context.route("**/*glyphs*", lambda route: route.abort())
    choose(fresh, CAT.encode())
    expect(fresh.alert).to_contain_text("The picture reader could not be loaded.")

    # A slow picture gives way to a board that is typed meanwhile.
    context.route("**/*glyphs*", lambda route: slow.append(route))
    with fresh.page.expect_worker(lambda worker: "picture" in worker.url) as reader:
        fresh.button("Retry").click()
    with reader.value.expect_event("close"):
        fresh.enter("Board", "pa/nw")
    expect(fresh.board).to_have_value("pa/nw")
    context.unroute("**/*glyphs*")
    give(fresh, CAT)

    context.route("**/pdf-*", lambda route: route.fulfill(body="<html>"))
    choose(fresh, pdf(one_by_one() + columns()))
    expect(fresh.alert).to_contain_text("The PDF reader could not be loaded.")
    context.unroute("**/pdf-*")
    fresh.button("Retry").click()
    expect(fresh.words).to_have_value("\n".join(BANK))
    expect(fresh.wait().status).to_have_text(f"{len(BANK)} words")


def test_pictures_stay_with_their_puzzles_after_a_restart_with_no_network(new_page, dist):
    picture, other_rows = plain("CAT", "ORE", "DUG"), [row[::-1] for row in ROWS]
    ImageDraw.Draw(picture.image).rectangle((182, 182, 189, 189), (200, 255, 200))
    with serving(dist) as site:
        app = Driver(new_page(**PHONE, service_workers="allow"), site).open("board=ab/cd")
        app.page.wait_for_function("() => navigator.serviceWorker.controller")
        choose(app, pdf(one_by_one() + columns(), one_by_one(other_rows) + columns()))
        expect(app.words).to_have_value("\n".join(BANK))
        give(app.open("game=boggle&board=&words=cat", "ready"), picture).wait()
        app.expect_part("board", picture.board)
        eventually(lambda: app.page.evaluate(PICTURES_SAVED), 2)
    app.page.context.new_cdp_session(app.page).send("Network.clearBrowserCache")
    app.page.reload()

    app.wait().button("Show the picture").click()
    eventually(lambda: app.colour((3, 3), 1.65, 1.65), [200, 255, 200])
    assert app.colour((3, 3), -0.1, -0.22) == ACCENT
    app.page.go_back()
    app.page.get_by_label("Page of the PDF").select_option(index=1)
    expect(app.board).to_have_value(plain(*other_rows).board)
    give(app, plain("PEN", "ART", "SKY")).enter("Board", "pa/nw")
    expect(app.button("Show the picture")).to_be_hidden()
