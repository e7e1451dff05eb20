"""The page's own language follows the browser or the user's choice, and not the puzzle."""

from playwright.sync_api import expect

from .driver import Driver

UNEVEN_ROWS = "game=boggle&language=en&board=ABCD/EFG/HIJK/LMNO"


def test_a_german_browser_gets_german_until_another_language_is_chosen(new_page, site):
    app = Driver(new_page(locale="de-AT"), site).open(UNEVEN_ROWS, "error")
    html = app.page.locator("html")
    expect(html).to_have_attribute("lang", "de")
    expect(app.alert).to_contain_text("Zeile 2 hat 3 Felder, die anderen aber 4.")

    app.button("Optionen").click()
    app.page.get_by_role("combobox", name="Sprache", exact=True).select_option("nl")
    app.page.keyboard.press("Escape")
    app.button("Optionen").click()
    with app.page.expect_event("load"):
        app.page.get_by_role("combobox", name="Menüs und Meldungen").select_option("en")
    expect(app.alert).to_contain_text("Row 2 has 3 tiles, but the others have 4.")

    fetched = []
    app.page.context.on("request", lambda request: fetched.append(request.url))
    app.restart(state="error")
    expect(app.page.locator("html")).to_have_attribute("lang", "en")
    expect(app.alert).to_contain_text("Row 2 has 3 tiles")
    assert any("pyodide" in url for url in fetched)
    assert [url for url in fetched if "locales/" in url or "messages" in url] == []

    app.go_to("Make").button("Dieren").click()
    expect(app.box("Title")).to_have_value("Dieren")
