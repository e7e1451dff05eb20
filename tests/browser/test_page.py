"""The main flow: a board goes in, and words and paths come out."""

import csv
import json
import random
import re

import pytest
from playwright.sync_api import expect

from py_solver import solve
from tests.browser.driver import ACCENT, eventually
from web.tools.paths import WEB

CAT = "board=CAT/ORE/DOG"
BANK = f"game=word-search&{CAT}&words=RATE,ROD,CRG"
SOURCE_LAYERS = ["runtime", "pictures", "storage", "language", "state", "board", "ui", "puzzle"]
SOURCE_LAYERS += ["hints", "entering", "places", "shell"]
BLANKS = "/".join(["?" * 30] * 30)


@pytest.mark.parametrize(
    ("folder", "layers"),
    [
        ("src", SOURCE_LAYERS),
        ("picture", ["pixels", "letters", "frames", "tiles", "grid", "bank", "pdf", "src"]),
    ],
)
def test_imports_point_one_way(folder, layers):
    for place, layer in enumerate(layers):
        files = list((WEB / folder / layer).rglob("*.ts*"))
        assert files or layer == "src"
        for file in files:
            reached = re.findall(r'"(?:\.\./)+(\w+)/', file.read_text(encoding="utf-8"))
            assert not set(reached) & set(layers[place + 1 :]), file


def test_it_opens_on_a_solved_example(app):
    app.open()
    expect(app.page.get_by_text("This board is an example")).to_be_visible()
    solution = solve(app.board.input_value())
    usual = [match for match in solution.words if match.tier != "rare"]
    expect(app.status).to_have_text(f"{len(usual)} words · {sum(m.score for m in usual)} points")
    app.button(f"+{len(solution.words) - len(usual)} rare").click()
    expect(app.status).to_have_text(f"{len(solution.words):,} words · {solution.score:,} points")
    expect(app.caption).to_contain_text(solution.words[0].word)


def test_the_path_is_drawn_on_the_right_tiles(app):
    app.open("game=word-search&board=CATS/OREX/DXGY&words=TERO")
    app.choose("TERO")
    size = (3, 4)
    eventually(lambda: app.tinted(size), {(0, 2), (1, 2), (1, 1), (1, 0)})
    assert app.colour(size, -0.1, 1.78) == ACCENT  # The start is solid,
    assert app.colour(size, 1.29, 0) == ACCENT != app.colour(size, 1.29, 1)  # and the end ringed.
    assert app.colour(size, 0.45, 2) == ACCENT != app.colour(size, 0.45, 1)


def test_a_bank_is_drawn_together_and_what_is_missing_is_listed(app):
    app.open(BANK)
    expect(app.listed()).to_have_text(["RATE", "ROD"])
    assert app.tinted((3, 3)) >= {(0, 1), (0, 2), (1, 1), (1, 2), (2, 0)}
    app.button("CRG").click()
    expect(app.caption).to_contain_text("CRG needs a diagonal step, and diagonals are off.")


def test_words_are_chosen_by_hover_and_arrow_keys_and_can_be_heard(app):
    app.open(f"{CAT}&words=cat,dog,rate")
    app.found.get_by_text("dog").hover()
    expect(app.caption).to_contain_text("dog")
    app.choose("cat")
    app.page.keyboard.press("End")
    expect(app.page.locator("#spoken")).to_contain_text(
        "Start on R in row 2, column 2; up to A; right to T; down to E"
    )


def test_a_tile_narrows_the_list_by_tap_or_keyboard(app):
    app.open(f"{CAT}&words=cat,dog,rate,ate")
    app.tap((3, 3), 0, 1)
    expect(app.listed()).to_have_text(["ate"])
    app.button("Through A").click()
    expect(app.listed()).to_have_text(["cat", "rate", "ate"])
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "Enter"):
        app.canvas.press(key)
    expect(app.listed()).to_have_text(["dog"])
    app.button("Any tile").click()
    expect(app.listed()).to_have_count(4)


def test_tabbing_onto_the_board_shows_its_cursor(app):
    app.open(CAT).button("Edit").focus()
    app.page.keyboard.press("Tab")
    expect(app.page.locator("#spoken-tile")).to_have_text("C · row 1, column 1")


def test_a_tile_finds_a_word_by_any_of_its_paths(app):
    app.open("board=TAT/XCX&words=cat")
    for column in (0, 2):
        app.tap((2, 3), 0, column)
        app.button("Through T").click()
        expect(app.listed()).to_have_text(["cat"])
        eventually(lambda: app.tinted((2, 3)), {(1, 1), (0, 1), (0, column)})


