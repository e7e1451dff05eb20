"""Learn's lesson and Watch. The lesson's figures are checked by running them."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import outcome

CHAPTERS = ["problem", "backtracking", "cost", "traps", "failing-fast", "diagonals", "many-words"]
SPILLS = "(main) => main.scrollWidth > main.clientWidth"


def chapter(app, name):
    return app.open(f"place=learn&chapter={name}", "ready").page.locator("figure")


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def skip(scope, times):
    for _ in range(times):
        button(scope, "Skip to the next mark").click()


def calls(scope):
    return scope.get_by_role("list", name="Call stack").get_by_role("listitem")


def test_the_first_chapter_needs_no_python(phone):
    phone.page.context.route("**/*.wasm", lambda _: None)
    page = phone.open("place=learn", "loading").page
    expect(page.get_by_text("LeetCode's problem 79")).to_contain_text("Problem 212")
    expect(page.get_by_text("LeetCode's problem 79")).to_be_in_viewport(ratio=1)
    rate, aba, seed = page.locator("figure").all()

    def tap(figure, *cells):
        for row, column in cells:
            figure.get_by_role("button", name=f"at ({row}, {column})").tap()
        return figure

    expect(tap(rate, (1, 1), (0, 2))).to_contain_text("No diagonal moves.")
    expect(tap(rate, (0, 1), (0, 2), (1, 2))).to_contain_text("Found!")
    expect(tap(aba, (0, 0), (0, 1), (0, 0))).to_contain_text("That A is used already.")
    expect(tap(seed, (0, 0), (0, 1))).to_contain_text("A dead end")
    expect(tap(seed, (0, 1), (1, 0), (2, 0), (2, 1))).to_contain_text("Found!")
    aba.get_by_label("Board").fill("ab/c")
    expect(aba).to_contain_text("The rows must be as long as each other.")
    aba.get_by_label("Board").fill("ab/ca")
    expect(tap(aba, (0, 0), (0, 1), (1, 1))).to_contain_text("Found!")

    page.get_by_role("link", name="Next: Choose").tap()
    phone.expect_link(place="learn", chapter="backtracking")
    expect(page.get_by_role("heading", name="Choose, explore")).to_be_in_viewport()
    page.go_back()
    expect(page.get_by_role("heading", name="The problem")).to_be_visible()


def test_the_model_answer_is_told_line_by_line(app):
    figure = chapter(app, "backtracking")
    excerpts = app.page.locator("article > .listing")
    expect(excerpts).to_contain_text(["def search", "# un-choose", "search(r, c, 0)"])
    told = figure.locator(".narration")
    skip(figure, 2)
    expect(told).to_contain_text("Choose: mark (0, 1)")
    expect(figure.locator("[aria-current]")).to_have_text('board[r][c] = ""  # choose')
    expect(calls(figure)).to_have_text(
        ["search(r=0, c=1, i=1)", "search(r=0, c=0, i=0)", "exist(word='SEED')"]
    )
    for sentence in [
        "Take the next move from (0, 1).",
        "Explore: can the path go on from SE?",
        "A new call. (0, 2) is on the board.",
        "(0, 2) holds A, but E is needed.",
        "search returns False to its caller.",
    ]:
        button(figure, "Step forward").click()
        expect(told).to_have_text(sentence)
    skip(figure, 1)
    expect(told).to_contain_text("Un-choose: give (0, 1) back")
    expect(outcome(figure)).to_contain_text("It returned True")
    figure.get_by_label("Look for").fill("seen")
    expect(outcome(figure)).to_contain_text("It returned False")


@pytest.mark.parametrize(
    ("name", "base", "steps"),
    [
        ("cost", 3, [81, 273, 689, 1617, 3345, 6545, 11537, 19441, 30001]),
        ("diagonals", 7, [145, 817, 4081, 18193]),
    ],
)
def test_the_chart_is_measured_and_stays_under_its_bound(app, name, base, steps):
    tracing = chapter(app, name).filter(has=app.page.locator(".tracing"))
    for cell, ways in ("(2, 2)", base + 1), ("(1, 2)", base):
        button(tracing, f"A at {cell}").click()
        expect(tracing).to_contain_text(f"{ways} ways to go on.")
    label = f"Steps for words of 2 letters and more: {', '.join(map(str, steps))}"
    expect(app.page.locator(".chart")).to_have_attribute("aria-label", label)
    assert all(count < 16 * base**length for length, count in enumerate(steps, 2))
    app.page.get_by_role("slider", name="Word length").fill("5")
    legend = f"AAAAB: {steps[3]:,} steps 4·4·{base}5 = {16 * base**5:,}"
    expect(app.page.locator(".legend")).to_have_text(legend)
    in_the_text = f"{36 * 3**15:,}" if name == "cost" else f"takes {steps[3]:,} now"
    expect(app.page.locator("article")).to_contain_text(in_the_text)


def test_each_shortcut_saves_what_the_lesson_says(app):
    counts = app.page.locator(".counts b")
    figures = chapter(app, "failing-fast")
    expect(counts).to_have_text(
        ["False, 6,545 steps", "False, 1 step", "False, 3,313 steps", "False, 21 steps"]
    )
    figures.last.get_by_label("Look for").fill("AAAAAABA")
    expect(figures.last.locator(".counts b")).to_have_text(["False, 2,345 steps"] * 2)

    chapter(app, "diagonals")
    expect(counts).to_contain_text(["False", "True"])

    paths = chapter(app, "many-words").first
    expect(counts).to_have_text([f"{steps:,} steps" for steps in (2622, 58, 58, 58, 6545, 41)])
    expect(paths).to_contain_text("10,305 paths")
    button(paths, "4×4").click()
    expect(paths).to_contain_text("12,029,640 paths")
    app.page.get_by_role("link", name="Open in Watch").last.click()
    expect(outcome(app.page)).to_contain_text("after 41 steps")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_learn_is_accessible_on_the_narrowest_phone(app, axe, scheme):
    page, usual = app.page, app.page.viewport_size
    page.set_viewport_size({"width": 320, "height": 568})
    page.emulate_media(color_scheme=scheme)
    screens = [(f"place=learn&chapter={name}", "ready") for name in CHAPTERS]
    try:
        for screen in [*screens, ("view=watch&board=oa/xt&words=oat,to", "solved")]:
            app.open(*screen)
            if "traps" not in screen[0] and "problem" not in screen[0]:
                skip(page.locator(".stepper:visible").last, 1)
            assert axe(page) == [], screen
            assert not page.locator("main[lang=en]").evaluate(SPILLS), screen
    finally:
        page.set_viewport_size(usual)
        page.emulate_media(color_scheme="light")


def test_watch_shows_the_line_the_calls_and_where_a_prefix_dies(app):
    page = app.open("game=word-search&board=oa/xt&words=oat,oak,to&view=watch&v=1").page
    expect(page.locator("main :is(input, select, button)").first).to_have_value("oat,oak,to")
    skip(page, 3)
    expect(page.locator(".trie .walked")).to_have_text(["", "o", "a", "t"])
    expect(calls(page)).to_have_count(4)
    skip(page, 2)
    while "No word" not in page.locator(".narration").inner_text():
        app.button("Step forward").click()
    expect(page.locator(".narration")).to_have_text("No word left in the trie begins with ox.")
    app.button("Step back").click()
    expect(page.locator(".listing [aria-current]")).to_have_text("letter = board[r][c]")
    app.button("Speed 1×").click()
    app.button("Speed 4×").click()
    app.button("Play").click()
    expect(page.locator(".outcome")).to_contain_text("It returned ['oat']")

    page.get_by_label("Diagonals").check()
    expect(outcome(page)).to_contain_text("['oat', 'to']")
    app.box("Look for").fill("TO")
    page.get_by_role("combobox", name="Code").select_option(label="Counting letters")
    expect(outcome(page)).to_contain_text("It returned True")
    kept = {"game": "word-search", "board": "oa/xt", "words": "TO", "diagonal": "1"}
    app.expect_link(**kept, view="watch", code="count_letters")

    page.get_by_role("link", name="Your code").click()
    expect(app.box("Look for")).to_have_value("TO")
    expect(page.get_by_label("Diagonals")).not_to_be_checked()


def test_a_long_run_still_ends_on_its_value_and_a_bad_board_is_named(app):
    page = app.open("view=watch&board=aaaa/aaaa/aaaa/aaaa&words=aaaaab").page
    expect(outcome(page)).to_contain_text("5,000 lines are kept. It returned False, after 3,345")
    app.button("Step back").click()
    expect(page.locator(".listing [aria-current]")).to_have_count(1)
    app.box("Board").fill("abc/de")
    expect(app.alert).to_contain_text("row 2 has 2")


def test_a_board_of_solve_opens_in_watch(app):
    page = app.open("game=boggle&board=qi/te").page
    app.choose("quite")
    app.button("Watch the search").click()
    expect(app.box("Look for")).to_have_value("quite")
    expect(outcome(page)).to_contain_text("['quite']")

    app.open("view=watch").button("Open a board from Solve").click()
    app.button("QI/TE").click()
    expect(page.get_by_label("Diagonals")).to_be_checked()
    expect(outcome(page)).to_contain_text("'quiet'")
