"""Languages, the user's own lists, and what is kept on the device."""

import gzip
import json
from itertools import cycle

from playwright.sync_api import expect

from tests.browser.driver import Driver

LIST = {"name": "<b>mine.csv", "mimeType": "text/plain", "buffer": "cat\nact\n".encode("utf-16")}
# What the first release stored. Every later one must still open it.
VERSION_1 = """async (file) => {
    const list = { id: "list-1-2", name: "Old list" };
    const settings = { list, keepNames: false, added: "tac", banned: "act", mask: true };
    localStorage.setItem("wordtrail:settings", JSON.stringify({ version: 1, ...settings }));
    localStorage.setItem("wordtrail:players", '{"version":1,"names":["Red","Blue"]}');
    localStorage.setItem("wordtrail:table:35ya3pmy436fe", '{"version":1,"lists":["cat",""]}');
    localStorage.setItem("wordtrail:hints:35ya3pmy436fe",
        '{"version":1,"found":"cat","revealed":[["tac",1]],"commonOnly":null}');
    const opening = indexedDB.open("wordtrail-lists");
    opening.onupgradeneeded = () => opening.result.createObjectStore("lists");
    await new Promise((done) => { opening.onsuccess = done });
    const writing = opening.result.transaction("lists", "readwrite");
    const bytes = new Uint8Array(file);
    writing.objectStore("lists").put({ version: 1, ...list, count: 2, bytes }, list.id);
    await new Promise((done) => { writing.oncomplete = done });
    opening.result.close();
}"""
FAILING_STORAGE = """
    window.trouble = "SecurityError";
    for (const [kind, name] of [[Storage, "setItem"], [IDBFactory, "open"]]) {
        const real = kind.prototype[name];
        kind.prototype[name] = function (...given) {
            if (window.trouble) throw new DOMException("", window.trouble);
            return real.apply(this, given);
        };
    }"""


def add_list(app, file):
    app.button("Options").click()
    with app.page.expect_file_chooser() as chooser:
        app.button("Add a list…").click()
    chooser.value.set_files(file)


def drop(app, selector, text):
    make = """(text) => {
        const data = new DataTransfer();
        data.items.add(new File([text], "dropped.txt", { type: "text/plain" }));
        return data;
    }"""
    app.page.dispatch_event(
        selector, "drop", {"dataTransfer": app.page.evaluate_handle(make, text)}
    )


def test_a_first_visit_offers_the_browsers_language_and_fetches_it_only_if_chosen(new_page, site):
    app, fetched = Driver(new_page(locale="es-MX"), site), []
    app.page.context.on("request", lambda request: fetched.append(request.url))
    app.open("board=ca/sa").expect_link(game="boggle", board="ca/sa")
    assert not [url for url in fetched if "data-es" in url]
    app.button("Usar Español").click()
    expect(app.page.locator(".word-list")).to_contain_text("saca")
    app.page.go_back()
    app.expect_part("language", None)
    app.page.reload()  # The offer is made as the page is drawn, and only once.
    expect(app.board).to_have_value("ca/sa")
    expect(app.button("Usar Español")).to_be_hidden()


def test_a_list_is_kept_renamed_exported_and_deleted(fresh):
    app = fresh.open("board=ca/ts")
    app.page.evaluate("navigator.storage.persist = async () => { window.persists = true }; 0")
    add_list(app, LIST)
    app.page.wait_for_function("() => window.persists")
    app.box("Name of the list").fill("Club")
    app.page.keyboard.press("Tab")
    expect(app.button("Export Club")).to_be_focused()
    app.box("Also allow").fill("tacs")
    app.box("Never allow").fill("ACT")
    expect(app.page.locator(".word-list bdi")).to_have_text(["tacs", "cat"])
    with app.page.expect_download() as download:
        app.button("Export Club").click()
    assert download.value.path().read_bytes() == b"cat\nact\n"
    assert download.value.suggested_filename == "Club.csv"
    expect(app.page.get_by_text("Export a list to keep it safe")).to_be_visible()
    other = Driver(app.page.context.new_page(), app.site).open()
    expect(other.listed()).to_have_text(["tacs", "cat"])
    other.button("Options").click()
    expect(other.box("Name of the list")).to_have_value("Club")
    app.page.on("dialog", lambda dialog: dialog.accept())
    app.button("Delete Club").click()
    app.button("Close").click()
    expect(app.found).to_contain_text("cast")
    expect(other.box("Name of the list")).to_have_count(0)


