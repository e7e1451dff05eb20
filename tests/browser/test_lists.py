"""Languages, the user's own lists, and what is kept on the device."""

import pytest
from playwright.sync_api import expect

LIST = {"name": "<b>mine.txt", "mimeType": "text/plain", "buffer": "cat\nact\n".encode("utf-16")}
# What the first release stored. Every later one must still open it.
VERSION_1 = """async () => {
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
    const bytes = new TextEncoder().encode("cat\\nact\\n");
    writing.objectStore("lists").put({ version: 1, ...list, count: 2, bytes }, list.id);
    await new Promise((done) => { writing.oncomplete = done });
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


def test_a_language_is_fetched_only_when_chosen(fresh):
    fetched = []
    fresh.page.context.on("request", lambda request: fetched.append(request.url))
    app = fresh.open("board=a%C3%B1/os")
    assert not [url for url in fetched if "data-es" in url]
    app.button("Options").click()
    app.page.get_by_label("Language", exact=True).select_option("es")
    app.button("Close").click()
    expect(app.found).to_contain_text("años")


def test_a_list_is_kept_renamed_exported_and_deleted(fresh):
    app = fresh.open("board=ca/ts")
    add_list(app, LIST)
    app.box("Name of the list").fill("Club.txt")
    app.page.keyboard.press("Tab")
    expect(app.button("Export Club.txt")).to_be_focused()
    app.box("Also allow").fill("tacs")
    app.box("Never allow").fill("ACT")
    app.page.reload()
    expect(app.listed()).to_have_text(["tacs", "cat"])
    app.button("Options").click()
    with app.page.expect_download() as download:
        app.button("Export Club.txt").click()
    assert download.value.path().read_bytes() == LIST["buffer"]
    app.page.on("dialog", lambda dialog: dialog.accept())
    app.button("Delete Club.txt").click()
    app.button("Close").click()
    expect(app.found).to_contain_text("cast")


def test_a_dropped_file_is_what_it_is_dropped_on(fresh):
    app = fresh.open()
    drop(app, "#board-text", "Sunday puzzle\n\nC A T\nO R E\nD O G")
    expect(app.page.locator("#notes")).to_contain_text("Sunday puzzle")
    drop(app, "header", "dog\nrod\nzoo\n")
    expect(app.listed()).to_have_text(["dog", "rod"])
    drop(app, "#words-text", "1. Rate\n2. Cat")
    expect(app.listed()).to_have_text(["Rate", "Cat"])
    drop(app, "header", "\x00\x01\x02\x00\x00\x03\x04" * 50)
    expect(app.alert).to_contain_text("dropped.txt")
    expect(app.listed()).to_have_text(["Rate", "Cat"])


@pytest.mark.parametrize(
    ("error", "word"), [("QuotaExceededError", "full"), ("SecurityError", "blocked")]
)
def test_storage_trouble_is_reported_and_solving_goes_on(fresh, error, word):
    fresh.page.add_init_script(
        f"""Storage.prototype.setItem = IDBFactory.prototype.open = () => {{
            throw new DOMException("", "{error}");
        }}"""
    )
    app = fresh.open("board=ca/ts")
    add_list(app, LIST)
    app.button("Close").click()
    expect(app.alert).to_contain_text(f"storage is {word}")
    expect(app.wait().listed()).to_have_text(["act", "cat"])


def test_what_version_1_stored_still_opens(fresh):
    fresh.page.goto(f"{fresh.site.url}NOTICES.txt")
    fresh.page.evaluate(VERSION_1)
    app = fresh.open("game=boggle&board=ca/ts&v=1")
    expect(app.listed()).to_have_text(["cat", "tac"])
    app.tab("Hints").click()
    expect(app.button("t and 2 hidden letters")).to_be_visible()
    app.tab("Table").click()
    expect(app.box("Name of player 1")).to_have_value("Red")
    expect(app.box("List of player 1")).to_have_value("cat")
