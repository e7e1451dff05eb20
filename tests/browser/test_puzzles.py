"""One puzzle after another on a phone: what goes with the old one, and what stays."""

import re

from playwright.sync_api import expect

from tests.browser.driver import PHONE, Driver

WORKSHEET = "P L U M X K\nE F I G W I\nA Z Q V B W\nR L I M E I\n\nWords: plum, pear, fig"
SQUAREDLE = "nret/thes/ruwa/onos"
FRUIT = "BAAMAN/NNLPOG/ARFEPA/UITSAL/REHCDA/RYEELO/GPMARN/RANGEO"


def test_a_whole_board_takes_the_game_and_language_and_nothing_else(shared_phone):
    app = shared_phone.open().choose_game("straight-line").unfold()
    app.button("left").click()
    app.enter("Board", WORKSHEET)
    expect(app.listed()).to_have_text(["plum", "pear", "fig"])
    app.expect_link(game="straight-line", board=WORKSHEET)

    app.open("game=ruzzle&language=fr&min=3&values=K=9").enter("Board", "teskairnqudlopme")
    app.expect_link(game="ruzzle", language="fr", board="teskairnqudlopme")

    app.open("game=strands&board=CATS/DOGS&found=cats&count=2").enter("Board", FRUIT)
    app.expect_link(game="strands", board=FRUIT, view="hints")

    first = app.open("board=CAT/ORE/DOG").listed().first.inner_text()
    app.box("Filter").fill("rate")
    app.enter("Board", "pa/nw")
    expect(app.listed().first).to_have_text("pawn")
    app.page.go_back()
    expect(app.listed().first).to_have_text(first)


def test_only_words_typed_on_an_empty_board_wait_for_one(shared_phone):
    app = shared_phone.open("game=word-search&board=", "ready").enter("Words", "tac, zoo")
    app.enter("Board", "CAT/ORE/DOG")
    expect(app.listed()).to_have_text(["tac"])
    app.enter("Words", "pawn, nap").wait().enter("Board", "pa/wn")
    expect(app.words).to_be_empty()
    app.enter("Words", "paw").page.get_by_label("Diagonals").check()
    expect(app.listed()).to_have_text(["paw"])


def test_house_rules_are_kept_for_each_game_and_named_beside_the_answer(shared_phone):
    app = shared_phone.open("board=te/as&diagonal=0")
    expect(app.button("No diagonals")).to_be_visible()
    app.button("Options").click()
    app.box("Shortest word").fill("4")
    app.button("Close").click()
    app.paste("pa/nw").expect_link(game="boggle", board="pa/nw", min="4")
    expect(app.button("4 letters or more")).to_be_visible()
    app.choose_game("word-hunt").expect_link(game="word-hunt", board="pa/nw")
    app.choose_game("boggle").expect_link(game="boggle", board="pa/nw", min="4")


def test_another_language_is_another_puzzle(shared_phone):
    app = shared_phone.open("board=pa/nw").choose_language("es").wait().paste("añ/os")
    expect(app.found).to_contain_text("años")
    expect(app.button("Español")).to_be_visible()
    app.page.go_back()
    app.expect_link(game="boggle", board="pa/nw", language="es")
    app.page.go_back()
    expect(app.listed().first).to_have_text("pawn")
    app.paste("PA\nNW").wait().button("Recent puzzles").click()
    entries = app.page.get_by_role("dialog").get_by_role("listitem")
    expect(entries).to_contain_text(["English", "Español", "Español"])
    expect(entries).to_have_count(3)
    entries.first.get_by_role("button", name="Forget").click()
    expect(entries).to_have_count(2)


def test_pasted_text_chooses_its_game_and_offers_the_others(shared_phone):
    app = shared_phone.open().paste(WORKSHEET)
    app.expect_link(game="straight-line", board=WORKSHEET)
    question = app.page.get_by_role("group", name="Which game?")
    question.get_by_role("button", name="Winding search").click()
    app.expect_link(game="word-search", board=WORKSHEET)
    expect(question).to_be_hidden()
    app.choose_game("boggle").paste("TRAIL/DOSEN/WERTA/PINGO/CHESD").expect_part(
        "game", "big-boggle"
    )
    app.paste(FRUIT).expect_link(game="strands", board=FRUIT, view="hints")
    app.paste("https://example.org/wordtrail/#game=word-hunt&board=pa/nw&min=4&v=1")
    app.expect_link(game="word-hunt", board="pa/nw", min="4")


