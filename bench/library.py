"""A club player's files: how long they take to review, and how fast a large library opens."""

import json
import re
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import monotonic
from typing import Any

import click
from playwright.sync_api import Page

from bench.in_browser import CHROMIUM, chromium
from bench.machine import shared_file
from tests.browser.chromium import QUIET
from tests.serving import Server

DAY_MS = 86_400_000
OPENINGS = 7
# What each page shows once it has its figures.
PAGES = {"progress": ".loss-bars", "history": ".rows li", "drills": "main .primary"}
SHOWN = """(selector) => new Promise(function look(resolve) {
    if (document.querySelector(selector)) requestAnimationFrame(() => resolve(performance.now()));
    else requestAnimationFrame(() => look(resolve));
})"""


@click.command()
@click.option("--matches", default=500, show_default=True)
@click.option("--export", type=click.Path(path_type=Path), help="Keeps the reviewed files here between runs.")
def library(matches: int, export: Path | None) -> None:
    """Reviews the reference files in a browser, and opens the pages with many copies of them."""
    with Server() as server, chromium() as browser, TemporaryDirectory() as folder:
        export = export or Path(folder, "reviewed.json")
        if not export.exists():
            _review(browser.new_page(base_url=server.url), export)
        reviewed = json.loads(export.read_bytes())
        for count in (1, matches):
            file = Path(folder, "library.json")
            file.write_text(json.dumps(_multiplied(reviewed, count)), "utf-8")
            # On disk, as a player's is.
            context = browser.browser_type.launch_persistent_context(
                Path(folder, str(count)), executable_path=CHROMIUM, args=QUIET, base_url=server.url
            )
            page = context.new_page()
            click.echo(_restore(page, file))
            times = ", ".join(f"{name} {_opening_ms(page, name):.0f} ms" for name in PAGES)
            click.echo(f"{count} matches ({file.stat().st_size / 1e6:.1f} MB as an export): {times}")
            context.close()


def _review(page: Page, export: Path) -> None:
    page.goto("/backgammon/import")
    began = monotonic()
    page.locator("input[type=file]").set_input_files(sorted(shared_file("data/records").iterdir()))
    summary = page.locator(".import-summary:not(:empty)").inner_text()
    click.echo(f"{summary} Read in {monotonic() - began:.1f} s.")
    page.get_by_role("button", name="Which names are yours?").click()
    page.get_by_role("checkbox").first.check()
    page.get_by_role("button", name="Save").click()
    page.locator(".match-progress").wait_for(state="detached", timeout=0)
    click.echo(f"Reviewed in {monotonic() - began:.0f} s.")
    page.goto("/data")
    with page.expect_download() as coming:
        page.get_by_role("button", name="Download my data").click()
    coming.value.save_as(export)


def _multiplied(data: dict[str, Any], count: int) -> dict[str, Any]:
    """The matches in turn, each copy with a day, ids, plays and positions that count as its own."""
    parts: dict[str, list[Any]] = {"matches": [], "reviews": [], "digests": []}
    for number in range(count):
        match = data["matches"][number % len(data["matches"])]
        name = match["entry"]["id"]
        own = {part: [each for each in data[part] if each.get("id", "").startswith(name)] for part in parts}
        text = json.dumps(own | {"matches": [match]}).replace(name, f"{name}x{number}")
        copy = json.loads(re.sub(r'"([0-9a-f]{16})"(?=\]|, "plays")', rf'"\g<1>x{number}"', text))
        copy["matches"][0]["entry"]["time"] -= number * DAY_MS
        for part, entries in parts.items():
            entries += copy[part]
    return data | parts | {"settings": data["settings"] | {"offline": False}}


def _restore(page: Page, file: Path) -> str:
    page.goto("/data")
    page.locator("input[type=file]").set_input_files(file)
    return page.locator("[role=status] .banner:not(.warning)").inner_text(timeout=300_000)


def _opening_ms(page: Page, name: str) -> float:
    """From asking for the address to the frame that has the figures."""
    times = []
    for _ in range(OPENINGS):
        page.goto(f"/backgammon/{name}", wait_until="commit")
        times.append(page.evaluate(SHOWN, PAGES[name]))
        page.wait_for_timeout(1000)
    return float(median(times))
