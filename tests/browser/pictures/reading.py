"""Handing a picture to the page, or straight to the reader's worker."""

from base64 import b64encode
from collections import namedtuple

from playwright.sync_api import expect

from py_solver.games import GAMES

ASK_WORKER = """async ([url, encoded, hints]) => {
    window.worker ??= new Worker(url, { type: "module" });
    const blob = new Blob([Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0))]);
    worker.postMessage({ blob, hints });
    const data = await new Promise((resolve) => {
        // It also tells how its downloads are going.
        worker.onmessage = ({ data }) => (data.bitmap || data.failure) && resolve(data);
    });
    if (data.failure) throw new Error(data.failure.kind);
    const { isLoose = false, bank = [], bonuses = "", values = {}, tiles = [] } = data.grid ?? {};
    const [rows, doubts] = ["text", "doubtful"].map((part) =>
        tiles.map((row) => row.map((tile) => tile[part])));
    const { doubtfulEntries = [], wordCount, lengths, script } = data.grid ?? {};
    const extras = { doubtful_entries: doubtfulEntries, word_count: wordCount, lengths, script };
    return { rows, doubts, is_loose: isLoose, bank, bonuses, values, ...extras };
}"""

Reading = namedtuple(
    "Reading", "rows doubts is_loose bank bonuses values doubtful_entries word_count lengths script"
)


class Reader:
    """The built site's reader, without the page around it."""

    def __init__(self, page, site, dist):
        [worker] = (dist / "assets").glob("picture-worker-*.js")
        self.page, self.url = page, f"{site.url}assets/{worker.name}"
        page.goto(self.url)

    def read(self, file, **hints):
        hints["sizes"] = [game.size for game in GAMES.values()]
        request = [self.url, b64encode(file).decode(), hints]
        return Reading(**self.page.evaluate(ASK_WORKER, request))


def choose(app, file, kind="image/png"):
    app.page.get_by_label("Picture", exact=True).set_input_files(
        {"name": "picture", "mimeType": kind, "buffer": file}
    )


def give(app, picture):
    """Choose a picture, and wait until its board is on the page."""
    choose(app, picture.encode())
    expect(app.board).to_have_value(picture.board)
    return app