def test_a_list_and_bans_belong_to_a_language_and_are_named_beside_the_answers(app):
    add_list(app.open("board=ca/ts"), LIST)
    app.box("Never allow").fill("sac, act")
    expect(app.listed()).to_have_text(["cat"])
    app.button("Close").click()
    expect(app.button("Your list: <b>mine.csv · 2 words banned")).to_be_visible()
    expect(app.choose_language("fr").found).to_contain_text("sac")
    expect(app.button("Français")).to_be_visible()


def test_a_dropped_file_is_what_it_is_dropped_on(app):
    app.open()
    drop(app, ".board-text", "Sunday puzzle\n\nC A T\nO R E\nD O G")
    expect(app.page.locator(".notes")).to_contain_text("Sunday puzzle")
    app.button("Options").click()
    drop(app, "dialog", "dog\nrod\nzoo\n")
    app.button("Close").click()
    expect(app.listed()).to_have_text(["dog", "rod"])
    drop(app, ".words-text", "1. Rate\n2. Cat")
    expect(app.listed()).to_have_text(["Rate", "Cat"])
    drop(app, "h1", "\x00\x01\x02\x00\x00\x03\x04" * 50)
    expect(app.alert).to_contain_text("dropped.txt")
    expect(app.listed()).to_have_text(["Rate", "Cat"])


def test_storage_trouble_is_reported_for_as_long_as_it_lasts(fresh):
    fresh.page.add_init_script(FAILING_STORAGE)
    app = fresh.open("board=ca/ts")
    expect(app.alert).to_contain_text("storage is blocked")
    app.page.evaluate("window.trouble = 'QuotaExceededError'")
    add_list(app, LIST)
    app.button("Close").click()
    expect(app.alert).to_contain_text("storage is full")
    expect(app.listed()).to_have_text(["act", "cat"])
    app.page.evaluate("window.trouble = null")
    expect(app.alert).to_be_empty()
    expect(app.restart().listed()).to_have_text(["act", "cat"])


def files_of_version_1():
    """Each has other words than the last, to tell their answers apart."""
    encodings = ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be", "cp1252"]
    for encoding, word in zip(encodings, cycle(["face", "fec"]), strict=False):
        yield f"café\r\n{word}\r\n".encode(encoding), ["café", word]
    yield b"BMX\ncaf\xe9\nfac\n", ["café", "fac"]  # It starts as a bitmap does.
    first, second = gzip.compress(b"caf\xe9\n"), gzip.compress(b"ace\n")
    yield first + second, ["café", "ace"]
    yield first + bytes(3) + gzip.compress(b"fae\n") + bytes(512), ["café", "fae"]


def test_what_version_1_stored_still_opens(fresh):
    files = dict(enumerate(files_of_version_1()))
    fresh.page.goto(f"{fresh.site.url}NOTICES.txt")
    for number, (file, _) in files.items():
        script = VERSION_1.replace("list-1-2", f"list-2-{number}").replace("Old list", f"{number}")
        fresh.page.evaluate(script, list(file))
    fresh.page.evaluate(VERSION_1, list(b"cat\nact\n"))
    app = fresh.open("game=boggle&board=ca/ts&v=1")
    expect(app.listed()).to_have_text(["cat", "tac"])
    app.tab("Hints").click()
    expect(app.button("t · 2 hidden letters")).to_be_visible()

    app.open("board=ca/fe").button("Options").click()
    for number, (_, words) in files.items():
        app.page.get_by_role("radio", name=f"Use {number}").check()
        expect(app.page.locator(".word-list bdi")).to_have_text(words)


def test_an_old_list_that_cannot_be_read_does_not_stop_the_others(fresh):
    fresh.page.goto(f"{fresh.site.url}NOTICES.txt")
    broken = VERSION_1.replace("list-1-2", "list-0-1").replace("Old list", "Broken")
    fresh.page.evaluate(broken, list(gzip.compress(b"cat\nact\n")[:12]))
    fresh.page.evaluate(VERSION_1, list(b"cat\nact\n"))
    expect(fresh.open("game=boggle&board=ca/ts&v=1").listed()).to_have_text(["cat", "tac"])


def test_what_version_2_stored_still_opens(fresh):
    link = {"game": "boggle", "board": "ca/ts", "language": "fr", "view": "hints"}
    puzzle = {"id": "1-2", "link": link, "progress": {"hints": {"found": "tas, "}}, "usedAt": 1}
    records = {"puzzle:1-2": puzzle | {"former": puzzle}, "settings": {"banned": "sac"}}
    fresh.page.goto(f"{fresh.site.url}NOTICES.txt")
    for key, record in records.items():
        given = [f"wordtrail:{key}", json.dumps(record | {"version": 2})]
        fresh.page.evaluate("(given) => localStorage.setItem(...given)", given)
    expect(fresh.open().status).to_contain_text("1 found")
    expect(fresh.button("Français · 1 word banned")).to_be_visible()
