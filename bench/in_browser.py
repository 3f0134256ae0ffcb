"""The referee's real worker in Chromium, for measuring the engines that a browser runs."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Protocol

from playwright.sync_api import Browser, sync_playwright

from tests.browser.chromium import QUIET
from tests.browser.worker import Worker
from tests.serving import Server

CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium")


class Ask(Protocol):
    def __call__(self, name: str, game: str, **arguments: object) -> tuple[Any, float]:
        """The last answer of that function of `tablier.referee`, and the seconds that it took."""


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


@contextmanager
def in_browser() -> Iterator[Ask]:
    """The worker starts from a snapshot, as on every visit but the first."""
    with Server("--engine-workers", 0) as server, chromium() as browser:
        worker = Worker(browser.new_page(), server.url)
        worker.start()
        worker.start()

        def ask(name: str, game: str, **arguments: object) -> tuple[Any, float]:
            reply, seconds = worker.timed(name, game, **arguments)
            if "answer" not in reply:
                raise RuntimeError(json.dumps(reply))
            return reply["answer"], seconds

        yield ask
