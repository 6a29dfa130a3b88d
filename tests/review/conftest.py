from contextlib import ExitStack

import numpy as np
import pytest

from lookcoder.core.video import open_video
from support.browser import CHROMIUM, Tab, chromium
from support.videos import numbered_images, write_video


@pytest.fixture(scope="module")
def browser():
    if CHROMIUM is None:
        pytest.skip("no browser: put chromium on PATH")
    with chromium() as launched:
        yield launched


@pytest.fixture
def open_tab(browser):
    """Open an address. The test fails if a script does, or if the page asks any other server for anything."""
    opened = []

    def open_address(address):
        opened.append((Tab(browser, address), address.partition("?")[0]))
        return opened[-1][0]

    yield open_address
    for tab, origin in opened:
        tab.page.close()
        assert tab.errors == []
        assert [url for url in tab.requests if not url.startswith(origin)] == []


@pytest.fixture
def running():
    """Enter a context, such as a server, for the rest of the test."""
    with ExitStack() as stack:
        yield stack.enter_context


@pytest.fixture(scope="session")
def video(tmp_path_factory):
    """Ten seconds at ten frames a second, so that frame 23 is at 2.3 s."""
    path = tmp_path_factory.mktemp("video") / "scene.mp4"
    return open_video(write_video(path, numbered_images(100), np.arange(100) / 10))
