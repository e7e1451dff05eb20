"""Play: rounds alone, challenges, the table, made puzzles, and what earlier releases stored."""

import json
import re

import pytest
from playwright.sync_api import expect

import py_solver
from py_solver.sheets.link import _sealed
from tests.browser.driver import PHONE, Driver, eventually

START = 1_800_000_000  # 15 January 2027.
CAT = "board=CAT/ORE/DOG"
HUNT = "game=word-hunt&board=pers/latg/sine/ters"
SPIES = """
    window.sounds = [];
    AudioContext.prototype.resume = async () => { sounds.push("resume") };
    OscillatorNode.prototype.start = () => { sounds.push("start") };
    OscillatorNode.prototype.stop = () => {};
    delete Navigator.prototype.vibrate;
    delete Navigator.prototype.share;
    const writeText = async (text) => { window.copied = text };
    Object.defineProperty(navigator, "clipboard", { value: { writeText } });"""


@pytest.fixture(scope="module")
def stopped_phone(new_context, site):
    """Its clock moves only when it is set, and its audio is as on an iPhone that was locked."""
    with new_context(**PHONE, timezone_id="UTC") as context:
        context.add_init_script(SPIES)
        context.clock.set_fixed_time(START)
        yield Driver(context.new_page(), site).open()


@pytest.fixture
def app(stopped_phone):
    set_clock(stopped_phone, 0)
    return stopped_phone.emptied().open("place=play", "ready")


def set_clock(app, seconds):
    app.page.clock.set_fixed_time(START + seconds)


def press(app, name):
    expect(app.button(name)).to_be_enabled()
    app.ask(app.button(name))


def follow(app, name):
    app.page.get_by_role("link", name=name).first.click()


def type_words(app, *words):
    for word in words:
        app.wait().box("Type a word").fill(word)
        app.page.keyboard.press("Enter")


def listed(app, name):
    return app.page.get_by_role("list", name=name).locator("bdi")


def shows(app, text):
    expect(app.page.get_by_text(text)).to_be_visible()


def write_lists(app, *lists):
    for seat, words in enumerate(lists, 1):
        app.box(f"List of player {seat}").fill(words)


def expect_totals(app, *totals):
    line = app.page.get_by_title("Totals")
    expect(line.locator("span")).to_have_text(list(totals))
    expect(line).to_be_in_viewport()


def test_a_round_outlasts_a_restart_and_its_review_teaches(app, axe):
    app.open(f"{HUNT}&view=round", "ready")
    expect(app.canvas).to_have_count(0)
    press(app, "Start")
    app.wait().swipe((4, 4), (2, 0), (2, 3))
    app.says("SINE+400 points")
    type_words(app, "zoo")
    app.says("ZOO needs Z")
    type_words(app, "sine")
    app.says("You have that word already.")
    assert axe(app.page) == []
    set_clock(app, 20)
    expect(app.restart().status).to_have_text("400 points")
    expect(app.page.get_by_role("timer")).to_have_text("1:00")

    app.swipe((4, 4), (0, 0), (1, 1), lift=False)
    set_clock(app, 80)
    shows(app, "1 word · a new best")
    app.touch("touchMove", *app.on_screen((4, 4), (2, 2)))
    app.touch("touchEnd")  # After the bell, so PAN does not count.
    app.says("you had sine")
    expect(app.page.get_by_role("heading", name="One tile from a word of yours")).to_be_visible()
    listed(app, "Words missed").get_by_text("line", exact=True).click()
    app.says("noun:")
    eventually(lambda: len(app.tinted((4, 4))), 4)
    assert axe(app.page) == []
    app.tab("Found").click()
    expect(listed(app, "Words found")).to_have_text(["sine"])

    # Its answers are known now, so a second round on the board sets no best.
    set_clock(app, 100)
    press(app.open(f"{HUNT}&view=round", "ready"), "Start")
    type_words(app, "replastering")
    expect(app.status).to_have_text("3,800 points")
    press(app, "End the round")
    shows(app, "1 word · best 400")
    app.tab("Progress").click()
    expect(app.page.locator(".share-chart li")).to_have_count(2)

    # A word that is banned later stays in the record.
    app.open(HUNT).button("Options").click()
    app.box("Never allow").fill("sine")
    app.page.keyboard.press("Escape")
    app.go_to("Play")
    expect(app.page.locator(".past-rounds b")).to_have_text(["3,800 points", "400 points"])
    assert axe(app.page) == []
    follow(app, "400 points")
    app.wait().tab("Found").click()
    expect(listed(app, "Words found")).to_have_text(["sine"])