def test_sorting_and_filtering(app):
    app.open("board=pa/nw")
    app.page.get_by_label("Sort and narrow").click()
    app.page.get_by_label("Sort by").select_option("alphabet")
    expect(app.listed().first).to_have_text("awn")
    app.page.get_by_label("Common only").check()
    expect(app.listed().first).to_have_text("nap")
    app.page.get_by_label("Length").select_option("4")
    expect(app.listed()).to_have_text(["pawn"])
    app.box("Filter").fill("papa")
    expect(app.caption).to_contain_text("without using a tile twice")


def test_a_half_typed_board_is_not_scolded_until_it_is_left(app):
    app.open(BANK)
    app.board.fill("abcd/efg/ijk")
    app.board.press("l")
    app.wait("ready")
    expect(app.alert).to_be_empty()
    app.board.blur()
    expect(app.alert).to_contain_text("Row 2")
    app.board.fill("ROD/XXX")
    expect(app.found).to_contain_text("rod")


def test_the_link_holds_the_puzzle_for_back_and_sharing(app):
    app.open(BANK).words.fill("d&o=g%, cat")
    app.expect_part("words", "d&o=g%, cat")
    shared = app.page.evaluate("location.hash.slice(1)")
    app.paste("te/as")
    expect(app.board).not_to_have_value("CAT/ORE/DOG")
    app.page.go_back()
    expect(app.listed()).to_have_text(["d&o=g%", "cat"])
    app.open("board=pa/nw").emptied().open(shared)
    expect(app.listed()).to_have_text(["d&o=g%", "cat"])


@pytest.mark.parametrize(
    ("fragment", "message"),
    [
        (f"game=chess&{CAT}", 'no game "chess"'),
        (f"{CAT}&words=caf%C3", 'damaged in its "words" part'),
        (f"{CAT}&language=no such", "no such"),
        (f"{CAT}&v=3", "newer version"),
        (f"{CAT}&min=lots", "minimum length"),
        (f"game=strands&{CAT}&count=many", "many"),
    ],
)
def test_a_bad_link_gets_a_sentence_and_keeps_its_board(app, fragment, message):
    app.open(fragment, "error")
    expect(app.alert).to_contain_text(message)
    expect(app.board).to_have_value("CAT/ORE/DOG")


def test_stop_keeps_the_words_and_new_input_cancels(app):
    app.open(f"board={BLANKS}", "solving")
    expect(app.status).to_contain_text("points · searching…")
    app.button("Stop").click()
    expect(app.status).to_contain_text("stopped early")
    expect(app.listed().first).to_be_visible()
    app.tab("Hints").click()
    expect(app.page.get_by_text("Hints need a search that ran to its end.")).to_be_visible()
    app.tab("All answers").click()
    app.open(f"board={BLANKS}/{'?' * 30}", "solving").board.fill("pa/nw")
    expect(app.wait().listed().first).to_have_text("pawn")


def test_a_long_list_makes_only_the_rows_in_view(app):
    chance = random.Random(1)
    rows = ["".join(chance.choices("eeaaiorstlnpd", k=30)) for _ in range(30)]
    words = solve(rows).words
    app.open(f"board={'/'.join(rows)}").listed().first.click()
    app.page.keyboard.press("End")
    expect(app.caption).to_contain_text([m for m in words if m.tier == "rare"][-1].word)
    assert app.listed().count() < 200 < 10_000 < len(words)


def test_downloads_keep_users_text_inert(app):
    app.open(f"{CAT}&words=%3Dcat,<d>og")
    expect(app.listed()).to_have_text(["=cat", "<d>og"])
    assert app.download("Download text") == b"=cat\n<d>og\n"
    assert app.download("Download CSV").splitlines()[1] == b'"\'=cat",1,3,r1c1 r1c2 r1c3,'
    assert json.loads(app.download("Download JSON"))["score"] == 2
    assert app.download("Download PNG").startswith(b"\x89PNG")
    app.page.get_by_label("Copy, download or print").click()
    app.button("Copy the list").click()
    eventually(lambda: app.page.evaluate("navigator.clipboard.readText()"), "=cat\n<d>og\n")


def test_downloads_have_the_screens_total_and_mark_rare_words(app):
    app.open("board=sh/it/ea")
    count, points = map(int, re.findall(r"\d+", app.status.inner_text()))
    rare = app.found.locator(".rare bdi").all_inner_texts()
    saved = json.loads(app.download("Download JSON"))
    assert (len(saved["words"]), saved["score"]) == (count, points)
    assert [match["word"] for match in saved["rare"]] == rare != []
    rows = list(csv.DictReader(app.download("Download CSV").decode("utf-8-sig").splitlines()))
    assert sum(int(row["score"] or 0) for row in rows) == points
    assert [row["word"] for row in rows if row["tier"] == "rare"] == rare
    usual, others = app.download("Download text").decode().split("# Rare")
    assert usual.split() + others.split() == app.listed().all_inner_texts()
    assert others.split() == rare and "s•••" in usual + others


