"""Typing a board tile by tile."""

import json

import pytest
from playwright.sync_api import expect

CAT = "board=CAT/ORE/DOG"


def new(app, fragment=CAT):
    app.open(fragment).button("New").click()
    return app.page.keyboard


def tiles(app):
    """The board as Python read it."""
    rows = json.loads(app.wait().download("Download JSON"))["board"]
    return "/".join(" ".join(tile or "." for tile in row) for row in rows)


@pytest.mark.parametrize(
    ("game", "keys", "board"),
    [
        ("boggle", "catoredog\n", "C A T/O R E/D O G"),
        ("boggle", "cat/o.e/d?g\n\n", "C A T/O . E/D ? G"),
        ("boggle", "cat ore dog\n\n", "C A T/O R E/D O G"),
        ("boggle", "abcd\nefgh\n\n", "A B C D/E F G H"),
        ("boggle", "quitersnadlopmecb", "QU I T E/R S N A/D L O P/M E C B"),
        ("word-hunt", "abcdefghijklmnoprstu", ". A B C ./D E F G H/I J . K L/M N O P R/. S T U ."),
    ],
)
def test_the_tiles_give_the_same_board_as_the_box(app, game, keys, board):
    new(app, f"game={game}&{CAT}").type(keys)
    expect(app.button("Edit")).to_be_visible()
    assert tiles(app) == board
    assert tiles(app.open(f"game={game}&{CAT}").enter("Board", keys)) == board


def test_a_full_board_goes_on_to_the_next_size_and_backspace_returns(app):
    keys = new(app)
    keys.type("abcdefghijklmnop")
    app.wait().expect_link(game="boggle", board="abcdefghijklmnop")
    keys.type("r")
    expect(app.button("5 by 5, 25 tiles")).to_have_attribute("aria-pressed", "true")
    keys.press("Backspace")
    expect(app.button("Edit")).to_be_visible()
    keys.type("rstuvwxyz")
    app.expect_link(game="big-boggle", board="abcdefghijklmnoprstuvwxyz")


def test_letters_that_outrun_python_are_not_judged_as_half_a_board(app):
    new(app).insert_text("abcdefghijklmnoprstu")  # Full at 16, and a ring to Word Hunt at 20.
    assert app.wait("ready").link()["game"] == "boggle"


def test_a_shape_can_be_picked_by_eye(app):
    keys = new(app, f"game=word-hunt&{CAT}")
    app.button("5 by 5, 21 tiles").click()
    keys.type("abcdefghijklmnop")
    expect(app.button("Done")).to_be_visible()
    keys.type("rstuv")
    assert tiles(app) == "A B . C D/E F G H I/. J K L ./M N O P R/S T . U V"


def test_a_worksheets_grid_is_followed_by_its_words(app):
    new(app, "game=straight-line&board=AB/CD").type("tigerx\nnoilox\n\nlion, tiger")
    expect(app.listed()).to_have_text(["lion", "tiger"])


def test_correcting_letters_holes_blanks_and_erasing(app):
    app.open(CAT).button("Edit").click()
    keys = app.page.keyboard
    keys.type("qux")
    keys.press("Backspace")
    keys.type(".?")
    expect(app.board).to_have_value("Qu . ?\nO R E\nD O G")
    keys.press("ArrowDown")
    keys.press("Delete")
    expect(app.board).to_have_value("Qu . ?\nO R E\n. O G")
    app.open(f"game=word-hunt&{CAT}").button("Edit").click()
    keys.type("qu")
    expect(app.board).to_have_value("Q U T\nO R E\nD O G")


def test_resizing_keeps_the_letters(app):
    app.open(CAT).button("Edit").click()
    for rows, board in [("2", "C A T\nO R E"), ("4", "C A T\nO R E\nD O G\n. . .")]:
        app.page.get_by_label("Rows").fill(rows)
        app.page.get_by_label("Rows").blur()
        expect(app.board).to_have_value(board)


def test_a_size_that_is_being_typed_outlasts_a_new_answer(app):
    app.open(CAT).button("Edit").click()
    app.page.get_by_label("Rows").fill("5")
    correct_without_focus = """(box) => {
        const typing = { bubbles: true, inputType: "insertText" };
        box.setSelectionRange(0, 3);
        box.dispatchEvent(new InputEvent("beforeinput", typing));
        box.setRangeText("ZOO");
        box.dispatchEvent(new InputEvent("input", typing));
    }"""
    app.board.evaluate(correct_without_focus)
    expect(app.page.get_by_text("zoo", exact=True).first).to_be_attached()
    expect(app.page.get_by_label("Rows")).to_have_value("5")


def test_a_pasted_board_replaces_the_tiles(app):
    keys = new(app)
    keys.type("ab")
    app.page.evaluate("navigator.clipboard.writeText('P A\\nN W')")
    keys.press("ControlOrMeta+v")
    expect(app.board).to_have_value("P A\nN W")
    expect(app.button("Edit")).to_be_visible()


def test_composed_letters_come_at_once_and_accents_wait_for_theirs(app):
    new(app)
    ime = app.page.context.new_cdp_session(app.page)

    def compose(text):
        ends = {"selectionStart": len(text), "selectionEnd": len(text)}
        ime.send("Input.imeSetComposition", {"text": text, **ends})

    for text in "c", "ca", "cax":
        compose(text)
        expect(app.board).to_have_value(text)
    compose("ca")
    ime.send("Input.insertText", {"text": "ca"})
    compose("~")
    ime.send("Input.insertText", {"text": "ñ"})
    app.page.keyboard.type("o")
    expect(app.board).to_have_value("caño")


def test_wordaments_special_tiles(app):
    app.open("game=wordament&board=XXXX/").button("Edit").click()
    keys = app.page.keyboard
    for tile in ("re-", "a/i", "-ed"):
        app.box("This tile").click()
        keys.type(f"{tile}\n")
    keys.type("t\n")
    expect(app.board).to_have_value("RE- A|I -ED T/")


def test_erasing_every_tile_starts_another_puzzle(app):
    app.open("game=ruzzle&board=A T/&bonuses=TW -&words=at").button("Edit").click()
    for key in ("Delete", "ArrowRight", "Delete", "x"):
        app.page.keyboard.press(key)
    app.expect_link(game="ruzzle", board="x")
    app.page.go_back()
    expect(app.board).to_have_value("A T/")
    app.expect_part("bonuses", "TW -")
