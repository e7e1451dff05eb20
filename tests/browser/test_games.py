"""Each game's main flow."""

import re

from playwright.sync_api import expect

from tests.browser.driver import eventually

CAT = "board=CAT/ORE/DOG"
STRANDS = "game=strands&board=FISH/BIRD/CATS"


def test_word_hunt_deals_one_word_at_a_time(app):
    app.page.evaluate("navigator.wakeLock.request = async (kind) => { window.lock = kind }; 0")
    ring = "rat" + "xxxes" + "xxdx" + "xxxxx" + "xxx"
    app.open(f"game=word-hunt&board={ring}&words=tar,rated,rate,rates").tab("One at a time").click()
    word = app.page.locator(".big-word bdi")
    expect(word).to_have_text("rate")
    app.page.keyboard.press("Space")
    expect(word).to_have_text("rated")
    word.click()
    expect(word).to_have_text("rates")
    app.page.wait_for_function("() => window.lock === 'screen'")
    expect(app.page.locator("#spoken")).to_contain_text("rates · 800 points · Start on R")
    app.button("Previous word").press("Space")  # Whatever has the focus.
    expect(word).to_have_text("tar")
    app.page.keyboard.press("ArrowLeft")
    app.canvas.press("Space")  # Where the focus is after typing tile by tile.
    expect(word).to_have_text("tar")


def test_a_word_that_the_game_refused_is_skipped_until_that_is_undone(app):
    word = app.page.locator(".big-word bdi")
    app.open("game=word-hunt&board=ca/ts&words=cats,act&view=play")
    expect(word).to_have_text("cats")
    app.ask_twice(app.button("Not in the game"))
    expect(word).to_have_text("act")
    app.button("Undo").click()
    expect(word).to_have_text("cats")
    app.ask(app.button("Not in the game"))
    app.tab("All answers").click()
    expect(app.found.locator(".struck")).to_have_text("cats")
    app.choose_game("ruzzle").tab("One at a time").click()
    expect(word).to_have_text("cats")
    expect(app.button("Undo")).to_be_hidden()
    app.open("game=word-hunt&board=cats/xxxx&words=cats&view=play")
    expect(word).to_have_text("No words")
    app.button("Options").click()
    app.button("cats").click()
    app.button("Close").click()
    expect(word).to_have_text("cats")


def test_a_chosen_word_is_defined_by_its_headword(app):
    app.open("board=mi/ec").choose("mice")
    expect(app.caption).to_contain_text(re.compile("mouse.*rodent"))


def test_offensive_words_are_masked_but_counted(app):
    app.open("board=sh/it")
    summary = app.status.inner_text()
    expect(app.found).to_contain_text("s•••")
    app.button("Options").click()
    app.page.get_by_label("Mask offensive words").uncheck()
    app.button("Close").click()
    expect(app.found).not_to_contain_text("•")
    expect(app.status).to_have_text(summary)


def test_squaredle_lists_likely_bonus_words_apart(app):
    app.open("game=squaredle&board=ca./rt./.e.")
    expect(app.page.get_by_role("heading", level=2)).to_have_text(
        [re.compile("Likely required"), re.compile("Likely bonus"), re.compile("Rare")]
    )
    words = app.listed().all_inner_texts()
    assert words.index("cart") < words.index("carte")


def test_hints_reveal_letter_by_letter_and_are_kept(app):
    app.open(f"{CAT}&words=cat,dog,rate&view=hints")
    app.box("Found so far").fill("DOG")
    left = app.page.get_by_role("list", name="Words left").get_by_role("button")
    expect(left).to_have_count(2)
    app.ask(left.last)
    app.ask(left.last)
    app.open("board=pa/nw").page.go_back()
    expect(left.last).to_have_accessible_name("ra · 2 hidden letters")
    app.page.get_by_label("What to count").click()
    app.page.get_by_label("Counts on tiles").check()
    app.canvas.press("ArrowRight")
    app.canvas.press("ArrowRight")
    expect(app.page.locator("#spoken-tile")).to_have_text(
        "A · row 1, column 2 · starts 0, used by 2"
    )
    app.ask(left.last)
    app.ask(app.button("Show the word"))
    expect(app.caption).to_contain_text("rate")


def test_ruzzle_bonuses_are_set_by_tapping(app):
    app.open("game=ruzzle&board=TAT/XCX&words=cat").button("Edit").click()
    app.button("TW").click()
    for column in (0, 2, 0):
        app.tap((2, 3), 0, column)
    app.expect_part("bonuses", "- - TW/- - -")
    expect(app.status).to_have_text("1 word · 18 points")
    app.box("Tile values").fill("c=8")
    expect(app.status).to_have_text("1 word · 30 points")
    app.open("game=ruzzle&board=TA/XC&words=cat&bonuses=-,TW/3L,-").button("Edit").click()
    app.button("DL").click()
    app.tap((2, 2), 0, 0)
    app.expect_part("bonuses", "DL TW/TL -")
    app.fold()