def test_checking_a_word_never_draws_a_different_one(app):
    app.open("board=pa/nw").box("Filter").fill("aw")
    expect(app.listed().first).to_have_text("pawn")
    app.says("AW is too short")
    app.box("Filter").fill("paw")
    expect(app.caption.locator("bdi")).to_have_text("paw")


def test_no_words_has_a_reason(app):
    app.open("board=xq/zz")
    expect(app.page.get_by_text("no word of 3 letters or more")).to_be_visible()
    app.paste("КОТ/ДАМ").button("Use Русский").click()
    expect(app.found).to_contain_text("кот")


def test_back_closes_whatever_is_open_over_the_page(app):
    app.open("board=te/as").paste("pa/nw").wait()
    for opener, inside in ("Options", "Add a list…"), ("Copy, download or print", "Download CSV"):
        app.button(opener).click()
        expect(app.button(inside)).to_be_visible()
        app.page.go_back()
        expect(app.button(inside)).to_be_hidden()
        app.expect_part("board", "pa/nw")
    app.button("Recent puzzles").click()
    app.button("Close").click()
    app.page.go_back()  # With nothing open, it is not wasted.
    expect(app.board).to_have_value("te/as")


@pytest.mark.parametrize("way", ["button", "Escape"])
def test_a_dialog_is_gone_before_its_late_close_event(app, way):
    app.open("board=te/as").paste("pa/nw").wait()
    for _ in range(2):
        app.button("Recent puzzles").click()
        app.page.get_by_role("dialog").evaluate("""(dialog) => {
            dialog.addEventListener("close", (event) => event.stopImmediatePropagation(), true);
        }""")
        if way == "button":
            app.button("Close").click()
        else:
            app.page.keyboard.press("Escape")
    app.page.go_back()
    expect(app.board).to_have_value("te/as")


def test_the_state_and_the_editor_follow_a_new_puzzle_before_any_frame(app):
    app.open("board=te/as").button("Edit").click()
    just_after_a_link = """async () => {
        const arrived = new Promise((resolve) => addEventListener("popstate", resolve));
        location.hash = "board=pa/nw";
        await arrived;
        for (let turn = 0; turn < 20; turn++) await null;
        return [document.body.dataset.state, document.querySelectorAll(".editor.open").length];
    }"""
    assert app.page.evaluate(just_after_a_link) == ["solving", 0]


def test_a_failed_start_and_a_place_that_cannot_be_fetched_offer_a_retry(fresh):
    fresh.page.context.route("**/*.wasm", lambda route: route.abort())
    fresh.page.context.route("**/Make-*.js", lambda route: route.abort(), times=1)
    app = fresh.open(BANK, "error")
    expect(app.alert).to_contain_text("could not be downloaded")
    app.page.context.unroute("**/*.wasm")
    app.button("Retry").click()
    expect(app.listed()).to_have_text(["RATE", "ROD"])
    app.go_to("Make")
    expect(app.alert).to_contain_text("could not be downloaded")
    with app.page.expect_navigation():
        app.button("Retry").click()
    expect(app.page.locator("body")).to_have_attribute("data-state", re.compile("ready|solved"))


def test_an_error_in_options_stands_beside_its_field(app):
    app.open(f"{CAT}&min=lots", "error").button("Correct it").click()
    field = app.page.get_by_role("dialog").locator(".option", has_text="Shortest word")
    expect(field).to_contain_text('not "lots"')
    field.get_by_role("textbox").fill("5")
    expect(field).not_to_contain_text("lots")
    app.button("Close").click()
    app.box("Filter").fill("cat")
    expect(app.caption).to_contain_text("CAT is too short: a word needs 5 letters.")


def test_the_filter_folds_a_word_as_the_tiles_do(app):
    app.open("board=et/ex&words=%C3%A9t%C3%A9,ex,tex&language=fr")
    app.box("Filter").fill("ÉTE")
    expect(app.listed()).to_have_text(["été"])


SMALL = "board=FISH/BIRD/CATS"
SCREENS = [SMALL, f"{SMALL}&view=hints", f"game=ruzzle&{SMALL}&view=play"]
SCREENS += [f"game=strands&{SMALL}", f"game=strands&{SMALL}&view=hints", "game=straight-line"]
SCREENS += [BANK]


def test_no_screen_has_an_accessibility_violation_in_light_or_dark(app, axe):
    def check(screen):
        app.page.emulate_media(color_scheme="dark")
        in_dark = axe(app.page, runOnly=["color-contrast"])
        app.page.emulate_media(color_scheme="light")
        assert in_dark + axe(app.page) == [], screen

    for fragment in SCREENS:
        app.open(fragment)
        check(fragment)
    app.open("board=ab/c/de", "error")
    check("an error")
    app.button("New").click()
    check("the editor")
    for name in ("Options", "Recent puzzles"):
        app.button(name).click()
        expect(app.page.get_by_role("dialog")).to_be_visible()
        check(name)
        app.button("Close").click()
