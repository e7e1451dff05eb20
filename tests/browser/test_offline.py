"""The service worker: working with no network, and moving to a new deployment."""

import gzip
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.pdfs import ROWS, scan
from web.tools.site.assemble import build
from web.tools.site.server import serving

BARE = Path(__file__).parent / "runtime"
SOLVE = """(language) => ask({op: "solve", game: "boggle", board: "ca/ts", options: {language}})
    .then((result) => JSON.stringify(result).toLowerCase())"""
KEEP = """async () => {
    await keepOffline({onUpdate: () => { window.outdated = true; }});
    await navigator.serviceWorker.ready;
}"""
KEPT = """async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({url}) => url.split("/").at(-1));
}"""
ACTIVATED = """async () => {
    const {active, waiting} = await navigator.serviceWorker.getRegistration();
    return !waiting && active.state === "activated";
}"""


@pytest.fixture(scope="module")
def versions(tmp_path_factory):
    """Two deployments. Each knows its number twice: in its script, and in one loaded later."""
    sites = []
    for number in 1, 2:
        folder = tmp_path_factory.mktemp("version")
        (folder / "src").mkdir()
        (folder / "index.html").write_text((BARE / "index.html").read_text())
        (folder / "src/later.js").write_text(f"export default {number};")
        (folder / "src/main.js").write_text(f"""
            import {json.dumps(str(BARE / "src/main.js"))};
            window.numbers = async () => [{number}, (await import("./later.js")).default];
        """)
        build(folder / "site", folder / "index.html")
        sites.append(folder / "site")
    return sites


@pytest.fixture
def server(versions):
    with serving(versions[0]) as server:
        yield server


@pytest.fixture
def tab(new_page, server):
    """A first visit, during which the French list was used before any service worker ran."""
    tab = new_page(service_workers="allow")
    tab.goto(server.url)
    assert '"sac"' in tab.evaluate(SOLVE, "fr")
    tab.evaluate(KEEP)
    until(tab, ACTIVATED)
    return tab


def until(tab, condition):
    """Playwright's own `wait_for_function` takes any promise for true."""
    for _ in range(600):
        if tab.evaluate(condition):
            return
        tab.wait_for_timeout(50)
    pytest.fail(f"Never true: {condition}")


def go_offline(tab, server):
    server.online = False
    tab.context.new_cdp_session(tab).send("Network.clearBrowserCache")


def test_what_was_used_works_offline_and_the_rest_was_never_fetched(tab, server):
    assert tab.evaluate("define('geese')")["headword"] == "goose"
    until(tab, f"({KEPT})().then((names) => names.includes('ge.json'))")
    unused = ("data-es", "data-sv", "data-strands", "pdf", "picture")
    assert not [file.name for file in server.served if file.name.startswith(unused)]
    assert tab.evaluate("window.outdated") is None
    go_offline(tab, server)
    tab.goto(server.url + "index.html?from=home#game=boggle")
    assert '"cats"' in tab.evaluate(SOLVE, "en")
    assert '"sac"' in tab.evaluate(SOLVE, "fr")
    assert '"kind":"offline"' in tab.evaluate(SOLVE, "es")
    assert tab.evaluate("define('geese')")["headword"] == "goose"
    assert tab.evaluate("numbers()") == [1, 1]
    assert len(tab.evaluate("ask({op: 'roll', game: 'boggle'})").split()) == 16
    opened = """ask({op: "text", file: "mine", name: "mine.txt", language: "fr"},
        {files: {mine: async () => Uint8Array.from("été, forêt, thé", (c) => c.charCodeAt())}})"""
    assert tab.evaluate(opened)["text"] == "été, forêt, thé"


def test_a_new_deployment_arrives_without_mixing(tab, server, versions):
    server.folder, server.served = versions[1], []
    newer = tab.context.new_page()
    newer.goto(server.url)
    assert newer.evaluate("numbers()") == [2, 2]
    newer.evaluate(KEEP)
    newer.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    until(tab, "window.outdated")
    assert newer.evaluate("window.outdated") is None
    assert not [file for file in server.served if file.suffix == ".wasm"]

    go_offline(tab, server)
    assert tab.evaluate("numbers()") == [1, 1]
    tab.reload()
    assert tab.evaluate("numbers()") == [2, 2]

    newer.close()
    until(tab, ACTIVATED)
    for _ in range(5):  # A tab that has just closed may still count as open.
        tab.goto("about:blank")
        tab.goto(server.url)
        assert '"sac"' in tab.evaluate(SOLVE, "fr")
        scripts = [name for name in tab.evaluate(KEPT) if name.startswith("main-")]
        if len(scripts) == 1:
            break
    assert scripts == [file.name for file in versions[1].glob("assets/main-*")]


