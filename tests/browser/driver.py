"""The page as its users meet it: by the names of its controls, and by what the canvas shows."""

import time
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

ACCENT = [15, 118, 110]  # Of the light theme.
LARGEST_CELL = 132
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
# The board learns its size, and is drawn, in the frame after a change.
BOX_ONCE_DRAWN = """async (canvas) => {
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    return canvas.getBoundingClientRect().toJSON();
}"""
COLOURS_AT = """(canvas, points) => {
    const at = ({ x, y }) => [x * devicePixelRatio, y * devicePixelRatio, 1, 1];
    const pen = canvas.getContext("2d");
    return points.map((point) => [...pen.getImageData(...at(point)).data.slice(0, 3)]);
}"""
PASTE = """(text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
    document.body.dispatchEvent(event);
}"""


def eventually(read, wanted, seconds=30):
    """As `expect`, for what is no element: the address, storage, the canvas."""
    deadline = time.monotonic() + seconds
    while (value := read()) != wanted and time.monotonic() < deadline:
        time.sleep(0.03)
    assert value == wanted


def outcome(scope):
    """Go to the end of a run that is being watched."""
    slider = scope.get_by_role("slider", name="Place in the run")
    # Until a new case is read, the slider is that of the run before.
    expect(slider.page.locator("body")).not_to_have_attribute("data-state", "solving")
    expect(slider).to_be_enabled()
    slider.press("End")
    return scope.locator(".outcome")


class Driver:
    def __init__(self, page, site):
        self.page, self.site = page, site
        # Not by role, so that they can be read while they are folded away.
        self.board, self.words = page.locator(".board-text"), page.locator(".words-text")
        self.found = page.get_by_role("list", name="Found words")
        self.status, self.alert = page.get_by_role("status"), page.get_by_role("alert")
        self._fingers = None
        self.caption, self.canvas = page.locator("#caption"), page.locator("canvas#board")

    def open(self, fragment="", state="solved"):
        self.page.goto(f"{self.site.url}#{fragment}")
        self.page.evaluate("new Promise(requestAnimationFrame)")  # Lets `hashchange` fire.
        return self.wait(state)

    def emptied(self):
        """Leave the last test's puzzle, which a late answer would save, and forget all."""
        self.page.goto(f"{self.site.url}#place=learn&chapter=problem")
        expect(self.page.get_by_role("heading", name="The problem")).to_be_visible()
        self.page.evaluate("localStorage.clear(), dispatchEvent(new StorageEvent('storage'))")
        return self

    def restart(self, fragment="", state="solved"):
        """Close the tab, and open the site in another."""
        page = self.page.context.new_page()
        self.page.close()
        self.__init__(page, self.site)
        return self.open(fragment, state)

    def link(self):
        """The parts of the address, once it has had its half second, by the page's own timers."""
        self.page.evaluate("new Promise((caughtUp) => setTimeout(caughtUp, 500))")
        return self._address()

    def expect_link(self, **parts):
        eventually(self._address, parts)

    def expect_part(self, name, text):
        eventually(lambda: self._address().get(name), text)

    def _address(self):
        fragment = urlsplit(self.page.evaluate("location.href")).fragment
        return {name: text for name, text in parse_qsl(fragment) if name != "v"}

    def enter(self, name, text):
        """Replace all that a box holds."""
        self.unfold().box(name).fill(text)
        return self.fold()

    def mend(self, place, letter):
        """Replace one character of the board's text."""
        self.unfold().board.focus()
        self.board.evaluate("(box, at) => box.setSelectionRange(at, at + 1)", place)
        self.page.keyboard.type(letter)
        return self.fold()

    def unfold(self):
        if not self.board.is_visible():
            self.button("Edit").click()
        return self

    def fold(self):
        if self.page.evaluate(
            "document.activeElement.blur(), document.querySelector('.editor.open') !== null"
        ):
            self.button("Done").click()
        return self

    def paste(self, text):
        self.page.evaluate(PASTE, text)
        return self

    def go_to(self, place):
        places = self.page.get_by_role("navigation", name="Places")
        places.get_by_role("link", name=place, exact=True).click()
        return self

    def choose_language(self, code):
        self.button("Options").click()
        self.page.get_by_role("combobox", name="Language", exact=True).select_option(code)
        self.page.keyboard.press("Escape")
        return self

    def choose_game(self, name):
        self.page.get_by_role("combobox", name="Game").select_option(name)
        return self

    def ask(self, control):
        """Tap something that gives a hint, late enough not to be a double tap."""
        self._pass_half_a_second()
        control.click()

    def ask_twice(self, control):
        """A double tap that no busy machine can stretch. Its second lands on whatever is there."""
        twice = """(first) => {
            const { x, y, width, height } = first.getBoundingClientRect();
            first.click();
            document.elementFromPoint(x + width - 9, y + height / 2).click();
        }"""
        self._pass_half_a_second()
        control.evaluate(twice)

    def _pass_half_a_second(self):
        self.page.evaluate("""() => {
            const now = performance.now.bind(performance);
            performance.now = () => now() + 500;
        }""")

    def wait(self, state="solved"):
        expect(self.page.locator("body")).to_have_attribute("data-state", state)
        return self

    def box(self, name):
        return self.page.get_by_role("textbox", name=name, exact=True)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tab(self, name):
        return self.page.get_by_role("tab", name=name)

    def listed(self):
        return self.found.locator("bdi")

    def choose(self, word):
        self.found.get_by_text(word, exact=True).click()

    def download(self, name):
        self.page.get_by_label("Copy, download or print").click()
        with self.page.expect_download() as download:
            self.button(name).click()
        return download.value.path().read_bytes()

    def points(self, size, places):
        """Where cells of a board of this size are on the canvas. Fractions lie between centres."""
        box = self.canvas.evaluate(BOX_ONCE_DRAWN)
        cell = min(LARGEST_CELL, box["height"] / size[0], box["width"] / size[1])
        return [
            {
                "x": box["width"] / 2 + (column - (size[1] - 1) / 2) * cell,
                "y": box["height"] / 2 + (row - (size[0] - 1) / 2) * cell,
            }
            for row, column in places
        ]

    def tap(self, size, *place):
        self.canvas.click(position=self.points(size, [place])[0])

    def on_screen(self, size, *places):
        points, corner = self.points(size, places), self.canvas.bounding_box()
        return [{axis: corner[axis] + point[axis] for axis in "xy"} for point in points]

    def touch(self, kind, *points):
        self._fingers = self._fingers or self.page.context.new_cdp_session(self.page)
        points = [point | {"id": finger} for finger, point in enumerate(points)]
        self._fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def swipe(self, size, *places, lift=True):
        first, *others = self.on_screen(size, *places)
        self.touch("touchStart", first)
        for point in others:
            self.touch("touchMove", point)
        if lift:
            self.touch("touchEnd")

    def says(self, text):
        expect(self.caption).to_contain_text(text)

    def colour(self, size, *place):
        return self.canvas.evaluate(COLOURS_AT, self.points(size, [place]))[0]

    def tinted(self, size):
        """The cells that a path's disc lies on: beside the letter, they are not white."""
        cells = [(row, column) for row in range(size[0]) for column in range(size[1])]
        beside = self.points(size, [(row - 0.1, column - 0.22) for row, column in cells])
        colours = self.canvas.evaluate(COLOURS_AT, beside)
        return {cell for cell, colour in zip(cells, colours, strict=True) if colour != [255] * 3}
