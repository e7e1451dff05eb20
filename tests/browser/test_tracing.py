"""Playing on the board: by real touches on a phone, and by mouse and keyboard."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import eventually

SQUARE = "board=pers/latg/sine/ters&view=hints"
SHEET = "game=straight-line&board=TIGERX/NOILOX/CATKOX/XXXXXZ&words=lion,tiger,cat&view=hints"
# The first links of their kind, which must open for good.
STRANDS = (
    "game=strands&sealed=pgg879MAkEpBRNXv5XWFP6m3oI2QSzu-qPeoZmRoaOLNLpZu7-WS5RQ2RgdCWbjGAJ-LM84k"
    "plTVXwNSEGqPBgr_139G9WnfCfChEv1MTIgPJzzux-ffO6EPVIbWCw-J9wjtZxTYuj01xMxz9KsRI3GQVti8Pbb1OMX1"
    "JIHC9Ddha5zUQGJGjQ5y2xR2gJJjEDHdQ9nDiF5Hyv8zQ8Yni5Uqss0M4H44S5_KBQ0F5mpxCOP8i_IUmXIX3pWdriTu"
    "Jtv8sEDmdjsfoCRsn0lJ-K5tEcXvGKAdl039g1qcdiCD8rSFhY1-TpHtXH-QeeEcjNRGcLyfDXvxWahbQpVJuPOyyIUc"
    "ioecrv_7Ox4sFlr1CmH0izGnSK4N3zaZLFOIZc5HH_0ytNKsUsczvEQHZy350CTWntUvMVXtJL3w0o813XL5LA0_kqXC"
    "5KSi_eQuXXuoXYwJ7isqJX9Qzev0mt38Subwf4x1M9SkHGx3zCPwyVtsv1MI&v=2"
)
BOGGLE = (
    "game=boggle&sealed=vf3ai9MAkEpBRNXv5XXlP5G3iX0dmr4rEIKZ7mzlbEPY5v_aqnBT1bESnxfPYCSvyXcz7_P4l"
    "_mVilO_Xebmv7vGW36a9J3X8&v=2"
)
SEARCH = (
    "game=straight-line&sealed=z39sk9MAkEpBRNXv5XXRP7m3lI2Vu4YLELqQYmRpmGtc7yvTVnn31KA-0zuTSWDPqJ"
    "c7_8rIr8DdugePBebmv7_OL3fn4YSTgOwlGxC0qFU_8zxr-0rKj6nE&v=2"
)
BANANA = [(0, 0), (0, 1), (1, 0), (2, 0), (1, 1), (0, 2)]


def test_a_swiped_word_counts_or_is_told_why_not(shared_phone):
    player = shared_phone.open(SQUARE)
    player.swipe((4, 4), (0, 0), (0, 1), (1, 2), (0, 3))
    player.says("PETS+1 point")
    player.swipe((4, 4), (0, 0), (0, 1), (1, 2), (0, 3))
    player.says("is found already")
    player.swipe((4, 4), (0, 0), (0, 1))
    player.says("is too short")
    player.swipe((4, 4), (0, 0), (3, 0))  # One long stride misses no tile.
    player.says("PLSTThat is not in the English list")
    player.box("Found so far").fill("pets, nest zoo")
    expect(player.status).to_contain_text("2 found · 2 points")


@pytest.mark.parametrize("drift", [-0.22, 0.22])
def test_a_diagonal_may_drift_and_sliding_back_undoes(shared_phone, drift):
    player = shared_phone
    places = [(along + drift, along - drift) for along in (0, 0.5, 1, 1.5, 2)]
    player.open(SQUARE).swipe((4, 4), *places, (3, 1), lift=False)
    player.says("PANE")
    player.touch("touchMove", *player.on_screen((4, 4), (2, 2)))
    expect(player.caption.locator("bdi")).to_have_text("PAN")
    player.touch("touchEnd")
    expect(player.box("Found so far")).to_have_value("pan, ")
    assert player.page.evaluate("scrollY") == 0


def test_taps_keys_and_the_mouse_trace_too(shared_phone):
    player = shared_phone.open(SQUARE)
    for place in (3, 3), (0, 0), (1, 1), (2, 2), (2, 2):
        player.swipe((4, 4), place)
    player.says("PAN+1")
    player.canvas.focus()
    player.page.keyboard.press("Enter")
    for arrow in "Right", "Down", "Right":
        player.page.keyboard.press(f"Arrow{arrow}")
        player.page.keyboard.press("Space")
        if arrow == "Down":
            player.page.keyboard.press("Backspace")
    player.page.keyboard.press("Enter")
    player.says("PET+1")
    mouse = player.page.mouse
    start, end = player.on_screen((4, 4), (2, 0), (2, 3))
    mouse.move(**start)
    mouse.down()
    mouse.move(**end)
    mouse.up()
    player.says("SINE+1")
    player.page.keyboard.type("nest")
    expect(player.box("Found so far")).to_have_value("pan, pet, sine, nest")


def test_the_path_traced_is_the_one_scored(shared_phone):
    player = shared_phone.open(
        "game=ruzzle&board=TAT/XCX&words=cat&bonuses=- - TW/- - -&view=hints"
    )
    player.swipe((2, 3), (1, 1), (0, 1), (0, 0))
    expect(player.status).to_have_text("1 found · 6 points · 0 left")
    player.open(SQUARE).page.go_back()
    expect(player.status).to_have_text("1 found · 6 points · 0 left")


def test_a_word_search_strikes_off_its_bank(shared_phone, axe):
    player = shared_phone
    struck = player.page.locator(".word-list .struck")
    player.open(SHEET).swipe((4, 6), (0, 0), (0.6, 2), (0.4, 4.2))
    expect(struck).to_have_text(["tiger"])
    player.swipe((4, 6), (1, 0), (1, 3))  # From its last letter.
    player.swipe((4, 6), (0, 0), (2, 2))
    player.says("TOTThat is not in the words given")
    player.swipe((4, 6), (2, 0))
    player.swipe((4, 6), (2, 2))
    expect(struck).to_have_text(["lion", "tiger", "cat"])
    expect(player.page.locator(".reward")).to_have_text("Letters left over: XOXKOXXXXXXZ")
    assert axe(player.page) == []


def test_two_fingers_move_a_large_grid_and_one_traces_past_its_edge(shared_phone):
    player = shared_phone
    rows = ["X" * 30] * 14 + ["X" * 14 + "ABCDEFGHIJKLMNOP"] + ["X" * 30] * 15
    player.open(f"game=straight-line&board={'/'.join(rows)}&words=abcdefghijklmnop&view=hints")
    [start] = player.on_screen((30, 30), (14, 14))
    expect(player.button("Zoom in")).to_be_visible()
    player.touch("touchStart", start)
    for spread in 20, 40, 60:
        kind = "touchStart" if spread == 20 else "touchMove"
        player.touch(kind, *({**start, "x": start["x"] + side * spread} for side in (-1, 1)))
    player.touch("touchEnd")
    player.says("Trace each word")
    player.touch("touchStart", start)
    player.touch("touchMove", {**start, "x": 355})
    player.says("ABCDEFGHIJKLMNOP")
    player.touch("touchEnd")
    expect(player.status).to_have_text("1 of 1 found")


def test_a_made_strands_is_played_against_its_answer_and_gives_nothing_away(shared_phone):
    player = shared_phone

    def is_unspoilt():
        address = player.link() and player.page.url
        return address.endswith(STRANDS) and "mango" not in player.page.inner_text("body").lower()

    expect(player.open(STRANDS).page.locator(".clue")).to_have_text("Bowl food")
    assert is_unspoilt()
    player.swipe((8, 6), *BANANA)
    player.says("BANANAa theme word")
    player.swipe((8, 6), (0, 3), (0, 4), (0, 5), (1, 5))
    player.says("MANGThat is a word, but not a theme word.")
    player.box("Found so far").fill("banana, Fruit Salad, pear,")
    expect(player.page.get_by_text("Not in the theme: pear.")).to_be_visible()
    expect(player.open(SQUARE).open(STRANDS).status).to_contain_text("6 words left")
    eventually(lambda: player.colour((8, 6), 0, 0.77), [174, 223, 238])
    assert player.colour((8, 6), 3, 1.77) == [248, 205, 5]
    assert is_unspoilt()


def test_a_daily_strands_takes_the_players_word_for_it(shared_phone):
    player = shared_phone.open("game=strands&board=FISH/BIRD/CATS&view=hints")
    player.swipe((3, 4), (0, 0), (0, 3))
    player.says("FISHa theme word")
    player.wait().swipe((3, 4), (1, 3), (1, 0))
    player.says("is a word, but not in the likeliest answer")
    player.button("Count it as a theme word").click()
    player.expect_part("found", "fish, drib")
    player.button("Undo").click()
    player.expect_part("found", "fish")


def test_made_words_count_and_a_message_waits_for_the_end(shared_phone):
    player = shared_phone.open(BOGGLE)
    expect(player.page.get_by_role("heading", name="Hidden for you · 1")).to_be_visible()
    player.swipe((2, 3), (0, 0), (0, 2), (1, 2))
    player.says("ZOKA+1 point · a hidden word")
    expect(player.open(SEARCH).status).to_have_text("0 of 1 found")
    assert "well done" not in player.page.inner_text("body").lower()
    assert set(player.link()) == {"game", "sealed"}
    player.swipe((3, 4), (1, 0), (1, 3))
    expect(player.page.locator(".reward")).to_have_text("Well done!")
    player.paste("CAT/XYZ/XYZ\n\nWords: cat")  # The user's own is to be solved, not played.
    expect(player.listed()).to_have_text(["cat"])


def test_a_sealed_link_that_was_cut_short_says_so(shared_phone):
    player = shared_phone.open(BOGGLE[:-12], "error")
    expect(player.alert).to_contain_text("cut short")
