"""The main flow in WebKit and Firefox, through WebDriver: `python build.py browsers`."""

import os
import shutil
import sys
import traceback
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from web.tools.site.server import serving


def program(name, source):
    return shutil.which(name) or sys.exit(f"{name} is not on the PATH; it comes with {source}.")


def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = program("firefox", "Firefox")
    service = webdriver.FirefoxService(program("geckodriver", "conda-forge's geckodriver"))
    return webdriver.Firefox(options, service)


def webkit():
    service = webdriver.WebKitGTKService(program("WebKitWebDriver", "Debian's webkit2gtk-driver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


BROWSERS = {"webkit": webkit, "firefox": firefox}


class Tab:
    def __init__(self, driver):
        self.driver = driver

    def until(self, expression, *arguments):
        script = f"return {expression}"
        wait = WebDriverWait(self.driver, 90, poll_frequency=0.1)
        return wait.until(lambda driver: driver.execute_script(script, *arguments), expression)

    def named(self, selector, name):
        elements = self.driver.find_elements(By.CSS_SELECTOR, selector)
        # WebKit's driver fails when asked the name of something hidden.
        shown = (element for element in elements if element.is_displayed())
        return next(element for element in shown if element.accessible_name == name)

    def shows(self, state, element, text):
        self.until("document.body.dataset.state === arguments[0]", state)
        self.until("arguments[0].textContent.toLowerCase().includes(arguments[1])", element, text)

    def lists(self, word):
        self.until("document.body.dataset.state === 'solved'")
        words = self.named("ul, ol, [role=list]", "Found words")
        self.shows("solved", words, word)
        return words

    def type_board(self, text):
        box = self.named("textarea, input", "Board")
        box.click()
        self.driver.execute_script("arguments[0].select()", box)
        box.send_keys(text + Keys.TAB)

    def drawing(self):
        return self.driver.execute_script("return document.querySelector('#board').toDataURL()")


def main_flow(tab, site):
    """Yields the name of each step that passes."""
    tab.driver.get(site.url + "#game=word-search&board=CAT/ORE/DOG&words=RATE,ROD,CRG")
    words = tab.lists("rate")
    yield "solves a link"

    before = tab.drawing()
    text = "translate(normalize-space(.), 'ROD', 'rod')"
    words.find_element(By.XPATH, f".//*[{text} = 'rod']").click()
    tab.until("document.querySelector('#board').toDataURL() !== arguments[0]", before)
    yield "draws the chosen word"

    tab.type_board("abcd/efg/ijkl/mnop")
    tab.shows("error", tab.driver.find_element(By.TAG_NAME, "body"), "row 2")
    yield "names a short row"

    tab.type_board("RATE/XXXX")
    tab.lists("rate")
    yield "solves what is typed"

    tab.driver.get(site.url + "#view=code")
    tab.until("document.querySelector('.code-editor')")
    tab.named(".run-bar button", "Run").click()
    verdict = tab.until("document.querySelector('.verdict')")
    tab.shows("solved", verdict, "the judge's casesit returned false")
    yield "judges code in a worker with no origin"

    tab.until("navigator.serviceWorker.controller !== null")
    site.online = False
    tab.driver.get(site.url + "?offline#game=boggle&board=pa/nw")
    tab.lists("pawn")
    yield "searches the dictionary with no network"


def passes(name, folder):
    with serving(folder) as site, BROWSERS[name]() as driver:
        print(name, driver.capabilities["browserVersion"], flush=True)
        driver.set_window_size(1280, 900)
        try:
            for step in main_flow(Tab(driver), site):
                print("  ok:", step, flush=True)
        except Exception:
            traceback.print_exc()
            return False
    return True


def main(folder, *names):
    if unknown := set(names) - set(BROWSERS):
        sys.exit(f"There is no browser {min(unknown)}; choose from {', '.join(BROWSERS)}.")
    names = names or BROWSERS
    if "webkit" in names and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        # WebKitGTK has no headless mode.
        os.execv(program("xvfb-run", "Debian's xvfb"), ["xvfb-run", "-a", *sys.orig_argv])
    failed = [name for name in names if not passes(name, Path(folder))]
    sys.exit(f"Failed in {' and '.join(failed)}." if failed else 0)


if __name__ == "__main__":
    main(*sys.argv[1:])
