"""What real phones do, simulated."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE, Driver, eventually

CAT = "board=CAT/ORE/DOG"
FEW_HISTORY_CALLS = """
    window.calls = 0;
    for (const name of ["pushState", "replaceState"]) {
        const real = history[name].bind(history);
        history[name] = (...given) => {
            window.calls++;
            if (window.refusing) throw new DOMException("", "SecurityError");
            real(...given);
        };
    }"""
LOCK_AFTER_A_TAP = """
    addEventListener("click", () => { window.tapped = true }, true);
    (navigator.wakeLock ?? {}).request = async () => {
        if (!window.tapped) throw new DOMException("", "NotAllowedError");
        window.locked = true;
        return { release() {} };
    };"""


@pytest.fixture(scope="module")
def webkit_phone(new_context, site):
    with new_context(**PHONE, device_scale_factor=3) as context:
        context.add_init_script(FEW_HISTORY_CALLS + LOCK_AFTER_A_TAP)
        yield Driver(context.new_page(), site)


def test_the_address_is_written_seldom_and_always_last(webkit_phone):
    app = webkit_phone.open(CAT).unfold()
    start = app.page.evaluate("window.calls = 0, performance.now()")
    app.words.press_sequentially("cat, " * 12)
    app.expect_part("words", "cat, " * 12)
    calls, now = app.page.evaluate("[calls, performance.now()]")
    assert calls <= 3 + (now - start) / 300  # WebKit allows 100 in 30 seconds.
    app.page.evaluate("window.refusing = true")
    app.board.fill("pa/nw")
    app.page.evaluate("window.refusing = false")
    app.expect_part("board", "pa/nw")
    app.page.go_back()
    expect(app.board).to_have_value("CAT/ORE/DOG")


def test_the_wake_lock_is_asked_for_again_on_a_tap(webkit_phone):
    app = webkit_phone.open(CAT)
    app.page.evaluate("window.tapped = false")
    app.open("game=word-hunt&view=play")
    assert not app.page.evaluate("window.locked")
    app.page.locator(".big-word").tap()
    app.page.wait_for_function("() => window.locked")


def test_files_come_from_inputs_in_the_document_and_from_the_camera(shared_phone):
    app = shared_phone.open(CAT).unfold()
    with app.page.expect_file_chooser() as chooser:
        app.button("Open file with words to find").tap()
    assert chooser.value.element.evaluate("input => input.isConnected")
    with app.page.expect_file_chooser() as chooser:
        app.page.get_by_title("Camera").tap()
    assert chooser.value.element.get_attribute("capture") == "environment"


def test_the_board_is_sharp_on_a_dense_screen(webkit_phone):
    canvas = webkit_phone.open(CAT).canvas
    eventually(lambda: canvas.evaluate("canvas => canvas.width / canvas.clientWidth"), 3)
