"""A player's wait, from giving the page a phone screenshot until the first word is painted."""

import tempfile
from pathlib import Path
from random import Random

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser.pictures import scored_screen
from web.tools.site import chromium
from web.tools.site.assemble import build
from web.tools.site.runtime import PYODIDE
from web.tools.site.server import serving

from .page import ROUNDS, opened, stock_start

PHONE = (1080, 2340)
LOOKING_MS = 2000  # for the screenshot, among the phone's pictures
NOTE_THE_TIME = """() => {
    addEventListener("change", ({ timeStamp }) => { window.given = timeStamp; }, true);
    window.answer = nextAnswer();
}"""


def screenshot_file(seed):
    picture = scored_screen(Random(seed), long_tiles=[], bonus_count=5)
    picture.image = picture.image.resize(PHONE, Image.Resampling.BICUBIC)
    return picture.encode(compress_level=6)


def wait_for(page, file, by_picker):
    page.evaluate(NOTE_THE_TIME)
    if by_picker:
        with page.expect_file_chooser():
            page.get_by_label("Picture", exact=True).evaluate("(input) => input.click()")
        page.wait_for_timeout(LOOKING_MS)
    upload = {"name": "screenshot.png", "mimeType": "image/png", "buffer": file}
    page.get_by_label("Picture", exact=True).set_input_files(upload)
    return page.evaluate("answer.then((painted) => painted - given)")


def waits(browser, site, files, by_picker):
    with browser.new_context(service_workers="block") as context:
        page = opened(context, site)
        page.evaluate("answer")
        return [wait_for(page, file, by_picker) for file in files]


def measure():
    """The least of each wait, and of a stock start, in milliseconds."""
    files = [screenshot_file(seed) for seed in range(2)]
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(Path(folder))
        browser = chromium.launch(playwright)
        with serving(Path(folder)) as site, serving(PYODIDE) as stock:
            rounds = [
                (
                    *waits(browser, site, files, by_picker=True),
                    *waits(browser, site, files[:1], by_picker=False),
                    stock_start(browser, stock),
                )
                for _ in range(ROUNDS)
            ]
    *least, stock = (min(times) for times in zip(*rounds, strict=True))
    cases = ("First, chosen with **Picture**", "The next", "First, pasted or dropped")
    return dict(zip(cases, least, strict=True)), stock