def test_a_worksheet_in_one_paste(app):
    app.open("game=straight-line&board=", "ready")
    app.board.fill("T I G F R\nN O I L O\nC A T K X\n\nlion, tiger, cat")
    expect(app.listed()).to_have_text(["lion", "cat"])
    expect(app.caption).to_contain_text("Letters left over: TIGFROKX")
    app.button("tiger").click()
    expect(app.caption).to_contain_text("if row 1, column 4 were E")
    app.button("Make it E").click()
    expect(app.listed()).to_have_text(["lion", "tiger", "cat"])
    app.button("left").click()
    expect(app.listed()).to_have_text(["tiger", "cat"])
    app.button("lion").click()
    expect(app.caption).to_contain_text("switched off: ←")


def test_mending_a_tile_keeps_the_bank_that_came_with_the_grid(app):
    app.open("game=straight-line&board=T I G F R%0AN O I L O%0AC A T K X%0A%0Alion, tiger")
    app.button("Edit").click()
    app.tap((3, 5), 0, 3)
    app.page.keyboard.type("e")
    expect(app.fold().listed()).to_have_text(["lion", "tiger"])


def test_a_large_grid_zooms_and_prints_on_one_page(app):
    rows = ["X" * 60] * 59 + ["X" * 57 + "CAT"]
    app.open(f"game=straight-line&board={'/'.join(rows)}&words=cat")
    expect(app.caption).to_have_text("Letters left over: 3,597")
    picture = "async (it) => (await new Promise(requestAnimationFrame), it.toDataURL())"
    whole = app.canvas.evaluate(picture)
    for control, is_whole in [
        (app.button("Zoom in"), False),
        (app.button("Show the whole grid"), True),
        (app.listed(), False),
        (app.button("Show all"), True),
    ]:
        control.click()
        eventually(lambda: app.canvas.evaluate(picture) == whole, is_whole)
    app.choose("cat")
    app.says("row 60, column 58")
    zoom, board = app.button("Zoom in").bounding_box(), app.canvas.bounding_box()
    assert zoom["y"] >= board["y"] + board["height"]
    assert len(re.findall(rb"/Type /Page\b", app.page.pdf())) == 1
    app.box("Filter").fill("zoo")  # The key is whole even so.
    app.page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(app.page.locator(".answer-key:has(canvas) li")).to_have_text(["cat"])
    app.page.evaluate("dispatchEvent(new Event('afterprint'))")


def test_strands_is_solved_and_can_be_corrected(app):
    app.open(STRANDS)
    expect(app.found).to_contain_text("catsspangram")
    app.button("Lock fish").click()
    expect(app.button("Lock fish")).to_have_attribute("aria-pressed", "true")
    expect(app.wait().page.locator(".cover li > :nth-child(2):focus")).to_be_visible()
    app.button("Reject bird").click()
    expect(app.wait().button("Reject bird")).to_be_hidden()
    expect(app.found).to_contain_text("fish")
    app.page.get_by_text("Correct it").click()
    app.box("Locked words").fill("zebra")
    app.box("Locked words").blur()
    expect(app.alert).to_contain_text("zebra", ignore_case=True)
    app.canvas.press("ArrowRight")  # The board is still there.
    expect(app.page.locator("#spoken-tile")).to_have_text("F · row 1, column 1")


def test_strands_hints_come_one_at_a_time(app):
    app.open(f"{STRANDS}&view=hints").ask(app.button("Give me a hint"))
    expect(app.caption).to_contain_text("•")
    app.ask(app.button("Circle its letters"))
    app.ask(app.button("Show the word"))
    expect(app.caption).not_to_contain_text("•")
    app.ask(app.button("Mark as found"))
    expect(app.page.get_by_text("2 words left")).to_be_visible()
    app.button("Undo").click()
    expect(app.page.get_by_text("3 words left")).to_be_visible()
    app.box("Found so far").press_sequentially("fish bir")
    expect(app.status).to_contain_text("2 words left")
    expect(app.wait().alert).to_be_empty()
    app.box("Found so far").press("d")
    expect(app.status).to_contain_text("1 word left")
    expect(app.box("Word count")).to_be_visible()
    app.ask(app.button("Show words that earn the game's hint"))
    expect(app.page.locator(".view .chips button:not(.link)")).to_have_count(3)


def test_a_daily_puzzle_is_shared_unspoiled(app):
    app.open(f"{STRANDS}&found=fish").button("Share this puzzle").click()
    unspoiled = f"{app.site.url}#{STRANDS}&view=hints&v=1"
    eventually(lambda: app.page.evaluate("navigator.clipboard.readText()"), unspoiled)


def test_strands_hints_say_when_they_have_no_full_answer(app):
    app.open("game=strands&board=FISH/BIRD/QZQZ&view=hints")
    expect(app.page.get_by_text("these hints may be wrong")).to_be_visible()