def test_correcting_keeps_everything_and_deleting_it_all_loses_nothing(shared_phone):
    app = shared_phone.open("game=ruzzle&board=CAT/ORE/DOX&bonuses=TW - -/- - -/- - -&view=hints")
    app.box("Found so far").fill("cat, dog")
    expect(app.status).to_contain_text("1 found")
    app.mend(10, "G")
    expect(app.status).to_contain_text("2 found")
    app.expect_part("bonuses", "TW - -/- - -/- - -")
    app.unfold().board.press("End")
    for _ in "CAT/ORE/DOG":
        app.board.press("Backspace")
    app.board.press_sequentially("pa/nw")
    expect(app.fold().listed().first).to_have_text("pawn")
    app.page.go_back()
    expect(app.board).to_have_value("CAT/ORE/DOG")
    expect(app.status).to_contain_text("2 found")


def test_daily_puzzles_are_not_spoiled_and_are_remembered(shared_phone):
    app = shared_phone.open().choose_game("squaredle").enter("Board", SQUAREDLE)
    app.choose_game("boggle").expect_link(game="boggle", board=SQUAREDLE, view="hints")
    app.choose_game("squaredle").box("Found so far").fill("nowhere")
    expect(app.status).to_contain_text(re.compile(r"1 found · about \d+ left"))
    hidden = app.page.get_by_role("list", name="Words left").get_by_role("button").first
    app.ask_twice(hidden)
    expect(hidden).to_have_accessible_name("a · 3 hidden letters")

    app.choose_game("word-hunt")  # For the next board, and no reason to give this one away.
    expect(app.box("Found so far")).to_be_empty()
    expect(app.enter("Board", "pa/nw").listed().first).to_have_text("pawn")
    app.page.go_back()
    app.page.go_back()
    app.expect_link(game="squaredle", board=SQUAREDLE, view="hints")
    expect(app.box("Found so far")).to_have_value("nowhere")

    app.choose_game("strands").enter("Board", FRUIT).wait().restart()
    expect(app.status).to_contain_text("8 words left")
    app.ask_twice(app.button("Give me a hint"))
    expect(app.button("Circle its letters")).to_be_visible()
    assert "mango" not in app.page.inner_text("body").lower()
    app.tab("The answer").click()
    expect(app.found).to_contain_text("mango")
    app.enter("Board", FRUIT[::-1])
    expect(app.tab("Hints")).to_have_attribute("aria-selected", "true")


def test_recent_puzzles_keep_their_progress_and_two_tabs_agree(shared_phone):
    app = shared_phone.open(f"game=squaredle&board={SQUAREDLE}&view=hints")
    app.box("Found so far").fill("nowhere")
    expect(app.status).to_contain_text("1 found")
    other = Driver(app.page.context.new_page(), app.site).open()
    other.box("Found so far").fill("nowhere, eastern")
    expect(app.status).to_contain_text("2 found")
    other.tab("All answers").click()
    expect(other.found).to_contain_text("northeastern")
    other.enter("Words", " ")
    expect(app.words).to_have_value(" ")  # So this tab has heard of all that the other did.
    expect(app.tab("Hints")).to_have_attribute("aria-selected", "true")
    other.tab("Hints").click()
    app.go_to("Play")
    other.paste("pa/nw").expect_part("board", "pa/nw")
    expect(app.go_to("Solve").board).to_have_value(SQUAREDLE)  # Not the other tab's.
    other.page.close()

    expect(app.open("board=a%C3%B1/os&language=es").found).to_contain_text("años")
    app.button("Recent puzzles").click()
    app.page.get_by_role("button", name="2 found").click()
    expect(app.box("Found so far")).to_have_value("nowhere, eastern")
    app.enter("Board", "pa/nw").wait().enter("Board", SQUAREDLE.upper().replace("/", "\n"))
    expect(app.box("Found so far")).to_have_value("nowhere, eastern")


def test_a_returning_player_needs_one_tap_and_sixteen_letters(shared_phone):
    app = shared_phone.open("game=word-hunt&language=fr")
    app.tab("One at a time").tap()
    app.restart().button("Type").tap()
    app.page.keyboard.type("perslatgsineters")
    expect(app.page.locator(".big-word")).to_contain_text("Tap for")
    expect(app.page.get_by_role("group", name="Which game?")).to_be_hidden()
    expect(app.page.locator(".big-word")).to_be_in_viewport(ratio=1)
    assert app.canvas.bounding_box()["height"] >= 250
    app.expect_link(game="word-hunt", language="fr", view="play", board="perslatgsineters")