def test_a_round_rings_in_any_place_and_solve_gives_nothing_away(app):
    app.open(HUNT).go_to("Play")
    follow(app, "A new board")
    app.page.get_by_label("Time").select_option("60")
    press(app, "Or start on the board that is in Solve")
    type_words(app, "sine")
    expect(app.status).to_have_text("400 points")
    app.go_to("Solve")
    expect(app.status).to_contain_text("its answers are hidden")
    assert "replastering" not in app.wait().page.inner_text("body").lower()
    way_back = app.page.get_by_title("Go back to the round")
    expect(way_back).to_have_text("1:00")
    app.page.evaluate("sounds.length = 0")
    set_clock(app, 60)
    expect(way_back).to_have_text("Time is up")
    app.page.wait_for_function("() => sounds.join() === 'resume,start'")
    way_back.click()
    expect(app.page.locator(".score-line")).to_have_text("400 points1 word")  # No best.
    expect(app.go_to("Solve").listed().first).to_have_text("replastering")
    expect(way_back).to_be_hidden()


def test_a_link_opened_in_mid_round_is_not_taken_for_a_board_already_seen(app):
    press(app.open(f"{CAT}&view=round", "ready"), "Start")
    app.wait().open(f"{HUNT}&view=round", "ready")
    shows(app, "ends the one that is running")
    press(app, "Start")
    type_words(app, "sine")
    press(app, "End the round")
    shows(app, "a new best")


def test_a_new_board_has_the_chosen_shape_and_needs_no_clock(app):
    follow(app, "A new board")
    app.choose_game("word-hunt").button("5 by 5, 20 tiles").click()
    app.page.get_by_label("Time").select_option("0")
    press(app, "Start")
    tiles = app.wait().link()["board"].split()
    assert (len(tiles), tiles.count(".")) == (25, 5)
    set_clock(app, 9000)
    expect(app.restart().page.get_by_role("timer")).to_have_text("No clock")


def test_todays_board_is_rich_and_changes_with_the_date(app, axe):
    def play():
        app.go_to("Play")
        follow(app, "Today's board")
        expect(app.button("Start")).to_be_enabled()
        assert "board" not in app.link()
        assert axe(app.page) == []
        press(app, "Start")
        press(app, "End the round")
        return app.link()["board"]

    board = play()
    assert sum(match.common for match in py_solver.solve(board).words) >= 100
    app.go_to("Play")
    follow(app, "Today's board")
    expect(app.button("Go to your round")).to_be_visible()
    app.emptied()
    set_clock(app, 3600)
    assert play() == board
    set_clock(app, 24 * 3600)
    assert play() != board


def test_a_challenge_goes_to_a_friend_and_comes_back(app, axe):
    def send(button, name):
        press(app, button)
        app.box("Your name").fill(name)
        expect(app.page.get_by_role("img", name="QR code")).not_to_have_js_property("width", 300)
        assert axe(app.page) == []
        app.button("Send the link").click()
        return app.page.evaluate("copied").partition("#")[2]

    app.open(f"{CAT}&min=4&view=round", "ready").page.get_by_label("Time").select_option("60")
    press(app, "Start")
    type_words(app, "crate", "rate")
    press(app, "End the round")
    challenge = send("Challenge a friend", "<b>Sam")
    assert not re.search("crate|CAT|Sam", challenge)
    press(app, "Challenge a friend")
    app.button("Copy just your score").click()
    line = r"Wordtrail · Boggle · 3 points · 2 of \d+ common words · 1:00"
    assert re.fullmatch(line, app.page.evaluate("copied"))
    expect(app.open(challenge, "ready").status).to_contain_text("your own challenge")
    senders = app.page.evaluate("({ ...localStorage })")

    # The friend's own bans are no part of the round.
    app.emptied().open("board=pa/nw").button("Options").click()
    app.box("Never allow").fill("gore")
    app.page.keyboard.press("Escape")
    expect(app.open(challenge[:-9], "error").alert).to_contain_text("cut short")
    expect(app.open(challenge, "ready").status).to_have_text("<b>Sam made 3 points on this board.")
    press(app, "Start")
    expect(app.page.get_by_role("timer")).to_have_text("1:00")
    type_words(app, "rate", "gore", "dog")
    app.says("too short")
    assert "crate" not in app.page.inner_text("body")
    press(app, "End the round")
    shows(app, "<b>Sam wins, 3 to 2.")
    expect(listed(app, "Words compared")).to_have_text(["crate", "gore", "rate"])
    reply = send("Send your result", "Kim")

    app.emptied()
    app.page.evaluate("(records) => { Object.assign(localStorage, records) }", senders)
    press(app.open(reply, "ready"), "Compare with your round")
    shows(app, "You beat Kim, 3 to 2.")
    expect(listed(app, "Words compared")).to_have_text(["gore", "crate", "rate"])


