"""Wend and Fillwords in the page."""

from random import Random

from playwright.sync_api import expect

from py_solver import make
from tests.browser.pictures import give, wend


def test_wend_opens_on_hints_and_its_lengths_steer_the_answer(app):
    app.open("game=boggle&board=NOTE/KOOB/.CAT").choose_game("wend")
    status = app.page.get_by_role("status")
    expect(status).to_contain_text("2 words left")
    app.box("Lengths").fill("3,4,4")
    expect(status).to_contain_text("3 words left")
    expect(app.page.locator("main")).not_to_contain_text("theme")
    expect(app.button("Show words that earn the game's hint")).to_be_hidden()
    app.tab("The answer").click()
    expect(app.listed()).to_have_text(["cat", "note", "book"])

    screen = wend(Random(1))
    give(app.open("game=boggle&board=any/one"), screen).expect_part("game", "wend")
    app.expect_part("lengths", ",".join(map(str, screen.lengths)))


def test_a_made_one_is_played_by_its_link(phone):
    made = make("trail, forest, compass", game="fillwords", seed=1)
    phone.open(made.link("https://example.org/").partition("#")[2])
    status = phone.page.get_by_role("status")
    expect(status).to_contain_text("3 words left")
    phone.swipe((len(made.board), len(made.board[0])), *made.answer[1].path)
    expect(status).to_contain_text("2 words left")
    expect(phone.caption).to_contain_text("in the answer")