@pytest.mark.parametrize("instead", [None, BARE / "index.html"], ids=["404", "front page"])
def test_a_deployment_that_did_not_arrive_whole_leaves_the_old_one_working(
    tab, server, versions, instead
):
    broken = next(versions[1].glob("assets/later-*"))
    server.folder, file_for = versions[1], server.file_for
    server.file_for = lambda address: instead if broken.name in address else file_for(address)
    assert (
        tab.evaluate("""async () => {
            const {installing} = await (await navigator.serviceWorker.ready).update();
            await new Promise((resolve) => { installing.onstatechange = resolve; });
            return installing.state;
        }""")
        == "redundant"
    )
    go_offline(tab, server)
    tab.reload()
    assert tab.evaluate("numbers()") == [1, 1]


def test_a_failed_download_is_not_kept(tab, server, tmp_path):
    (front_page := tmp_path / "index.html").write_text("<!doctype html><title>Welcome</title>")
    file_for = server.file_for
    server.file_for = lambda address: front_page if "data-es" in address else file_for(address)
    assert '"kind":"damaged"' in tab.evaluate(SOLVE, "es")
    assert tab.evaluate("define('geese')")["headword"] == "goose"
    until(tab, f"({KEPT})().then((names) => names.includes('ge.json'))")
    assert not [name for name in tab.evaluate(KEPT) if name.startswith("data-es")]
    server.file_for = file_for
    assert '"tas"' in tab.evaluate(SOLVE, "es")


def test_a_damaged_copy_that_was_kept_is_replaced(tab, server):
    tab.evaluate("""async () => {
        const cache = await caches.open((await caches.keys())[0]);
        await cache.put(assetUrl("data/es.words"), new Response("<!doctype html>"));
    }""")
    assert '"tas"' in tab.evaluate(SOLVE, "es")


def test_the_manifest_is_fit_to_install(page, server):
    page.goto(server.url)
    answer = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = json.loads(answer["data"])
    assert answer["errors"] == []
    assert manifest["display"] == "standalone"
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in manifest["icons"]}
    assert all((server.folder / icon["src"]).is_file() for icon in manifest["icons"])


def test_a_first_answer_needs_one_pack_and_is_within_the_budget(page, dist):
    with serving(dist) as server:
        page.goto(server.url + "#game=boggle&board=pers/latg/sine/ters")
        page.wait_for_selector("body[data-state=solved]", state="attached")
    assert [file.name.split(".")[0] for file in server.served if ".pack-" in file.name] == [
        "data-first"
    ]
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in set(server.served)) <= 5.6e6


def test_the_real_page_works_offline(new_page, dist):
    with serving(dist) as server:
        tab = new_page(service_workers="allow")
        tab.goto(server.url + "#game=boggle&board=pers/latg/sine/ters")
        tab.wait_for_selector("body[data-state=solved]", state="attached")
        tab.wait_for_function("() => navigator.serviceWorker.controller")
        go_offline(tab, server)
        tab.goto(server.url + "?again#game=boggle&board=pa/nw")
        expect(tab.get_by_role("list", name="Found words")).to_contain_text(
            "pawn", ignore_case=True
        )


def share(context, server, picture):
    """As Android does: a form, posted to the manifest's address from outside the site."""
    target = json.loads((server.folder / "manifest.webmanifest").read_bytes())["share_target"]
    tab = context.new_page()
    tab.set_content(f"""<form action="{server.url}{target["action"]}" method="{target["method"]}"
        enctype="{target["enctype"]}"><input type=file name={target["params"]["files"][0]["name"]}>
        <button>Share</button></form>""")
    file = {"name": "shot.jpg", "mimeType": "image/jpeg", "buffer": picture}
    tab.locator("input").set_input_files(file)
    tab.get_by_role("button", name="Share").click()
    return tab


def test_a_shared_picture_opens_offline_and_only_once(new_page, dist):
    with serving(dist) as server:
        tab = new_page(service_workers="allow")
        tab.goto(server.url)
        tab.wait_for_function("() => navigator.serviceWorker.controller")
        tab.evaluate("dispatchEvent(new Event('appinstalled'))")
        reader = json.dumps([file.name for file in dist.glob("assets/picture-*")])
        until(tab, f"({KEPT})().then((names) => {reader}.every((name) => names.includes(name)))")
        go_offline(tab, server)
        shared = share(tab.context, server, scan())
        board = "\n".join(" ".join(row) for row in ROWS)
        expect(shared.locator(".board-text")).to_have_value(board)
        shared.wait_for_selector("body[data-state=solved]", state="attached")
        assert "?" not in shared.url.partition("#")[0]
        shared.goto(server.url + "?shared")
        expect(shared.get_by_role("alert")).to_contain_text("The shared file did not arrive.")
