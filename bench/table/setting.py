"""What the parts share: the site of a checkout, and a phone at the default settings."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
from playwright.sync_api import sync_playwright

from bench.offline.games import warm_up
from tests.browser.chromium import QUIET
from tests.browser.player import PHONE, Player
from tests.serving import Server

HERE = Path(__file__).parents[2]

against_option = click.option(
    "--against",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Another checkout, with its page built, to measure in the same run.",
)


@contextmanager
def site_of(checkout: Path) -> Iterator[str]:
    server = Server(env={"PYTHONPATH": str(checkout.resolve() / "src")}).start()
    try:
        warm_up(server)
        yield server.url
    finally:
        server.stop()


@contextmanager
def phone(url: str, **settings: object) -> Iterator[Player]:
    """It downloads no offline copy, as on a first game."""
    stored = json.dumps({"version": 1, "offline": False} | settings)
    program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=QUIET) as browser,
    ):
        context = browser.new_context(
            base_url=url, viewport=PHONE, device_scale_factor=2, has_touch=True, locale="en-GB"
        )
        context.set_default_timeout(120_000)
        context.add_init_script(f"try {{ localStorage['tablier.settings'] ??= '{stored}' }} catch {{}}")
        for script in ("table/watch.js", "dice.js"):
            context.add_init_script(path=HERE / "bench" / script)
        yield Player(context.new_page(), touch=True)