def test_a_small_phone_shows_a_large_board_and_six_words(shared_phone):
    for game in ("boggle", "squaredle", "ruzzle", "word-search"):
        app = shared_phone.open(f"game={game}&board=pers/latg/sine/ters")
        assert app.canvas.bounding_box()["height"] >= 280
        expect(app.listed().nth(5)).to_be_in_viewport(ratio=1)
        assert app.page.evaluate("document.documentElement.scrollHeight") == 640
        assert app.page.evaluate("document.documentElement.scrollWidth") == 360
    app.page.set_viewport_size({"width": 640, "height": 360})
    try:
        for part in (app.canvas, app.caption, app.listed().nth(5), app.button("Edit")):
            expect(part).to_be_in_viewport(ratio=1)
    finally:
        app.page.set_viewport_size(PHONE["viewport"])


def test_nothing_is_cut_off_on_the_narrowest_screens(shared_phone):
    spills = """() => [...document.querySelectorAll("main *, .bar *")]
        .filter((it) => it.checkVisibility() && !it.closest(".unseen, .game-question, .shapes"))
        .filter((it) => it.getBoundingClientRect().right > innerWidth + 1
            || (it.matches("button, .button") && it.scrollWidth > it.clientWidth + 1))
        .map((it) => it.outerHTML.slice(0, 80))"""
    screens = ["game=boggle-with-friends&view=play", "game=word-search", "game=strands&view=hints"]
    try:
        for width, height in (320, 568), (568, 320):
            shared_phone.page.set_viewport_size({"width": width, "height": height})
            for screen in screens:
                assert shared_phone.open(screen).page.evaluate(spills) == []
                assert shared_phone.unfold().page.evaluate(spills) == []
    finally:
        shared_phone.page.set_viewport_size(PHONE["viewport"])


def test_editing_an_example_starts_a_puzzle_and_each_language_has_its_own(shared_phone):
    app = shared_phone.open("game=straight-line").enter("Words", "Comet, Earth, Mars, Titan")
    expect(app.status).to_contain_text("1 missing")
    expect(app.page.get_by_text("This board is an example")).to_be_hidden()
    app.page.go_back()
    expect(app.status).to_have_text("10 words")
    expect(app.open("game=boggle").choose_language("ru").board).to_have_value(re.compile("ИГРА"))

    app.open("game=boggle&view=hints").box("Found so far").fill("word")
    expect(app.status).to_contain_text("1 found")
    app.choose_game("ruzzle").button("Recent puzzles").click()
    expect(app.page.get_by_role("button", name="1 found")).to_be_visible()


def test_a_puzzle_entered_again_loses_no_progress(shared_phone):
    app = shared_phone.open(f"game=squaredle&board={SQUAREDLE}&view=hints")
    app.box("Found so far").fill("nowhere")
    expect(app.status).to_contain_text("1 found")
    app.enter("Board", f"x{SQUAREDLE[1:]}").wait()
    expect(app.box("Found so far")).to_be_empty()
    expect(app.mend(0, "n").box("Found so far")).to_have_value("nowhere")

    cats = "game=strands&board=CATS/DOGS&view=hints"
    app.open(f"{cats}&found=cats, dogs").open(f"{cats}&found=cats")  # An older link of one's own.
    app.expect_part("found", "cats, dogs")
    app.open(f"{cats}&found=dogs").expect_part("found", "dogs")  # Someone else's.
    app.button("Recent puzzles").click()
    entries = app.page.get_by_role("dialog").get_by_role("listitem")
    expect(entries).to_contain_text(["Strands", "Strands", "Squaredle"])
    entries.first.get_by_role("button", name="Forget").click()
    expect(entries).to_have_count(2)


def test_examples_do_not_push_ones_own_puzzles_out(shared_phone):
    app = shared_phone.open("board=pa/nw").open("game=ruzzle")
    for game in ["word-hunt", "ruzzle"] * 10:
        app.choose_game(game)
    app.paste("te/as").wait().button("Recent puzzles").click()
    expect(app.page.get_by_role("dialog").get_by_role("listitem")).to_have_count(2)


def test_hints_stay_on_for_a_boggle_of_another_size(shared_phone):
    app = shared_phone.open("board=pa/nw")
    app.tab("Hints").click()
    board = "TRAIL/DOSEN/WERTA/PINGO/CHESD"
    app.paste(board).expect_link(game="big-boggle", board=board, view="hints")
