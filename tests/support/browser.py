"""The review page in headless Chromium, used as a person uses it."""

import base64
import io
import shutil
from contextlib import contextmanager

import numpy as np
import PIL.Image
from playwright.sync_api import sync_playwright

CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
LAPTOP = {"width": 1366, "height": 680}
"""What a browser's own bars leave of a small laptop's screen."""
_GUTTER_PX, _MARGIN_PX, _RULER_PX = 132, 12, 34


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        yield browser
        browser.close()


class Tab:
    """Each action returns when the page has done what was asked and shows the frame at the playhead."""

    def __init__(self, browser, address, viewport=LAPTOP, script=""):
        self.page = browser.new_page(viewport=viewport)
        self.page.set_default_timeout(120_000)
        self.errors, self.requests = [], []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.add_init_script(script)
        self.page.goto(address)
        self.settle()

    def settle(self):
        self.page.wait_for_selector("body[aria-busy=false] #picture:not([aria-busy=true])")

    def reload(self):
        self.page.reload()
        self.settle()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        self.settle()

    def click(self, text):
        self.page.locator("button", has_text=text).first.click()
        self.settle()

    def type(self, label, text):
        self.page.get_by_label(label).fill(text)
        self.press("Enter")

    def text(self, selector):
        return self.page.inner_text(selector)

    @property
    def status(self):
        return self.text("#status")

    @property
    def frame(self):
        return int(self.page.get_attribute("#readout", "data-frame"))

    def picture(self):
        """Return the video's pixels as they are on the screen, without the empty margins."""
        address = self.page.evaluate("document.getElementById('picture').toDataURL()")
        canvas = PIL.Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2])))
        return np.asarray(canvas.crop(canvas.getbbox()).convert("RGB"))

    def drag_in_picture(self, size, start, stop):
        """Drag between two points, given in the pixels of a video of that size."""
        box = self.page.locator("#picture").bounding_box()
        room = np.array([box["width"], box["height"]])
        scale = (room / size).min()
        origin = [box["x"], box["y"]] + (room - np.multiply(size, scale)) / 2
        self._drag(origin + np.multiply(start, scale), origin + np.multiply(stop, scale))

    def drag_in_timeline(self, start, stop):
        """Drag along the first row, between two shares of the time on show."""
        box = self.page.locator("#lanes").bounding_box()
        width = box["width"] - _GUTTER_PX - _MARGIN_PX
        self._drag(*((box["x"] + _GUTTER_PX + x * width, box["y"] + _RULER_PX + 9) for x in (start, stop)))

    def _drag(self, start, stop):
        mouse = self.page.mouse
        mouse.move(*map(float, start))
        mouse.down()
        mouse.move(*map(float, stop), steps=2)
        mouse.up()
        self.page.evaluate("new Promise(requestAnimationFrame)")
        self.settle()
