"""Your code, the lesson's exercises, and the closed worker that runs both."""

import json

import pytest
from playwright.sync_api import expect

from py_solver.answers.variants import sources
from tests.browser.driver import PHONE, Driver, eventually, outcome
from tests.solutions import MARKING, TRICKS, changed
from web.tools.site.server import serving

CODE = "game=word-search&board=CAT/ORE/DOG&words=RATE&view=code&v=1"
CONTROLLED = """new Promise((done) => {
    navigator.serviceWorker.addEventListener("controllerchange", () => done());
    if (navigator.serviceWorker.controller) done();
})"""
PASTE = """(target, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const options = { clipboardData, bubbles: true, cancelable: true, composed: true };
    target.dispatchEvent(new ClipboardEvent("paste", options));
}"""
# Each way for a worker to make a request. `reach` tells how those that it began have ended.
REACH = """
const address = (way) => `${home}${way}`;
const failing = (thing) => new Promise((_, fail) => { thing.onerror = fail; });
const inWorker = `fetch("${address("worker")}", {mode: "no-cors"}).finally(() => postMessage(0))`;
const ways = {
    fetch: () => fetch(address("fetch"), { mode: "no-cors" }),
    request() {
        const request = new XMLHttpRequest();
        request.open("GET", address("request"), false);
        request.send();
    },
    script: () => import(address("script")),
    socket: () => failing(new WebSocket(address("socket").replace("http", "ws"))),
    events: () => failing(new EventSource(address("events"))),
    font: () => new FontFace("any", `url(${address("font")})`).load(),
    worker: () => new Promise((ended) => {
        new Worker(`data:text/javascript,${encodeURIComponent(inWorker)}`).onmessage = ended;
    }),
};
self.reaching ??= Promise.allSettled(Object.values(ways).map(async (way) => way()))
    .then(() => { self.hasEnded = true; });
let storage = "allowed";
try { indexedDB.open("any"); } catch (error) { storage = error.name; }
return `${self.hasEnded} ${origin} ${typeof localStorage} ${storage}`;
"""
WAYS = {"fetch", "request", "script", "socket", "events", "font", "worker"}


def paste(app, text, into=None):
    (into or app.page.locator("body")).evaluate(PASTE, text)


def write(app, source):
    app.box("Your code").click()
    app.page.keyboard.press("Control+a")
    app.page.keyboard.insert_text(source)


def run(app, source=None):
    if source:
        write(app, source)
    app.button("Run").click()
    return app.page.locator(".verdict")


def test_a_learner_on_a_phone(new_page, site, axe):
    phone, before = Driver(new_page(**PHONE, service_workers="allow"), site), len(site.served)
    page = phone.open().page
    page.evaluate(CONTROLLED)
    phone.open("place=learn", "ready")
    assert not [file for file in site.served[before:] if file.match("*code-*")]
    assert not [file for file in site.served[before:] if file.match("*judge*")]

    page.get_by_role("link", name="Your code").tap()
    expect(page.locator(".fold .listing")).to_be_hidden()
    verdict = run(phone, changed(MARKING, "board[r][c] = letter", "pass"))
    expect(verdict).to_contain_text("A mark is never taken back")
    expect(verdict.locator("section").first).to_contain_text("Your case: RATE on CAT/ORE/DOG")
    expect(verdict).to_contain_text("aab The right path.")
    verdict.get_by_role("slider").fill("4")
    expect(verdict).to_contain_text("Your code marks board[0][1]")
    assert axe(page) == [] and "def" not in page.url
    assert page.locator("main").evaluate("(main) => main.scrollWidth") == 360

    page.get_by_label("Diagonals").check()
    expect(verdict).to_contain_text("This verdict is old")
    page.get_by_label("Diagonals").uncheck()
    expect(phone.status).to_have_text("Not right yet")
    page.get_by_role("link", name="line by line").tap()
    phone.button("Skip to the next mark").tap()
    expect(page.locator(".narration")).to_contain_text("Choose: mark (0, 1)")
    expect(outcome(page)).to_contain_text("It returned False")

    site.online = False
    try:
        phone.restart(CODE)
        expect(phone.box("Your code")).to_contain_text("def search(r, c, i):")
        expect(phone.status).to_have_text("Not run yet")
        verdict = run(phone, changed(MARKING, "r < 0 or", "r < -1 or"))
        expect(verdict).to_contain_text("An index wraps round")
        expect(verdict).to_contain_text("Not a fair path.")
    finally:
        site.online = True


