"""What the parts share: a server, the link to it, and browsers on the far side."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Playwright

from bench.offline.link import Link
from tests.browser.chromium import QUIET
from tests.browser.player import PHONE, Player
from tests.serving import Server

PATIENCE_MS = 180_000
SECURE_HOST, LAN_HOST = "127.0.0.1", "tablier.test"
# The profile that downloads the copy, in whichever part comes first.
WITH_COPY = "with-copy"
# The page's pauses would hide the waits.
_SETTINGS = json.dumps({"version": 1, "speed": "instant", "offline": False})

Verdict = tuple[str, str, bool]


@dataclass(frozen=True)
class Setting:
    server: Server
    link: Link
    playwright: Playwright
    profiles: Path
    games: int

    @contextmanager
    def browser(self, profile: str, host: str = SECURE_HOST) -> Iterator[Player]:
        """A new Chromium on a profile that lies on disk, and lasts for the run."""
        with self.playwright.chromium.launch_persistent_context(
            self.profiles / profile,
            executable_path=shutil.which("chromium-headless-shell") or shutil.which("chromium"),
            args=QUIET,
            base_url=f"http://{host}:{self.link.port}",
            viewport=PHONE,
            locale="en-GB",
            reduced_motion="reduce",
        ) as context:
            context.set_default_timeout(PATIENCE_MS)
            context.add_init_script(
                f"try {{ localStorage['tablier.settings'] ??= '{_SETTINGS}' }} catch {{}}"
            )
            for script in ("offline/stopwatch.js", "dice.js"):
                context.add_init_script(path=Path(__file__).parents[1] / script)
            yield Player(context.pages[0])


def make_ready(player: Player) -> None:
    player.page.evaluate("stopwatch.makeReady()")
