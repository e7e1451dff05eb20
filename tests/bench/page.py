"""Measurements of the built site in Chromium, taking turns with the release's."""

import gzip
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import sync_playwright

from web.tools.cache import cached
from web.tools.site import chromium
from web.tools.site.assemble import build
from web.tools.site.runtime import PYODIDE
from web.tools.site.server import serving

from .release import RELEASE, unpack

LINK = "#game=boggle&board=pers/latg/sine/ters"
ROUNDS = 5
BOARDS = {"ordinary": "tihn/oaed/wlsu/cmye", "densest": "pers/latg/sine/ters"}

STOCK_START = """(folder) => new Promise((resolve, reject) => {
    const began = performance.now();
    const script = `import {loadPyodide} from "${folder}pyodide.mjs";
        await loadPyodide({indexURL: "${folder}"}); postMessage(null);`;
    const blob = new Blob([script], {type: "text/javascript"});
    const worker = new Worker(URL.createObjectURL(blob), {type: "module"});
    worker.onmessage = () => resolve(performance.now() - began);
    worker.onerror = reject;
})"""

# Gives the time just after the frame that shows the next new answer.
WATCH_FOR_ANSWERS = """
    addEventListener("keydown", (event) => { window.pressed = event.timeStamp; }, true);
    window.nextAnswer = () => new Promise((resolve) => {
        const summary = () => [...document.querySelectorAll("[role=status]")]
            .map((status) => status.textContent).join();
        const before = summary();
        const observer = new MutationObserver(() => {
            if (document.body?.dataset.state !== "solved" || summary() === before) return;
            observer.disconnect();
            requestAnimationFrame(() => scheduler.postTask(() => resolve(performance.now()),
                {priority: "user-blocking"}));
        });
        observer.observe(document,
            {subtree: true, childList: true, characterData: true, attributes: true});
    });
    window.answer = nextAnswer();
"""


def released_site():
    """Built once, from git's history, by the release's own build."""

    def make(site):
        with tempfile.TemporaryDirectory() as source:
            unpack(source)
            install = [shutil.which("npm"), "ci", "--silent"]
            subprocess.run(install, cwd=Path(source, "web"), check=True)
            assemble = [sys.executable, "-m", "web.tools.site.assemble", site]
            subprocess.run(assemble, cwd=source, check=True)

    return cached("release", [RELEASE], make)


def settled_tab(context):
    """Chromium is busy with its own interface for a moment after it opens a window."""
    page = context.new_page()
    page.wait_for_timeout(1500)
    return page


def stock_start(browser, stock):
    with browser.new_context() as context:
        page = settled_tab(context)
        page.goto(stock.url + "package.json")
        return page.evaluate(STOCK_START, stock.url)


def opened(context, site):
    context.add_init_script(WATCH_FOR_ANSWERS)
    page = settled_tab(context)
    page.goto(site.url + LINK)
    return page


def first_answer(browser, site):
    with browser.new_context(service_workers="block") as context:
        return opened(context, site).evaluate("answer")


def keystrokes(browser, sites, board):
    """For each site, the milliseconds until each change of the last letter is painted."""
    with ExitStack() as stack:
        boxes = []
        for site in sites:
            context = stack.enter_context(browser.new_context(service_workers="block"))
            page = opened(context, site)
            page.evaluate("answer")
            boxes.append(page.get_by_role("textbox", name="Board", exact=True))
            if not boxes[-1].is_visible():
                page.get_by_role("button", name="Edit", exact=True).click()
            boxes[-1].fill(board)
        turns = [[keystroke(box, letter) for box in boxes] for letter in "adtonlirpcmabehs"]
        return list(zip(*turns, strict=True))


def keystroke(box, letter):
    box.page.wait_for_timeout(600)  # For the last answer's animation to end.
    box.evaluate("""(box) => {
        box.setSelectionRange(box.value.length - 1, box.value.length);
        window.answer = nextAnswer();
    }""")
    box.page.keyboard.press(letter)
    return box.page.evaluate("answer.then((painted) => painted - pressed)")


def gzipped_bytes(files):
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in set(files))


def first_visit(browser, site):
    """Bytes until the first answer, and in all once the site is kept for use offline."""
    site.served.clear()
    first_answer(browser, site)
    needed = gzipped_bytes(site.served)
    with browser.new_context() as context:
        opened(context, site).evaluate("navigator.serviceWorker.ready.then(() => {})")
    return needed, gzipped_bytes(site.served)


def measure():
    """Each figure is a pair, of today's page and the release's. `stock` is Pyodide's own start."""
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(Path(folder))
        browser = chromium.launch(playwright)
        with (
            serving(Path(folder)) as today,
            serving(released_site()) as release,
            serving(PYODIDE) as stock,
        ):
            sites = today, release
            rounds = [
                [*(first_answer(browser, site) for site in sites), stock_start(browser, stock)]
                for _ in range(ROUNDS)
            ]
            *starts, stock_time = map(min, zip(*rounds, strict=True))
            return {
                "browser": browser.version,
                "start": starts,
                "stock": stock_time,
                "bytes": [first_visit(browser, site) for site in sites],
                "keystrokes": {name: keystrokes(browser, sites, b) for name, b in BOARDS.items()},
            }