def test_the_table_rolls_and_times_a_round_through_a_restart(app):
    follow(app, "The table")
    app.choose_game("super-big-boggle")
    press(app, "Roll and start")
    expect(app.page.get_by_role("timer")).to_have_text("4:00")
    assert app.canvas.bounding_box()["height"] >= 330
    assert len(app.link()["board"].split()) == 36
    set_clock(app, 160)
    expect(app.restart().page.get_by_role("timer")).to_have_text("1:20")
    app.go_to("Play")
    follow(app, "The table")
    set_clock(app, 240)
    expect(app.box("List of player 1")).to_be_visible()
    expect(app.button("Next round")).to_be_visible()


def test_the_table_settles_words_whatever_the_players_are_called(app, axe):
    app.open(f"{CAT}&words=rod&view=table").box("Does this count?").fill("rare")
    app.says("RARE gets as far as RA")
    write_lists(app, "cat crate zoo", "CAT, dog")
    expect(app.page.locator(".seat b")).to_have_text(["2 points", "1 point"])
    expect(app.page.get_by_role("heading", name="Nobody found")).to_be_hidden()
    app.page.get_by_text("Show the best words").click()
    expect(app.page.get_by_role("heading", name="Nobody found")).to_be_visible()
    assert axe(app.page) == []
    app.button("zoo").click()
    app.says("ZOO needs Z")
    expect(app.caption).to_be_in_viewport()
    app.box("Name of player 1").fill("Sam")
    app.box("Name of player 2").fill("sam")
    app.button("Add a player").click()
    app.box("List of player 3").fill("dog")
    expect_totals(app, "Sam (1) 2", "sam (2) 0", "Player 3 0")


def test_another_language_scores_the_tables_round_again_and_counts_it_once(app):
    write_lists(app.open("board=ca/sa&view=table"), "sac", "casa asa")
    expect(app.page.get_by_role("heading", name="Round 1")).to_be_visible()
    write_lists(app.choose_language("es"), "sac saca")
    expect(app.box("List of player 2")).to_have_value("casa asa")
    expect_totals(app, "Player 2 2", "Player 1 1")
    expect(app.page.get_by_role("heading", name="Round 1")).to_be_visible()


def test_another_language_leaves_no_older_lists_to_go_back_to(app):
    app.open("board=do/gs")
    write_lists(app.open("board=ca/sa&view=table"), "sac", "asa")
    write_lists(app.choose_language("es"), "sac saca casa")
    expect_totals(app, "Player 1 2", "Player 2 1")
    app.page.go_back()
    expect(app.board).to_have_value("do/gs")
    app.page.go_forward()
    expect(app.box("List of player 1")).to_have_value("sac saca casa")


def test_the_tables_round_cannot_be_finished_until_its_new_language_has_scored_it(fresh):
    fresh.page.context.route("**/data-es-*", lambda route: route.abort())
    write_lists(fresh.open("board=ca/sa&view=table"), "sac", "casa asa")
    expect(fresh.button("Next round")).to_be_enabled()
    expect(fresh.choose_language("es").alert).to_contain_text("could not be downloaded")
    expect(fresh.button("Next round")).to_be_disabled()
    fresh.page.context.unroute("**/data-es-*")
    fresh.button("Retry").click()
    expect_totals(fresh, "Player 2 2", "Player 1 0")
    expect(fresh.button("Next round")).to_be_enabled()


def test_nothing_rewrites_the_tables_finished_rounds(app):
    write_lists(app.open(f"{CAT}&view=table"), "cat crate", "cat dog")
    press(app, "Next round")
    app.button("Type").click()
    app.page.keyboard.type("perslatgsineters")
    write_lists(app.wait(), "pan sine", "pan plaster")
    expect_totals(app, "Player 2 6", "Player 1 3")

    press(app, "Remove player 2")
    shows(app, "Player 2 has left the table.")
    expect_totals(app, "Player 2 6", "Player 1 3")
    press(app, "Undo")
    expect(app.box("List of player 2")).to_have_value("pan plaster")

    # The next dice are typed over the old ones.
    app.button("Correct a tile").click()
    app.tap((4, 4), 0, 0)
    app.page.keyboard.type("wordsangssnatele")
    app.button("Done").click()
    expect_totals(app.wait(), "Player 2 6", "Player 1 3")
    app.button("Use them for the next round").click()
    expect(app.box("List of player 1")).to_have_value("")
    press(app, "Remove player 2")
    write_lists(app.wait(), "word")
    expect_totals(app, "Player 2 6", "Player 1 4")

    app.restart().page.get_by_title("Totals").click()
    expect(app.page.get_by_role("cell")).to_have_text(list("615–4211"))
    follow(app, "Round 1")
    shows(app, "This round is finished")
    shows(app, "cat crate")
    expect(app.box("List of player 1")).to_have_count(0)
    app.button("Latest round").click()
    expect(app.box("List of player 1")).to_have_value("word")

    app.page.get_by_title("Totals").click()
    press(app, "Start a new game, from 0")
    expect(app.page.get_by_role("heading", name="Round 1")).to_be_visible()
    press(app, "Go back to the last game's totals")
    expect_totals(app, "Player 2 6", "Player 1 4")