def test_a_pasted_solution_opens_here_and_the_draft_that_it_replaces_can_be_had_back(app):
    released = {"problem": "findWords", "exist": "# one", "findWords": "# many", "version": 2}
    app.page.evaluate(
        "(text) => localStorage.setItem('wordtrail:code', text)", json.dumps(released)
    )
    app.open("game=boggle&board=pa/nw")
    paste(app, TRICKS, into=app.board)
    verdict = run(app)
    row = verdict.get_by_role("row", name="A missing letter")
    expect(row.get_by_role("cell")).to_have_text(["26", "52,777"])
    row.get_by_role("button").click()
    expect(verdict).to_contain_text("There is no path.")

    app.button("Put the draft back").click()
    expect(app.box("Your code")).to_have_text("# one")
    expect(verdict).to_contain_text("This verdict is old")
    app.button("Put the draft back").click()
    expect(app.box("Your code")).to_contain_text("Counter(word) - have")
    app.button("Let it go").click()
    expect(app.button("Put the draft back")).to_be_hidden()
    app.button("Many").click()
    expect(app.box("Your code")).to_have_text("# many")
    paste(app, "class Solution {\n  public boolean exist(char[][] board, String word) {}\n}")
    expect(app.alert).to_contain_text("The page runs Python and JavaScript.")


def test_a_pasted_case_opens_in_watch_and_keeps_its_letters_case(app):
    app.open("game=boggle&board=pa/nw&diagonal=1")
    paste(app, 'board =\n[["a","b"],["c","d"]]\nwords =\n["abd","ad"]')
    app.expect_link(view="watch", board="ab/cd", words="abd, ad")
    expect(outcome(app.page)).to_contain_text("['abd']")
    paste(app, '[["a","B"]]\n"ab"', into=app.box("Look for"))
    expect(app.page.get_by_role("img", name="The rows: a B", exact=True)).to_be_visible()
    expect(outcome(app.page)).to_contain_text("False")


def test_javascript_is_judged_with_diagonals_and_its_printing_is_shown(app):
    source = sources("answers", "js", diagonal=True)["by_trie"]
    source = source.replace("words) {\n", "words) {\n  console.log(words);\n", 1)
    app.open(CODE + "&diagonal=1")
    paste(app, source, into=app.box("Your code"))
    expect(app.button("JavaScript")).to_have_attribute("aria-pressed", "true")
    verdict = run(app)
    expect(verdict.locator("pre")).to_have_text('["rate"]')
    expect(verdict).to_contain_text("The judge's cases, with diagonalsRight on")


def test_an_exercise_fails_until_its_bug_is_mended(app):
    page = app.open("place=learn&chapter=traps", "ready").page
    for number, wrongly in enumerate(["False", "True", "True", "False", "False"], 1):
        app.button(str(number)).click()
        page.get_by_text("Hint: watch it go wrong").click()
        expect(outcome(page)).to_contain_text(f"It returned {wrongly}")
    run(app)
    expect(app.status).to_have_text("Not right yet")
    write(app, sources("answers", "py")["word_search"])
    app.button("1").click()
    app.button("5").click()
    run(app)
    expect(app.status).to_have_text("Right")
    app.button("Start again").click()
    expect(app.box("Your code")).to_contain_text("len(board), len(board)")


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ("return (", "does not compile at line 2"),
        ("return any(exist(board, word) for _ in board)", "RecursionError"),
    ],
)
def test_the_line_at_fault_is_marked(app, body, told):
    expect(run(app.open(CODE), f"def exist(board, word):\n    {body}")).to_contain_text(told)
    expect(app.page.locator(".blamed")).to_have_text(body)


def test_a_line_that_never_ends_can_be_stopped_and_leaves_the_solver_alive(app):
    verdict = run(app.open(CODE), "def exist(board, word):\n    any(map(print, count()))")
    expect(app.status).to_have_text("Testing…")
    app.box("Board").fill("AB/CD")
    expect(app.page.get_by_role("img", name="The rows: A B; C D")).to_be_visible()
    app.button("Stop").click()
    expect(verdict).to_have_text("Stopped.")
    expect(app.page.locator("iframe")).to_have_count(0)


@pytest.mark.parametrize("has_policy", [True, False])
def test_the_code_reaches_neither_storage_nor_the_network(
    fresh, site, page_errors, tmp_path, monkeypatch, has_policy
):
    """Without the frame's policy every request arrives, which shows that the test can see them."""

    def ended():
        fresh.box("Look for").press("End")
        fresh.box("Look for").press("E")  # Runs it again, in the same worker.
        outcome(fresh.page)
        return fresh.page.locator(".printed").inner_text().strip()

    for way in WAYS:
        (tmp_path / way).touch()
    if not has_policy:
        (frame,) = site.folder.glob("assets/code-frame-*")
        (bare := tmp_path / frame.name).write_bytes(
            frame.read_bytes().replace(b"-Policy", b"-Absent")
        )
        usual = site.file_for
        monkeypatch.setattr(site, "file_for", lambda at: bare if frame.name in at else usual(at))
    with serving(tmp_path) as listener:
        reach = f"pyodide_js.runPython.constructor('home', {REACH!r})({listener.url!r})"
        write(fresh.open(CODE), f"import pyodide_js\ndef exist(board, word):\n    print({reach})")
        fresh.page.get_by_role("link", name="Watch your code").click()
        expect(fresh.page.get_by_role("slider")).to_be_enabled()
        eventually(ended, "true null undefined SecurityError")
        assert {file.name for file in listener.served} == (set() if has_policy else WAYS)
    page_errors.clear()  # The browser tells of each request that it refused.