@pytest.mark.parametrize("listing", ["clues", "none"])
def test_a_made_puzzle_keeps_its_words_back_and_is_found_again(app, axe, listing):
    parts = {"made": "1", "title": "Big cats", "board": "TIGERX/NOILOX", "words": "Lion\nTiger"}
    parts |= {"shows": listing, "clues": "It has a mane\nIt has stripes"}
    app.open(f"game=straight-line&sealed={_sealed(parts)}&v=2")
    expect(app.page.get_by_role("heading", name="Big cats")).to_be_visible()
    expect(app.status).to_have_text("0 of 2 found")
    hint = "It has a mane" if listing == "clues" else "Give me a hint"
    app.ask(app.page.get_by_role("button", name=hint))
    app.says("4 letters")
    app.swipe((2, 6), (0, 0), (0, 4))
    expect(app.status).to_have_text("1 of 2 found")
    shown = app.page.inner_text("body").lower()
    assert ("tiger" in shown, "lion" in shown) == (True, False)
    assert axe(app.page) == []
    app.go_to("Play").page.get_by_role("button", name="1 of 2 found").click()
    expect(app.status).to_have_text("1 of 2 found")


def test_back_from_a_round_on_a_made_board_gives_no_hints(app):
    app.open(f"game=boggle&sealed={_sealed({'made': '1', 'board': 'CAT/ORE/DOG'})}&v=2")
    press(app, "Start a round against the clock")
    expect(app.page.get_by_role("timer")).to_be_visible()
    app.page.go_back()
    expect(app.status).to_contain_text("its answers are hidden")


def store(app, version, records):
    texts = {f"wordtrail:{key}": json.dumps(one | {"version": version}) for key, one in records}
    app.emptied().page.evaluate("(texts) => { Object.assign(localStorage, texts) }", texts)


def old_puzzle(name, game, board, view, **progress):
    link = {"game": game, "board": board, "view": view}
    return f"puzzle:{name}", {"id": name, "link": link, "progress": progress, "usedAt": 1}


def test_format_2s_rounds_bests_and_totals_open_whole(app):
    def table(name, board, red, blue):
        lists = {"0": red, "b": blue}
        return old_puzzle(name, "boggle", board, "table", table={"lists": lists, "round": name})

    hints = {"found": "sine, ", "round": {"game": "word-hunt", "earlier": "pan, "}, "rounds": 1}
    scores = [{"id": "one", "scores": {"0": 2, "b": 1}}, {"id": "two", "scores": {"0": 1, "b": 3}}]
    records = [
        old_puzzle("solo", "word-hunt", "pers/latg/sine/ters", "hints", hints=hints),
        table("one", "CAT/ORE/DOG", "cat crate", "cat dog"),
        table("two", "pa/nw", "pan", "paw pawn nap"),
        ("players", {"names": ["Red", "Blue"], "ids": ["0", "b"]}),
        ("totals", {"rounds": scores}),
        ("bests", {"scores": {"word-hunt 4x4": {"score": 900, "puzzle": "gone"}}}),
        ("round", {"endsAt": (START + 30) * 1000, "puzzle": "solo", "view": "hints"}),
    ]
    store(app, 2, records)
    app.restart(f"{CAT}&view=table")
    shows(app, "cat crate")
    expect_totals(app, "Blue 4", "Red 3")
    app.page.get_by_title("Go back to the round").click()
    expect(app.page.get_by_role("timer")).to_have_text("0:30")
    shows(app, "1 word · best 900")
    press(app, "End the round")
    expect(app.open(f"{HUNT}&view=hints").box("Found so far")).to_have_value("pan, sine, ")
    shows(app, "Your round on this board made 400 points.")


def test_a_format_2_puzzle_that_was_left_on_watch_opens_in_solve(app):
    store(app, 2, [old_puzzle("seen", "boggle", "pa/nw", "watch", hints={"found": "pawn"})])
    app.restart().tab("Hints").click()
    expect(app.box("Found so far")).to_have_value("pawn")


def test_format_1s_table_opens_whole(app):
    lists = {"lists": ["crate cat", "cat dog"]}
    store(app, 1, [("players", {"names": ["Red", "Blue"]}), ("table:1lm1v97thje3d", lists)])
    app.restart(f"game=boggle&{CAT}&view=table&v=1")
    expect(app.box("Name of player 2")).to_have_value("Blue")
    expect(app.page.locator(".seat b")).to_have_text(["2 points", "1 point"])
    app.box("List of player 2").fill("dog")
    expect_totals(app, "Red 3", "Blue 1")
